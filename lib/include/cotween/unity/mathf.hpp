#pragma once

#include <concepts>
#include <limits>
#include <numbers>
#include <type_traits>

#include "cotween/math/scalar.hpp"
#include "cotween/unity/time.hpp"

namespace cotween::detail {

/// What C# would pick for a mix of numbers: `float` unless all are integers. Sizes are `int` in C#, so unsigned
/// integers count as `int`, and `Clamp(-1, 0, items.size() - 1)` is 0.
template <class... Numbers>
using UnityNumber =
    std::conditional_t<(Integer<Numbers> && ...),
                       std::common_type_t<int, std::conditional_t<std::is_signed_v<Numbers>, Numbers, int>...>, float>;

}  // namespace cotween::detail

/// Unity's scalar maths, computed in 32-bit floats as Unity does. NaN passes through, and nothing is reported.
namespace cotween::unity::Mathf {

inline constexpr float PI = std::numbers::pi_v<float>;  ///< Half a turn, in radians.
/// Above every finite float.
inline constexpr float Infinity = std::numeric_limits<float>::infinity();
inline constexpr float NegativeInfinity = -Infinity;  ///< Below every finite float.
inline constexpr float Deg2Rad = PI / 180;            ///< Multiply degrees by this.
inline constexpr float Rad2Deg = 1 / Deg2Rad;         ///< Multiply radians by this.

/// The smallest positive float, about 1.4e-45: not a tolerance.
inline constexpr float Epsilon = std::numeric_limits<float>::denorm_min();

/// `Min`, `Max`, `Clamp` and `Abs` give an integer if every argument is one, and otherwise a float.
template <detail::Arithmetic First, detail::Arithmetic... Rest>
[[nodiscard]] constexpr detail::UnityNumber<First, Rest...> Min(First first, Rest... rest) {
  using Number = detail::UnityNumber<First, Rest...>;
  auto least = static_cast<Number>(first);
  ((least = least < static_cast<Number>(rest) ? least : static_cast<Number>(rest)), ...);
  return least;
}

/// The largest of its arguments, in the type that `Min` would give.
template <detail::Arithmetic First, detail::Arithmetic... Rest>
[[nodiscard]] constexpr detail::UnityNumber<First, Rest...> Max(First first, Rest... rest) {
  using Number = detail::UnityNumber<First, Rest...>;
  auto most = static_cast<Number>(first);
  ((most = most > static_cast<Number>(rest) ? most : static_cast<Number>(rest)), ...);
  return most;
}

/// Tests `low` first, which matters only if it is above `high`.
template <detail::Arithmetic V, detail::Arithmetic L, detail::Arithmetic H>
[[nodiscard]] constexpr detail::UnityNumber<V, L, H> Clamp(V value, L low, H high) {
  using Number = detail::UnityNumber<V, L, H>;
  const auto number = static_cast<Number>(value);
  if (number < static_cast<Number>(low)) return static_cast<Number>(low);
  return number > static_cast<Number>(high) ? static_cast<Number>(high) : number;
}

/// The lowest integer, for which C# throws, gives the highest.
template <detail::Arithmetic V>
[[nodiscard]] constexpr detail::UnityNumber<V> Abs(V value) {
  using Number = detail::UnityNumber<V>;
  const auto number = static_cast<Number>(value);
  if (number == std::numeric_limits<Number>::lowest()) return (std::numeric_limits<Number>::max)();
  return number <= 0 ? 0 - number : number;
}

/// Keeps it within 0..1.
[[nodiscard]] constexpr float Clamp01(float value) { return Clamp(value, 0, 1); }

/// 1 for zero too.
[[nodiscard]] constexpr float Sign(float value) { return value >= 0 ? 1.0f : -1.0f; }

/// True within a millionth of the larger size. So only the tiniest numbers are approximately 0.
[[nodiscard]] bool Approximately(float a, float b);

///@{
/// To a whole number: down, up, or the nearest, with halves going to the even neighbour.
[[nodiscard]] float Floor(float value);
[[nodiscard]] float Ceil(float value);
[[nodiscard]] float Round(float value);
///@}
///@{
/// The same as an `int`. They stop at its ends, and give 0 for NaN.
[[nodiscard]] int FloorToInt(float value);
[[nodiscard]] int CeilToInt(float value);
[[nodiscard]] int RoundToInt(float value);
///@}

///@{
/// In radians, as in Unity, with the same bits on every processor.
[[nodiscard]] float Sin(float radians);
[[nodiscard]] float Cos(float radians);
[[nodiscard]] float Tan(float radians);
[[nodiscard]] float Asin(float value);
[[nodiscard]] float Acos(float value);
[[nodiscard]] float Atan(float value);
[[nodiscard]] float Atan2(float y, float x);
///@}

/// NaN below zero.
[[nodiscard]] float Sqrt(float value);
/// NaN for a negative base with a power that is not whole.
[[nodiscard]] float Pow(float base, float power);
/// e to that power.
[[nodiscard]] float Exp(float power);
/// To base e, unless another is given. NaN below zero.
[[nodiscard]] float Log(float value);
[[nodiscard]] float Log(float value, float base);
/// NaN below zero.
[[nodiscard]] float Log10(float value);

/// Clamps `t` to 0..1, unlike `cotween::lerp`.
[[nodiscard]] float Lerp(float a, float b, float t);
/// A `t` outside 0..1 goes past the ends.
[[nodiscard]] float LerpUnclamped(float a, float b, float t);

/// Clamped to 0..1, and 0 when `a` equals `b`.
[[nodiscard]] float InverseLerp(float a, float b, float value);

/// `Lerp` that eases in and out. Its arguments are those of `Lerp`, not of `cotween::smoothstep`.
[[nodiscard]] float SmoothStep(float from, float to, float t);

/// Never passes the target. A negative `maxDelta` moves away from it.
[[nodiscard]] float MoveTowards(float current, float target, float maxDelta);

/// `t` wrapped into 0..`length`. Rounding can give `length` itself.
[[nodiscard]] float Repeat(float t, float length);

/// Goes from 0 to `length` and back as `t` grows.
[[nodiscard]] float PingPong(float t, float length);

/// The shortest turn in degrees, above -180 and up to 180.
[[nodiscard]] float DeltaAngle(float current, float target);

/// In degrees, by the short arc. The result is not wrapped: from 350 to 10 it ends at 370.
[[nodiscard]] float LerpAngle(float a, float b, float t);

/// In degrees, by the short arc. The result is not wrapped, until it is within the step and becomes `target` as passed.
[[nodiscard]] float MoveTowardsAngle(float current, float target, float maxDelta);

/// One step of Unity's critically damped spring. A step that would pass the target lands on it and zeroes the velocity.
/// A `deltaTime` of 0 leaves the velocity alone. `maxSpeed` comes before `deltaTime`, unlike in `cotween::smooth_damp`.
[[nodiscard]] float SmoothDamp(float current, float target, float& currentVelocity, float smoothTime,
                               float maxSpeed = Infinity, float deltaTime = Time::deltaTime());

/// `SmoothDamp` in degrees, by the short arc. The result is not wrapped.
[[nodiscard]] float SmoothDampAngle(float current, float target, float& currentVelocity, float smoothTime,
                                    float maxSpeed = Infinity, float deltaTime = Time::deltaTime());

/// Smooth noise from 0 to 1: Unity's range, but not its values.
[[nodiscard]] float PerlinNoise(float x, float y);
/// The same along one axis.
[[nodiscard]] float PerlinNoise1D(float x);

}  // namespace cotween::unity::Mathf
