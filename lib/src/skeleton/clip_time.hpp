#pragma once

#include <algorithm>

namespace cotween::detail {

/// By how much a clock may miss `deadline` and still reach it. As for delays, that is a millionth and at most 0.1 ms,
/// so that five steps of `0.02f` make 0.1.
inline double clip_clock_margin(double deadline) { return std::min(deadline * 1e-6, 1e-4); }

inline bool clip_clock_reached(double elapsed, double deadline) {
  return deadline - elapsed <= clip_clock_margin(deadline);
}

/// Velocities are measured over this many seconds, not over the last frame, so that they are the same at any frame
/// rate.
inline constexpr double velocity_probe = 1e-3;

}  // namespace cotween::detail
