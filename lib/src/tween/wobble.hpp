#pragma once

#include <cstddef>

#include "cotween/tween/plan.hpp"

namespace cotween::detail {

struct WobbleSize {
  double to_zero = 0;  ///< The change that takes the start value to zero.
  double strength = 0;
};

/// How far one component of a shake or a punch is from its start value, and the derivative of that by phase.
[[nodiscard]] double wobble_travel(const Plan& plan, std::size_t component, WobbleSize size, double phase);
[[nodiscard]] double wobble_slope(const Plan& plan, std::size_t component, WobbleSize size, double phase);

}  // namespace cotween::detail
