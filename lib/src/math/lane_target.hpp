#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace cotween::detail {

/// The instruction sets that kernels are compiled for. Of those that a processor has, the last is the best.
enum class LaneTarget { one_lane, sse4, avx2, avx3, neon };

inline constexpr std::array all_lane_targets{LaneTarget::one_lane, LaneTarget::sse4, LaneTarget::avx2, LaneTarget::avx3,
                                             LaneTarget::neon};

[[nodiscard]] std::string_view lane_target_name(LaneTarget target);

/// The target that kernels run on: the best one, unless `use_lane_target` chose another.
[[nodiscard]] LaneTarget lane_target();

/// How many floats the kernels in use step at once.
[[nodiscard]] std::size_t lanes_in_use();

/// For tests and benchmarks: makes every thread use `target`. False, and no change, if this build or this processor
/// lacks it. Trying each of `all_lane_targets` in order leaves the best in use.
bool use_lane_target(LaneTarget target);

}  // namespace cotween::detail
