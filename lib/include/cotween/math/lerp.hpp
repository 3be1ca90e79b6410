#pragma once

#include <concepts>
#include <type_traits>

#include "cotween/math/value_traits.hpp"

namespace cotween {
namespace detail {

/// A blend fraction in a parameter. It takes any number with no warning, and is never an exact match, so that a call is
/// not ambiguous where `std::lerp` is in scope too.
template <std::floating_point Real>
struct Fraction {
  template <std::convertible_to<Real> Number>
  constexpr Fraction(const Number& t) : value(static_cast<Real>(t)) {}

  Real value;
};

}  // namespace detail

/// The value `t` of the way from `from` to `to`: exactly `from` at 0 and `to` at 1. Does not clamp `t`.
/// Integers round to nearest. Angles and rotations take the short arc at constant speed.
template <Interpolable T>
[[nodiscard]] constexpr T lerp(const T& from, const std::type_identity_t<T>& to, detail::Fraction<Scalar<T>> t) {
  if (t.value == 0) return from;
  if (t.value == 1) return to;
  return detail::offset(from, detail::scaled(detail::difference(from, to), t.value));
}

/// The result is an integer only if both ends are: `lerp(0, 2.5f, t)` is a float.
template <detail::Integer From, std::floating_point To>
[[nodiscard]] constexpr To lerp(From from, To to, detail::Fraction<Scalar<To>> t) {
  return cotween::lerp(static_cast<To>(from), to, t);
}

}  // namespace cotween
