#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "cotween/math/easing.hpp"
#include "cotween/tween/target.hpp"
#include "task/clocks.hpp"
#include "tween/lane_block.hpp"

namespace cotween::detail {

/// One cycle of a built-in easing on packed floats, at speed 1.
struct Lane {
  void* target = nullptr;
  std::size_t width = 0;
  PackedFloats from{};
  PackedFloats to{};
  double start = 0;
  double duration = 0;
  Ease ease = Ease::linear;
  TimeBase base = TimeBase::game;

  [[nodiscard]] double due() const { return start + duration; }
  [[nodiscard]] float progress_at(double time) const;
  /// Bit for bit what a step to `time` writes.
  [[nodiscard]] PackedFloats value_at(double time) const;
  void write(const PackedFloats& value) const;
  [[nodiscard]] bool shows(const PackedFloats& value) const;
};

/// The plain tweens, in dense arrays that are stepped with vector instructions. A node's `ticket` names its lane.
class Lanes {
 public:
  explicit Lanes(NodeTable& nodes) : nodes_(&nodes) {}

  void add(Node& node, const Lane& lane);
  void remove(const Node& node);
  [[nodiscard]] Lane of(const Node& node) const;
  [[nodiscard]] Target target_of(const Node& node) const {
    const LaneBlock& block = *blocks_[node.ticket / LaneBlock::capacity];
    return {block.target[node.ticket % LaneBlock::capacity], block.width * sizeof(float), nullptr};
  }

  /// Writes every value for `now`. Adds to `ended` the nodes whose deadline that meets.
  void step(const Moment& now, std::vector<NodeId>& ended);

 private:
  static constexpr std::size_t group_count = 2 * max_packed_width * ease_count;

  std::uint32_t open_block(std::uint32_t group, std::size_t width);
  void put(std::uint32_t ticket, Node& node, const Lane& lane);

  NodeTable* nodes_;
  std::vector<std::unique_ptr<LaneBlock>> blocks_;
  /// The blocks of each clock, width and easing. All but the last are full.
  std::array<std::vector<std::uint32_t>, group_count> groups_;
  std::array<std::vector<std::uint32_t>, max_packed_width> spare_blocks_;
};

}  // namespace cotween::detail
