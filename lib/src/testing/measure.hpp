#pragma once

// The geometry of traces, and the words for it, which the matchers and the exports share.

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "cotween/testing/trace.hpp"

namespace cotween::detail {

using Offset = std::vector<double>;

struct TraceAccess {
  static const Point& point(const verify::AnyTrace& trace, std::size_t index) { return trace.samples_[index].point; }
  static std::size_t frame(const verify::AnyTrace& trace, std::size_t index) { return trace.first_frame_ + index; }
  static void start_on_frame(verify::AnyTrace& trace, std::size_t frame) { trace.first_frame_ = frame; }
  static void add(verify::AnyTrace& trace, double time, Point point) { trace.add_point(time, std::move(point)); }
};

/// Whether `offset_between` accepts the two.
bool are_comparable(const Point& a, const Point& b);
Offset offset_between(const Point& from, const Point& to);
double length_of(const Offset& offset);

/// The change from the sample before `index`.
Offset step_to(const verify::AnyTrace& trace, std::size_t index);

/// Which number is the largest in size.
std::size_t main_axis(const Offset& offset);

/// How far rounding alone may put one of the trace's values from another.
double rounding_of(const verify::AnyTrace& trace);

/// Why no matcher accepts `trace`, or "".
std::string flaw_of(const verify::AnyTrace& trace);

/// The fault of the first sample after `first`, up to `last`, that differs from it, or "".
std::string first_change(const verify::AnyTrace& trace, std::size_t first, std::size_t last);

/// Six significant digits, in any locale.
std::string short_text(double number);
/// The shortest text that reads back as `number`.
std::string exact_text(double number);
/// "3", or "(1, 2)".
std::string numbers_text(const std::vector<double>& numbers);
/// "on frame 18 (t = 0.3 s)".
std::string moment_text(const verify::AnyTrace& trace, std::size_t index);
/// "", ".x" or "[2]".
std::string axis_text(const verify::AnyTrace& trace, std::size_t axis);

}  // namespace cotween::detail
