#include "testing/text_plot.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "testing/extent.hpp"
#include "testing/measure.hpp"

namespace cotween::detail {
namespace {

constexpr std::size_t plot_columns = 61;
constexpr std::size_t plot_rows = 9;
constexpr std::size_t label_width = 13;

struct Dot {
  double time;
  double value;
  char symbol;
};

void add_dots(std::vector<Dot>& dots, const verify::AnyTrace& trace, std::size_t first, std::size_t end,
              std::size_t axis, char symbol) {
  for (std::size_t i = first; i < end; ++i) dots.push_back({trace.time(i), trace.numbers(i)[axis], symbol});
}

std::size_t cell_of(const Extent& extent, double number, std::size_t cells) {
  return static_cast<std::size_t>(std::lround(extent.share(number) * static_cast<double>(cells - 1)));
}

std::string right_aligned(const std::string& text, std::size_t width) {
  return std::string(width - std::min(width, text.size()), ' ') + text;
}

std::string draw_dots(std::vector<Dot> dots, const verify::AnyTrace& trace, std::size_t fault, std::size_t axis) {
  add_dots(dots, trace, fault, fault + 1, axis, 'X');
  Extent times;
  Extent values;
  for (const Dot& dot : dots) {
    times.include(dot.time);
    values.include(dot.value);
  }
  times = times.opened();
  values = values.opened();

  std::vector<std::string> rows(plot_rows, std::string(plot_columns, ' '));
  for (const Dot& dot : dots) {
    if (!std::isfinite(dot.time) || !std::isfinite(dot.value)) continue;
    rows[cell_of(values, dot.value, plot_rows)][cell_of(times, dot.time, plot_columns)] = dot.symbol;
  }

  std::vector<std::string> labels(plot_rows);
  labels.front() = short_text(values.low);
  labels[plot_rows / 2] = axis_text(trace, axis);
  labels.back() = short_text(values.high);
  std::string text;
  for (std::size_t row = plot_rows; row-- > 0;) {
    rows[row].erase(rows[row].find_last_not_of(' ') + 1);
    text += "\n" + right_aligned(labels[row], label_width) + " |" + rows[row];
  }
  std::string ruler(plot_columns, '-');
  ruler[cell_of(times, trace.time(fault), plot_columns)] = '^';
  const std::string margin = "\n" + std::string(label_width, ' ');
  const std::string start = short_text(times.low) + " s";
  return text + margin + " +" + ruler + margin + "  " + start +
         right_aligned(short_text(times.high) + " s", plot_columns - start.size());
}

}  // namespace

std::string plot_around(const verify::AnyTrace& trace, std::size_t fault, std::size_t axis) {
  const std::size_t first = fault - std::min(fault, plot_columns / 2);
  std::vector<Dot> dots;
  add_dots(dots, trace, first, std::min(trace.size(), first + plot_columns), axis, '*');
  return draw_dots(dots, trace, fault, axis);
}

std::string plot_whole(const verify::AnyTrace& trace, std::size_t fault, std::size_t axis,
                       const verify::AnyTrace* other) {
  std::vector<Dot> dots;
  if (other) add_dots(dots, *other, 0, other->size(), axis, 'o');
  add_dots(dots, trace, 0, trace.size(), axis, '*');
  return draw_dots(dots, trace, fault, axis);
}

}  // namespace cotween::detail
