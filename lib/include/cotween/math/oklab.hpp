#pragma once

#include "cotween/math/value_traits.hpp"
#include "cotween/math/vector.hpp"

namespace cotween {

/// A colour in Bjoern Ottosson's Oklab space, where equal steps look about equal. Tween or smooth one in place of a
/// `Color`, and a blend keeps its brightness and does not turn muddy half-way. `Oklab{}` is opaque, as `Color{}` is, so
/// a velocity of zero is `Oklab{0, 0, 0, 0}`.
struct Oklab {
  float l = 0;      ///< Lightness: 0 is black and 1 is white.
  float a = 0;      ///< Green to red, about -0.25 to 0.3.
  float b = 0;      ///< Blue to yellow, about -0.3 to 0.2.
  float alpha = 1;  ///< Opacity, as in `Color`.

  friend constexpr bool operator==(const Oklab&, const Oklab&) = default;
};

template <>
struct ValueTraits<Oklab> : Members<&Oklab::l, &Oklab::a, &Oklab::b, &Oklab::alpha> {};

/// Converts from sRGB, the encoding of colour pickers and hex codes. Channels may lie outside 0 to 1.
[[nodiscard]] Oklab to_oklab(Color srgb);

/// Converts to sRGB. Not clamped: the way between two vivid colours can leave 0 to 1. See `clamp_to_gamut`.
[[nodiscard]] Color to_srgb(Oklab color);

/// Blends two sRGB colours through Oklab: exactly `from` at 0 and `to` at 1. Does not clamp `t`. No channel leaves
/// 0 to 1 by more than `from` or `to` does.
[[nodiscard]] Color lerp_oklab(Color from, Color to, float t);

/// Each channel clamped to 0..1. NaN gives 0.
[[nodiscard]] Color clamp_to_gamut(Color color);

/// Decodes sRGB to linear light. Alpha is unchanged, and negative channels mirror positive ones.
[[nodiscard]] Color srgb_to_linear(Color srgb);

/// The inverse of `srgb_to_linear`.
[[nodiscard]] Color linear_to_srgb(Color linear);

}  // namespace cotween
