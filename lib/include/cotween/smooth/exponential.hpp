#pragma once

#include <concepts>
#include <source_location>
#include <type_traits>

#include "cotween/math/lerp.hpp"
#include "cotween/smooth/step.hpp"

// For every smoother: a `dt` that is not positive, or a target that is not finite, changes nothing. A value that is not
// finite snaps to the target. A setting that is negative or NaN changes nothing, and gives a diagnostic.

namespace cotween {
namespace detail {

float closed_share(float speed, float dt);
double closed_share(double speed, double dt);

/// How far from a steadily moving target's old place to its new one a still target would have the same pull.
double moving_target_share(double speed, double dt);

}  // namespace detail

/// The share of a gap that closes in `dt`: 1 - e^(-speed dt). Pass it to `lerp` in place of a constant.
/// It is 0 unless both arguments are positive. The result is a `double` if either argument is, and otherwise a `float`.
template <std::convertible_to<double> Speed, std::convertible_to<Seconds> Time>
[[nodiscard]] auto exp_smooth(Speed speed, Time dt) {
  using Real = std::conditional_t<std::same_as<Speed, double> || std::same_as<Time, double>, double, float>;
  return detail::closed_share(static_cast<Real>(speed), static_cast<Real>(Seconds(dt).count()));
}

/// Moves `current` towards `target`, closing 63% of the gap every 1/`speed` seconds.
/// Never passes the target, and reaches it exactly. A `dt` that is not positive returns `current`.
template <Smoothable T>
[[nodiscard("this gives the new value: assign it")]] T smooth(
    const T& current, const std::type_identity_t<T>& target, double speed, Seconds dt,
    std::source_location where = std::source_location::current()) {
  const detail::Exponential law{speed};
  if (!detail::should_step("smooth", law, dt, where)) return current;
  return detail::step_value(current, target, nullptr, law, dt.count());
}

/// `smooth` for a target that moved steadily from `previous_target` during `dt`. The value trails it by its velocity
/// over `speed` at any frame rate. A `previous_target` that is not finite is ignored.
template <Smoothable T>
[[nodiscard("this gives the new value: assign it")]] T smooth_moving(
    const T& current, const std::type_identity_t<T>& previous_target, const std::type_identity_t<T>& target,
    double speed, Seconds dt, std::source_location where = std::source_location::current()) {
  const detail::Exponential law{speed};
  if (!detail::should_step("smooth_moving", law, dt, where)) return current;
  const auto share = static_cast<Scalar<T>>(detail::moving_target_share(speed, dt.count()));
  const bool moved = detail::difference(previous_target, target) != detail::Delta<T>{};
  const T pull = moved ? cotween::lerp(previous_target, target, share) : target;
  const bool usable = detail::is_finite_value(pull) && detail::is_finite_value(current);
  return detail::step_value(current, usable ? pull : target, nullptr, law, dt.count());
}

/// The speed that closes half of the gap every `half_life`. Infinite for zero or less.
[[nodiscard]] float speed_from_half_life(Seconds half_life);

/// The speed that moves as `x = lerp(x, target, factor)` did when it ran `frames_per_second` times a second.
/// Zero for a factor of 0 or less, and infinite for 1 or more.
[[nodiscard]] float speed_from_lerp_factor(double factor, double frames_per_second);

template <detail::NotSmoothable T, class... Rest>
T smooth(const T& current, const Rest&...) {
  detail::reject_smoothing<T>();
  return current;
}

template <detail::NotSmoothable T, class... Rest>
T smooth_moving(const T& current, const Rest&...) {
  detail::reject_smoothing<T>();
  return current;
}

}  // namespace cotween
