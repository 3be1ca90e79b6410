#pragma once

#include <cmath>
#include <string>

#include "app/scene.hpp"

namespace demo::test {

/// Updates a scene's logic for that long.
template <SceneLogic Logic>
void play(Logic& logic, double seconds, double fps = 60) {
  for (long frame = 0; frame < std::lround(seconds * fps); ++frame) logic.update(static_cast<float>(1 / fps));
}

/// What a scene's logic looks like, as plain text.
template <SceneLogic Logic>
std::string picture(const Logic& logic, Glyphs glyphs = Glyphs::unicode) {
  Screen screen{80, 20, {glyphs}};
  draw(logic, Canvas{screen});
  return screen.plain_text();
}

}  // namespace demo::test
