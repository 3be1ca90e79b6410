#pragma once

#include "cotween/math/value_traits.hpp"
#include "cotween/math/vector.hpp"
#include "cotween/unity/vector_common.hpp"

namespace cotween::unity {

/// Unity's 2D vector. Converts to and from `Vec2` and `Vector3`. Most of its members are in vector_common.hpp.
struct Vector2 : detail::UnityVector<Vector2, Vec2> {
  ///@{
  /// Coordinates, with y up.
  float x = 0;
  float y = 0;
  ///@}

  constexpr Vector2() = default;
  constexpr Vector2(float newX, float newY) : x(newX), y(newY) {}
  constexpr Vector2(Vec2 vector) : x(vector.x), y(vector.y) {}
  constexpr operator Vec2() const { return {x, y}; }

  /// Replaces both numbers.
  constexpr void Set(float newX, float newY) { *this = {newX, newY}; }

  /// In degrees, from -180 to 180. Positive is anticlockwise.
  [[nodiscard]] static float SignedAngle(Vector2 from, Vector2 to);

  /// A quarter turn anticlockwise.
  [[nodiscard]] static constexpr Vector2 Perpendicular(Vector2 direction) { return {-direction.y, direction.x}; }

  friend constexpr Vector2 operator*(Vector2 a, Vector2 b) { return {a.x * b.x, a.y * b.y}; }
  friend constexpr Vector2 operator/(Vector2 a, Vector2 b) { return {a.x / b.x, a.y / b.y}; }
  friend constexpr Vector2& operator*=(Vector2& a, Vector2 b) { return a = a * b; }
  friend constexpr Vector2& operator/=(Vector2& a, Vector2 b) { return a = a / b; }

  ///@{
  /// Unity's values: `right` is +x, and `up` is +y.
  static const Vector2 zero, one, right, left, up, down, positiveInfinity, negativeInfinity;
  ///@}
};

inline constexpr Vector2 Vector2::zero{0, 0};
inline constexpr Vector2 Vector2::one{1, 1};
inline constexpr Vector2 Vector2::right{1, 0};
inline constexpr Vector2 Vector2::left{-1, 0};
inline constexpr Vector2 Vector2::up{0, 1};
inline constexpr Vector2 Vector2::down{0, -1};
inline constexpr Vector2 Vector2::positiveInfinity{Mathf::Infinity, Mathf::Infinity};
inline constexpr Vector2 Vector2::negativeInfinity{-Mathf::Infinity, -Mathf::Infinity};

/// Unity's 3D vector. Converts to and from `Vec3` and `Vector2`. Most of its members are in vector_common.hpp.
struct Vector3 : detail::UnityVector<Vector3, Vec3> {
  ///@{
  /// Coordinates, with y up and z forward.
  float x = 0;
  float y = 0;
  float z = 0;
  ///@}

  constexpr Vector3() = default;
  constexpr Vector3(float newX, float newY, float newZ = 0) : x(newX), y(newY), z(newZ) {}
  constexpr Vector3(Vec3 vector) : x(vector.x), y(vector.y), z(vector.z) {}
  constexpr Vector3(Vector2 vector) : x(vector.x), y(vector.y) {}
  constexpr operator Vec3() const { return {x, y, z}; }
  constexpr operator Vector2() const { return {x, y}; }

  /// Replaces all three numbers.
  constexpr void Set(float newX, float newY, float newZ) { *this = {newX, newY, newZ}; }

  /// `Cross(right, up)` is `forward`.
  [[nodiscard]] static Vector3 Cross(Vector3 a, Vector3 b);

  /// `Angle`, made negative when the turn is against `axis`.
  [[nodiscard]] static float SignedAngle(Vector3 from, Vector3 to, Vector3 axis);

  /// The part of `vector` along `normal`, which may have any length. Zero if `normal` is zero.
  [[nodiscard]] static Vector3 Project(Vector3 vector, Vector3 normal);

  /// The rest of `vector`.
  [[nodiscard]] static Vector3 ProjectOnPlane(Vector3 vector, Vector3 normal);

  /// Turns the direction at constant speed and lerps the length. Clamps `t` to 0..1. If either end is zero, lerps.
  [[nodiscard]] static Vector3 Slerp(Vector3 a, Vector3 b, float t);
  /// A `t` outside 0..1 turns on past the ends.
  [[nodiscard]] static Vector3 SlerpUnclamped(Vector3 a, Vector3 b, float t);

  /// Turns by at most `maxRadiansDelta`, which is in radians as in Unity, and changes the length by at most
  /// `maxMagnitudeDelta`. A negative angle turns away, as far as the opposite direction. If either vector is zero,
  /// moves in a straight line.
  [[nodiscard]] static Vector3 RotateTowards(Vector3 current, Vector3 target, float maxRadiansDelta,
                                             float maxMagnitudeDelta);

  ///@{
  /// Unity's values: `right` is +x, `up` is +y, and `forward` is +z.
  static const Vector3 zero, one, right, left, up, down, forward, back, positiveInfinity, negativeInfinity;
  ///@}
};

inline constexpr Vector3 Vector3::zero{0, 0, 0};
inline constexpr Vector3 Vector3::one{1, 1, 1};
inline constexpr Vector3 Vector3::right{1, 0, 0};
inline constexpr Vector3 Vector3::left{-1, 0, 0};
inline constexpr Vector3 Vector3::up{0, 1, 0};
inline constexpr Vector3 Vector3::down{0, -1, 0};
inline constexpr Vector3 Vector3::forward{0, 0, 1};
inline constexpr Vector3 Vector3::back{0, 0, -1};
inline constexpr Vector3 Vector3::positiveInfinity{Mathf::Infinity, Mathf::Infinity, Mathf::Infinity};
inline constexpr Vector3 Vector3::negativeInfinity{-Mathf::Infinity, -Mathf::Infinity, -Mathf::Infinity};

}  // namespace cotween::unity

namespace cotween {

template <>
struct ValueTraits<unity::Vector2> : Members<&unity::Vector2::x, &unity::Vector2::y> {};

template <>
struct ValueTraits<unity::Vector3> : Members<&unity::Vector3::x, &unity::Vector3::y, &unity::Vector3::z> {};

}  // namespace cotween
