#include "math/easing_slope.hpp"

#include <array>
#include <cmath>
#include <utility>

#include "math/lanes_scalar.hpp"

// The curves are compiled once more, on numbers that carry their own derivative. So no slope is written by hand, and
// none is lost to rounding in a difference.
namespace cotween::detail::with_slope {

struct Floats {
  Floats(float at, float rate = 0) : value(at), slope(rate) {}

  float value;
  float slope;
};

inline Floats operator+(Floats a, Floats b) { return {a.value + b.value, a.slope + b.slope}; }
inline Floats operator-(Floats a, Floats b) { return {a.value - b.value, a.slope - b.slope}; }
inline Floats operator*(Floats a, Floats b) { return {a.value * b.value, a.slope * b.value + a.value * b.slope}; }
inline bool operator<(Floats a, Floats b) { return a.value < b.value; }

inline Floats select(bool mask, Floats yes, Floats no) { return mask ? yes : no; }
inline Floats lesser(Floats a, Floats b) { return a < b ? a : b; }
inline Floats abs(Floats x) { return x < 0 ? 0 - x : x; }

inline Floats sqrt(Floats x) {
  const float root = std::sqrt(x.value);
  return {root, x.slope / (2 * one_lane::greater(root, 1 / steepest_slope))};
}

inline Floats shifted_to_exponent(Floats x) { return one_lane::shifted_to_exponent(x.value); }
inline Floats rounded_sum(Floats a, float b) { return a.value + b; }

}  // namespace cotween::detail::with_slope

#define COTWEEN_TARGET with_slope
#include "math/elementary-inl.hpp"
// The curves are built on the functions above.
#include "math/easing-inl.hpp"
#undef COTWEEN_TARGET

namespace cotween::detail {

float ease_slope(Ease curve, float t) {
  static constexpr auto curves = []<std::size_t... Index>(std::index_sequence<Index...>) {
    return std::array{&with_slope::eased<static_cast<Ease>(Index)>...};
  }(std::make_index_sequence<ease_count>{});
  return curves[static_cast<std::size_t>(curve)]({t, 1}).slope;
}

}  // namespace cotween::detail
