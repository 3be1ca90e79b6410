// Two smoothed numbers place a point: how far along the paths it is, and how much of each path it takes. Keys only set
// their goals, so the point can turn back or change path at any moment.
#pragma once

#include "scenes/common.hpp"

namespace demo {

// Logic

struct PathsScene {
  static constexpr float speed = 1.5f;

  Path<Vec2> high = *Path<Vec2>::hermite({{-90, 5}, {0, 22}, {90, 15}}, {{60, 150}, {130, -20}, {120, -140}});
  Path<Vec2> low = *Path<Vec2>::hermite({{-90, -20}, {0, -12}, {90, -25}}, {{90, -110}, {130, 40}, {90, 100}});
  bool at_end = true;
  bool on_low = false;
  float along = 0;
  float blend = 0;

  void press(Key key) {
    if (key == Key::left || key == Key::right) at_end = key == Key::right;
    if (key == Key::up || key == Key::down) on_low = key == Key::down;
  }

  void update(float dt) {
    along = smooth(along, at_end ? 1.0f : 0.0f, speed, dt);
    blend = smooth(blend, on_low ? 1.0f : 0.0f, 2 * speed, dt);
  }

  Vec2 blended(float t) const { return lerp(high.sample(t), low.sample(t), blend); }
  Vec2 point() const { return blended(along); }
};

// Drawing

inline void draw(const PathsScene& scene, Canvas canvas) {
  Canvas meters = canvas.take_bottom(1);
  for (const auto& [name, value] : {std::pair{"along ", scene.along}, std::pair{"blend ", scene.blend}}) {
    const Canvas half = meters.take_left(canvas.width() / 2);
    const int x = half.text(1, 0, name + fixed(value, 2)) + 1;
    half.meter(x, 0, half.width() - x - 1, value, ink::yellow);
  }

  const Viewport view = Viewport::fitted(canvas, {-96, 96}, {-42, 46});
  constexpr int pieces = 120;
  for (int i = 0; i < pieces; ++i) {
    const float from = static_cast<float>(i) / pieces;
    const float to = static_cast<float>(i + 1) / pieces;
    if (i % 2 == 0) view.point(scene.blended(from), {ink::yellow, '.'});
    view.line(scene.high.sample(from), scene.high.sample(to), {ink::cyan});
    view.line(scene.low.sample(from), scene.low.sample(to), {ink::violet});
  }
  view.line(scene.high.sample(scene.along), scene.low.sample(scene.along), {ink::faint, ':'});
  view.label(scene.high.sample(scene.along), "○", ink::cyan);
  view.label(scene.low.sample(scene.along), "○", ink::violet);
  view.disc(scene.point(), 3, {ink::yellow, '@'});
}

}  // namespace demo
