// Starting jobs.

#include "task/core.hpp"

namespace cotween::detail {

bool Core::admits(OwnerId owner) {
  const Owner* const state = owners.find(owner);
  return !closing_ && stopping_ == 0 && state != nullptr && state->stopping == 0;
}

Node& Core::create_job(const Launch& launch) {
  Node& job = nodes.acquire();
  job.where = launch.where;
  if (!launch.name.empty()) [[unlikely]]
    nodes.extras(job).name = launch.name;
  return job;
}

COTWEEN_HOT void Core::begin_job(Node& job, const Launch& launch) {
  Frame* const task = launch.call ? launch.call->release() : nullptr;
  if (!task) {
    context_.awaited = &launch.wait;
    drive({&job, Turn::Act::begin});
    return;
  }
  // The same as `drive`, with a short cut for a task whose first wait is for a frame.
  Node* const outer = running_;
  push_frame(job, *task);
  enter_task(job);
  running_ = outer;
  if (context_.request == Request::next_frame && !job.flags.doomed) {
    job.flags.busy = false;
    wait_for_next_frame(job);
  } else {
    drive({&job, Turn::Act::serve});
  }
}

COTWEEN_HOT Handle Core::admit_and_run(Node& job, OwnerId owner, const Launch& launch) {
  Handle handle = handle_of(job);
  Owner& state = owners[owner.index];
  nodes.join(state.first_job, job);
  job.parent = owner.index;
  Node::Flags flags = job.flags;
  flags.paced = state.paused || state.speed != 1;
  flags.live = true;
  flags.starting = true;
  job.flags = flags;
  ++live_;

  Birth birth{&job, births_};
  births_ = &birth;
  if (Observer* const listener = observer.get()) [[unlikely]] {
    const Hold hold{*this, job};
    listener->on_start(label_of(job));
  }
  if (birth.job) begin_job(job, launch);
  births_ = birth.outer;

  if (birth.job) job.flags.starting = false;
  handle.outcome_ = static_cast<std::uint32_t>(birth.outcome);
  return handle;
}

Handle Core::turn_away(Node& job, Outcome outcome) {
  Handle handle = handle_of(job);
  handle.outcome_ = static_cast<std::uint32_t>(outcome);
  if (observer.get()) observer.get()->on_start(label_of(job));
  if (observer.get()) observer.get()->on_end(label_of(job), outcome);
  nodes.release(job);
  return handle;
}

Handle Core::run_job(Node& job, OwnerId owner, const Launch& launch) { return admit_and_run(job, owner, launch); }

Handle start_job(Core& core, OwnerId owner, const Launch& launch) {
  const Core::Activation activation{core};
  Node& job = core.create_job(launch);
  return core.admits(owner) ? core.admit_and_run(job, owner, launch) : core.turn_away(job, Outcome::stopped);
}

}  // namespace cotween::detail
