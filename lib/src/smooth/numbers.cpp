#include "cotween/smooth/numbers.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <type_traits>

#include "smooth/formulas.hpp"

namespace cotween::detail {
namespace {

template <class Real>
bool all_finite_numbers(std::span<Real> numbers) {
  return std::all_of(numbers.begin(), numbers.end(), [](Real number) { return std::isfinite(number); });
}

/// Half of `to[i] - from[i]`, which cannot overflow. An empty `from` is the origin, and infinity is the largest number.
template <class Real>
double half_gap(std::span<const Real> from, std::span<const Real> to, std::size_t i) {
  const Real end = std::clamp(to[i], -Precision<Real>::largest, Precision<Real>::largest);
  return static_cast<double>(end) / 2 - (from.empty() ? 0 : static_cast<double>(from[i]) / 2);
}

/// Half of the distance. Summed in units of the largest gap, so that doubles neither overflow nor underflow.
template <class Real>
double half_distance(std::span<const Real> from, std::span<const Real> to) {
  double unit = 0;
  for (std::size_t i = 0; i < to.size(); ++i) unit = std::max(unit, std::abs(half_gap(from, to, i)));
  if (unit == 0 || to.size() == 1) return unit;
  double sum = 0;
  for (std::size_t i = 0; i < to.size(); ++i) {
    const double part = half_gap(from, to, i) / unit;
    sum += part * part;
  }
  return std::min(std::sqrt(sum) * unit, std::numeric_limits<double>::max());
}

/// Puts a value that is not finite on its target, at rest. False if it is finite.
template <class Real>
bool recover_value(const Numbers<Real>& numbers) {
  if (all_finite_numbers(numbers.start)) return false;
  std::copy(numbers.target.begin(), numbers.target.end(), numbers.value.begin());
  std::fill(numbers.velocity.begin(), numbers.velocity.end(), 0);
  return true;
}

/// A quarter of the progress that a step makes: rounding may undo that much.
template <class Real>
double slack_of(const Numbers<Real>& numbers, Real closed) {
  if (closed == 0) return std::numeric_limits<double>::infinity();
  return half_distance<Real>(numbers.value, numbers.target) * static_cast<double>(closed) / 2;
}

/// Sets `value` to `length` along the line from `start` to `end`. False, and no change, if `end` is no further than
/// that.
template <class Real>
bool walk_line(std::span<const Real> start, std::span<const Real> end, std::span<Real> value, double length) {
  const double half = half_distance(start, end);
  if (half <= length / 2) return false;
  for (std::size_t i = 0; i < value.size(); ++i) {
    const auto move = static_cast<Real>(std::abs(half_gap(start, end, i)) / half * length);
    value[i] = length > 0 ? one_lane::approach(start[i], end[i], move) : start[i];
  }
  return true;
}

/// Gives the speed that is left.
template <class Real>
double cap_speed(std::span<Real> velocity, double max_speed) {
  const double half = half_distance<Real>({}, velocity);
  if (half <= max_speed / 2) return 2 * half;
  for (Real& part : velocity) part = static_cast<Real>(static_cast<double>(part) / 2 / half * max_speed);
  return max_speed;
}

/// `advance`, for numbers so large that it overflows on the way. The results stop at the largest number.
template <class Real>
one_lane::Moving<Real> advance_huge(one_lane::Moving<Real> old, Real target, const one_lane::Transition<Real>& step) {
  constexpr auto scale = static_cast<Real>(0x1p64);
  constexpr Real limit = Precision<Real>::largest;
  const auto small = one_lane::advance<Real>({old.value / scale, old.velocity / scale}, target / scale, step);
  if (std::isnan(small.value) || std::isnan(small.velocity)) return {target, 0};
  return {std::clamp(small.value * scale, -limit, limit), std::clamp(small.velocity * scale, -limit, limit)};
}

template <class Real>
Stepped advance_numbers(const Numbers<Real>& numbers, const one_lane::Transition<Real>& step) {
  for (std::size_t i = 0; i < numbers.value.size(); ++i) {
    const one_lane::Moving<Real> old{numbers.start[i], numbers.velocity[i]};
    one_lane::Moving<Real> next = one_lane::advance(old, numbers.target[i], step);
    if (!std::isfinite(next.value) || !std::isfinite(next.velocity)) next = advance_huge(old, numbers.target[i], step);
    numbers.value[i] = next.value;
    numbers.velocity[i] = next.velocity;
  }
  return {true, slack_of(numbers, step.closed), static_cast<double>(step.fade_rate + step.frequency)};
}

/// Deals with numbers that are not finite, and otherwise calls `step`.
template <class Real, class Step>
Stepped step_if_finite(const Numbers<Real>& numbers, const Step& step) {
  if (!all_finite_numbers(numbers.target)) return {};
  if (recover_value(numbers)) return {.taken = true};
  if (!all_finite_numbers(numbers.velocity)) std::fill(numbers.velocity.begin(), numbers.velocity.end(), 0);
  return step();
}

/// Cuts a step of `smooth_damp` down to what `max_speed` allows.
template <class Real>
void cap_step(const Numbers<Real>& numbers, double max_speed, double omega, double dt) {
  const double speed = cap_speed(numbers.velocity, max_speed);
  if (!walk_line<Real>(numbers.start, numbers.value, numbers.value, max_speed * dt)) return;

  // Over a long step the free spring has arrived and slowed down, but the capped one is still on its way: at the cap,
  // or at the speed from which it would start to brake here.
  const double half_left = half_distance<Real>(numbers.value, numbers.target);
  const double cruise = std::min(max_speed, omega * half_left);
  if (cruise <= speed) return;
  for (std::size_t i = 0; i < numbers.velocity.size(); ++i) {
    numbers.velocity[i] = static_cast<Real>(half_gap<Real>(numbers.value, numbers.target, i) / half_left * cruise);
  }
}

}  // namespace

template <class Real>
Stepped step_numbers(const Numbers<Real>& numbers, const Exponential& law, double dt) {
  return step_if_finite(numbers, [&]() -> Stepped {
    const auto speed = static_cast<Real>(law.speed);
    if (speed == 0) return {};
    const Real share = one_lane::decay(speed * step_length<Real>(dt)).closed;
    for (std::size_t i = 0; i < numbers.value.size(); ++i) {
      const Real start = numbers.start[i];
      const Real target = numbers.target[i];
      numbers.value[i] = std::isfinite(target - start) ? one_lane::close_share(start, target, share)
                                                       : 2 * one_lane::close_share(start / 2, target / 2, share);
    }
    return {true, share > 0 ? slack_of(numbers, share) : 0};
  });
}

template <class Real>
Stepped step_numbers(const Numbers<Real>& numbers, const CriticalDamping& law, double dt) {
  return step_if_finite(numbers, [&] {
    const auto step = one_lane::critical_transition(static_cast<Real>(law.smooth_time), step_length<Real>(dt));
    if (std::isinf(law.max_speed)) return advance_numbers(numbers, step);
    cap_speed(numbers.velocity, law.max_speed);
    Stepped stepped = advance_numbers(numbers, step);
    const auto seconds = static_cast<double>(step_length<Real>(dt));
    cap_step(numbers, law.max_speed, static_cast<double>(step.fade_rate), seconds);
    stepped.slack = std::min(slack_of(numbers, step.closed), law.max_speed * seconds / 2);
    return stepped;
  });
}

template <class Real>
Stepped step_numbers(const Numbers<Real>& numbers, const Spring& law, double dt) {
  return step_if_finite(numbers, [&] {
    return advance_numbers(
        numbers, one_lane::spring_transition<Real>(law.stiffness, law.damping, law.mass, step_length<Real>(dt)));
  });
}

template <class Real>
Stepped step_numbers(const Numbers<Real>& numbers, const ConstantSpeed& law, double dt) {
  if (std::any_of(numbers.target.begin(), numbers.target.end(), [](Real x) { return std::isnan(x); })) return {};
  const double length = law.speed * dt;
  if (!recover_value(numbers) && !walk_line(numbers.start, numbers.target, numbers.value, length)) {
    std::copy(numbers.target.begin(), numbers.target.end(), numbers.value.begin());
  }
  return {true, length / 2};
}

#define COTWEEN_INSTANTIATE_LAW(Law)                                         \
  template Stepped step_numbers(const Numbers<float>&, const Law&, double);  \
  template Stepped step_numbers(const Numbers<double>&, const Law&, double); \
  template Stepped step_numbers(const Numbers<long double>&, const Law&, double)
COTWEEN_INSTANTIATE_LAW(Exponential);
COTWEEN_INSTANTIATE_LAW(CriticalDamping);
COTWEEN_INSTANTIATE_LAW(Spring);
COTWEEN_INSTANTIATE_LAW(ConstantSpeed);
#undef COTWEEN_INSTANTIATE_LAW

}  // namespace cotween::detail
