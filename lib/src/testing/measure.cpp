#include "testing/measure.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <numbers>

#include "testing/text_plot.hpp"

namespace cotween::detail {

bool are_comparable(const Point& a, const Point& b) {
  if (a.type->curved_difference || b.type->curved_difference) return a.type == b.type;
  return a.numbers.size() == b.numbers.size();
}

Offset offset_between(const Point& from, const Point& to) {
  if (from.type->curved_difference) return from.type->curved_difference(from.value, to.value);
  // A goal written as 0.1 means 0.1f to a trace of floats.
  const bool is_float = from.type->is_float || to.type->is_float;
  const auto held = [&](double x) {
    return is_float && std::abs(x) <= std::numeric_limits<float>::max() ? static_cast<float>(x) : x;
  };
  Offset offset(to.numbers.size());
  for (std::size_t i = 0; i < offset.size(); ++i) offset[i] = held(to.numbers[i]) - held(from.numbers[i]);
  return offset;
}

double length_of(const Offset& offset) {
  double length = 0;
  for (const double part : offset) length = std::hypot(length, part);
  return length;
}

Offset step_to(const verify::AnyTrace& trace, std::size_t index) {
  return offset_between(TraceAccess::point(trace, index - 1), TraceAccess::point(trace, index));
}

std::size_t main_axis(const Offset& offset) {
  std::size_t axis = 0;
  for (std::size_t i = 1; i < offset.size(); ++i) {
    if (std::abs(offset[i]) > std::abs(offset[axis])) axis = i;
  }
  return axis;
}

double rounding_of(const verify::AnyTrace& trace) {
  const PointType& type = *TraceAccess::point(trace, 0).type;
  double size = type.curved_difference ? std::numbers::pi : 0;
  for (std::size_t i = 0; i < trace.size(); ++i) size = std::max(size, length_of(TraceAccess::point(trace, i).numbers));
  return 2 * size * (type.is_float ? std::numeric_limits<float>::epsilon() : std::numeric_limits<double>::epsilon());
}

std::string flaw_of(const verify::AnyTrace& trace) {
  if (trace.empty()) return "has no samples";
  for (std::size_t i = 0; i < trace.size(); ++i) {
    if (!std::isfinite(trace.time(i))) return "has a time that is not finite " + moment_text(trace, i);
    if (i > 0 && trace.time(i) < trace.time(i - 1)) return "goes back in time " + moment_text(trace, i);
    const std::vector<double> numbers = trace.numbers(i);
    for (std::size_t axis = 0; axis < numbers.size(); ++axis) {
      if (std::isfinite(numbers[axis])) continue;
      return "is " + numbers_text(numbers) + " " + moment_text(trace, i) + plot_around(trace, i, axis);
    }
  }
  return {};
}

std::string first_change(const verify::AnyTrace& trace, std::size_t first, std::size_t last) {
  for (std::size_t i = first + 1; i <= last; ++i) {
    const Offset step = step_to(trace, i);
    if (length_of(step) == 0) continue;
    return "moved by " + short_text(length_of(step)) + " " + moment_text(trace, i) + ", and should have stayed at " +
           numbers_text(trace.numbers(first)) + plot_around(trace, i, main_axis(step));
  }
  return {};
}

std::string short_text(double number) {
  if (std::isnan(number)) return "NaN";
  std::array<char, 32> text{};
  return {text.data(),
          std::to_chars(text.data(), text.data() + text.size(), number, std::chars_format::general, 6).ptr};
}

std::string exact_text(double number) {
  if (std::isnan(number)) return "NaN";
  std::array<char, 32> text{};
  return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number).ptr};
}

std::string numbers_text(const std::vector<double>& numbers) {
  std::string text;
  for (const double number : numbers) text += (text.empty() ? "" : ", ") + short_text(number);
  return numbers.size() == 1 ? text : "(" + text + ")";
}

std::string moment_text(const verify::AnyTrace& trace, std::size_t index) {
  return "on frame " + std::to_string(TraceAccess::frame(trace, index)) + " (t = " + short_text(trace.time(index)) +
         " s)";
}

std::string axis_text(const verify::AnyTrace& trace, std::size_t axis) {
  const std::size_t count = trace.empty() ? 1 : trace.numbers(0).size();
  if (count == 1) return {};
  const std::string_view axes = TraceAccess::point(trace, 0).type->axes;
  return count <= axes.size() ? std::string{'.', axes[axis]} : "[" + std::to_string(axis) + "]";
}

}  // namespace cotween::detail
