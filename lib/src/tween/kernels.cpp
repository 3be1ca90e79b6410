#include "tween/kernels.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include "cotween/tween/channel.hpp"
#include "task/hints.hpp"
#include "tween/formulas.hpp"

namespace cotween::detail {

/// A block in the middle of its step, and what one pass leaves for the next.
struct BlockStep {
  using Numbers = std::array<float, most_lanes>;

  /// Asks for a few more lines of the next block.
  void prefetch_share() {
    for (std::size_t line = 0; line < lines_in_share; ++line, ahead += 64) prefetch(ahead);
  }

  /// Of 64 lanes at once, so that a loop over them is seldom mispredicted.
  [[nodiscard]] std::uint64_t flags_from(std::size_t lane) const {
    std::uint64_t bits = 0;
    for (std::size_t i = 0; i < 64; i += max_lane_count) bits |= std::uint64_t{flags[(lane + i) / max_lane_count]} << i;
    return bits;
  }

  alignas(64) Numbers phase;
  Numbers blend;
  Numbers laps;
  std::array<Numbers, max_packed_width> coordinates;
  std::array<float, most_lanes * max_packed_width> values;
  std::array<std::uint16_t, most_lanes / max_lane_count> flags;  ///< A bit for each lane.
  const Block* block;
  double now;
  double* channel_blends;
  const std::byte* ahead;
  std::size_t lines_in_share;
};

}  // namespace cotween::detail

#define COTWEEN_VECTORS_ONLY
#define COTWEEN_KERNEL "tween/vocabulary-inl.hpp"
#include "math/each_target.hpp"

#define COTWEEN_KERNEL "tween/kernels-inl.hpp"
#include "math/each_target.hpp"  // NOLINT(readability-duplicate-include)

namespace cotween::detail {

void step_blocks(const Blocks& blocks, const Moment& now, double* blends, std::vector<NodeId>& flagged) {
  const auto& step_block = COTWEEN_DISPATCH(tweens::step_block);
  BlockStep step;
  step.flags = {};
  step.channel_blends = blends;
  for (std::size_t place = 0, count = blocks.moving_count(); place < count; ++place) {
    const Block& block = blocks.moving(place);
    const Block& next = blocks.moving(std::min(place + 1, count - 1));
    const std::size_t strides = (block.count + max_lane_count - 1) / max_lane_count;
    step.block = &block;
    step.now = now.on(block.group->shape.base);
    // Three passes each ask for a share in each stride.
    step.ahead = next.page->bytes.data();
    step.lines_in_share = next.group->layout.hot_bytes() * next.count / 64 / (3 * strides);
    if (!step_block(step)) continue;

    const auto* const nodes = block.array<const NodeId>(Column::node);
    for (std::size_t first = 0; first < block.count; first += 64) {
      for (std::uint64_t bits = step.flags_from(first); bits != 0; bits &= bits - 1) {
        const std::size_t lane = first + static_cast<std::size_t>(std::countr_zero(bits));
        if (lane >= block.count) break;
        flagged.push_back(nodes[lane]);
        prefetch(block.array<const double>(Column::duration) + lane);
      }
    }
  }
}

}  // namespace cotween::detail
