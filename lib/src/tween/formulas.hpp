#pragma once

// The formulas of the tween kernels on one lane, for the code that handles one tween at a time.

#include <bit>
#include <cmath>
#include <cstdint>

#include "math/lanes_scalar.hpp"

namespace cotween::detail::one_lane::tweens {

using Doubles = double;
using Words = std::uint32_t;

inline double smaller(double a, double b) { return a < b ? a : b; }
inline double whole_part(double x) { return std::floor(x); }
inline double load_doubles(const double* from) { return *from; }
inline float narrowed(double x) { return static_cast<float>(x); }

template <int Bits>
std::uint32_t shifted_down(std::uint32_t x) {
  return x >> Bits;
}
inline std::uint32_t load_words(const std::uint32_t* from) { return *from; }
inline std::uint32_t bits_of(float x) { return std::bit_cast<std::uint32_t>(x); }
inline float from_bits(std::uint32_t x) { return std::bit_cast<float>(x); }

}  // namespace cotween::detail::one_lane::tweens

#define COTWEEN_TARGET one_lane
#include "tween/formulas-inl.hpp"
#undef COTWEEN_TARGET

namespace cotween::detail {
namespace formulas = one_lane::tweens;
}
