#pragma once

#include <functional>
#include <optional>
#include <string>

#include "cotween/testing/check.hpp"
#include "cotween/testing/trace.hpp"

// None of these accepts a trace that is empty, holds a number that is not finite, or goes back in time. Distances are
// Euclidean, and for angles and rotations are radians by the short arc. A failure names the frame and draws a plot.

namespace cotween {
namespace verify {

/// What the functions below give: a matcher for any trace.
using TraceMatcher = detail::Check<std::function<std::string(const AnyTrace&)>>;

/// No step is faster than `max_speed` units a second, cuts aside. It allows 0.01% more, and the values' own rounding.
[[nodiscard]] TraceMatcher IsContinuous(double max_speed);

/// The velocity never changes faster than `max_acceleration` units a second squared, cuts aside. A kink of size k looks
/// like an acceleration of k / dt, so a higher frame rate tells the two apart better.
[[nodiscard]] TraceMatcher HasContinuousVelocity(double max_acceleration);

/// Every sample from `time` on is the same. The trace must go on past that time.
[[nodiscard]] TraceMatcher IsStillAfter(Seconds time);

/// The options of `SettlesAt`.
struct Settling {
  double tolerance = 0.001;     ///< How far from the goal counts as on it. Zero asks for the goal exactly.
  std::optional<Seconds> by{};  ///< It must be there by this time, and stay. By default only the last sample counts.
};

}  // namespace verify

namespace detail {

verify::TraceMatcher settles_at(const Point& goal, const verify::Settling& settling);
verify::TraceMatcher never_overshoots(const Point& target, double tolerance);

}  // namespace detail

namespace verify {

/// The trace ends on `goal`. Any number suits a trace of numbers; an angle or a rotation must be of the trace's type.
template <Traceable T>
[[nodiscard]] TraceMatcher SettlesAt(const T& goal, const Settling& settling = {}) {
  return detail::settles_at(detail::point_of(goal), settling);
}

/// The value never gets more than `tolerance`, plus rounding, beyond `target`, along the line to it from the first
/// sample that is elsewhere. A cut starts a new line.
template <Traceable T>
[[nodiscard]] TraceMatcher NeverOvershoots(const T& target, double tolerance = 0) {
  return detail::never_overshoots(detail::point_of(target), tolerance);
}

}  // namespace verify
}  // namespace cotween
