#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "task/node.hpp"

namespace cotween::detail {

/// Up to 256 plain tweens with one easing, width and clock, field by field. Lanes past `count` hold stale numbers.
struct alignas(64) LaneBlock {
  static constexpr std::size_t capacity = 256;

  std::array<double, capacity> start{};
  std::array<double, capacity> duration{};
  std::array<void*, capacity> target{};
  std::array<NodeId, capacity> node{};
  std::vector<float> ends;  ///< For each component, `capacity` start values and then `capacity` goals.
  std::uint32_t count = 0;
  std::uint32_t width = 0;
  std::uint32_t group = 0;

  [[nodiscard]] std::size_t from_index(std::size_t component, std::size_t lane) const {
    return 2 * component * capacity + lane;
  }
  [[nodiscard]] std::size_t to_index(std::size_t component, std::size_t lane) const {
    return from_index(component, lane) + capacity;
  }
};

/// A lane whose progress is at least this may have met its deadline: the slack, and the rounding of a float.
inline constexpr float nearly_done = 1 - 2e-6f;

}  // namespace cotween::detail
