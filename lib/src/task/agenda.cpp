#include "task/agenda.hpp"

namespace cotween::detail {

void Agenda::wait_for_phase(Node& node, Phase phase) {
  COTWEEN_ASSERT(node.queue == Queue::none);
  node.waits_for = WaitKind::frame;
  node.flags.later_frame = false;
  stamp(node);
  lists.filling(static_cast<WaitStage>(phase)).add(node);
}

double Agenda::drop_leftover(TimeBase base, double length) {
  if (!clocks_->has_met(base, moment_.on(base) + length, length)) return 0;
  return clocks_->now().on(base) - std::exchange(moment_, clocks_->now()).on(base);
}

void Agenda::arm(Node& node, TimeBase base, double due, double length) {
  const Timer timer{0, node.order, due, length, &node, catch_ups_, base};
  if (fired_.node && catch_ups_ < catch_up_limit && !node.flags.drops_leftover && clocks_->has_met(base, due, length)) {
    timers.add_late(timer);
  } else {
    timers.add_sleeping(timer);
  }
}

void Agenda::add_to_soon(Node& node) {
  COTWEEN_ASSERT(in_phase_ && node.queue == Queue::none && !node.flags.doomed);
  node.relays = relays_;
  lists.soon().append(node);
}

void Agenda::wake_soon(Node& node) {
  if (!in_phase_) {
    wake_next_update(node);
    return;
  }
  node.waits_for = WaitKind::nothing;
  stamp(node);  // Its place among the woken, should it be paused.
  add_to_soon(node);
}

void Agenda::relay_to(Node& node) {
  if (relays_ >= catch_up_limit) {
    wake_next_update(node);
    return;
  }
  wake_soon(node);
  ++node.relays;
}

void Agenda::wake_next_update(Node& node) {
  COTWEEN_ASSERT(node.queue == Queue::none && !node.flags.doomed);
  node.waits_for = WaitKind::nothing;
  stamp(node);
  lists.filling(WaitStage::woken).add(node);
}

void Agenda::unpark(Node& node) {
  const auto stage = static_cast<WaitStage>(node.position);
  const bool goes_on = stage == WaitStage::woken && in_phase_ && relays_ < catch_up_limit;
  (goes_on ? lists.released() : lists.returning(stage)).add(node);
}

void Agenda::finish_unparking() {
  WaitList& held_back = lists.released();
  held_back.sort();
  for (std::size_t i = 0; i < held_back.size(); ++i) {
    Node& node = *held_back[i];
    node.queue = Queue::none;
    stamp(node);
    add_to_soon(node);
    ++node.relays;
  }
  held_back.clear();
}

void Agenda::put_off_soon() {
  WaitList& soon = lists.soon();
  for (std::size_t i = 0; i < soon.size(); ++i) {
    if (Node* const node = soon[i]) lists.returning(WaitStage::woken).add(*node);
  }
  soon.clear();
}

Node* Agenda::fire_next() {
  const Timer* const next = timers.next_due();
  if (!next) return nullptr;
  Node& node = *next->node;
  moment_ = clocks_->moment_at(next->base, next->due);
  catch_ups_ = next->catch_ups + 1;
  fired_ = *next;
  timers.remove(node);
  return &node;
}

void Agenda::move_to_end_of_frame() {
  fired_ = {};
  moment_ = clocks_->now();
  catch_ups_ = 0;
}

}  // namespace cotween::detail
