#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "task/node.hpp"

namespace cotween::detail {

/// Up to 256 plain tweens with one easing, width and clock, field by field. Lanes past `count` hold stale numbers.
struct alignas(64) LaneBlock {
  static constexpr std::size_t capacity = 256;

  struct alignas(64) Ends {
    std::array<float, capacity> from{};
    std::array<float, capacity> to{};
  };

  std::array<double, capacity> start{};
  std::array<float, capacity> duration{};
  std::array<void*, capacity> target{};
  std::array<NodeId, capacity> node{};
  std::array<std::int32_t, capacity>
      duration_rest{};     ///< What rounding took from `duration`, in a double's last places.
  std::vector<Ends> ends;  ///< For each component.
  std::uint32_t count = 0;
  std::uint32_t width = 0;
  std::uint32_t group = 0;

  /// The kernel reads only the float, but a deadline must be exact to tie with a delay's.
  [[nodiscard]] double exact_duration(std::size_t lane) const {
    return std::bit_cast<double>(std::bit_cast<std::int64_t>(static_cast<double>(duration[lane])) +
                                 duration_rest[lane]);
  }
  void set_duration(std::size_t lane, double exact) {
    duration[lane] = static_cast<float>(exact);
    const auto rounded = std::bit_cast<std::int64_t>(static_cast<double>(duration[lane]));
    duration_rest[lane] = static_cast<std::int32_t>(std::bit_cast<std::int64_t>(exact) - rounded);
  }
};

/// Whether a lane can hold this duration: as a float it must be normal.
inline bool suits_a_lane(double duration) { return duration >= 1e-37 && duration <= 1e38; }

/// A lane whose progress is at least this may have met its deadline: the slack, and the rounding of a float.
inline constexpr float nearly_done = 1 - 2e-6f;

}  // namespace cotween::detail
