// A ball goes back and forth between 100 and 500, in 100 steps of 10 ms. Integer interpolation needs no floating point.
// Normalised interpolation first makes the step a fraction from 0 to 1, which any easing can then reshape.
#pragma once

#include "scenes/common.hpp"

namespace demo {

// Logic

struct StepsScene {
  static constexpr int steps = 100;
  static constexpr double step_seconds = 0.01;

  double clock = 0;
  Ease curve = Ease::out_bounce;

  void press(Key key) {
    // After linear, the easings come in families of three: in, out and in-out.
    constexpr int count = static_cast<int>(ease_count);
    const int move = static_cast<int>(3 * direction(key).x - direction(key).y);
    curve = static_cast<Ease>((static_cast<int>(curve) + move + count) % count);
  }

  void update(float dt) { clock += dt; }

  /// The step comes from the clock, and not from a count of frames, so the ball is as fast at any frame rate.
  int step() const { return static_cast<int>(ping_pong(std::round(clock / step_seconds), steps)); }
  float fraction() const { return static_cast<float>(step()) / steps; }

  int by_integers() const { return lerp_int(100, 500, step(), steps); }
  float by_fraction() const { return lerp(100.0f, 500.0f, fraction()); }
  float by_easing() const { return lerp(100.0f, 500.0f, ease(curve, fraction())); }
};

// Drawing

inline void draw_ball(Canvas lane, std::string_view name, const std::string& value, float x, Color color) {
  const Canvas label = lane.take_left(22);
  label.text(1, (lane.height() - 1) / 2, name, color);
  label.text_before(21, (lane.height() - 1) / 2, value);
  const Viewport view = Viewport::fitted(lane, {-60, 660}, {-1, 1});
  view.line({100, 0}, {500, 0}, {ink::faint});
  view.disc({x, 0}, std::min(view.y().size() * 0.45f, 18.0f), {color, 'O'});
}

inline void draw_easing(const StepsScene& scene, Canvas cell, Ease curve) {
  const bool chosen = curve == scene.curve;
  const Viewport view{cell.part(0, 0, cell.width() - 1, cell.height()), {0, 1}, {-0.3f, 1.3f}};
  std::vector<Vec2> points;
  for (int i = 0; i <= 80; ++i) points.push_back({static_cast<float>(i) / 80, ease(curve, static_cast<float>(i) / 80)});
  view.polyline(points, {chosen ? ink::yellow : ink::blue});
  if (chosen) view.label({scene.fraction(), ease(curve, scene.fraction())}, "●", ink::white);
}

inline void draw(const StepsScene& scene, Canvas canvas) {
  const int lane = std::max(1, canvas.height() / 10);
  Canvas top = canvas.take_top(3 * lane);
  const int column = std::max(canvas.width() - 8, 0) / 10;
  Canvas corner = top.take_right(column + 1);
  corner.take_top(1).text(0, 0, "linear", scene.curve == Ease::linear ? ink::yellow : ink::dim);
  draw_easing(scene, corner, Ease::linear);
  draw_ball(top.take_top(lane), "integer", fixed(scene.by_integers()), static_cast<float>(scene.by_integers()),
            ink::green);
  draw_ball(top.take_top(lane), "normalised", fixed(scene.by_fraction(), 1), scene.by_fraction(), ink::cyan);
  draw_ball(top, ease_name(scene.curve), fixed(scene.by_easing(), 1), scene.by_easing(), ink::yellow);

  canvas.take_top(canvas.height() > 12 ? 1 : 0);
  const Canvas names = canvas.take_top(1);
  const int row = canvas.height() / 3;
  for (int i = 0; i < 30; ++i) {
    const auto curve = static_cast<Ease>(i + 1);
    const std::string_view name = ease_name(curve);
    const std::size_t family = name.rfind('_') + 1;
    const int x = 8 + i / 3 * column;
    if (i < 3) canvas.text(1, i * row + row / 2, name.substr(0, family - 1), ink::dim);
    names.part(x - 1, 0, column, 1)
        .text((column - text_width(name.substr(family)) + 1) / 2, 0, name.substr(family), ink::dim);
    draw_easing(scene, canvas.part(x, i % 3 * row, column, row), curve);
  }
}

}  // namespace demo
