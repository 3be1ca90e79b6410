#include "math/lane_target.hpp"

#include <atomic>
#include <cstddef>
#include <cstdint>

#include "math/lanes.hpp"

namespace cotween::detail {
namespace {

bool is_available(LaneTarget target) {
#if COTWEEN_HAS_NEON
  if (target == LaneTarget::neon) return true;
#elif COTWEEN_HAS_TARGET(SSE4) || COTWEEN_HAS_TARGET(AVX2) || COTWEEN_HAS_TARGET(AVX3)
  constexpr std::array<std::int64_t, 5> bits{0, HWY_SSE4, HWY_AVX2, HWY_AVX3, 0};
  if ((hwy::SupportedTargets() & HWY_TARGETS & bits[static_cast<std::size_t>(target)]) != 0) return true;
#endif
  return target == LaneTarget::one_lane;
}

LaneTarget best_lane_target() {
  LaneTarget best = LaneTarget::one_lane;
  for (const LaneTarget target : all_lane_targets) {
    if (is_available(target)) best = target;
  }
  return best;
}

std::atomic<LaneTarget>& chosen_lane_target() {
  static std::atomic<LaneTarget> chosen{best_lane_target()};
  return chosen;
}

}  // namespace

std::string_view lane_target_name(LaneTarget target) {
  constexpr std::array<std::string_view, 5> names{"scalar", "SSE4", "AVX2", "AVX-512", "NEON"};
  return names[static_cast<std::size_t>(target)];
}

LaneTarget lane_target() { return chosen_lane_target().load(std::memory_order_relaxed); }

std::size_t lanes_in_use() { return COTWEEN_DISPATCH(lane_count); }

bool use_lane_target(LaneTarget target) {
  if (!is_available(target)) return false;
  chosen_lane_target().store(target, std::memory_order_relaxed);
  return true;
}

}  // namespace cotween::detail
