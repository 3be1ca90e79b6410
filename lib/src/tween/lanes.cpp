#include "tween/lanes.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <limits>
#include <utility>

#include "task/hints.hpp"
#include "tween/packed.hpp"

#define COTWEEN_KERNEL "tween/lanes-inl.hpp"
#include "math/each_target.hpp"

namespace cotween::detail {
namespace {

constexpr auto lanes_per_block = static_cast<std::uint32_t>(LaneBlock::capacity);

std::uint32_t group_of(const Lane& lane) {
  const std::size_t kind = static_cast<std::size_t>(lane.base) * max_packed_width + lane.width - 1;
  return static_cast<std::uint32_t>(kind * ease_count + static_cast<std::size_t>(lane.ease));
}

TimeBase base_of_group(std::uint32_t group) { return static_cast<TimeBase>(group / ease_count / max_packed_width); }

Lane lane_in(const LaneBlock& block, std::size_t index) {
  Lane lane{block.target[index],
            block.width,
            {},
            {},
            block.start[index],
            block.exact_duration(index),
            static_cast<Ease>(block.group % ease_count),
            base_of_group(block.group)};
  for (std::size_t component = 0; component < block.width; ++component) {
    lane.from[component] = block.ends[component].from[index];
    lane.to[component] = block.ends[component].to[index];
  }
  return lane;
}

bool is_over(double start, double duration, double time) { return start + duration - slack_of(duration) <= time; }

}  // namespace

float Lane::progress_at(double time) const {
  return one_lane::lesser(static_cast<float>(std::max(time - start, 0.0)) / static_cast<float>(duration), 1.0f);
}

PackedFloats Lane::value_at(double time) const {
  if (is_over(start, duration, time)) return to;
  const float blend = cotween::ease(ease, progress_at(time));
  PackedFloats value{};
  for (std::size_t i = 0; i < max_packed_width; ++i) value[i] = from[i] + (to[i] - from[i]) * blend;
  return value;
}

void Lane::write(const PackedFloats& value) const { store_packed(value, target, width); }

bool Lane::shows(const PackedFloats& value) const { return load_packed(target, width) == value; }

std::uint32_t Lanes::open_block(std::uint32_t group, std::size_t width) {
  std::vector<std::uint32_t>& spares = spare_blocks_[width - 1];
  if (spares.empty()) {
    spares.reserve(std::bit_ceil(blocks_.size() + 1));
    spares.push_back(static_cast<std::uint32_t>(blocks_.size()));
    LaneBlock& block = *blocks_.emplace_back(std::make_unique<LaneBlock>());
    block.width = static_cast<std::uint32_t>(width);
    block.ends.resize(width);
    block.duration.fill(std::numeric_limits<float>::infinity());
  }
  const std::uint32_t index = spares.back();
  spares.pop_back();
  blocks_[index]->group = group;
  groups_[group].push_back(index);
  return index;
}

void Lanes::put(std::uint32_t ticket, Node& node, const Lane& lane) {
  LaneBlock& block = *blocks_[ticket / lanes_per_block];
  const std::size_t index = ticket % lanes_per_block;
  node.ticket = ticket;
  block.start[index] = lane.start;
  block.set_duration(index, lane.duration);
  block.target[index] = lane.target;
  block.node[index] = node.id;
  for (std::size_t component = 0; component < lane.width; ++component) {
    block.ends[component].from[index] = lane.from[component];
    block.ends[component].to[index] = lane.to[component];
  }
}

void Lanes::add(Node& node, const Lane& lane) {
  const std::uint32_t group = group_of(lane);
  const bool has_room = !groups_[group].empty() && blocks_[groups_[group].back()]->count < lanes_per_block;
  const std::uint32_t index = has_room ? groups_[group].back() : open_block(group, lane.width);
  put(index * lanes_per_block + blocks_[index]->count++, node, lane);
}

void Lanes::remove(const Node& node) {
  std::vector<std::uint32_t>& group = groups_[blocks_[node.ticket / lanes_per_block]->group];
  LaneBlock& last = *blocks_[group.back()];
  const std::uint32_t index = --last.count;
  if (last.node[index] != node.id) put(node.ticket, (*nodes_)[last.node[index]], lane_in(last, index));
  last.duration[index] = std::numeric_limits<float>::infinity();  // So that the empty lane never looks done.
  if (last.count == 0) {
    spare_blocks_[last.width - 1].push_back(group.back());
    group.pop_back();
  }
}

Lane Lanes::of(const Node& node) const {
  return lane_in(*blocks_[node.ticket / lanes_per_block], node.ticket % lanes_per_block);
}

void Lanes::step(const Moment& now, std::vector<NodeId>& ended) {
  const auto& progress_block = COTWEEN_DISPATCH(progress_block);
  const auto& ease_blocks = COTWEEN_DISPATCH(ease_blocks);
  const auto& write_blocks = COTWEEN_DISPATCH(write_blocks);
  alignas(64) std::array<float, LaneBlock::capacity> blends{};
  // In the order that the blocks were made: those made together tend to write the same part of memory.
  for (std::size_t index = 0; index < blocks_.size(); ++index) {
    const LaneBlock& block = *blocks_[index];
    if (block.count == 0) continue;
    const LaneBlock& next = *blocks_[std::min(index + 1, blocks_.size() - 1)];
    prefetch(&next.count);
    const double time = now.on(base_of_group(block.group));
    const bool some_end = progress_block(block, next, time, blends.data());
    ease_blocks[block.group % ease_count](block.count, next, blends.data());
    write_blocks[block.width - 1](block, next, blends.data());
    for (std::size_t i = 0; some_end && i < block.count; ++i) {
      if (!is_over(block.start[i], block.exact_duration(i), time)) continue;
      const Lane lane = lane_in(block, i);
      lane.write(lane.to);
      ended.push_back(block.node[i]);
    }
  }
}

}  // namespace cotween::detail
