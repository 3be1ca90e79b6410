#pragma once

#include <concepts>

#include "cotween/tween/value_record.hpp"
#include "task/host.hpp"
#include "tween/address_index.hpp"
#include "tween/blocks.hpp"
#include "tween/channels.hpp"
#include "tween/holds.hpp"
#include "tween/packing.hpp"
#include "tween/simple_lane.hpp"

namespace cotween::detail {

/// A tween that has not begun: its arguments, with its values either packed or in a channel.
struct Order : Pooled {
  Plan plan;
  PackedTween packed{};
  ChannelRef channel{};
  Coordinates span{};  ///< These two are for a channel.
  Coordinates push{};
  RecordRef record{};
  std::unique_ptr<GoalSource> goal_source{};

  [[nodiscard]] Target target() const { return channel.get() ? channel.get()->target() : packed.target; }
};

/// Holds the tween of each driven node, and finds those on an address. It runs none of the user's code.
class TweenTable {
 public:
  Blocks blocks;
  Channels channels;
  Holds holds;
  /// Keeps `Channels::in_turn` alive once it is removed. Its node is then busy: see `Host::set_in_fast_call`.
  ChannelRef ended_in_turn;

  explicit TweenTable(Host host) : host_(host) {}
  TweenTable(const TweenTable&) = delete;
  TweenTable& operator=(const TweenTable&) = delete;

  /// These make the node a driven one. The caller fills in the clock and the ends of a simple lane.
  SimpleLane add_simple(Node& node, const Shape& shape, void* address, std::source_location where);
  void add(Node& node, const Motion& motion, std::source_location where);
  void add_delayed(Node& node, std::unique_ptr<Order> order);
  /// Stores a motion that was unpacked from the node's lane, and changed.
  void update(Node& node, const Motion& motion);
  /// These end the node's wait. The caller holds a share of any channel, since destroying it runs users' code.
  void remove(Node& node);
  std::unique_ptr<Order> remove_delayed(Node& node);

  /// Fetches what the end of a simple tween will need.
  void prefetch_end(const Node& node, const SimpleLane& tween) const {
    writers_.prefetch_links(node.id, AddressRange::of({tween.address(), tween.width() * sizeof(float)}));
    prefetch_frame<6>(node.frame);
  }

  /// Its value has moved.
  void relocate(Node& node, void* address);

  [[nodiscard]] Lane lane_of(const Node& node) const {
    COTWEEN_ASSERT(node.is_driven() && !node.flags.delayed);
    COTWEEN_ASSERT(blocks[node.driver_ticket].get<NodeId>(Column::node) == node.id);
    return blocks[node.driver_ticket];
  }
  [[nodiscard]] static Order& order_of(const Node& node) {
    COTWEEN_ASSERT(node.is_driven() && node.flags.delayed);
    return *static_cast<Order*>(node.driver_state);
  }
  [[nodiscard]] Target target_of(const Node& node) const {
    return node.flags.delayed ? order_of(node).target() : target_in(lane_of(node));
  }

  /// Null for packed floats and rotations.
  [[nodiscard]] Channel* channel_of(const Node& node) const {
    return node.flags.delayed ? order_of(node).channel.get() : channel_in(lane_of(node));
  }

  [[nodiscard]] bool calls_setter(const Node& node) const {
    const Channel* const channel = channel_of(node);
    return channel != nullptr && !channel->target().is_in_memory();
  }
  [[nodiscard]] ClaimRules rules_of(const Node& node) const {
    return node.flags.delayed ? order_of(node).plan.rules : lane_of(node).shape().rules;
  }

  /// Visit the tweens that are writing any of `range`, or will once their delay is over, in no fixed order.
  template <std::invocable<Node&> Visit>
  void each_writer(const AddressRange& range, Visit visit) const {
    writers_.each_overlap(range, [&](NodeId id) { visit(host_.node(id)); });
  }
  template <std::invocable<Node&> Visit>
  void each_delayed(const AddressRange& range, Visit visit) const {
    delayed_.each_overlap(range, [&](NodeId id) { visit(host_.node(id)); });
  }

 private:
  struct RangeOfWriter {
    const TweenTable* table;

    AddressRange operator()(NodeId id) const { return range_in(table->lane_of(table->host_.node(id))); }
  };
  struct RangeOfDelayed {
    const TweenTable* table;

    AddressRange operator()(NodeId id) const { return AddressRange::of(order_of(table->host_.node(id)).target()); }
  };

  static AddressRange range_in(const Lane& lane) {
    if (lane.shape().sink != Sink::floats) return AddressRange::of(target_in(lane));
    return {reinterpret_cast<std::uintptr_t>(lane.get<void*>(Column::target)), lane.shape().width * sizeof(float)};
  }

  Lane take_lane(Node& node, const Shape& shape);
  void leave_lane(Ticket ticket);
  void claim(Node& node, const Target& target, std::source_location where);

  Host host_;
  AddressIndex<RangeOfWriter, Sharing::none> writers_{RangeOfWriter{this}};
  AddressIndex<RangeOfDelayed, Sharing::many> delayed_{RangeOfDelayed{this}};
};

}  // namespace cotween::detail
