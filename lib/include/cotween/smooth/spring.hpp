#pragma once

#include <source_location>
#include <type_traits>

#include "cotween/smooth/settings.hpp"
#include "cotween/smooth/step.hpp"

// These smoothers carry a velocity, which the caller owns and starts at zero, so a change of target makes no kink. They
// treat bad input as `smooth` does; a velocity that is not finite counts as zero. With a still target the value ends
// exactly on it, and the velocity at exactly zero.

namespace cotween {
namespace detail {

template <Smoothable T, class Law>
T checked_step(const char* call, const T& current, const T& target, Velocity<T>& velocity, const Law& law, Seconds dt,
               const std::source_location& where) {
  if (!detail::should_step(call, law, dt, where)) return current;
  return detail::step_value(current, target, &velocity, law, dt.count());
}

}  // namespace detail

/// A critically damped spring with omega = 2 / `smooth_time`: the quickest that does not overshoot from rest.
template <Smoothable T>
[[nodiscard("this gives the new value: assign it")]] T smooth_damp(
    const T& current, const std::type_identity_t<T>& target, Velocity<T>& velocity, Seconds smooth_time, Seconds dt,
    std::source_location where = std::source_location::current()) {
  const detail::CriticalDamping law{smooth_time.count()};
  return detail::checked_step("smooth_damp", current, target, velocity, law, dt, where);
}

/// The same with a cap on speed. While the cap holds it back, the motion depends slightly on the frame rate.
template <Smoothable T>
[[nodiscard("this gives the new value: assign it")]] T smooth_damp(
    const T& current, const std::type_identity_t<T>& target, Velocity<T>& velocity, const Damp& damp, Seconds dt,
    std::source_location where = std::source_location::current()) {
  return detail::checked_step("smooth_damp", current, target, velocity, detail::law_of(damp), dt, where);
}

/// Moves `current` as a mass on a spring that is anchored at `target`. Stable for any settings and any `dt`.
template <Smoothable T>
[[nodiscard("this gives the new value: assign it")]] T spring(
    const T& current, const std::type_identity_t<T>& target, Velocity<T>& velocity, const Spring& settings, Seconds dt,
    std::source_location where = std::source_location::current()) {
  return detail::checked_step("spring", current, target, velocity, settings, dt, where);
}

/// How close and how slow counts as at rest, in the value's own units. The defaults suit values of about 1.
struct RestLimits {
  float distance = 0.001f;  ///< From the target.
  float speed = 0.01f;      ///< Per second.
};

/// Whether the motion is over to the eye, which is well before the value equals the target. False for NaN.
template <Smoothable T>
[[nodiscard]] bool is_at_rest(const T& current, const std::type_identity_t<T>& target, const Velocity<T>& velocity,
                              const RestLimits& limits = {}) {
  return detail::magnitude(detail::difference(current, target)) <= static_cast<double>(limits.distance) &&
         detail::magnitude(detail::to_delta<T>(velocity)) <= static_cast<double>(limits.speed);
}

template <detail::NotSmoothable T, class... Rest>
T smooth_damp(const T& current, const Rest&...) {
  detail::reject_smoothing<T>();
  return current;
}

template <detail::NotSmoothable T, class... Rest>
T spring(const T& current, const Rest&...) {
  detail::reject_smoothing<T>();
  return current;
}

}  // namespace cotween
