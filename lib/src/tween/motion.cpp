#include "tween/motion.hpp"

#include <algorithm>
#include <cmath>

#include "tween/anchors.hpp"
#include "tween/curve.hpp"

namespace cotween::detail {
namespace {

double argument_of(const TweenPath& path, const CyclePoint& point) {
  return path.springs() ? point.cycle + point.phase : point.phase;
}

/// Where coordinates bend, their slopes are not a rotation's velocity. Two values close by give that.
void turn_into_velocity(const Channel& channel, Anchor origin, const Coordinates& here, const Coordinates& slopes) {
  const double speed = length_of(slopes);
  const double step = std::min(0.02 * length_of(here), 0.05) / speed;
  if (length_of(here) < 0.01 || !(speed > 0) || !std::isfinite(step)) return;
  const Coordinates before{here.size()};
  const Coordinates after{here.size()};
  for (std::size_t i = 0; i < here.size(); ++i) {
    before[i] = here[i] - slopes[i] * step;
    after[i] = here[i] + slopes[i] * step;
  }
  channel.measure({origin, before.data()}, {origin, after.data()}, slopes.data());
  for (double& slope : slopes) slope /= 2 * step;
}

}  // namespace

void Motion::use(Channel& channel) {
  channel_ = &channel;
  form_ = channel.form();
  path.terms = PooledArray<Terms>{form_.width};
}

PackedChannel& Motion::use_packed(const Target& target) {
  PackedChannel& channel = packed_.emplace(target);
  use(channel);
  return channel;
}

void Motion::read_ends() {
  const Coordinates numbers{form_.width};
  const auto keep = [&](double Terms::* term) {
    for (std::size_t i = 0; i < form_.width; ++i) path.terms[i].*term = numbers[i];
  };
  if (!form_.curved) channel_->measure({}, {Anchor::from}, numbers.data());
  keep(&Terms::from);
  channel_->get_span(numbers.data());
  keep(&Terms::span);
  if (!form_.curved) channel_->measure({}, {Anchor::to}, numbers.data());
  keep(&Terms::to);
}

void Motion::measure_span() {
  const Coordinates span = change_between(*channel_, Anchor::from, Anchor::to);
  if (!std::all_of(span.begin(), span.end(), [this](double change) { return std::abs(change) <= largest(); })) {
    channel_->place(Anchor::from, {Anchor::to});
    std::fill(span.begin(), span.end(), 0.0);
  }
  channel_->set_span(span.data());
  read_ends();
}

void Motion::set_span(const double* change) {
  channel_->set_span(change);
  read_ends();
  const Coordinates end{form_.width};
  for (std::size_t i = 0; i < form_.width; ++i) {
    end[i] = std::clamp(path.terms[i].from + change[i], -largest(), largest());
  }
  channel_->place(Anchor::to, {Anchor::from, end.data()});
  read_ends();
}

Spot Motion::after_cycles(double count, const Coordinates& room) const {
  if (count == 0 || count == 1) return {count == 0 ? Anchor::from : Anchor::to};
  for (std::size_t i = 0; i < form_.width; ++i) {
    room[i] = std::clamp(path.terms[i].from + path.terms[i].span * count, -largest(), largest());
  }
  return {Anchor::from, room.data()};
}

void Motion::rebase(double cycle) {
  if (clock.repeat != Repeat::incremental || cycle == first_cycle) return;
  const Coordinates numbers{form_.width};
  channel_->place(Anchor::from, after_cycles(cycle - std::exchange(first_cycle, cycle), numbers));
  channel_->get_span(numbers.data());
  set_span(numbers.data());
}

void Motion::age(double time) {
  if (time < clock.edited_at) return;
  clock.pass(time);
  const CyclePoint point = clock.point_at(time);
  if (path.cycles_to(point.cycle) * clock.direction > 0) path.straighten();
  if (form_.curved && !path.bends()) {
    rebase(first_cycle + std::trunc(laps(point) / laps_between_rebases) * laps_between_rebases);
  }
}

void Motion::coordinates_at(const CyclePoint& point, double* coordinates) const {
  const double blend = eased_at(ease, point.phase);
  const bool is_plain = is_plain_at(point);
  for (std::size_t i = 0; i < form_.width; ++i) {
    const Terms& terms = path.terms[i];
    const double coordinate = is_plain ? terms.from + terms.span * (blend + laps(point))
                                       : path.coordinate(i, argument_of(path, point), blend);
    coordinates[i] = std::clamp(coordinate, -largest(), largest());
  }
}

void Motion::slopes_at(const CyclePoint& point, double steepest, double* slopes) const {
  const double slope =
      std::clamp(static_cast<double>(ease.slope(static_cast<float>(point.phase))), -steepest, steepest);
  if (is_plain_at(point)) {
    for (std::size_t i = 0; i < form_.width; ++i) slopes[i] = path.terms[i].span * slope;
    return;
  }
  const double blend = eased_at(ease, point.phase);
  for (std::size_t i = 0; i < form_.width; ++i) slopes[i] = path.slope(i, argument_of(path, point), blend, slope);
}

void Motion::velocity_at(double time, double steepest, double* velocity) const {
  const CyclePoint point = clock.point_at(time);
  const Coordinates slopes{form_.width};
  slopes_at(point, steepest, slopes.data());
  if (form_.curved && form_.width > 1 && bends_at(point)) {
    const Coordinates here{form_.width};
    coordinates_at(point, here.data());
    turn_into_velocity(*channel_, origin_at(point), here, slopes);
  }
  const double rate = point.heading * clock.rate_at(time);
  for (std::size_t i = 0; i < form_.width; ++i) velocity[i] = std::clamp(slopes[i] * rate, -largest(), largest());
}

void Motion::show(const CyclePoint& point) {
  const bool is_plain = is_plain_at(point);
  if (is_plain && laps(point) == 0) {
    channel_->show_share(eased_at(ease, point.phase));
    return;
  }
  const Coordinates numbers{form_.width};
  const bool is_exact = bends_at(point) && path.retargeted ? point.phase == static_cast<double>(path.final_phase)
                                                           : point.phase == 0 || point.phase == 1;
  if (path.springs() && clock.duration == 0) {
    channel_->place(Anchor::shown, {Anchor::to});
  } else if (is_exact && (!path.springs() || (point.cycle == 0 && path.spring.read_at == 0))) {
    channel_->place(Anchor::shown, after_cycles(laps(point) + point.phase, numbers));
  } else {
    coordinates_at(point, numbers.data());
    channel_->place(Anchor::shown, {origin_at(point), numbers.data()});
  }
}

}  // namespace cotween::detail
