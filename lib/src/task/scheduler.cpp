#include "cotween/task/scheduler.hpp"

#include <cmath>

#include "task/core.hpp"
#include "task/skip.hpp"

namespace cotween {

Scheduler::Scheduler() : core_(*new detail::Core{*this}) {}

Scheduler::~Scheduler() { core_->close(); }

void Scheduler::tick(Seconds dt, Where where) {
  const detail::CoreRef core = core_;  // A task may destroy this scheduler.
  if (!core->steps.advance(dt.count(), "tick", where)) return;
  while (core->steps.begin_fixed_step(where)) core->steps.run(Phase::fixed, where);
  for (const Phase phase : {Phase::update, Phase::late, Phase::end_of_frame}) core->steps.run(phase, where);
}

bool Scheduler::advance(Seconds dt, Where where) { return core_->steps.advance(dt.count(), "advance", where); }

bool Scheduler::begin_fixed_step(Where where) { return core_->steps.begin_fixed_step(where); }

void Scheduler::run(Phase phase, Where where) { core_->steps.run(phase, where); }

bool Scheduler::stop(Handle job) { return core_->jobs.stop(job); }

void Scheduler::stop_all() { core_->jobs.stop_all(); }

bool Scheduler::running(Handle job) const { return core_->jobs.find(job) != nullptr; }

bool Scheduler::skip(Handle job) { return detail::Skip::run(*core_, job); }

void Scheduler::pause(Handle job) {
  if (detail::Node* const node = core_->jobs.find(job)) core_->paces.set(*node, {core_->paces.own(*node).speed, true});
}

void Scheduler::resume(Handle job) {
  if (detail::Node* const node = core_->jobs.find(job)) core_->paces.set(*node, {core_->paces.own(*node).speed, false});
}

bool Scheduler::paused(Handle job) const {
  const detail::Node* const node = core_->jobs.find(job);
  return node != nullptr && core_->paces.of(*node).paused;
}

void Scheduler::set_speed(Handle job, double factor, Where where) {
  if (!core_->reporter.check_factor(factor, "set_speed", "the speed", "Nothing changed.", where)) return;
  if (detail::Node* const node = core_->jobs.find(job))
    core_->paces.set(*node, {factor, core_->paces.own(*node).paused});
}

void Scheduler::set_time_scale(double factor, Where where) {
  if (core_->reporter.check_factor(factor, "set_time_scale", "the time scale", "Nothing changed.", where)) {
    core_->sleep.rouse();
    core_->clocks.time_scale = factor;
  }
}

double Scheduler::time_scale() const { return core_->clocks.time_scale; }

void Scheduler::set_max_dt(Seconds limit, Where where) {
  if (limit.count() > 0 ||
      core_->reporter.check_time(limit.count(), "set_max_dt", "the limit", "Nothing changed.", where)) {
    core_->sleep.rouse();
    core_->clocks.max_dt = limit.count();
  }
}

double Scheduler::max_dt() const { return core_->clocks.max_dt; }

void Scheduler::set_fixed_dt(Seconds step, Where where) {
  if (step.count() > 0 && std::isfinite(step.count())) {
    core_->sleep.rouse();
    core_->clocks.fixed_dt = step.count();
  } else {
    core_->reporter.diagnose({Diagnostic::Kind::misuse, "set_fixed_dt",
                              "the step is " + detail::number_text(step.count()) +
                                  "; pass a finite number of seconds above zero. Nothing changed.",
                              where});
  }
}

double Scheduler::fixed_dt() const { return core_->clocks.fixed_dt; }

void Scheduler::set_max_fixed_steps(int count, Where where) {
  if (count >= 1) {
    core_->clocks.max_fixed_steps = count;
  } else {
    core_->reporter.diagnose({Diagnostic::Kind::misuse, "set_max_fixed_steps",
                              "the count is " + std::to_string(count) + "; pass 1 or more. Nothing changed.", where});
  }
}

double Scheduler::time() const { return detail::read_clocks(*core_, &detail::Clocks::now).game; }

float Scheduler::delta_time() const {
  return static_cast<float>(detail::read_clocks(*core_, &detail::Clocks::dt).game);
}

double Scheduler::real_time() const { return detail::read_clocks(*core_, &detail::Clocks::now).real; }

float Scheduler::real_delta_time() const {
  return static_cast<float>(detail::read_clocks(*core_, &detail::Clocks::dt).real);
}

double Scheduler::fixed_time() const { return detail::read_clocks(*core_, &detail::Clocks::fixed_time); }

std::uint64_t Scheduler::frame() const { return detail::read_clocks(*core_, &detail::Clocks::frame); }

std::size_t Scheduler::live() const { return core_->jobs.live(); }

std::optional<Seconds> Scheduler::next_wake() const { return core_->sleep.next_wake(); }

void Scheduler::set_observer(Observer* observer) { core_->reporter.set_observer(observer); }

Mailbox Scheduler::mailbox() const { return core_->mailbox; }

}  // namespace cotween
