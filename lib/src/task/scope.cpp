#include "cotween/task/scope.hpp"

#include "task/core.hpp"
#include "task/skip.hpp"

namespace cotween {

detail::Core& detail::core_of(const Scope& scope) { return *scope.core_; }

void detail::skip_with_waiters(Scope& scope) { scope.core_->jobs.owners[scope.id_.index].skips_with_waiters = true; }

Scope::Scope(Scheduler& scheduler, std::string_view name, Where where)
    : core_(detail::core_of(scheduler)), id_(core_->jobs.owners.add({std::string{name}, where})) {}

Scope::~Scope() {
  core_->jobs.stop_jobs_of(id_);
  core_->jobs.owners.remove(id_);
}

void Scope::stop_all() { core_->jobs.stop_jobs_of(id_); }

bool Scope::skip() { return detail::Skip::run(*core_, id_); }

void Scope::pause() { core_->paces.set(id_, {core_->jobs.owners[id_.index].pace.speed, true}); }

void Scope::resume() { core_->paces.set(id_, {core_->jobs.owners[id_.index].pace.speed, false}); }

void Scope::set_when_replaced(WhenReplaced rule) { core_->jobs.owners[id_.index].when_replaced = rule; }

void Scope::set_speed(double factor, Where where) {
  if (core_->reporter.check_factor(factor, "set_speed", "the speed", "Nothing changed.", where)) {
    core_->paces.set(id_, {factor, core_->jobs.owners[id_.index].pace.paused});
  }
}

}  // namespace cotween
