// Starting jobs.

#include "task/core.hpp"

namespace cotween::detail {

bool Core::admits(OwnerId owner) {
  const Owner* const state = owners.find(owner);
  return !closing_ && stopping_ == 0 && state && state->stopping == 0;
}

Node& Core::create_job(const Launch& launch) {
  Node& job = nodes.acquire();
  job.where = launch.where;
  if (!launch.name.empty()) nodes.extras(job).name = launch.name;
  return job;
}

Handle Core::run_job(Node& job, OwnerId owner, Wait& wait) {
  Handle handle = handle_of(job);
  Owner& state = owners[owner.index];
  nodes.join(state.first_job, job);
  job.parent = owner.index;
  job.flags.paced = state.paused || state.speed != 1;
  job.flags.live = true;
  job.flags.starting = true;
  ++live_;

  Birth birth{&job, births_};
  births_ = &birth;
  if (Observer* const listener = observer.get()) {
    const Hold hold{*this, job};
    listener->on_start(label_of(job));
  }
  if (birth.job) drive({&job, Turn::Act::begin, &wait});
  births_ = birth.outer;

  if (birth.job) job.flags.starting = false;
  handle.outcome_ = birth.outcome;
  return handle;
}

Handle Core::turn_away(Node& job, Outcome outcome) {
  Handle handle = handle_of(job);
  handle.outcome_ = outcome;
  if (observer.get()) observer.get()->on_start(label_of(job));
  if (observer.get()) observer.get()->on_end(label_of(job), outcome);
  nodes.release(job);
  return handle;
}

Handle start_job(Core& core, OwnerId owner, const Launch& launch) {
  const Core::Activation activation{core};
  Node& job = core.create_job(launch);
  return core.admits(owner) ? core.run_job(job, owner, launch.wait) : core.turn_away(job, Outcome::stopped);
}

}  // namespace cotween::detail
