#pragma once

#include <concepts>
#include <type_traits>

#include "cotween/math/lerp.hpp"
#include "cotween/math/value_traits.hpp"

// These functions take any mix of integers, floats and doubles. They work in double, and give a double if any argument
// is one, or else a float.

namespace cotween {
namespace detail {

template <class T>
concept Arithmetic = std::floating_point<T> || Integer<T>;

template <class... Numbers>
using RealOf = std::common_type_t<float, Numbers...>;

/// NaN gives 0.
template <std::floating_point Real>
constexpr Real clamped_to_unit(Real t) {
  if (t >= 1) return 1;
  return t > 0 ? t : 0;
}

[[nodiscard]] double fraction_between(double from, double to, double value);
[[nodiscard]] double smooth_edge(double edge0, double edge1, double x);
[[nodiscard]] double repeated(double value, double period);
[[nodiscard]] double reflected(double value, double peak);

/// `lerp`, except that two numbers give a `Real`: the literal 0 must not make the result an integer.
template <class Real, class From, class To>
auto lerp_output(const From& from, const To& to, double t) {
  if constexpr (Arithmetic<From>) {
    return static_cast<RealOf<Real, From, To>>(cotween::lerp(static_cast<double>(from), static_cast<double>(to), t));
  } else {
    return cotween::lerp<From>(from, to, t);
  }
}

}  // namespace detail

/// `lerp` that never leaves the way from `from` to `to`. A NaN `t` gives `from`.
template <Interpolable T>
[[nodiscard]] constexpr T lerp_clamped(const T& from, const std::type_identity_t<T>& to,
                                       detail::Fraction<Scalar<T>> t) {
  return cotween::lerp(from, to, detail::clamped_to_unit(t.value));
}
template <detail::Integer From, std::floating_point To>
[[nodiscard]] constexpr To lerp_clamped(From from, To to, detail::Fraction<Scalar<To>> t) {
  return cotween::lerp(from, to, detail::clamped_to_unit(t.value));
}

/// The `t` at which `lerp(from, to, t)` is `value`. Not clamped. Gives 0 when `from` equals `to`.
template <detail::Arithmetic A, detail::Arithmetic B, detail::Arithmetic V>
[[nodiscard]] detail::RealOf<A, B, V> inverse_lerp(A from, B to, V value) {
  return static_cast<detail::RealOf<A, B, V>>(
      detail::fraction_between(static_cast<double>(from), static_cast<double>(to), static_cast<double>(value)));
}

/// Carries `value` from one range to another, whose ends may be of any interpolable type. Not clamped. An empty input
/// range gives `out_from`.
template <detail::Arithmetic V, detail::Arithmetic A, detail::Arithmetic B, Interpolable T,
          std::convertible_to<T> U = T>
[[nodiscard]] auto remap(V value, A in_from, B in_to, const T& out_from, const U& out_to) {
  const double t = cotween::inverse_lerp(in_from, in_to, static_cast<double>(value));
  return detail::lerp_output<detail::RealOf<V, A, B>>(out_from, out_to, t);
}

/// `remap` that stops at the ends of the output range. A NaN `value` gives `out_from`.
template <detail::Arithmetic V, detail::Arithmetic A, detail::Arithmetic B, Interpolable T,
          std::convertible_to<T> U = T>
[[nodiscard]] auto remap_clamped(V value, A in_from, B in_to, const T& out_from, const U& out_to) {
  const double t = cotween::inverse_lerp(in_from, in_to, static_cast<double>(value));
  return detail::lerp_output<detail::RealOf<V, A, B>>(out_from, out_to, detail::clamped_to_unit(t));
}

/// 0 up to `edge0`, 1 from `edge1` on, and 3t^2 - 2t^3 between them, as in GLSL. The edges may be in either order;
/// equal edges make a step up. A NaN gives 0.
template <detail::Arithmetic A, detail::Arithmetic B, detail::Arithmetic X>
[[nodiscard]] detail::RealOf<A, B, X> smoothstep(A edge0, B edge1, X x) {
  return static_cast<detail::RealOf<A, B, X>>(
      detail::smooth_edge(static_cast<double>(edge0), static_cast<double>(edge1), static_cast<double>(x)));
}

/// `smoothstep(0, 1, t)`.
template <detail::Arithmetic T>
[[nodiscard]] detail::RealOf<T> smoothstep(T t) {
  return cotween::smoothstep(0, 1, t);
}

/// `value` wrapped into [0, `period`), negative values too. Gives 0 if `period` is not positive or either is not
/// finite.
template <detail::Arithmetic V, detail::Arithmetic P>
[[nodiscard]] detail::RealOf<V, P> repeat(V value, P period) {
  using Real = detail::RealOf<V, P>;
  const auto wrapped = static_cast<Real>(detail::repeated(static_cast<double>(value), static_cast<double>(period)));
  return wrapped < static_cast<Real>(period) ? wrapped : 0;  // Rounding to float can reach the period.
}

/// Goes from 0 up to `peak` and back as `value` grows by twice `peak`. Gives 0 if `peak` is not positive or either is
/// not finite.
template <detail::Arithmetic V, detail::Arithmetic P>
[[nodiscard]] detail::RealOf<V, P> ping_pong(V value, P peak) {
  return static_cast<detail::RealOf<V, P>>(detail::reflected(static_cast<double>(value), static_cast<double>(peak)));
}

}  // namespace cotween
