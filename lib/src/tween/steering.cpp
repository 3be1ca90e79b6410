#include "tween/steering.hpp"

#include <algorithm>
#include <cmath>

#include "tween/curve.hpp"
#include "tween/flight.hpp"
#include "tween/formulas.hpp"
#include "tween/turns.hpp"

namespace cotween::detail {
namespace {

/// With less of its curve left than this, a float cannot follow it, and a change is spread evenly.
constexpr double least_curve_left = 1e-4;

/// Where a tween is, in the coordinates that its next path will have.
struct Departure {
  Coordinates here;
  Coordinates way_left;  ///< To the end of its cycle.
  bool was_bent;
};

/// A curved type's origin moves to the value, since the short arc to a goal must be measured from there.
Departure depart(Motion& motion, const CyclePoint& point, Shown shown) {
  const std::size_t width = motion.form().width;
  Departure departure{Coordinates{width}, Coordinates{width}, motion.bends_at(point)};
  const Coordinates& here = departure.here;
  motion.coordinates_at(point, here.data());
  if (shown == Shown::current && motion.packed() && !motion.form().curved) {
    motion.channel().measure({}, {Anchor::shown}, here.data());
  }
  for (std::size_t i = 0; i < width; ++i) {
    Terms& terms = motion.path.terms[i];
    if (!departure.was_bent) terms.pull = terms.span;
    const bool is_rebased = departure.was_bent && motion.path.retargeted;
    const double end = is_rebased ? terms.end : terms.from + terms.span * (motion.laps(point) + point.final_phase());
    departure.way_left[i] = end - here[i];
  }
  if (motion.form().curved) {
    motion.channel().place(Anchor::pivot, {motion.origin_at(point), here.data()});
    std::fill(here.begin(), here.end(), 0.0);
  }
  return departure;
}

/// The coordinates of the end of the cycle of `point`. A curved type gets there by a way like `way`.
Coordinates end_of_cycle(const Motion& motion, const CyclePoint& point, const Coordinates& way) {
  Coordinates end{way.size()};
  const Spot goal = motion.after_cycles(motion.laps(point) + point.final_phase(), end);
  if (motion.form().curved) return way_round(motion.channel(), Anchor::pivot, goal, way);
  if (!goal.coordinates) motion.channel().measure({}, goal, end.data());
  return end;
}

/// Bends the cycle of `point`, so that it goes from the departure to `end`.
void bend(Motion& motion, const CyclePoint& point, const Departure& departure, const Coordinates& end) {
  TweenPath& path = motion.path;
  const double phase_to_go = point.final_phase() - point.phase;
  if (phase_to_go == 0) {
    path.straighten();
    return;
  }
  const double blend = eased_at(motion.ease, point.phase);
  const bool is_monotone = never_turns_back(motion.ease);
  const bool follows_curve = is_monotone && std::abs(point.final_phase() - blend) >= least_curve_left;
  const bool coasts =
      departure.was_bent && path.kind == PathKind::coasting && point.heading > 0 && follows_curve == is_monotone;
  const double largest = motion.largest() / 4;

  for (std::size_t i = 0; i < end.size(); ++i) {
    Terms& terms = path.terms[i];
    const double here = departure.here[i];
    const double blend_to_go = point.final_phase() - (coasts ? blend * formulas::ramp(terms.hide, point.phase) : blend);
    const double coasted = coasts ? terms.reach * formulas::coasted(terms.haste, point.phase) : 0;
    if (is_monotone)
      terms.pull = follows_curve ? std::clamp((end[i] - here) / blend_to_go + coasted, -largest, largest) : 0;
    const double drift = follows_curve ? 0 : (end[i] - here - blend_to_go * (terms.pull - coasted)) / phase_to_go;
    terms.drift = std::clamp(drift, -largest, largest);
    terms.end = end[i];
    if (motion.form().curved || !(coasts ? never_overshoots(motion.ease) : is_monotone)) {
      terms.low = -(terms.high = TweenClock::infinity);
      continue;
    }
    // A coast stays within the range that it had.
    terms.low = std::min({here, end[i], coasts ? terms.low : here});
    terms.high = std::max({here, end[i], coasts ? terms.high : here});
  }
  path.kind = coasts ? PathKind::coasting : PathKind::bent;
  path.retargeted = true;
  path.cycle += static_cast<std::uint32_t>(path.cycles_to(point.cycle));
  path.final_phase = static_cast<float>(point.final_phase());
}

Coordinates span_of(const Motion& motion) {
  Coordinates span{motion.form().width};
  motion.channel().get_span(span.data());
  return span;
}

/// Gives the plain path its new goal.
void move_goal(Motion& motion, const CyclePoint& point, Given goal) {
  Channel& channel = motion.channel();
  Coordinates span = span_of(motion);
  const bool is_reversed = motion.clock.direction < 0;
  if (is_reversed && motion.clock.repeat == Repeat::incremental && motion.clock.cycles != 1) {
    motion.first_cycle = 0;
    channel.assign(Anchor::from, goal);
    motion.set_span(span.data());
    return;
  }
  motion.rebase(point.cycle);
  channel.assign(goal_of(motion), goal);
  if (!motion.form().curved) {
    motion.measure_span();
    return;
  }
  channel.set_span(way_round(channel, Anchor::from, {Anchor::to}, span).data());
  motion.read_ends();
}

/// Its new clock too has been steered, so that a change of speed from earlier in the frame does not go back behind it.
void spring_anew(Motion& motion, double time, const Coordinates& velocity) {
  spring_from(motion, time, velocity.data());
  static_cast<void>(motion.clock.begin_steering(time));
}

}  // namespace

Change retarget_motion(Motion& motion, double time, Shown shown, Given goal, double min_time_left) {
  COTWEEN_ASSERT(!motion.path.wobbles());
  TweenClock& clock = motion.clock;
  time = clock.begin_steering(time);
  if (motion.path.springs()) {
    const Coordinates velocity = stop_at(motion, time, nullptr);
    motion.channel().assign(Anchor::to, goal);
    spring_anew(motion, time, velocity);
    return Change::smooth;
  }
  CyclePoint point = clock.point_at(time);
  const Departure departure = depart(motion, point, shown);
  move_goal(motion, point, goal);
  const Coordinates end = end_of_cycle(motion, point, departure.way_left);

  if (clock.duration > 0) {
    const double had_left = clock.time_left(time);
    double left = had_left;
    if (motion.kept_speed > 0) {
      const double before = length_of(departure.way_left);
      const double after = distance(end, departure.here);
      left = after >= before ? left + (after - before) / motion.kept_speed : left * after / before;
      clock.set_duration(time, std::max(length_of(span_of(motion)) / motion.kept_speed, 1e-6));
    }
    left = std::max(left, min_time_left);
    if (left != had_left) clock.set_time_left(time, left);
    point = clock.point_at(time);
  }
  bend(motion, point, departure, end);
  return motion.path.bends() ? Change::smooth : Change::jump;
}

Change reverse_motion(Motion& motion, double time, Shown shown) {
  TweenClock& clock = motion.clock;
  time = clock.begin_steering(time);
  const CyclePoint before = clock.point_at(time);
  if (!motion.bends_at(before)) motion.path.straighten();
  clock.reverse(time);
  const CyclePoint point = clock.point_at(time);
  if (point.cycle != before.cycle && clock.repeat == Repeat::restart) {
    motion.path.straighten();
    return Change::jump;
  }
  if (!motion.path.retargeted) return Change::smooth;
  const Departure departure = depart(motion, before, shown);
  // A rotation unwinds the turns that it has made, if it is one that makes any.
  Coordinates way_back = span_of(motion);
  const bool spins = motion.form().curved && has_whole_turns(motion.channel(), Anchor::from, way_back);
  for (std::size_t i = 0; i < way_back.size(); ++i) {
    way_back[i] = spins ? departure.way_left[i] + way_back[i] * point.heading : 0;
  }
  const Coordinates end = end_of_cycle(motion, point, way_back);
  if (motion.kept_speed > 0) clock.set_time_left(time, distance(end, departure.here) / motion.kept_speed);
  motion.path.straighten();
  bend(motion, clock.point_at(time), departure, end);
  return Change::smooth;
}

void displace_motion(Motion& motion, double time, const Coordinates& change) {
  COTWEEN_ASSERT(!motion.path.wobbles());
  time = motion.clock.begin_steering(time);
  if (motion.path.springs()) {
    spring_anew(motion, time, stop_at(motion, time, change.data()));
    return;
  }
  const CyclePoint point = motion.clock.point_at(time);
  const Departure departure = depart(motion, point, Shown::stale);
  if (motion.form().curved) motion.channel().place(Anchor::pivot, {Anchor::pivot, change.data()});
  for (std::size_t i = 0; i < change.size(); ++i) {
    if (!motion.form().curved) departure.here[i] += change[i];
    departure.way_left[i] -= change[i];
  }
  bend(motion, point, departure, end_of_cycle(motion, point, departure.way_left));
}

void turn_motion(Motion& motion, double time) {
  time = motion.clock.begin_steering(time);
  const CyclePoint point = motion.clock.point_at(time);
  const std::size_t width = motion.form().width;
  const Coordinates start{width};
  const Coordinates span = span_of(motion);
  motion.coordinates_at(point, start.data());
  motion.channel().place(Anchor::from, {motion.origin_at(point), start.data()});
  // The plain curve the other way, which passes through this value at this phase.
  const double blend = eased_at(motion.ease, point.phase);
  for (std::size_t i = 0; i < width; ++i) {
    start[i] = (motion.form().curved ? 0 : start[i]) + span[i] * blend;
    span[i] = -span[i];
  }
  motion.channel().place(Anchor::from, {Anchor::from, start.data()});
  motion.set_span(span.data());
  if (motion.clock.repeat == Repeat::incremental) motion.first_cycle = point.cycle;
  motion.path.straighten();
}

void seek_motion(Motion& motion, double time, double progress) {
  TweenClock& clock = motion.clock;
  time = clock.begin_steering(time);
  const bool was_bent = motion.bends_at(clock.point_at(time));
  clock.seek(time, progress);
  if (!was_bent || motion.path.retargeted || !motion.bends_at(clock.point_at(time))) motion.path.straighten();
}

}  // namespace cotween::detail
