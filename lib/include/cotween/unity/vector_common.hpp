#pragma once

#include "cotween/math/vector.hpp"
#include "cotween/unity/mathf.hpp"

namespace cotween::detail {

/// The members that `unity::Vector2` and `unity::Vector3` have in common. `Self` is one of them, and `Plain` is the
/// `Vec2` or `Vec3` that it converts to and from.
template <class Self, class Plain>
class UnityVector {
 public:
  [[nodiscard]] float magnitude() const;
  [[nodiscard]] float sqrMagnitude() const;

  /// Zero for a vector no longer than 1e-5.
  [[nodiscard]] Self normalized() const;
  void Normalize();

  /// Multiplies each component by that of `scale`.
  void Scale(Self scale);

  /// 0 is x. An index out of range gives a diagnostic, and a spare 0 that is no part of the vector.
  [[nodiscard]] float& operator[](int index);
  [[nodiscard]] float operator[](int index) const;

  /// Clamps `t` to 0..1.
  [[nodiscard]] static Self Lerp(Self a, Self b, float t);
  [[nodiscard]] static Self LerpUnclamped(Self a, Self b, float t);

  /// In a straight line, never passing the target. A negative distance moves away from it.
  [[nodiscard]] static Self MoveTowards(Self current, Self target, float maxDistanceDelta);

  /// As `Mathf::SmoothDamp`, with `maxSpeed` applied to the whole vector.
  [[nodiscard]] static Self SmoothDamp(Self current, Self target, Self& currentVelocity, float smoothTime,
                                       float maxSpeed = unity::Mathf::Infinity,
                                       float deltaTime = unity::Time::deltaTime());

  /// In degrees, from 0 to 180; 0 if either is zero.
  [[nodiscard]] static float Angle(Self from, Self to);

  [[nodiscard]] static float Dot(Self a, Self b);
  [[nodiscard]] static float Distance(Self a, Self b);
  [[nodiscard]] static float Magnitude(Self vector) { return vector.magnitude(); }
  [[nodiscard]] static float SqrMagnitude(Self vector) { return vector.sqrMagnitude(); }
  [[nodiscard]] static Self Normalize(Self vector) { return vector.normalized(); }
  [[nodiscard]] static Self ClampMagnitude(Self vector, float maxLength);

  /// `direction` bounced off a surface whose `normal` has length 1.
  [[nodiscard]] static Self Reflect(Self direction, Self normal);

  // Component by component.
  [[nodiscard]] static Self Scale(Self a, Self b);
  [[nodiscard]] static Self Min(Self a, Self b);
  [[nodiscard]] static Self Max(Self a, Self b);

  // The overloads that take a `Plain` keep mixed expressions from being ambiguous.

  friend constexpr Self operator+(Self a, Self b) { return plain(a) + plain(b); }
  friend constexpr Self operator+(Self a, Plain b) { return plain(a) + b; }
  friend constexpr Self operator+(Plain a, Self b) { return a + plain(b); }
  friend constexpr Self operator-(Self a, Self b) { return plain(a) - plain(b); }
  friend constexpr Self operator-(Self a, Plain b) { return plain(a) - b; }
  friend constexpr Self operator-(Plain a, Self b) { return a - plain(b); }
  friend constexpr Self operator-(Self a) { return -plain(a); }
  friend constexpr Self operator*(Self a, float factor) { return plain(a) * factor; }
  friend constexpr Self operator*(float factor, Self a) { return plain(a) * factor; }
  friend constexpr Self operator/(Self a, float divisor) { return plain(a) / divisor; }
  friend constexpr Self& operator+=(Self& a, Self b) { return a = a + b; }
  friend constexpr Self& operator-=(Self& a, Self b) { return a = a - b; }
  friend constexpr Self& operator*=(Self& a, float factor) { return a = a * factor; }
  friend constexpr Self& operator/=(Self& a, float divisor) { return a = a / divisor; }

  /// True within a distance of 1e-5, as in Unity. `Equals` is exact.
  friend bool operator==(Self a, Self b) { return (a - b).sqrMagnitude() < 1e-5f * 1e-5f; }
  friend bool operator==(Self a, Plain b) { return a == Self(b); }
  [[nodiscard]] constexpr bool Equals(Self other) const { return plain(self()) == plain(other); }

 private:
  friend Self;
  constexpr UnityVector() = default;

  static constexpr Plain plain(const Self& vector) { return vector; }
  constexpr const Self& self() const { return static_cast<const Self&>(*this); }
  constexpr Self& self() { return static_cast<Self&>(*this); }
};

}  // namespace cotween::detail
