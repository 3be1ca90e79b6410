#pragma once

#include "cotween/math/quat.hpp"
#include "cotween/math/value_traits.hpp"
#include "cotween/unity/vector.hpp"

namespace cotween::unity {

/// Unity's rotation, with angles in degrees. Converts to and from `Quat`. The default is `identity`, where C#'s is all
/// zeros.
struct Quaternion {
  ///@{
  /// The axis, times the sine of half the angle.
  float x = 0;
  float y = 0;
  float z = 0;
  ///@}
  float w = 1;  ///< The cosine of half the angle.

  constexpr Quaternion() = default;
  constexpr Quaternion(float newX, float newY, float newZ, float newW) : x(newX), y(newY), z(newZ), w(newW) {}
  constexpr Quaternion(Quat q) : x(q.x), y(q.y), z(q.z), w(q.w) {}
  constexpr operator Quat() const { return {x, y, z, w}; }

  /// Replaces all four numbers, and does not normalise them.
  constexpr void Set(float newX, float newY, float newZ, float newW) { *this = {newX, newY, newZ, newW}; }

  /// Turns about the fixed Z axis, then X, then Y.
  [[nodiscard]] static Quaternion Euler(float aboutX, float aboutY, float aboutZ);
  [[nodiscard]] static Quaternion Euler(Vector3 degrees) { return Euler(degrees.x, degrees.y, degrees.z); }

  /// Angles for `Euler`, each in [0, 360), with x within 90 of 0 or 360. When x is 90 or 270, z is 0.
  [[nodiscard]] Vector3 eulerAngles() const;

  /// `axis` may have any length. A zero axis gives `identity`.
  [[nodiscard]] static Quaternion AngleAxis(float degrees, Vector3 axis);

  /// Writes an angle from 0 to 360, and an axis of length 1: `right` when there is no rotation.
  void ToAngleAxis(float& degrees, Vector3& axis) const;

  /// Points Z along `forward`, with Y as near to `upwards` as it can be. A zero `forward` gives `identity`. If
  /// `upwards` is zero or in line with `forward`, gives the smallest rotation that does the first.
  [[nodiscard]] static Quaternion LookRotation(Vector3 forward, Vector3 upwards = Vector3::up);

  /// The smallest rotation that points `from` along `to`.
  [[nodiscard]] static Quaternion FromToRotation(Vector3 from, Vector3 to);

  /// By the short arc, and normalised. Clamps `t` to 0..1.
  [[nodiscard]] static Quaternion Lerp(Quaternion a, Quaternion b, float t);
  /// A `t` outside 0..1 goes past the ends.
  [[nodiscard]] static Quaternion LerpUnclamped(Quaternion a, Quaternion b, float t);

  /// By the short arc, at constant speed. Clamps `t` to 0..1.
  [[nodiscard]] static Quaternion Slerp(Quaternion a, Quaternion b, float t);
  /// A `t` outside 0..1 turns on past the ends.
  [[nodiscard]] static Quaternion SlerpUnclamped(Quaternion a, Quaternion b, float t);

  /// Never passes `to`, and snaps to it once `Angle` is 0. A negative step turns away.
  [[nodiscard]] static Quaternion RotateTowards(Quaternion from, Quaternion to, float maxDegreesDelta);

  /// From 0 to 180. As in Unity, anything under about 0.16 is 0; `cotween::angle_between` has no such limit.
  [[nodiscard]] static float Angle(Quaternion a, Quaternion b);

  /// For unit quaternions, the cosine of half the angle between them.
  [[nodiscard]] static float Dot(Quaternion a, Quaternion b);
  /// The rotation that undoes a unit quaternion.
  [[nodiscard]] static constexpr Quaternion Inverse(Quaternion rotation) { return cotween::inverse(Quat(rotation)); }

  /// All zeros give `identity`.
  [[nodiscard]] Quaternion normalized() const;
  /// Replaces it with `normalized()`.
  void Normalize() { *this = normalized(); }
  [[nodiscard]] static Quaternion Normalize(Quaternion q) { return q.normalized(); }

  // The overloads that take a core type keep mixed expressions from being ambiguous.

  /// `b`, and then `a`.
  friend constexpr Quaternion operator*(Quaternion a, Quaternion b) { return Quat(a) * Quat(b); }
  friend constexpr Quaternion operator*(Quaternion a, Quat b) { return Quat(a) * b; }
  friend constexpr Quaternion operator*(Quat a, Quaternion b) { return a * Quat(b); }
  friend constexpr Quaternion& operator*=(Quaternion& a, Quaternion b) { return a = a * b; }
  friend constexpr Vector3 operator*(Quaternion rotation, Vector3 point) { return Quat(rotation) * Vec3(point); }
  friend constexpr Vector3 operator*(Quaternion rotation, Vec3 point) { return Quat(rotation) * point; }

  /// True within about 0.16 degrees, as in Unity, but false for a quaternion and its negative. `Equals` is exact.
  friend bool operator==(Quaternion a, Quaternion b) { return Dot(a, b) > same_dot; }
  friend bool operator==(Quaternion a, Quat b) { return a == Quaternion(b); }
  /// Whether all four numbers are the same.
  [[nodiscard]] constexpr bool Equals(Quaternion other) const { return Quat(*this) == Quat(other); }

  static const Quaternion identity;  ///< No rotation.

 private:
  static constexpr float same_dot = 1 - 1e-6f;
};

inline constexpr Quaternion Quaternion::identity{};

}  // namespace cotween::unity

/// As for `Quat`: a velocity is an axis times radians (not degrees) per second.
template <>
struct cotween::ValueTraits<cotween::unity::Quaternion> {
  static unity::Vector3 difference(const unity::Quaternion& from, const unity::Quaternion& to) {
    return ValueTraits<Quat>::difference(from, to);
  }
  static unity::Quaternion offset(const unity::Quaternion& value, const unity::Vector3& by) {
    return ValueTraits<Quat>::offset(value, by);
  }
};
