#pragma once

#include "cotween/math/easing.hpp"

// An easing as the engine sees it.

namespace cotween::detail {

/// With its times clamped to [0, 1].
[[nodiscard]] CubicBezier clamped(const CubicBezier& curve);

/// Bit for bit what the kernels get. Only a linear curve keeps all the digits of `phase`.
[[nodiscard]] double eased_at(const Easing& easing, double phase);

/// Both are false for any curve whose shape is not known.
[[nodiscard]] bool never_turns_back(const Easing& easing);
[[nodiscard]] bool never_overshoots(const Easing& easing);

}  // namespace cotween::detail
