#pragma once

#include <cotween/math/vector.hpp>

/// The demo's colours. Each is an entry of the 256-colour palette, so that terminals show it as it is.
namespace demo::ink {

constexpr cotween::Color rgb(int r, int g, int b) {
  return {static_cast<float>(r) / 255, static_cast<float>(g) / 255, static_cast<float>(b) / 255};
}

inline constexpr cotween::Color paper = rgb(18, 18, 18);
inline constexpr cotween::Color faint = rgb(88, 88, 88);
inline constexpr cotween::Color dim = rgb(148, 148, 148);
inline constexpr cotween::Color text = rgb(208, 208, 208);
inline constexpr cotween::Color white = rgb(255, 255, 255);
inline constexpr cotween::Color red = rgb(255, 95, 95);
inline constexpr cotween::Color orange = rgb(255, 175, 95);
inline constexpr cotween::Color yellow = rgb(255, 215, 95);
inline constexpr cotween::Color green = rgb(135, 215, 95);
inline constexpr cotween::Color cyan = rgb(95, 215, 215);
inline constexpr cotween::Color blue = rgb(95, 135, 255);
inline constexpr cotween::Color violet = rgb(215, 135, 255);

}  // namespace demo::ink
