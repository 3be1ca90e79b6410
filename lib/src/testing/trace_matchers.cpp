#include "cotween/testing/trace_matchers.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "testing/measure.hpp"
#include "testing/text_plot.hpp"

namespace cotween {
namespace detail {
namespace {

using verify::AnyTrace;

/// Times that were summed in floats are about this far out, so a motion exactly at its limit needs the room.
constexpr double limit_margin = 1.0001;

/// Whether `time` has reached `deadline`, given that either may have been a float.
bool has_reached(double time, double deadline) { return time >= deadline - 1e-7 * std::abs(deadline); }

/// `find_fault` sees only sound traces, and only if `limit` makes sense.
verify::TraceMatcher trace_matcher(std::string claim, double limit,
                                   std::function<std::string(const AnyTrace&)> find_fault) {
  return {std::move(claim), [limit, find_fault = std::move(find_fault)](const AnyTrace& trace) {
            if (!(limit >= 0)) return "cannot be held to a limit of " + short_text(limit) + "; pass zero or more";
            const std::string flaw = flaw_of(trace);
            return flaw.empty() ? find_fault(trace) : flaw;
          }};
}

std::string goal_text(const Point& goal) { return goal.numbers.empty() ? "its goal" : numbers_text(goal.numbers); }

std::string flaw_of_goal(const AnyTrace& trace, const Point& goal) {
  if (!are_comparable(TraceAccess::point(trace, 0), goal)) {
    return "is of another type than the goal; pass a goal of the trace's own type";
  }
  return std::isfinite(length_of(offset_between(goal, goal))) ? "" : "cannot reach a goal that is not finite";
}

std::string jump_text(const AnyTrace& trace, std::size_t index, double allowed) {
  const Offset step = step_to(trace, index);
  return "jumped by " + short_text(length_of(step)) + " " + moment_text(trace, index) + ", where the most allowed is " +
         short_text(allowed) + plot_around(trace, index, main_axis(step));
}

std::string find_jump(const AnyTrace& trace, double max_speed) {
  const double rounding = rounding_of(trace);
  for (std::size_t i = 1; i < trace.size(); ++i) {
    const double dt = trace.time(i) - trace.time(i - 1);
    const double allowed = dt > 0 ? max_speed * dt : 0;
    if (trace.is_cut(i) || length_of(step_to(trace, i)) <= allowed * limit_margin + rounding) continue;
    return jump_text(trace, i, allowed);
  }
  return {};
}

std::string find_kink(const AnyTrace& trace, double max_acceleration) {
  const double rounding = rounding_of(trace);
  Offset old_velocity;
  double old_dt = 0;
  for (std::size_t i = 1; i < trace.size(); ++i) {
    if (trace.is_cut(i)) {
      old_velocity.clear();
      old_dt = 0;
      continue;
    }
    Offset velocity = step_to(trace, i);
    const double dt = trace.time(i) - trace.time(i - 1);
    // Rounding swamps the velocity of a sliver of a frame, and comparing with that would hide a kink. So a sliver only
    // has to be no jump.
    if (dt <= old_dt / 1000) {
      const double allowed = dt > 0 ? (length_of(old_velocity) + max_acceleration * old_dt) * dt : 0;
      if (length_of(velocity) > allowed + rounding) return jump_text(trace, i, allowed);
      continue;
    }
    for (double& part : velocity) part /= dt;
    if (!old_velocity.empty()) {
      Offset change = velocity;
      for (std::size_t axis = 0; axis < change.size(); ++axis) change[axis] -= old_velocity[axis];
      const double allowed = max_acceleration * (dt + old_dt) / 2;
      if (!(length_of(change) <= allowed * limit_margin + rounding / dt + rounding / old_dt)) {
        return "changed velocity by " + short_text(length_of(change)) + ", from " + numbers_text(old_velocity) +
               " to " + numbers_text(velocity) + ", " + moment_text(trace, i) + ", where the most allowed is " +
               short_text(allowed) + plot_around(trace, i, main_axis(change));
      }
    }
    old_velocity = std::move(velocity);
    old_dt = dt;
  }
  return {};
}

std::string find_motion_after(const AnyTrace& trace, double time) {
  std::size_t first = 0;
  while (first < trace.size() && !has_reached(trace.time(first), time)) ++first;
  if (first + 1 >= trace.size())
    return "has too few samples from " + short_text(time) + " s on to tell; record for longer";
  return first_change(trace, first, trace.size() - 1);
}

std::string find_unsettled(const AnyTrace& trace, const Point& goal, const verify::Settling& settling) {
  // A frame's value stands until the next, so the last sample at or before the deadline must be there too.
  std::size_t first = trace.size() - 1;
  while (settling.by && !has_reached(settling.by->count(), trace.time(first))) {
    if (first == 0) return "has no sample by " + short_text(settling.by->count()) + " s";
    --first;
  }
  for (std::size_t i = trace.size(); i-- > first;) {
    const Offset gap = offset_between(goal, TraceAccess::point(trace, i));
    if (length_of(gap) <= settling.tolerance) continue;
    return (i + 1 == trace.size() ? "ended at " : "was still at ") + numbers_text(trace.numbers(i)) + " " +
           moment_text(trace, i) + ", which is " + short_text(length_of(gap)) + " from " + goal_text(goal) +
           plot_whole(trace, i, main_axis(gap));
  }
  return {};
}

std::string find_overshoot(const AnyTrace& trace, const Point& target, double tolerance) {
  const double allowed = tolerance + rounding_of(trace);
  Offset side;  // A unit vector from the target towards where the value came from.
  double furthest = allowed;
  std::size_t worst = 0;
  for (std::size_t i = 0; i < trace.size(); ++i) {
    const Offset gap = offset_between(target, TraceAccess::point(trace, i));
    if (trace.is_cut(i)) side.clear();
    if (side.empty()) {
      if (length_of(gap) <= allowed) continue;
      for (const double part : gap) side.push_back(part / length_of(gap));
    }
    const double beyond = -std::inner_product(gap.begin(), gap.end(), side.begin(), 0.0);
    if (beyond <= furthest) continue;
    furthest = beyond;
    worst = i;
  }
  if (worst == 0) return {};
  return "overshot " + goal_text(target) + " by " + short_text(furthest) + " " + moment_text(trace, worst) +
         plot_whole(trace, worst, main_axis(offset_between(target, TraceAccess::point(trace, worst))));
}

}  // namespace

verify::TraceMatcher settles_at(const Point& goal, const verify::Settling& settling) {
  std::string claim = "settles within " + short_text(settling.tolerance) + " of " + goal_text(goal);
  if (settling.by) claim += " by " + short_text(settling.by->count()) + " s";
  return trace_matcher(claim, settling.tolerance, [=](const AnyTrace& trace) {
    const std::string flaw = flaw_of_goal(trace, goal);
    return flaw.empty() ? find_unsettled(trace, goal, settling) : flaw;
  });
}

verify::TraceMatcher never_overshoots(const Point& target, double tolerance) {
  std::string claim = "never overshoots " + goal_text(target);
  if (tolerance != 0) claim += " by more than " + short_text(tolerance);
  return trace_matcher(claim, tolerance, [=](const AnyTrace& trace) {
    const std::string flaw = flaw_of_goal(trace, target);
    return flaw.empty() ? find_overshoot(trace, target, tolerance) : flaw;
  });
}

}  // namespace detail

namespace verify {

TraceMatcher IsContinuous(double max_speed) {
  return detail::trace_matcher("never moves faster than " + detail::short_text(max_speed) + " a second", max_speed,
                               [=](const AnyTrace& trace) { return detail::find_jump(trace, max_speed); });
}

TraceMatcher HasContinuousVelocity(double max_acceleration) {
  return detail::trace_matcher(
      "never changes velocity faster than " + detail::short_text(max_acceleration) + " a second", max_acceleration,
      [=](const AnyTrace& trace) { return detail::find_kink(trace, max_acceleration); });
}

TraceMatcher IsStillAfter(Seconds time) {
  return detail::trace_matcher("is still from " + detail::short_text(time.count()) + " s on", 0,
                               [=](const AnyTrace& trace) { return detail::find_motion_after(trace, time.count()); });
}

}  // namespace verify
}  // namespace cotween
