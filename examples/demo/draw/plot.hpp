#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "draw/viewport.hpp"

namespace demo {

/// The last few seconds of a value, for a plot that scrolls.
class History {
 public:
  explicit History(float seconds = 4) : seconds_(seconds) {}

  /// Records the value at the end of a frame of length `dt`.
  void add(float value, float dt);

  /// Each is {time, value}, oldest first.
  [[nodiscard]] std::span<const cotween::Vec2> points() const { return std::span{points_}.subspan(first_); }

  /// The times to show: the last `seconds`, or the first until that many have passed.
  [[nodiscard]] Range window() const;

 private:
  float seconds_;
  double now_ = 0;
  std::vector<cotween::Vec2> points_;
  std::size_t first_ = 0;  // Points before this one have scrolled away.
};

/// One line of a plot.
struct Series {
  std::string_view name;  ///< For the legend.
  Pen pen;
  std::span<const cotween::Vec2> points{};
};

/// Draws the lines, later ones on top, over axes whose x is seconds. Without colour each line carries its mark.
void plot(Canvas canvas, Range seconds, Range values, std::span<const Series> lines);

/// A small plot for each line, side by side, each over `behind`. For lines that would hide each other.
void plot_apart(Canvas canvas, Range seconds, Range values, const Series& behind, std::span<const Series> lines);

/// The least range that holds every line and has whole numbers of `step` at its ends. Never empty.
[[nodiscard]] Range range_of(std::span<const Series> lines, float step);

/// Names the lines, in as many rows as that takes, and gives the number of rows.
int legend(Canvas canvas, std::span<const Series> lines);

/// What stands for a line in a legend: a stroke, or its mark where the plot shows that.
[[nodiscard]] std::string swatch(Pen pen, Look look);

}  // namespace demo
