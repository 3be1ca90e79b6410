#include "tween/motion.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "task/clocks.hpp"
#include "tween/wobble.hpp"

namespace cotween::detail {
namespace {

// The curves take floats. A linear tween of doubles keeps all its digits.
double eased_at(const Easing& easing, double phase) {
  return easing.built_in() == Ease::linear ? phase : static_cast<double>(easing(static_cast<float>(phase)));
}

double smooth_weight(double t) { return t * t * (3 - 2 * t); }

}  // namespace

void Motion::prepare() {
  double* const span = channel->row(Row::span);
  if (plan.course == Course::by) {
    channel->place(Anchor::to, Anchor::from, span);
  } else {
    channel->measure(Anchor::from, Anchor::to, span);
  }
  double squares = 0;
  bool finite = true;
  for (std::size_t i = 0; i < channel->width; ++i) {
    squares += span[i] * span[i];
    finite = finite && std::isfinite(span[i]);
  }
  if (!finite) {
    // A value that is not finite recovers by starting at the goal.
    channel->place(Anchor::from, Anchor::to, nullptr);
    std::fill_n(span, channel->width, 0.0);
    squares = 0;
  }
  constexpr double longest = std::numeric_limits<float>::max();
  duration_ = std::min(plan.course == Course::at_speed ? std::sqrt(squares) / plan.length : plan.length, longest);
  total_ = plan.options.cycles == endless ? std::numeric_limits<double>::infinity() : duration_ * plan.options.cycles;
}

Motion::Point Motion::locate(double position, double direction) const {
  const double last_cycle =
      plan.options.cycles == endless ? std::numeric_limits<double>::max() : plan.options.cycles - 1;
  double cycle = plan.options.cycles == endless ? 0 : last_cycle;
  double through = 1;
  if (duration_ > 0 && position < total_) {
    // On the border of two cycles, the one that lies ahead in `direction`.
    const double nudged = (position + direction * slack_of(duration_)) / duration_;
    cycle = std::clamp(std::floor(nudged), 0.0, last_cycle);
    through = std::clamp(position / duration_ - cycle, 0.0, 1.0);
  }
  const bool returns = plan.options.repeat == Repeat::yoyo && std::fmod(cycle, 2) == 1;
  return {cycle, returns ? 1 - through : through, returns ? -direction_ : direction_};
}

double Motion::early_end(double position) const {
  return std::isfinite(end()) ? end() : (locate(position, 1).cycle + 1) * duration_;
}

double Motion::progress(double position) const {
  if (duration_ == 0) return 1;
  if (std::isfinite(total_)) return position / total_;
  return std::clamp(position / duration_ - locate(position, direction_).cycle, 0.0, 1.0);
}

double Motion::position_of(double progress, double position) const {
  return std::isfinite(total_) ? progress * total_ : (locate(position, direction_).cycle + progress) * duration_;
}

const Motion::Bend* Motion::bend_at(const Point& point) const {
  return bend_ && bend_->cycle == point.cycle ? &*bend_ : nullptr;
}

double Motion::laps(const Point& point) const {
  return plan.options.repeat == Repeat::incremental ? point.cycle - first_cycle_ : 0;
}

void Motion::travel(const Point& point, const double* span, double* change) const {
  const double* const push = channel->row(Row::push);
  if (plan.wobbles()) {
    for (std::size_t i = 0; i < channel->width; ++i)
      change[i] = wobble_travel(plan, i, {span[i], push[i]}, point.phase);
    return;
  }
  const double blend = eased_at(plan.options.ease, point.phase);
  for (std::size_t i = 0; i < channel->width; ++i) change[i] = span[i] * blend;
  if (!plan.has_velocity || point.cycle != 0) return;

  // It fades from coasting to the eased path. Correcting the easing's slope would fail where that is infinite.
  const double weight = smooth_weight(point.phase);
  for (std::size_t i = 0; i < channel->width; ++i) {
    change[i] = push[i] * duration_ * point.phase * (1 - weight) + change[i] * weight;
  }
}

void Motion::travel_slope(const Point& point, const double* span, double* slope) const {
  const double* const push = channel->row(Row::push);
  const double t = point.phase;
  if (plan.wobbles()) {
    for (std::size_t i = 0; i < channel->width; ++i) slope[i] = wobble_slope(plan, i, {span[i], push[i]}, t);
    return;
  }
  const auto steepness = static_cast<double>(plan.options.ease.slope(static_cast<float>(t)));
  for (std::size_t i = 0; i < channel->width; ++i) slope[i] = span[i] * steepness;
  if (!plan.has_velocity || point.cycle != 0) return;

  const double weight = smooth_weight(t);
  const double blend = eased_at(plan.options.ease, t);
  for (std::size_t i = 0; i < channel->width; ++i) {
    const double coast = push[i] * duration_;
    slope[i] = coast * (1 - weight) + slope[i] * weight + (span[i] * blend - coast * t) * 6 * t * (1 - t);
  }
}

void Motion::show(const Point& point) {
  const Bend* const bend = bend_at(point);
  const bool at_an_end = bend ? point.phase == point.final_phase() : point.phase == 0 || point.phase == 1;
  if (at_an_end && laps(point) == 0) {
    channel->place(Anchor::shown, point.phase == 0 ? Anchor::from : Anchor::to, nullptr);
    return;
  }
  double* const change = channel->row(Row::work);
  const double* const span = channel->row(bend ? Row::old_span : Row::span);
  travel(point, span, change);
  if (bend) {
    const double done = (point.phase - bend->phase) / (point.final_phase() - bend->phase);
    const double share = std::isfinite(done) ? done : 0;
    for (std::size_t i = 0; i < channel->width; ++i) {
      change[i] += channel->row(Row::shift)[i] + channel->row(Row::drift)[i] * share;
    }
  } else if (const double count = laps(point); count != 0) {
    for (std::size_t i = 0; i < channel->width; ++i) change[i] += span[i] * count;
  }
  channel->place(Anchor::shown, bend ? Anchor::pivot : Anchor::from, change);
}

void Motion::show(double position) { show(locate(position, direction_)); }

void Motion::show_end(double position) {
  Point point = locate(position, -direction_);
  point.phase = point.final_phase();
  show(point);
}

const double* Motion::velocity(double position) {
  const Point point = locate(position, direction_);
  const Bend* const bend = bend_at(point);
  double* const velocity = channel->row(Row::work);
  travel_slope(point, channel->row(bend ? Row::old_span : Row::span), velocity);
  const double bend_length = bend ? point.final_phase() - bend->phase : 0;
  for (std::size_t i = 0; i < channel->width; ++i) {
    if (bend_length != 0) velocity[i] += channel->row(Row::drift)[i] / bend_length;
    velocity[i] = duration_ > 0 ? velocity[i] * point.heading / duration_ : 0;
  }
  return velocity;
}

/// Folds what has drifted so far into the shift, so that a new drift can start from this point.
void Motion::begin_bend(const Point& point) {
  const std::size_t width = channel->width;
  double* const span = channel->row(Row::span);
  double* const shift = channel->row(Row::shift);
  double* const work = channel->row(Row::work);
  if (const Bend* const bend = bend_at(point)) {
    const double done = (point.phase - bend->phase) / (point.final_phase() - bend->phase);
    for (std::size_t i = 0; std::isfinite(done) && i < width; ++i) shift[i] += channel->row(Row::drift)[i] * done;
  } else {
    if (const double count = laps(point); count != 0) {
      for (std::size_t i = 0; i < width; ++i) work[i] = span[i] * count;
      channel->place(Anchor::from, Anchor::from, work);
      first_cycle_ = point.cycle;
    }
    channel->place(Anchor::pivot, Anchor::from, nullptr);
    std::copy_n(span, width, channel->row(Row::old_span));
    std::fill_n(shift, width, 0.0);
  }
  if (!channel->curved) return;

  // The short arc to the goal must be measured from where the value is now.
  travel(point, channel->row(Row::old_span), work);
  for (std::size_t i = 0; i < width; ++i) work[i] += std::exchange(shift[i], -work[i]);
  channel->place(Anchor::pivot, Anchor::pivot, work);
}

void Motion::aim_bend(const Point& point) {
  double* const drift = channel->row(Row::drift);
  double* const work = channel->row(Row::work);
  channel->measure(Anchor::pivot, point.heading > 0 ? Anchor::to : Anchor::from, drift);
  travel({point.cycle, point.final_phase(), point.heading}, channel->row(Row::old_span), work);
  for (std::size_t i = 0; i < channel->width; ++i) drift[i] -= work[i] + channel->row(Row::shift)[i];
  bend_ = Bend{point.cycle, point.phase};
}

void Motion::retarget(double position, const void* goal) {
  const Point point = locate(position, direction_);
  begin_bend(point);
  channel->assign(Anchor::to, goal);
  channel->measure(Anchor::from, Anchor::to, channel->row(Row::span));
  aim_bend(point);
}

void Motion::reverse(double position) {
  const Point before = locate(position, direction_);
  const bool bent = bend_at(before) != nullptr;
  if (bent) begin_bend(before);
  direction_ = -direction_;
  bend_.reset();
  if (bent) aim_bend({before.cycle, before.phase, -before.heading});
}

}  // namespace cotween::detail
