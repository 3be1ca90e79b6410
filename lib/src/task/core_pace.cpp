// Pause and speed. A change first freezes the job's timers at the old pace, and then sets them again at the new one.

#include <algorithm>
#include <limits>

#include "task/core.hpp"

namespace cotween::detail {
namespace {

Pace combine(Pace own, double speed, bool paused) {
  return {std::min(own.speed * speed, std::numeric_limits<double>::max()), own.paused || paused};
}

}  // namespace

Pace Core::own_pace(const Node& job) const {
  const Extras& extras = nodes.peek_extras(job);
  return {extras.speed, extras.paused};
}

Pace Core::combined_pace(const Node& node) const {
  const Node& job = nodes.root_of(node);
  return combine(own_pace(job), owners[job.parent].speed, owners[job.parent].paused);
}

void Core::prepare_pace(Node& job, Pace next) {
  const double rate = pace_of(job).rate();
  if (rate == next.rate()) return;
  for (Node* node = &job; node; node = nodes.after(*node, job)) {
    if (node->flags.doomed) continue;
    if (node->waits_for == WaitKind::tween) driver->repace(*node, next.rate());
    if (!Timers::holds(*node)) continue;
    const double left = timers.of(*node).due - moment_.on(timers.of(*node).base);
    // A deadline that has passed stays where it was, unless the job must not go on.
    if (left <= 0 && next.rate() > 0) continue;
    const Timer timer = timers.remove(*node);
    nodes.extras(*node).held = {std::max(left, 0.0) * rate, timer.length * rate, timer.base};
    node->queue = Queue::held;
  }
}

void Core::apply_pace(Node& job) {
  const Pace pace = combined_pace(job);
  disturbed_ = true;
  for (Node* node = &job; node; node = nodes.after(*node, job)) {
    node->flags.paced = pace.paused || pace.speed != 1;
    if (node->flags.paced) node->flags.plain = false;
    if (node->queue == Queue::held) {
      arm(*node, HeldTimer{nodes.extras(*node).held});
    } else if (node->queue == Queue::parked && !pace.paused) {
      lists_.returning(static_cast<Stage>(node->position)).add(*node);
    }
  }
}

void Core::set_pace(Node& job, Pace own) {
  prepare_pace(job, combine(own, owners[job.parent].speed, owners[job.parent].paused));
  nodes.extras(job).speed = own.speed;
  nodes.extras(job).paused = own.paused;
  apply_pace(job);
}

void Core::set_pace(OwnerId id, Pace pace) {
  Owner& owner = owners[id.index];
  if (owner.speed == pace.speed && owner.paused == pace.paused) return;
  const auto each_job = [&](auto action) {
    for (NodeId job = owner.first_job; job != 0; job = nodes.following(owner.first_job, job)) {
      action(nodes[job]);
    }
  };
  each_job([&](Node& job) { prepare_pace(job, combine(own_pace(job), pace.speed, pace.paused)); });
  owner.speed = pace.speed;
  owner.paused = pace.paused;
  each_job([&](Node& job) { apply_pace(job); });
}

}  // namespace cotween::detail
