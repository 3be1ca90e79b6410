#include "cotween/task/waits.hpp"

#include "task/core.hpp"
#include "task/skip.hpp"

namespace cotween {
namespace detail {

void Link::join_before(Link& other) noexcept {
  previous_ = std::exchange(other.previous_, this);
  previous_->next_ = this;
  next_ = &other;
}

void Link::leave() noexcept {
  previous_->next_ = next_;
  next_->previous_ = previous_;
  previous_ = next_ = this;
}

bool AnyCall::accept(Core& core) const {
  if (!waiting_)
    core.runner.refuse("start", "the task is empty, or was used before; call the coroutine again. The job failed.");
  return waiting_ != nullptr;
}

Step AnyCall::begin(Core& core, Node& node) {
  core.runner.push_frame(node, *release());
  return Step::ready;
}

bool FrameWait::accept(Core& core) const {
  if (phase_ <= Phase::end_of_frame) return true;
  core.runner.refuse("next", "the phase is a number that names no Phase; pass an enumerator. The job failed.");
  return false;
}

Step FrameWait::begin(Core& core, Node& node) {
  if (later_frame_) {
    if (round_ == Round::first) node.polling_since = core.agenda.moment().real;
    core.agenda.wait_for_next_frame(node, kind_);
  } else {
    core.agenda.wait_for_phase(node, phase_);
  }
  return Step::waiting;
}

bool Delay::accept(Core& core) const {
  return core.reporter.check_time(length_, call_, "the duration", "The job failed.", where_);
}

Step Delay::begin(Core& core, Node& node) {
  if (length_ == 0) {
    core.agenda.wait_for_next_frame(node);
    return Step::waiting;
  }
  double left = length_;
  const double rate = core.paces.of(node).rate();
  if (leftover_ == Leftover::carry) {
    core.reporter.report_dropped(core.agenda.limit_catching_up(base_, length_ / rate), call_, where_);
  } else if (core.skip && core.skip->covers(node)) {
    left += core.skip->rest_of_frame() * rate;
  } else {
    left += (core.clocks.now().on(base_) - core.agenda.moment().on(base_)) * rate;
  }
  node.waits_for = WaitKind::delay;
  node.delay_where = where_;
  node.flags.drops_leftover = leftover_ == Leftover::drop;
  core.agenda.stamp(node);
  core.paces.arm(node, {left, length_, base_});
  return Step::waiting;
}

Step JobWait::begin(Core& scheduler, Node& waiter) {
  Node* const job = scheduler.jobs.find(handle);
  if (!job) {
    outcome = scheduler.jobs.past_outcome(handle);
    if (outcome == Outcome::completed || outcome == Outcome::already_ended || !scheduler.runner.is_spinning(waiter)) {
      return Step::ready;
    }
    scheduler.agenda.wake_next_update(waiter);
    return Step::waiting;
  }
  if (job == &scheduler.nodes.root_of(waiter)) {
    scheduler.runner.refuse("co_await",
                            "the job awaits its own handle, so it would never end; await another. The job failed.");
    return Step::refused;
  }
  listen(scheduler, waiter, WaitKind::job, scheduler.nodes.extras(*job).waiters);
  return Step::waiting;
}

void Listener::listen(Core& scheduler, Node& waiter, WaitKind kind, Link& ring) {
  core = &scheduler;
  node = &waiter;
  since = scheduler.agenda.moment().real;
  waiter.waits_for = kind;
  waiter.listener = this;
  join_before(ring);
}

}  // namespace detail

float delta_time(std::source_location where) {
  detail::Core* const core = detail::Core::active();
  if (core && core->runner.running()) return core->runner.dt_of(*core->runner.running());
  const Diagnostic diagnostic{Diagnostic::Kind::misuse, "delta_time",
                              "no task is running; outside a task, call scheduler.delta_time(). It gave 0.", where};
  if (core) {
    core->reporter.diagnose(diagnostic);
  } else {
    report(diagnostic);
  }
  return 0;
}

bool is_skipping() {
  const detail::Core* const core = detail::Core::active();
  return core != nullptr && core->skip != nullptr && core->skip->covers_caller();
}

}  // namespace cotween
