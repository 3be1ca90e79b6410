#pragma once

#include <numbers>

#include "cotween/math/vector.hpp"

namespace cotween {

/// Pi radians. (The name `pi` would clash with glm's, and with most programs' own.)
inline constexpr float half_turn = std::numbers::pi_v<float>;

/// Two pi radians.
inline constexpr float full_turn = 2 * half_turn;

/// 180 gives pi. It does not wrap.
[[nodiscard]] constexpr float to_radians(float degrees) {
  return static_cast<float>(static_cast<double>(degrees) * (std::numbers::pi / 180));
}

/// Pi gives 180. It does not wrap.
[[nodiscard]] constexpr float to_degrees(float radians) {
  return static_cast<float>(static_cast<double>(radians) * (180 / std::numbers::pi));
}

/// The same heading in [-pi, pi]. One that is already there is unchanged.
[[nodiscard]] float wrap_angle(float radians);

/// The shortest turn from one heading to another, in [-pi, pi]. Positive is anticlockwise.
[[nodiscard]] float shortest_turn(float from, float to);

/// A heading that moves by the short arc. It may hold any number of radians; values on the way to a goal are wrapped to
/// [-pi, pi], and the goal itself is kept as it was given. `==` compares the numbers, so 0 and a full turn differ.
struct Angle {
  float radians = 0;  ///< Any number: it is not wrapped when it is set.

  /// It does not wrap: 720 stays two turns.
  [[nodiscard]] static constexpr Angle from_degrees(float degrees) { return {cotween::to_radians(degrees)}; }
  /// `radians` in the other unit, not wrapped.
  [[nodiscard]] constexpr float degrees() const { return cotween::to_degrees(radians); }

  friend constexpr bool operator==(const Angle&, const Angle&) = default;
};

template <>
struct ValueTraits<Angle> {
  static float difference(Angle from, Angle to) { return cotween::shortest_turn(from.radians, to.radians); }
  static Angle offset(Angle value, float by) { return {cotween::shortest_turn(-by, value.radians)}; }
};

/// The size of the shortest turn between two headings, from 0 to pi.
[[nodiscard]] float angle_between(float a, float b);
[[nodiscard]] float angle_between(Angle a, Angle b);

/// The angle between two directions of any length, from 0 to pi; 0 if either is zero. Accurate for tiny angles too.
[[nodiscard]] float angle_between(Vec2 a, Vec2 b);
[[nodiscard]] float angle_between(Vec3 a, Vec3 b);

}  // namespace cotween
