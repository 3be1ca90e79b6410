#pragma once

// The one-lane form of formulas-inl.hpp, and the constants that all its forms share.

#include <concepts>
#include <limits>
#include <numbers>
#include <type_traits>
#include <utility>

#include "cotween/math/elementary.hpp"
#include "math/lanes_scalar.hpp"

namespace cotween::detail {

/// Facts about a floating type, or about lanes of floats.
template <class R>
struct Precision {
  using Number = std::conditional_t<std::floating_point<R>, R, float>;

  static constexpr Number epsilon = std::numeric_limits<Number>::epsilon();
  static constexpr Number least_normal = std::numeric_limits<Number>::min();
  static constexpr Number largest = std::numeric_limits<Number>::max();

  /// Any number times this is over half its ulp, and not much over one.
  static constexpr Number over_half_ulp = epsilon / 2 * (1 + epsilon);

  /// A gap this small closes at once. It is far enough above the denormals that products on the way stay out of them.
  /// Doubles share it, because a user's type may keep some of their results in floats.
  static constexpr auto negligible = static_cast<Number>(0x1p-100);
};

/// Rates are capped here, a second, so that their squares are finite.
inline constexpr float fastest_rate = 0x1p60f;

/// A positive `dt`, kept finite and above zero so that no rate turns it into NaN.
template <std::floating_point Real>
Real step_length(double dt) {
  return static_cast<Real>(one_lane::lesser(one_lane::greater(dt, 1e-37), 1e37));
}

}  // namespace cotween::detail

#define COTWEEN_TARGET one_lane
#include "smooth/formulas-inl.hpp"
#undef COTWEEN_TARGET
