#pragma once

#include "cotween/math/lerp.hpp"
#include "cotween/math/vector.hpp"

namespace cotween {

/// A colour whose channels have been multiplied by its alpha. Tween or smooth one in place of a `Color`, and the colour
/// of a clear end does not show: a fade from clear black to light grey is never darker than the grey.
struct PremultipliedColor {
  ///@{
  /// The straight colour's channel times `a`.
  float r = 0;
  float g = 0;
  float b = 0;
  ///@}
  float a = 0;  ///< Opacity: 0 is clear.

  friend constexpr bool operator==(const PremultipliedColor&, const PremultipliedColor&) = default;
};

template <>
struct ValueTraits<PremultipliedColor>
    : Members<&PremultipliedColor::r, &PremultipliedColor::g, &PremultipliedColor::b, &PremultipliedColor::a> {};

/// Multiplies the channels by alpha.
[[nodiscard]] constexpr PremultipliedColor to_premultiplied(Color color) {
  return {color.r * color.a, color.g * color.a, color.b * color.a, color.a};
}

/// Divides them by it again. With no alpha above zero, it gives clear black.
[[nodiscard]] constexpr Color to_straight(PremultipliedColor color) {
  return color.a > 0 ? Color{color.r / color.a, color.g / color.a, color.b / color.a, color.a} : Color{0, 0, 0, 0};
}

/// Blends two colours with their alpha premultiplied, as CSS does: exactly `from` at 0 and `to` at 1.
[[nodiscard]] constexpr Color lerp_premultiplied(Color from, Color to, float t) {
  if (t == 0 || t == 1) return t == 0 ? from : to;
  return cotween::to_straight(cotween::lerp(cotween::to_premultiplied(from), cotween::to_premultiplied(to), t));
}

}  // namespace cotween
