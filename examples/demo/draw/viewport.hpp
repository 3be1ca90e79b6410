#pragma once

#include <span>
#include <string_view>

#include "draw/canvas.hpp"

namespace demo {

struct Range {
  float low = 0;
  float high = 1;

  [[nodiscard]] float size() const { return high - low; }
  [[nodiscard]] float middle() const { return (low + high) / 2; }
};

/// Shows a rectangle of a scene's own coordinates on a canvas, in braille dots. y points up.
/// What is outside the rectangle, or not finite, is clipped.
class Viewport {
 public:
  /// Stretches the rectangle over the canvas.
  Viewport(Canvas canvas, Range x, Range y);

  /// Shows at least the rectangle, centred, and keeps circles round.
  [[nodiscard]] static Viewport fitted(Canvas canvas, Range x, Range y);

  [[nodiscard]] Range x() const { return x_; }
  [[nodiscard]] Range y() const { return y_; }

  void point(cotween::Vec2 at, Pen pen) const;
  void line(cotween::Vec2 from, cotween::Vec2 to, Pen pen) const;
  void polyline(std::span<const cotween::Vec2> points, Pen pen) const;
  void circle(cotween::Vec2 centre, float radius, Pen pen) const;
  void disc(cotween::Vec2 centre, float radius, Pen pen) const;

  /// Text, centred on the cell that holds `at`.
  void label(cotween::Vec2 at, std::string_view text, cotween::Color color, Emphasis emphasis = Emphasis::none) const;

 private:
  /// Dot i covers [i, i + 1), and the rectangle's edges are the centres of the outermost dots.
  [[nodiscard]] cotween::Vec2 to_dots(cotween::Vec2 at) const;
  [[nodiscard]] bool holds(cotween::Vec2 dots) const;

  Canvas canvas_;
  Range x_;
  Range y_;
  cotween::Vec2 size_;  // In dots.
};

}  // namespace demo
