// Putting nodes into queues, and taking them out.

#include <algorithm>

#include "task/core.hpp"

namespace cotween::detail {

void Core::wait_for_phase(Node& node, Phase phase) {
  node.waits_for = WaitKind::frame;
  node.flags.later_frame = false;
  stamp(node);
  lists_.filling(static_cast<Stage>(phase)).add(node);
}

void Core::limit_catching_up(const Node& node, TimeBase base, double length, const char* call, Where where) {
  if (catch_ups_ < catch_up_limit || moment_ == clocks.now()) return;
  const double span = length / pace_of(node).rate();
  if (!clocks.has_met(base, moment_.on(base) + span, span)) return;
  const double dropped = clocks.now().on(base) - moment_.on(base);
  moment_ = clocks.now();
  diagnose({Diagnostic::Kind::overload, call,
            "the task caught up 1000 times in one tick; use longer waits, or limit dt with set_max_dt. The other " +
                number_text(dropped) + " s were dropped.",
            where});
}

void Core::arm(Node& node, const HeldTimer& timer) {
  if (const double rate = pace_of(node).rate(); rate > 0) {
    arm_at(node, timer.base, moment_.on(timer.base) + timer.left / rate, timer.length / rate);
  } else {
    nodes.extras(node).held = timer;
    node.queue = Queue::held;
  }
}

void Core::arm_at(Node& node, TimeBase base, double due, double length) {
  const Timer timer{0, node.order, due, length, &node, catch_ups_, base};
  if (fired_.node && catch_ups_ < catch_up_limit && !node.flags.coarse && clocks.has_met(base, due, length)) {
    timers.add_late(timer);
  } else {
    timers.add_sleeping(timer);
  }
}

double Core::timer_progress(const Node& node) const {
  const HeldTimer& held = nodes.peek_extras(node).held;
  double left = node.queue == Queue::held ? held.left / held.length : 0;
  if (Timers::holds(node)) {
    const Timer& timer = timers.of(node);
    left = (timer.due - moment_.on(timer.base)) / timer.length;
  }
  return left > 0 ? std::max(1 - left, 0.0) : 1;
}

void Core::wake_soon(Node& node) {
  if (!in_phase_) {
    wake_next_update(node);
    return;
  }
  node.waits_for = WaitKind::nothing;
  node.ticket = relays_;
  stamp(node);  // Its place among the woken, should it be paused.
  disturbed_ = true;
  lists_.soon().append(node);
}

void Core::relay_to(Node& node) {
  if (relays_ >= catch_up_limit) {
    wake_next_update(node);
    return;
  }
  wake_soon(node);
  ++node.ticket;
}

void Core::wake_next_update(Node& node) {
  node.waits_for = WaitKind::nothing;
  stamp(node);
  lists_.filling(Stage::woken).add(node);
}

void Core::throw_into(Node& node, std::exception_ptr exception) {
  if (node.flags.doomed) {
    report_exception(exception, "start", "catch it where it is thrown. The job had ended.", nodes.root_of(node).where);
    return;
  }
  nodes.extras(node).exception = std::move(exception);
  node.flags.throws = true;
  // A task that catches it may try again at once, and for ever.
  relay_to(node);
}

bool Core::is_spinning(const Node& node) {
  if (++spins_ < catch_up_limit) return false;
  diagnose({Diagnostic::Kind::overload, "co_await",
            "the task awaited 1000 jobs that failed or were stopped as they started; check the outcome, and leave the "
            "loop. It goes on in the next frame.",
            nodes.root_of(node).where});
  return true;
}

}  // namespace cotween::detail
