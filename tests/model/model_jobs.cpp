// Starting and stopping jobs, and their owners.
#include <limits>

#include "model.hpp"

namespace cotween::model {

Log play_model(const Program& program) { return Model(program).play(); }

double Model::perform(const Step& step) {
  if (!(step.amount >= 0) || (step.kind == Step::Kind::tick && !is_outside(&step))) {
    ++diagnostics_;
    return 0;
  }
  if (step.steers()) return steer(step);
  Job* const job = handles_[step.handle];
  Holder& owner = *holder(step.owner);
  const auto repace = [&](auto change) {
    if (is_scope(step.owner)) {
      change_pace([&] { change(owner); });
    } else if (job) {
      change_pace([&] { change(*job); });
    }
  };
  switch (step.kind) {
    case Step::Kind::start: handles_[step.handle] = start(step.owner, step.work); break;
    case Step::Kind::stop: return end_job(job, Outcome::stopped) ? 1 : 0;
    case Step::Kind::stop_all: return stop_all(owner, Outcome::stopped) && is_slot(step.owner) ? 1 : 0;
    case Step::Kind::pause: repace([](auto& it) { it.paused = true; }); break;
    case Step::Kind::resume: repace([](auto& it) { it.paused = false; }); break;
    case Step::Kind::set_speed: repace([&step](auto& it) { it.speed = step.amount; }); break;
    case Step::Kind::time_scale: time_scale_ = step.amount; break;
    case Step::Kind::tick:
      begin_frame(step.amount);
      finish_frame();
      break;
    case Step::Kind::advance: begin_frame(step.amount); break;
    case Step::Kind::assign_z: assign_z(step.work.goal); break;
    case Step::Kind::flip_rule: holder(Owner::scope_a)->tasks_go_on = !holder(Owner::scope_a)->tasks_go_on; break;
    case Step::Kind::emit: {
      int count = 0;
      for (; Strand* const waiter = first([](const Strand& it) { return it.wait.listens; }); ++count) {
        waiter->wait.listens = false;
        wake_soon(*waiter);
      }
      return count;
    }
    default: break;
  }
  return 0;
}

void Model::make(Owner owner) {
  Holder made{.parent = holder(owner == Owner::slot_a ? Owner::scope_a : Owner::scheduler)};
  if (is_slot(owner)) made.rank = made.parent->rank;
  if (is_scope(owner)) {
    // Open: a new scope takes the place of the one that was destroyed last.
    made.rank = free_ranks_.back();
    free_ranks_.pop_back();
  }
  holder(owner) = &holders_.emplace_back(made);
}

void Model::destroy(Owner owner) {
  Holder& dying = *holder(owner);
  dying.gone = true;
  stop_all(dying, Outcome::stopped);
  if (is_scope(owner)) free_ranks_.push_back(dying.rank);
}

View Model::view() const {
  View seen{.values = {values_[0], values_[1], values_[2], noted()}, .diagnostics = diagnostics_};
  for (const Strand& strand : strands_) {
    for (std::size_t i = 0; i < values_.size(); ++i) seen.values[i] += static_cast<float>(strand.wait.offset[i]);
    if (strand.wait.writing) seen.reach = std::max(seen.reach, strand.wait.course.reach(position(strand, now_)));
  }
  if (values_are_open_) seen.reach = std::numeric_limits<double>::infinity();
  for (const Job& job : jobs_) seen.live += job.outcome ? 0U : 1U;
  for (std::size_t i = 0; i < handle_count; ++i) seen.running[i] = handles_[i] != nullptr && !handles_[i]->outcome;
  return seen;
}

bool Model::holds(const Holder& holder, const Job& job) {
  for (const Holder* above = job.holder; above; above = above->parent) {
    if (above == &holder) return true;
  }
  return false;
}

bool Model::admits(const Holder& holder) {
  return !holder.gone && holder.stopping == 0 && (holder.parent == nullptr || admits(*holder.parent));
}

Model::Job* Model::start(Owner owner, const Work& work) {
  Holder& own = *holder(owner);
  const Handles handles = handles_;
  const auto never_run = [this](Outcome outcome) {
    return &jobs_.emplace_back(Job{.outcome = outcome, .ended_in_start = true});
  };
  if (!admits(own)) return never_run(Outcome::stopped);
  if (work.length < 0) {
    ++diagnostics_;
    return never_run(Outcome::failed);
  }
  if (is_slot(owner)) stop_all(own, Outcome::replaced);
  if (!admits(own)) return never_run(Outcome::stopped);

  Job& job = jobs_.emplace_back(Job{.holder = &own});
  job.root = &strands_.emplace_back(Strand{.job = &job});
  launch(*job.root, work, handles);
  job.ended_in_start = job.outcome.has_value();
  return &job;
}

bool Model::end_job(Job* job, Outcome outcome) {
  if (!job || job->outcome) return false;
  job->outcome = outcome;
  while (Strand* waiter = first([job](const Strand& strand) { return strand.wait.awaited == job; })) {
    waiter->wait.awaited = nullptr;
    waiter->wait.reply = {static_cast<double>(outcome)};
    outcome == Outcome::completed ? wake_soon(*waiter) : queue(*waiter, Turn::before_update);
  }
  job->is_halting = true;
  halt({job->root}, outcome == Outcome::replaced);
  job->is_halting = false;
  unwind(*job->root);
  return true;
}

// Open: the scheduler's own jobs go first, and then those of each scope, oldest first.
bool Model::stop_all(Holder& holder, Outcome outcome) {
  bool any = false;
  ++holder.stopping;
  for (std::size_t rank = 0; rank <= 2; ++rank) {
    for (std::size_t i = 0; i < jobs_.size(); ++i) {  // NOLINT(modernize-loop-convert): destructors add jobs
      if (holds(holder, jobs_[i]) && jobs_[i].holder->rank == rank) any = end_job(&jobs_[i], outcome) || any;
    }
  }
  --holder.stopping;
  return any;
}

}  // namespace cotween::model
