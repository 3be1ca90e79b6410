#include "draw/viewport.hpp"

#include <algorithm>
#include <cmath>

#include "draw/text.hpp"

namespace demo {
namespace {

using cotween::Vec2;

Vec2 size_in_dots(const Canvas& canvas) {
  return {static_cast<float>(canvas.width() * 2), static_cast<float>(canvas.height() * 4)};
}

/// Narrows `inside`, a range of t, to where start + t * step is between 0 and `limit`.
void clip_to_axis(Range& inside, float start, float step, float limit) {
  if (step == 0) {
    if (start < 0 || start > limit) inside = {1, 0};
    return;
  }
  const float enters = -start / step;
  const float leaves = (limit - start) / step;
  inside = {std::max(inside.low, std::min(enters, leaves)), std::min(inside.high, std::max(enters, leaves))};
}

}  // namespace

Viewport::Viewport(Canvas canvas, Range x, Range y) : canvas_(canvas), x_(x), y_(y), size_(size_in_dots(canvas)) {}

Viewport Viewport::fitted(Canvas canvas, Range x, Range y) {
  const Vec2 dots = size_in_dots(canvas);
  const Vec2 gaps{std::max(dots.x - 1, 1.0f), std::max(dots.y - 1, 1.0f)};
  const Vec2 half = gaps * std::max(x.size() / gaps.x, y.size() / gaps.y) / 2;
  return {canvas, {x.middle() - half.x, x.middle() + half.x}, {y.middle() - half.y, y.middle() + half.y}};
}

void Viewport::point(Vec2 at, Pen pen) const {
  const Vec2 dots = to_dots(at);
  if (holds(dots)) canvas_.dot(static_cast<int>(dots.x), static_cast<int>(dots.y), pen);
}

void Viewport::line(Vec2 from, Vec2 to, Pen pen) const {
  const Vec2 start = to_dots(from);
  const Vec2 step = to_dots(to) - start;
  if (!std::isfinite(step.x) || !std::isfinite(step.y)) return;
  Range inside;
  clip_to_axis(inside, start.x, step.x, size_.x);
  clip_to_axis(inside, start.y, step.y, size_.y);
  if (inside.size() < 0) return;
  const float reach = std::min(std::max(std::abs(step.x), std::abs(step.y)) * inside.size(), size_.x + size_.y);
  const int count = static_cast<int>(reach) + 1;
  for (int i = 0; i <= count; ++i) {
    const Vec2 dots = start + step * (inside.low + inside.size() * static_cast<float>(i) / static_cast<float>(count));
    if (holds(dots)) canvas_.dot(static_cast<int>(dots.x), static_cast<int>(dots.y), pen);
  }
}

void Viewport::polyline(std::span<const Vec2> points, Pen pen) const {
  if (points.size() == 1) point(points.front(), pen);
  for (std::size_t i = 1; i < points.size(); ++i) line(points[i - 1], points[i], pen);
}

void Viewport::circle(Vec2 centre, float radius, Pen pen) const {
  constexpr int sides = 48;
  constexpr Vec2 turn{0.99144486f, 0.13052619f};  // The cosine and sine of a 48th of a turn.
  Vec2 spoke{radius, 0};
  for (int i = 0; i < sides; ++i) {
    const Vec2 next{spoke.x * turn.x - spoke.y * turn.y, spoke.x * turn.y + spoke.y * turn.x};
    line(centre + spoke, centre + next, pen);
    spoke = next;
  }
}

void Viewport::disc(Vec2 centre, float radius, Pen pen) const {
  point(centre, pen);
  for (int row = 0; row < canvas_.height() * 4; ++row) {
    const float y = y_.high - y_.size() * static_cast<float>(row) / (size_.y - 1);
    const float squared = radius * radius - (y - centre.y) * (y - centre.y);
    if (squared >= 0) line({centre.x - std::sqrt(squared), y}, {centre.x + std::sqrt(squared), y}, pen);
  }
}

void Viewport::label(Vec2 at, std::string_view text, cotween::Color color, Emphasis emphasis) const {
  const Vec2 dots = to_dots(at);
  if (!holds(dots)) return;
  canvas_.text(static_cast<int>(dots.x) / 2 - text_width(text) / 2, static_cast<int>(dots.y) / 4, text, color,
               emphasis);
}

Vec2 Viewport::to_dots(Vec2 at) const {
  return {0.5f + (at.x - x_.low) / x_.size() * (size_.x - 1), 0.5f + (y_.high - at.y) / y_.size() * (size_.y - 1)};
}

bool Viewport::holds(Vec2 dots) const { return dots.x >= 0 && dots.y >= 0 && dots.x < size_.x && dots.y < size_.y; }

}  // namespace demo
