#include "draw/plot.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "draw/text.hpp"

namespace demo {
namespace {

constexpr int axis_label_width = 5;

/// Draws the axes, and gives the room that is left for the lines.
Canvas draw_axes(Canvas canvas, Range values) {
  const Canvas below = canvas.take_bottom(1);
  const Canvas beside = canvas.take_left(axis_label_width + 1);
  for (int y = 0; y < beside.height(); ++y) beside.text(axis_label_width, y, "│", ink::faint);
  const auto tick = [&](int y, float value) {
    beside.text_before(axis_label_width, y, trimmed(value, values.size() < 20 ? 1 : 0), ink::dim);
    beside.text(axis_label_width, y, "┤", ink::faint);
  };
  if (beside.height() >= 7) tick(beside.height() / 2, values.middle());
  tick(beside.height() - 1, values.low);
  tick(0, values.high);

  below.text(axis_label_width, 0, "└", ink::faint);
  for (int x = axis_label_width + 1; x < below.width(); ++x) below.text(x, 0, "─", ink::faint);
  return canvas;
}

/// Puts each line's mark on it a few times, in columns that no other line uses.
void stamp_marks(const Viewport& view, std::span<const Series> lines) {
  constexpr std::size_t stamps = 3;
  for (std::size_t slot = 0; slot < stamps * lines.size(); ++slot) {
    const Series& line = lines[slot % lines.size()];
    const float along = (static_cast<float>(slot) + 0.5f) / static_cast<float>(stamps * lines.size());
    const auto point =
        std::ranges::lower_bound(line.points, view.x().low + view.x().size() * along, {}, &cotween::Vec2::x);
    if (line.pen.mark != 0 && point != line.points.end()) view.label(*point, {&line.pen.mark, 1}, line.pen.color);
  }
}

}  // namespace

void History::add(float value, float dt) {
  now_ += dt;
  points_.push_back({static_cast<float>(now_), value});
  // One point from before the window stays, so that the line reaches the edge.
  while (first_ + 1 < points_.size() && points_[first_ + 1].x < window().low) ++first_;
  if (first_ > points_.size() / 2) {
    points_.erase(points_.begin(), points_.begin() + static_cast<std::ptrdiff_t>(first_));
    first_ = 0;
  }
}

Range History::window() const {
  const float end = std::max(static_cast<float>(now_), seconds_);
  return {end - seconds_, end};
}

void plot(Canvas canvas, Range seconds, Range values, std::span<const Series> lines) {
  const Viewport view{draw_axes(canvas, values), seconds, values};
  canvas.text(axis_label_width + 1, canvas.height() - 1, fixed(seconds.low, 1) + " s ", ink::dim);
  canvas.text_before(canvas.width(), canvas.height() - 1, " " + fixed(seconds.high, 1) + " s", ink::dim);
  for (const Series& line : lines) view.polyline(line.points, line.pen);
  if (canvas.look().colors == Colors::none && canvas.look().glyphs == Glyphs::unicode) stamp_marks(view, lines);
}

void plot_apart(Canvas canvas, Range seconds, Range values, const Series& behind, std::span<const Series> lines) {
  Canvas room = draw_axes(canvas, values);
  Canvas axis = canvas.part(axis_label_width + 1, canvas.height() - 1, room.width(), 1);
  const int width = (room.width() + 1) / static_cast<int>(lines.size());
  for (const Series& line : lines) {
    const Viewport view{room.take_left(width - 1), seconds, values};
    if (canvas.look().colors != Colors::none) view.polyline(behind.points, behind.pen);
    view.polyline(line.points, {line.pen.color});
    const Canvas below = axis.take_left(width - 1);
    if (width >= 18) below.text_before(width - 1, 0, " " + fixed(seconds.high, 1) + " s", ink::dim);
    below.text(0, 0, std::string{" "}.append(line.name).append(" "), line.pen.color, Emphasis::bold);

    const Canvas between = room.take_left(1);
    for (int y = 0; y < between.height(); ++y) between.text(0, y, "│", ink::faint);
    axis.take_left(1).text(0, 0, "┴", ink::faint);
  }
}

Range range_of(std::span<const Series> lines, float step) {
  std::optional<Range> seen;
  for (const Series& line : lines) {
    for (const cotween::Vec2 point : line.points) {
      const Range before = seen.value_or(Range{point.y, point.y});
      seen = {std::min(before.low, point.y), std::max(before.high, point.y)};
    }
  }
  constexpr float slack = 0.02f;  // What is left of a wobble does not widen the range.
  const Range held = seen.value_or(Range{0, 0});
  const Range whole{std::floor(held.low / step + slack) * step, std::ceil(held.high / step - slack) * step};
  return whole.size() > 0 ? whole : Range{whole.low - step, whole.low + step};
}

int legend(Canvas canvas, std::span<const Series> lines) {
  int x = 1;
  int y = 0;
  for (const Series& line : lines) {
    if (x > 1 && x + 2 + text_width(line.name) > canvas.width()) {
      x = 1;
      ++y;
    }
    x = canvas.text(x, y, swatch(line.pen, canvas.look()), line.pen.color, Emphasis::bold);
    x = canvas.text(x + 1, y, line.name, line.pen.color) + 2;
  }
  return y + 1;
}

std::string swatch(Pen pen, Look look) {
  const bool marked = pen.mark != 0 && (look.colors == Colors::none || look.glyphs == Glyphs::ascii);
  return marked ? std::string{pen.mark} : "─";
}

}  // namespace demo
