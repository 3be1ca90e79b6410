#include "tween/tween_table.hpp"

namespace cotween::detail {

Lane TweenTable::take_lane(Node& node, const Shape& shape) {
  node.driver_ticket = blocks.add(shape);
  const Lane lane = blocks[node.driver_ticket];
  lane.set(Column::node, node.id);
  return lane;
}

void TweenTable::leave_lane(Ticket ticket) {
  if (blocks.remove(ticket)) host_.node(blocks[ticket].get<NodeId>(Column::node)).driver_ticket = ticket;
}

void TweenTable::claim(Node& node, const Target& target, std::source_location where) {
  COTWEEN_ASSERT(!node.is_driven() && !node.flags.doomed && node.queue == Queue::none);
  node.waits_for = WaitKind::tween;
  node.driven_where = where;
  node.flags.drops_leftover = false;
  host_.stamp(node);
  if (!target.address) return;
#ifdef COTWEEN_ASSERTIONS
  each_writer(AddressRange::of(target), [&](const Node& other) { COTWEEN_ASSERT(&other == &node); });
#endif
  writers_.add(node.id, AddressRange::of(target));
}

SimpleLane TweenTable::add_simple(Node& node, const Shape& shape, void* address, std::source_location where) {
  const Lane lane = take_lane(node, shape);
  lane.set(Column::target, address);
  claim(node, {address, shape.width * sizeof(float)}, where);
  return SimpleLane{lane};
}

void TweenTable::add(Node& node, const Motion& motion, std::source_location where) {
  pack(motion, take_lane(node, shape_of(motion)));
  Channel& channel = motion.channel();
  claim(node, channel.target(), where);
  if (motion.packed()) return;
  ++channel.pins;
  channel.node = node.id;
  if (!motion.clock.stands()) channels.add(channel);
}

void TweenTable::update(Node& node, const Motion& motion) {
  const Shape shape = shape_of(motion);
  if (shape.key() != lane_of(node).shape().key()) {
    leave_lane(node.driver_ticket);
    take_lane(node, shape);
  }
  pack(motion, lane_of(node));
  if (motion.packed()) return;
  Channel& channel = motion.channel();
  if (channels.awaits_turn(channel)) channel.needs_sample = true;  // The kernel's blend is for the old motion.
  if (shape.stands) {
    channels.remove(channel);
  } else {
    channels.add(channel);
  }
}

void TweenTable::remove(Node& node) {
  const Lane lane = lane_of(node);
  if (const AddressRange range = range_in(lane); range.begin != 0) writers_.remove(node.id, range);
  if (Channel* const channel = channel_in(lane)) {
    if (channel == channels.in_turn()) {
      // Its own setter is running, with no guard until now.
      ended_in_turn = ChannelRef{channel};
      host_.set_in_fast_call(&node);
    }
    COTWEEN_ASSERT(channel->pins > 1);
    channels.remove(*channel);
    channel->node = 0;
    --channel->pins;
  }
  leave_lane(node.driver_ticket);
  host_.disarm(node);
  node.waits_for = WaitKind::nothing;
  node.flags.unwritten = false;
}

void TweenTable::relocate(Node& node, void* address) {
  const AddressRange before = AddressRange::of(target_of(node));
  node.flags.delayed ? delayed_.remove(node.id, before) : writers_.remove(node.id, before);
  if (Channel* const channel = channel_of(node)) {
    channel->move_to(address);
  } else if (node.flags.delayed) {
    order_of(node).packed.target.address = address;
  } else {
    lane_of(node).set(Column::target, address);
  }
  const AddressRange after = AddressRange::of(target_of(node));
  node.flags.delayed ? delayed_.add(node.id, after) : writers_.add(node.id, after);
}

void TweenTable::add_delayed(Node& node, std::unique_ptr<Order> order) {
  const Target target = order->target();
  node.waits_for = WaitKind::tween;
  node.driver_state = order.release();
  node.flags.delayed = true;
  node.flags.drops_leftover = false;
  host_.stamp(node);
  if (target.address) delayed_.add(node.id, AddressRange::of(target));
}

std::unique_ptr<Order> TweenTable::remove_delayed(Node& node) {
  std::unique_ptr<Order> order{&order_of(node)};
  if (order->target().address != nullptr) delayed_.remove(node.id, AddressRange::of(order->target()));
  host_.disarm(node);
  node.waits_for = WaitKind::nothing;
  node.flags.delayed = false;
  return order;
}

}  // namespace cotween::detail
