#pragma once

#include <vector>

#include "task/clocks.hpp"
#include "task/node.hpp"
#include "tween/blocks.hpp"

namespace cotween::detail {

/// A lane of `Timing::once` whose phase is at least this may have met its deadline: the slack, and a rounding.
inline constexpr float nearly_done = 1 - 2e-6f;

/// Steps every moving lane to `now`. It writes packed floats and rotations, and leaves a channel's blend in
/// `blends`, by node. Adds to `flagged` the nodes whose lanes have reached their stop, and so must be looked at one by
/// one.
void step_blocks(const Blocks& blocks, const Moment& now, double* blends, std::vector<NodeId>& flagged);

}  // namespace cotween::detail
