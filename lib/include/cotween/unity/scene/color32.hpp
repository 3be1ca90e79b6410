#pragma once

#include <array>
#include <cstdint>

#include "cotween/math/value_traits.hpp"
#include "cotween/math/vector.hpp"

namespace cotween::unity {

/// A colour in bytes. Converts to and from `Color`.
struct Color32 {
  ///@{
  /// 255 is a `Color`'s 1.
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  ///@}
  std::uint8_t a = 0;  ///< Opacity: 0 is clear.

  constexpr Color32() = default;
  constexpr Color32(std::uint8_t red, std::uint8_t green, std::uint8_t blue, std::uint8_t alpha)
      : r(red), g(green), b(blue), a(alpha) {}

  /// Clamps each channel to 0..1, and rounds it. NaN gives 0.
  Color32(Color color);
  constexpr operator Color() const { return {share(r), share(g), share(b), share(a)}; }

  /// Rounds down, as in Unity. Clamps `t` to 0..1.
  [[nodiscard]] static Color32 Lerp(Color32 from, Color32 to, float t);
  /// A channel stops at 0 and at 255.
  [[nodiscard]] static Color32 LerpUnclamped(Color32 from, Color32 to, float t);

  friend constexpr bool operator==(const Color32&, const Color32&) = default;
  /// Compares in floats. It keeps mixed expressions from being ambiguous.
  friend constexpr bool operator==(const Color32& bytes, const Color& color) { return Color(bytes) == color; }

 private:
  static constexpr float share(std::uint8_t channel) { return static_cast<float>(channel) / 255; }
};

}  // namespace cotween::unity

/// A `Color32` is tweened and smoothed as four integers.
template <>
struct cotween::ValueTraits<cotween::unity::Color32> {
  using Byte = ValueTraits<std::uint8_t>;

  static constexpr std::array<double, 4> difference(const unity::Color32& from, const unity::Color32& to) {
    return {0.0 + to.r - from.r, 0.0 + to.g - from.g, 0.0 + to.b - from.b, 0.0 + to.a - from.a};
  }
  static constexpr unity::Color32 offset(const unity::Color32& value, const std::array<double, 4>& by) {
    return {Byte::from_components({value.r + by[0]}), Byte::from_components({value.g + by[1]}),
            Byte::from_components({value.b + by[2]}), Byte::from_components({value.a + by[3]})};
  }
};
