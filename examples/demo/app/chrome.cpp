#include "app/chrome.hpp"

#include <algorithm>

#include "draw/text.hpp"

namespace demo {
namespace {

constexpr int least_width = 24;
constexpr int least_height = 6;

/// Where the names do not all fit, they scroll to keep the current one in view.
void draw_tabs(Canvas row, const SceneInfo& current) {
  int end_of_current = 0;
  for (const SceneInfo& scene : scenes()) {
    if (&scene <= &current) end_of_current += text_width(scene.name) + 2;
  }
  int x = std::min(0, row.width() - end_of_current);
  const bool brackets = row.look().colors == Colors::none;
  for (const SceneInfo& scene : scenes()) {
    const bool shown = &scene == &current;
    std::string label = shown && brackets ? "[" : " ";
    label.append(scene.name).append(shown && brackets ? "]" : " ");
    x = row.text(x, 0, label, shown ? ink::cyan : ink::dim, shown ? Emphasis::reverse : Emphasis::none);
  }
}

/// `keys` is as in `SceneInfo`. An entry that would be cut off is left out, and one that ends in '!' stands out.
void draw_keys(Canvas row, std::string_view keys, cotween::Color key_color) {
  int x = 1;
  while (!keys.empty()) {
    std::string_view entry = keys.substr(0, keys.find('|'));
    keys.remove_prefix(std::min(entry.size() + 1, keys.size()));
    const bool active = entry.ends_with('!');
    if (active) entry.remove_suffix(1);
    if (x + text_width(entry) > row.width()) continue;
    const std::size_t space = entry.find(' ');
    x = row.text(x, 0, entry.substr(0, space), key_color, Emphasis::bold);
    x = row.text(x + 1, 0, entry.substr(space + 1), active ? ink::yellow : ink::dim,
                 active ? Emphasis::reverse : Emphasis::none);
    x += 2;
  }
}

std::string shared_keys(const Controls& controls) {
  std::string keys = "q quit|tab scene|";
  keys += controls.inspecting ? "i inspect!|" : "i inspect|";
  keys += controls.paused ? "p paused!|n step|" : "p pause|";
  keys += controls.slowdown > 1 ? "s 1/" + std::to_string(controls.slowdown) + "!|" : "s slow|";
  keys += "f " + trimmed(controls.fps) + " fps|";
  keys += controls.stall > 0 ? "h hitch!|" : "h hitch|";
  return keys + "r reset";
}

}  // namespace

Canvas draw_chrome(Canvas canvas, const SceneInfo& scene, const Controls& controls) {
  if (canvas.width() < least_width || canvas.height() < least_height) {
    canvas.text(0, 0, "Too small");
    canvas.text(0, 1, "q quits", ink::dim);
    return canvas.part(0, 0, 0, 0);
  }
  const int rows = canvas.height();
  draw_tabs(canvas.take_top(1), scene);
  if (rows >= 20) canvas.take_top(1).text(1, 0, scene.summary);
  draw_keys(canvas.take_bottom(1), shared_keys(controls), ink::text);
  if (rows >= 12) draw_keys(canvas.take_bottom(1), scene.keys, ink::cyan);
  return canvas;
}

}  // namespace demo
