#pragma once

#include <type_traits>

#include "cotween/math/value_traits.hpp"

namespace cotween {

/// The value `t` of the way from `from` to `to`: exactly `from` at 0 and `to` at 1. Does not clamp `t`.
/// Integers round to nearest. Angles and rotations take the short arc at constant speed.
template <Interpolable T>
[[nodiscard]] constexpr T lerp(const T& from, const std::type_identity_t<T>& to, Scalar<T> t) {
  if (t == 0) return from;
  if (t == 1) return to;
  return detail::offset(from, detail::scaled(detail::difference(from, to), t));
}

}  // namespace cotween
