#pragma once

// The one-lane target: the vocabulary of lanes.hpp on plain numbers, and the shared formulas built on it. Code that
// needs no vectors includes only this, and does not pay for parsing Highway.

#include <bit>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <numbers>

#include "cotween/math/easing.hpp"

/// Begins each function that takes or returns lanes. Forcing it inline in a debug build would only slow the compiler.
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define COTWEEN_LANE_FUNCTION [[gnu::always_inline]] inline
#else
#define COTWEEN_LANE_FUNCTION inline
#endif

namespace cotween::detail {

/// The most lanes that any target has. Arrays padded to a multiple of this need no loop for their tail.
inline constexpr std::size_t max_lane_count = 16;

namespace one_lane {

using Floats = float;
using Mask = bool;
inline constexpr std::size_t lane_count = 1;

/// Neither needs an aligned address.
inline float load(const float* from) { return *from; }
inline void store(float values, float* to) { *to = values; }

/// `now` minus each of `times`, rounded to a float once.
inline float load_time_since(double now, const double* times) { return static_cast<float>(now - *times); }

/// `load` and `store` for records of 2, 3 or 4 floats: `a` holds the first field of `lane_count` records, and so on.
template <std::same_as<float>... Fields>
void load_records(const float* from, Fields&... fields) {
  ((fields = *from++), ...);
}
template <std::same_as<float>... Fields>
void store_records(float* to, Fields... fields) {
  ((*to++ = fields), ...);
}

inline bool any(bool mask) { return mask; }
inline bool every(bool mask) { return mask; }

/// Bit i is set when lane i is.
inline std::uint32_t mask_bits(bool mask) { return mask ? 1 : 0; }

template <std::floating_point Real>
Real select(bool mask, Real yes, Real no) {
  return mask ? yes : no;
}

/// Both give `b` when either is NaN.
template <std::floating_point Real>
Real lesser(Real a, Real b) {
  return a < b ? a : b;
}
template <std::floating_point Real>
Real greater(Real a, Real b) {
  return a > b ? a : b;
}

using std::abs;
using std::copysign;
using std::floor;
using std::sqrt;

/// `a + b`, where `b` is so large that the sum is a whole number: a staircase, whose slope is zero.
inline float rounded_sum(float a, float b) { return a + b; }

/// The bits of `x`, moved up from the fraction into the exponent. See `split_exponent`.
inline float shifted_to_exponent(float x) { return std::bit_cast<float>(std::bit_cast<std::uint32_t>(x) << 23U); }

}  // namespace one_lane
}  // namespace cotween::detail

#define COTWEEN_TARGET one_lane
#include "math/elementary-inl.hpp"
// The curves are built on the functions above.
#include "math/easing-inl.hpp"
#undef COTWEEN_TARGET
