#include "cotween/task/scope.hpp"

#include "task/core.hpp"

namespace cotween {

Scope::Scope(Scheduler& scheduler) : core_(detail::core_of(scheduler)), id_(core_->owners.add()) {}

Scope::~Scope() {
  core_->stop_jobs_of(id_);
  core_->owners.remove(id_);
}

void Scope::stop_all() { core_->stop_jobs_of(id_); }

void Scope::pause() { core_->set_pace(id_, {core_->owners[id_.index].speed, true}); }

void Scope::resume() { core_->set_pace(id_, {core_->owners[id_.index].speed, false}); }

void Scope::set_speed(double factor, Where where) {
  if (core_->check_factor(factor, "set_speed", "the speed", "Nothing changed.", where)) {
    core_->set_pace(id_, {factor, core_->owners[id_.index].paused});
  }
}

}  // namespace cotween
