#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <span>
#include <string_view>

#include "cotween/testing/export.hpp"
#include "testing/extent.hpp"
#include "testing/measure.hpp"
#include "testing/xml.hpp"

namespace cotween::detail {
namespace {

constexpr std::array<std::string_view, 8> line_colours{"#d1372b", "#d9820b", "#8250df", "#0969da",
                                                       "#1a7f37", "#0e9aa7", "#bf3989", "#7d4e00"};
constexpr std::string_view guide_colour = "#8c959f";
constexpr std::string_view label_colour = "#57606a";
constexpr double page_margin = 16;
constexpr double text_line = 20;
constexpr double letter_width = 7;

/// One number of one trace.
struct PlotLine {
  std::string name;
  const verify::AnyTrace* trace;
  std::size_t axis;
  std::string_view colour;

  /// Whether the sample lies on a flat stretch between its neighbours, so that the line needs no point for it.
  bool is_level_at(std::size_t i) const {
    if (i == 0 || i + 1 == trace->size() || trace->is_cut(i) || trace->is_cut(i + 1)) return false;
    const double value = trace->numbers(i)[axis];
    return trace->numbers(i - 1)[axis] == value && trace->numbers(i + 1)[axis] == value &&
           std::isfinite(trace->time(i + 1));
  }

  std::string stroke(std::string_view path) const {
    if (colour != guide_colour) return xml_element("path", {{"d", path}, {"stroke", colour}, {"stroke-width", 2.2}});
    return xml_element("path", {{"d", path}, {"stroke", colour}, {"stroke-width", 1.3}, {"stroke-dasharray", "4 4"}});
  }
};

std::vector<PlotLine> lines_of(std::span<const verify::NamedTrace> traces, std::size_t* next_colour) {
  std::vector<PlotLine> lines;
  for (const auto& [name, trace] : traces) {
    for (std::size_t axis = 0; axis < (trace.empty() ? 1 : trace.numbers(0).size()); ++axis) {
      const auto colour = next_colour ? line_colours[(*next_colour)++ % line_colours.size()] : guide_colour;
      lines.push_back({name + axis_text(trace, axis), &trace, axis, colour});
    }
  }
  return lines;
}

std::string svg_label(double x, double y, std::string_view anchor, const std::string& text) {
  return xml_element("text", {{"x", x}, {"y", y}, {"text-anchor", anchor}, {"fill", label_colour}, {"font-size", 11}},
                     xml_text(text));
}

/// Round numbers in `extent`, at most about `most` of them.
std::vector<double> ticks_in(const Extent& extent, double most) {
  const double least_step = (extent.high - extent.low) / std::max(most, 2.0);
  const double power = std::pow(10.0, std::floor(std::log10(least_step)));
  double step = 10 * power;
  for (const double factor : {5, 2, 1}) {
    if (factor * power >= least_step) step = factor * power;
  }
  std::vector<double> ticks;
  const auto last = std::llround(std::floor(extent.high / step + 1e-6));
  for (auto n = std::llround(std::ceil(extent.low / step - 1e-6)); n <= last; ++n) {
    ticks.push_back(static_cast<double>(n) * step);
  }
  return ticks;
}

/// A rectangle of the page, and the times and values that it spans.
struct Panel {
  double left = 0;
  double top = 0;
  double width = 0;
  double height = 0;
  Extent times;
  Extent values;

  double x_of(double time) const { return left + times.share(time) * width; }
  double y_of(double value) const { return top + (0.96 - 0.92 * values.share(value)) * height; }

  std::string axes() const {
    std::string grid;
    std::string labels;
    for (const double value : ticks_in(values, height / 28)) {
      grid += "M" + pixel_text(left) + " " + pixel_text(y_of(value)) + "h" + pixel_text(width);
      labels += svg_label(left - 6, y_of(value) + 4, "end", short_text(value));
    }
    for (const double time : ticks_in(times, width / 55)) {
      grid += "M" + pixel_text(x_of(time)) + " " + pixel_text(top) + "v" + pixel_text(height);
      labels += svg_label(x_of(time), top + height + 14, "middle", short_text(time) + " s");
    }
    return xml_element("path", {{"d", grid}, {"stroke", "#e6e9ed"}}) + labels;
  }

