#include "cotween/task/slot.hpp"

#include "core/stack_links.hpp"
#include "task/core.hpp"
#include "task/skip.hpp"

namespace cotween {

COTWEEN_BEGIN_STACK_LINKS

/// Marks a slot as busy ending its job, and notices if that job's destructors destroy the slot.
class Slot::Stopping {
 public:
  explicit Stopping(Slot& slot) : slot_(&slot), outer_(slot.stopping_) { slot.stopping_ = this; }
  Stopping(const Stopping&) = delete;
  Stopping& operator=(const Stopping&) = delete;
  ~Stopping() {
    if (slot_) slot_->stopping_ = outer_;
  }

  [[nodiscard]] bool slot_lives() const { return slot_ != nullptr; }
  void forget_slot() {
    for (Stopping* call = this; call; call = call->outer_) call->slot_ = nullptr;
  }

 private:
  Slot* slot_;
  Stopping* outer_;
};

COTWEEN_END_STACK_LINKS

Slot::Slot(Scheduler& scheduler) : core_(detail::core_of(scheduler)) {}

Slot::Slot(Scope& scope) : core_(scope.core_), owner_(scope.id_) {}

Slot::~Slot() {
  stop();
  if (stopping_) stopping_->forget_slot();
}

bool Slot::stop() {
  const Stopping stopping{*this};
  return core_->jobs.stop(job_);
}

bool Slot::skip() { return detail::Skip::run(*core_, job_); }

bool Slot::running() const { return core_->jobs.find(job_) != nullptr; }

void Slot::pause() {
  paused_ = true;
  if (detail::Node* const job = core_->jobs.find(job_)) core_->paces.set(*job, {core_->paces.own(*job).speed, true});
}

void Slot::resume() {
  paused_ = false;
  if (detail::Node* const job = core_->jobs.find(job_)) core_->paces.set(*job, {core_->paces.own(*job).speed, false});
}

void Slot::set_speed(double factor, Where where) {
  if (!core_->reporter.check_factor(factor, "set_speed", "the speed", "Nothing changed.", where)) return;
  speed_ = factor;
  if (detail::Node* const job = core_->jobs.find(job_)) core_->paces.set(*job, {factor, job->flags.paused});
}

Handle Slot::replace(const detail::Launch& launch) {
  detail::Core& core = *core_;
  const detail::Activation activation{core};
  detail::Node& job = core.jobs.create(launch);
  if (stopping_ || !core.jobs.admits(owner_)) return core.jobs.turn_away(job, Outcome::stopped);

  bool slot_lives = true;
  if (detail::Node* const old = core.jobs.find(job_)) {
    const Stopping stopping{*this};
    if (!core.runner.accepts(job, launch.wait)) return core.jobs.turn_away(job, Outcome::failed);
    core.jobs.replace(*old, job);
    slot_lives = stopping.slot_lives();
  }
  if (!slot_lives || !core.jobs.admits(owner_)) return core.jobs.turn_away(job, Outcome::stopped);

  // Set first, because the new job may itself restart or destroy the slot.
  job_ = core.jobs.handle_of(job);
  if (paused_ || speed_ != 1) core.paces.set_own(job, {speed_, paused_});
  return core.jobs.run(job, owner_, launch);
}

}  // namespace cotween
