#pragma once

#include "cotween/math/vector.hpp"

namespace cotween {

/// A rotation, as a unit quaternion. `Quat{}` is no rotation. `q` and `-q` are the same rotation, though not `==`.
/// Turns are right-handed: a quarter turn about z takes x to y.
struct Quat {
  ///@{
  /// The axis, times the sine of half the angle.
  float x = 0;
  float y = 0;
  float z = 0;
  ///@}
  float w = 1;  ///< The cosine of half the angle.

  /// A turn about `axis`, of any length. A zero axis gives no rotation.
  [[nodiscard]] static Quat from_axis_angle(Vec3 axis, float radians);

  /// A turn about `turn`, by as many radians as it is long.
  [[nodiscard]] static Quat from_rotation_vector(Vec3 turn);

  /// The smallest rotation that points `from` along `to`. They may have any length; if either is zero there is no
  /// rotation. Opposite directions give half a turn about an axis at right angles to them: z, when that is one.
  [[nodiscard]] static Quat between(Vec3 from, Vec3 to);

  friend constexpr bool operator==(const Quat&, const Quat&) = default;
};

/// `q`, and then `p`.
constexpr Quat operator*(Quat p, Quat q) {
  return {p.w * q.x + p.x * q.w + p.y * q.z - p.z * q.y, p.w * q.y + p.y * q.w + p.z * q.x - p.x * q.z,
          p.w * q.z + p.z * q.w + p.x * q.y - p.y * q.x, p.w * q.w - p.x * q.x - p.y * q.y - p.z * q.z};
}

constexpr Quat& operator*=(Quat& p, Quat q) { return p = p * q; }

/// `v` rotated by the unit quaternion `q`.
constexpr Vec3 operator*(Quat q, Vec3 v) {
  const Vec3 axis{q.x, q.y, q.z};
  const Vec3 swing = cotween::cross(axis, v) * 2.0f;
  return v + swing * q.w + cotween::cross(axis, swing);
}

/// The same rotation, with every sign flipped.
constexpr Quat operator-(Quat q) { return {-q.x, -q.y, -q.z, -q.w}; }

/// The rotation that undoes the unit quaternion `q`.
[[nodiscard]] constexpr Quat inverse(Quat q) { return {-q.x, -q.y, -q.z, q.w}; }

/// For unit quaternions, the cosine of half the angle between them. For vectors, the sum of their components' products.
[[nodiscard]] constexpr float dot(Quat p, Quat q) { return p.x * q.x + p.y * q.y + p.z * q.z + p.w * q.w; }

/// `q` scaled to length 1. The zero quaternion gives no rotation.
[[nodiscard]] Quat normalized(Quat q);

/// The axis of `q` times its angle, by the short arc: at most pi long.
[[nodiscard]] Vec3 rotation_vector(Quat q);

/// The angle of the smallest rotation from `a` to `b`, from 0 to pi. Accurate for tiny angles too.
[[nodiscard]] float angle_between(Quat a, Quat b);

/// Turns from `a` to `b` by the short arc at constant speed: exactly `a` at 0 and `b` at 1. Does not clamp `t`.
[[nodiscard]] Quat slerp(Quat a, Quat b, float t);

/// The same arc and ends as `slerp`, and cheaper, but fastest in the middle.
[[nodiscard]] Quat nlerp(Quat a, Quat b, float t);

/// A change in a rotation is a rotation vector in world space: it is applied on the left.
template <>
struct ValueTraits<Quat> {
  static Vec3 difference(const Quat& from, const Quat& to);
  static Quat offset(const Quat& value, const Vec3& by);
};

}  // namespace cotween
