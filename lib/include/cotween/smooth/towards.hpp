#pragma once

#include <type_traits>

#include "cotween/math/angle.hpp"
#include "cotween/math/quat.hpp"
#include "cotween/smooth/step.hpp"

// Motion at constant speed: pass a speed times dt as the step. Each function returns `target` itself once that is
// within the step. A step that is not positive, or a NaN target, returns `current`; a value that is not finite snaps to
// the target. A step too small to change the value changes it by the least that it can, so that it still arrives.

namespace cotween {

/// Moves `current` by `max_step` along the shortest way to `target`, which may be infinitely far.
template <Smoothable T>
[[nodiscard("this gives the new value: assign it")]] T move_towards(const T& current,
                                                                    const std::type_identity_t<T>& target,
                                                                    double max_step) {
  if (!(max_step > 0)) return current;
  return detail::step_value(current, target, nullptr, detail::ConstantSpeed{max_step}, 1);
}

template <detail::NotSmoothable T, class... Rest>
T move_towards(const T& current, const Rest&...) {
  detail::reject_smoothing<T>();
  return current;
}

/// Turns a heading by the short arc. On the way it counts on from `current`, and is not wrapped.
[[nodiscard]] float rotate_towards(float current, float target, double max_radians);

/// Turns by the short arc.
[[nodiscard]] Angle rotate_towards(Angle current, Angle target, double max_radians);
[[nodiscard]] Quat rotate_towards(Quat current, Quat target, double max_radians);

/// Turns a direction, whose length changes in step with the turn. Opposite directions turn anticlockwise about z, or
/// the nearest axis at right angles to them. A zero `target` returns `current`, and a zero `current` returns `target`.
[[nodiscard]] Vec2 rotate_towards(Vec2 current, Vec2 target, double max_radians);
[[nodiscard]] Vec3 rotate_towards(Vec3 current, Vec3 target, double max_radians);

/// Radians anticlockwise from the x axis, in [-pi, pi]. Zero for the zero vector.
[[nodiscard]] float heading_of(Vec2 direction);

/// The yaw of a direction when y is up: radians about y from the z axis towards x. Zero for a vertical vector.
[[nodiscard]] float heading_of(Vec3 direction);

/// The unit vector that has this heading.
[[nodiscard]] Vec2 direction_of(float heading);

namespace detail {

template <class T>
concept Turnable = requires(const T& value) { cotween::angle_between(value, value); };

float turn_fraction(float angle_left, bool target_is_sound, double speed, double dt);

}  // namespace detail

/// The blend fraction that turns at a constant `speed`, in radians a second, when it is passed to `slerp` or to a lerp
/// of angles: min(1, speed dt / the shortest angle left). It is 1 when no angle is left, and otherwise 0 unless `speed`
/// and `dt` are positive.
template <detail::Turnable T>
[[nodiscard]] float turn_fraction(const T& current, const std::type_identity_t<T>& target, double speed, Seconds dt) {
  const float angle_left = cotween::angle_between(current, target);
  return detail::turn_fraction(angle_left, angle_left >= 0 || cotween::angle_between(target, target) >= 0, speed,
                               dt.count());
}

}  // namespace cotween
