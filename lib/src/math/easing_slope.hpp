#pragma once

#include "cotween/math/easing.hpp"

namespace cotween::detail {

/// What stands in for the slope where a curve is vertical.
inline constexpr float steepest_slope = 1000;

/// The derivative of an `Ease` that exists, at `t` in [0, 1].
float ease_slope(Ease curve, float t);

/// The same for a Bezier curve.
float bezier_slope(const CubicBezier& curve, float t);

bool has_finite_points(const CubicBezier& curve);

}  // namespace cotween::detail