  std::string draw(const PlotLine& line) const {
    std::string path;
    bool pen_is_down = false;
    for (std::size_t i = 0; i < line.trace->size(); ++i) {
      const double time = line.trace->time(i);
      const double value = line.trace->numbers(i)[line.axis];
      const bool is_finite = std::isfinite(time) && std::isfinite(value);
      if (is_finite && !(pen_is_down && line.is_level_at(i))) {
        const std::string place = pixel_text(x_of(time)) + " " + pixel_text(y_of(value));
        // A stroke of no length shows a lone sample as a dot.
        path += pen_is_down && !line.trace->is_cut(i) ? "L" + place : "M" + place + "h0";
      }
      pen_is_down = is_finite;
    }
    return path.empty() ? path : line.stroke(path);
  }
};

/// Draws the names of `lines` in rows from `left` to `right`, below `y`, which it moves on past them.
std::string svg_legend(const std::vector<PlotLine>& lines, double left, double right, double& y) {
  std::string legend;
  double x = left;
  for (const PlotLine& line : lines) {
    const double width = 26 + letter_width * static_cast<double>(line.name.size());
    if (x > left && x + width > right) {
      x = left;
      y += text_line;
    }
    legend += line.stroke("M" + pixel_text(x) + " " + pixel_text(y + 9) + "h14");
    legend += xml_element("text", {{"x", x + 20}, {"y", y + 13}, {"fill", "#1f2328"}}, xml_text(line.name));
    x += width + 8;
  }
  if (!lines.empty()) y += text_line;
  return legend;
}

/// A panel with no place yet, whose axes suit every trace and guide.
Panel common_axes(const std::vector<verify::NamedTrace>& traces, const std::vector<verify::NamedTrace>& guides) {
  Panel panel;
  for (const auto* group : {&traces, &guides}) {
    for (const auto& [name, trace] : *group) {
      for (std::size_t i = 0; i < trace.size(); ++i) {
        panel.times.include(trace.time(i));
        for (const double number : trace.numbers(i)) panel.values.include(number);
      }
    }
  }
  panel.times = panel.times.opened();
  panel.values = panel.values.opened();
  return panel;
}

/// The room that the labels of the value axis need.
double gutter_of(const Panel& panel) {
  std::size_t longest = 0;
  for (const double value : ticks_in(panel.values, panel.height / 28))
    longest = std::max(longest, short_text(value).size());
  return 8 + letter_width * static_cast<double>(longest);
}

/// Draws panels side by side below `y`, which it moves on past them.
std::string svg_row(std::span<const std::vector<PlotLine>> row, const std::vector<PlotLine>& guides, Panel panel,
                    double cell_width, double& y) {
  const double gutter = gutter_of(panel);
  const auto left_of = [&](std::size_t column) {
    return page_margin + cell_width * static_cast<double>(column) + gutter;
  };
  panel.width = cell_width - gutter - 12;
  std::string svg;
  for (std::size_t column = 0; column < row.size(); ++column) {
    double below = y;
    svg += svg_legend(row[column], left_of(column), left_of(column) + panel.width, below);
    panel.top = std::max(panel.top, below + 2);
  }
  for (std::size_t column = 0; column < row.size(); ++column) {
    panel.left = left_of(column);
    svg += panel.axes();
    for (const PlotLine& line : guides) svg += panel.draw(line);
    for (const PlotLine& line : row[column]) svg += panel.draw(line);
  }
  y = panel.top + panel.height + 28;
  return svg;
}

}  // namespace
}  // namespace cotween::detail

namespace cotween {

std::string verify::to_svg(const std::vector<NamedTrace>& traces, const PlotOptions& options) {
  using namespace detail;
  const auto columns = static_cast<std::size_t>(std::max(options.columns, 1));
  const double width = std::max(static_cast<double>(options.width), 200 * static_cast<double>(columns));

  std::size_t colour = 0;
  std::vector<std::vector<PlotLine>> panels;
  if (options.columns > 0) {
    for (const NamedTrace& trace : traces) panels.push_back(lines_of({&trace, 1}, &colour));
  } else {
    panels.push_back(lines_of(traces, &colour));
  }
  const std::vector<PlotLine> guides = lines_of(options.guides, nullptr);
  Panel panel = common_axes(traces, options.guides);
  panel.height = std::max(options.panel_height, 80);

  std::string body;
  double y = page_margin;
  if (!options.title.empty()) {
    body += xml_element(
        "text", {{"x", page_margin}, {"y", y + 13}, {"fill", "#1f2328"}, {"font-size", 16}, {"font-weight", "bold"}},
        xml_text(options.title));
    y += text_line + 10;
  }
  for (std::size_t first = 0; first < panels.size(); first += columns) {
    const auto row = std::span(panels).subspan(first, std::min(columns, panels.size() - first));
    body += svg_row(row, guides, panel, (width - 2 * page_margin) / static_cast<double>(columns), y);
  }
  body += svg_legend(guides, page_margin + gutter_of(panel), width - page_margin, y);

  const double height = y + 8;
  // An opaque page, so that the plot can be read on a dark one too.
  const std::string page = xml_element("rect", {{"width", width}, {"height", height}, {"rx", 8}, {"fill", "#fff"}});
  return xml_element("svg",
                     {{"xmlns", "http://www.w3.org/2000/svg"},
                      {"width", width},
                      {"height", height},
                      {"viewBox", "0 0 " + pixel_text(width) + " " + pixel_text(height)},
                      {"font-family", "Helvetica, Arial, sans-serif"},
                      {"font-size", 13},
                      {"fill", "none"},
                      {"stroke-linecap", "round"},
                      {"stroke-linejoin", "round"}},
                     "\n" + page + body);
}

}  // namespace cotween
