#pragma once

#include <algorithm>

namespace cotween::detail {

/// Whether a clock at `elapsed` has reached `deadline`. As for delays, a miss of under a millionth and under 0.1 ms
/// counts, so that five steps of `0.02f` make 0.1.
inline bool clip_clock_reached(double elapsed, double deadline) {
  return deadline - elapsed <= std::min(deadline * 1e-6, 1e-4);
}

}  // namespace cotween::detail
