#include "task/paces.hpp"

#include <algorithm>
#include <limits>

#include "task/core.hpp"

namespace cotween::detail {
namespace {

constexpr double least_skipped_speed = 1e-6;

Pace combine(Pace a, Pace b, const SkipMark& mark) {
  const double speed = std::min(a.speed * b.speed, std::numeric_limits<double>::max());
  return {mark.depth > 0 && speed < least_skipped_speed ? 1 : speed, a.paused || b.paused};
}

}  // namespace

const SkipMark& Paces::mark_of(const Node& job) const { return core_->nodes.peek_extras(job).skip; }

Pace Paces::combined(const Node& node) const {
  const Node& job = core_->nodes.root_of(node);
  return combine(own(job), core_->jobs.owners[job.parent].pace, mark_of(job));
}

void Paces::arm(Node& node, const HeldTimer& timer) {
  Agenda& agenda = core_->agenda;
  if (const double rate = of(node).rate(); rate > 0) {
    agenda.arm(node, timer.base, agenda.moment().on(timer.base) + timer.left / rate, timer.length / rate);
  } else {
    core_->nodes.extras(node).held = timer;
    node.queue = Queue::held;
  }
}

double Paces::timer_progress(const Node& node) const {
  const HeldTimer& held = core_->nodes.peek_extras(node).held;
  double left = node.queue == Queue::held ? held.left / held.length : 0;
  if (Timers::holds(node)) {
    const Timer& timer = core_->agenda.timers.of(node);
    left = (timer.due - core_->agenda.moment().on(timer.base)) / timer.length;
  }
  return left > 0 ? std::max(1 - left, 0.0) : 1;
}

double Paces::timer_played(const Node& node) const {
  if (node.queue == Queue::held) return timer_progress(node) * core_->nodes.peek_extras(node).held.length;
  return Timers::holds(node) ? timer_progress(node) * core_->agenda.timers.of(node).length * of(node).rate() : 0;
}

void Paces::hold(Node& node, double rate) {
  const Timer timer = core_->agenda.timers.of(node);
  core_->agenda.timers.remove(node);
  const double left = timer.due - core_->agenda.moment().on(timer.base);
  core_->nodes.extras(node).held = {left * rate, timer.length * rate, timer.base};
  node.queue = Queue::held;
}

void Paces::freeze(Node& job, Pace next) {
  const double rate = of(job).rate();
  if (rate == next.rate()) return;
  Agenda& agenda = core_->agenda;
  for (Node* node = &job; node; node = core_->nodes.after(*node, job)) {
    if (node->flags.doomed || (node->is_driven() && core_->driver->change_rate(*node, next.rate()))) continue;
    if (!Timers::holds(*node)) continue;
    const double left = agenda.timers.of(*node).due - agenda.moment().on(agenda.timers.of(*node).base);
    // A deadline that has passed stays where it was, unless the job must not go on.
    if (left <= 0 && next.rate() > 0) continue;
    hold(*node, rate);
    if (left < 0) core_->nodes.extras(*node).held.left = 0;
  }
}

void Paces::thaw(Node& job) {
  const Pace pace = combined(job);
  for (Node* node = &job; node; node = core_->nodes.after(*node, job)) {
    node->flags.paced = pace != Pace{};
    if (node->flags.paced) node->flags.plain = false;
    if (node->queue == Queue::held) {
      node->queue = Queue::none;
      arm(*node, HeldTimer{core_->nodes.extras(*node).held});
    } else if (node->queue == Queue::parked && !pace.paused) {
      core_->agenda.unpark(*node);
    }
  }
}

void Paces::set_own(Node& job, Pace own_pace) {
  job.flags.paused = own_pace.paused;
  job.flags.has_speed = own_pace.speed != 1;
  if (!job.flags.has_speed) return;
  if (job.id >= speeds_.size()) speeds_.resize(core_->nodes.size());
  speeds_[job.id] = own_pace.speed;
}

void Paces::set(Node& job, Pace own_pace) {
  const Activation activation{*core_};
  own_pace.paused = own_pace.paused || core_->nodes.peek_extras(job).stops_next_update;
  freeze(job, combine(own_pace, core_->jobs.owners[job.parent].pace, mark_of(job)));
  set_own(job, own_pace);
  thaw(job);
  core_->agenda.finish_unparking();
}

void Paces::set_skip_mark(Node& job, const SkipMark& mark) {
  freeze(job, combine(own(job), core_->jobs.owners[job.parent].pace, mark));
  core_->nodes.extras(job).skip = mark;
  thaw(job);
  core_->agenda.finish_unparking();
}

void Paces::set(OwnerId id, Pace pace) {
  Owner& owner = core_->jobs.owners[id.index];
  if (owner.pace == pace) return;
  const Activation activation{*core_};
  const auto each_job = [&](auto action) {
    for (NodeId job = owner.first_job; job != 0; job = core_->nodes.following(owner.first_job, job)) {
      action(core_->nodes[job]);
    }
  };
  each_job([&](Node& job) { freeze(job, combine(own(job), pace, mark_of(job))); });
  owner.pace = pace;
  each_job([&](Node& job) { thaw(job); });
  core_->agenda.finish_unparking();
}

}  // namespace cotween::detail
