// The list of scenes. To add one, write a header like those beside this file, and give it an entry here.
#include <array>

#include "app/scene.hpp"
#include "scenes/steps.hpp"

namespace demo {
namespace {

template <SceneLogic Logic>
MadeScene plain(const Stage&) {
  return make_scene<Logic>();
}

constexpr std::array gallery{
    SceneInfo{.name = "steps",
              .summary = "Integer and normalised interpolation, and every easing",
              .keys = "",
              .script = "",
              .seconds = 1.3,
              .make = plain<Steps>},
};

}  // namespace

std::span<const SceneInfo> scenes() { return gallery; }

const SceneInfo* find_scene(std::string_view name) {
  for (const SceneInfo& scene : gallery) {
    if (scene.name == name) return &scene;
  }
  return nullptr;
}

}  // namespace demo
