#include "task/jobs.hpp"

#include <atomic>
#include <string>

#include "task/core.hpp"

namespace cotween::detail {
namespace {

constinit std::atomic<std::uint32_t> schedulers_made{0};

}  // namespace

Jobs::Jobs(Core& core) : core_(&core), scheduler_id_(schedulers_made.fetch_add(1, std::memory_order_relaxed) + 1) {}

JobLabel Jobs::label_of(const Node& job) const {
  return {handle_of(job), core_->nodes.peek_extras(job).name, job.where};
}

COTWEEN_HOT Node* Jobs::find_live(Handle handle) const {
  Node* const node =
      handle.scheduler() == scheduler_id_ ? core_->nodes.find(handle.index(), handle.generation()) : nullptr;
  return node && node->flags.live ? node : nullptr;
}

Node* Jobs::find(Handle handle) const { return find_live(handle); }

Outcome Jobs::past_outcome(Handle handle) const {
  return handle.scheduler() == scheduler_id_ ? handle.outcome() : Outcome::already_ended;
}

bool Jobs::admits(OwnerId owner) {
  const Owner* const state = owners.find(owner);
  return stopping_ == 0 && state != nullptr && state->stopping == 0;
}

Node& Jobs::create(const Launch& launch) {
  Node& job = core_->nodes.acquire();
  job.where = launch.where;
  if (!launch.name.empty()) [[unlikely]]
    core_->nodes.extras(job).name = launch.name;
  return job;
}

COTWEEN_HOT Handle Jobs::admit_and_run(Node& job, OwnerId owner, const Launch& launch) {
  Core& core = *core_;
  const std::uint32_t generation = job.generation;
  Owner& state = owners[owner.index];
  core.nodes.join(state.first_job, job);
  job.parent = owner.index;
  Node::Flags flags = job.flags;
  flags.paced = state.pace != Pace{} || flags.paused || flags.has_speed;
  flags.live = true;
  flags.starting = true;
  job.flags = flags;
  ++live_;

  Start start{&job, starts_};
  starts_ = &start;
  if (Observer* const listener = core.reporter.observer()) [[unlikely]] {
    const BusyGuard guard{core, job};
    listener->on_start(label_of(job));
  }
  if (start.job) core.runner.begin_job(job, launch);
  starts_ = start.outer;

  if (start.job) job.flags.starting = false;
  return {job.id, generation, scheduler_id_, start.outcome};
}

Handle Jobs::turn_away(Node& job, Outcome outcome) {
  const Handle handle{job.id, job.generation, scheduler_id_, outcome};
  if (Observer* const listener = core_->reporter.observer()) listener->on_start(label_of(job));
  if (Observer* const listener = core_->reporter.observer()) listener->on_end(label_of(job), outcome);
  core_->nodes.release(job);
  return handle;
}

Handle Jobs::run(Node& job, OwnerId owner, const Launch& launch) { return admit_and_run(job, owner, launch); }

Handle start_job(Core& core, OwnerId owner, const Launch& launch) {
  const Activation activation{core};
  Jobs& jobs = core.jobs;
  Node& job = jobs.create(launch);
  return jobs.admits(owner) ? jobs.admit_and_run(job, owner, launch) : jobs.turn_away(job, Outcome::stopped);
}

void Jobs::wake_waiters(Node& job, Outcome outcome) {
  Link& waiters = core_->nodes.extras(job).waiters;
  while (!waiters.alone()) {
    auto& wait = static_cast<JobWait&>(waiters.next());
    wait.leave();
    wait.outcome = outcome;
    if (outcome == Outcome::completed) {
      core_->agenda.wake_soon(*wait.node);
    } else {
      core_->agenda.wake_next_update(*wait.node);
    }
  }
}

COTWEEN_HOT void Jobs::leave_and_end(Node& job, Outcome outcome) {
  Core& core = *core_;
  COTWEEN_ASSERT(core.is_in_use() && !job.flags.is_branch && !job.flags.doomed);
  job.flags.live = false;
  core.nodes.leave(owners[job.parent].first_job, job);
  --live_;
  // These kinds of wait hold nothing but a place in a queue.
  const bool simple = job.waits_for <= WaitKind::delay && !core.nodes.is_busy(job);
  if (!simple || job.flags.starting || job.flags.has_extras || core.reporter.observer()) {
    note_end(job, outcome);
    return;
  }
  core.agenda.dequeue(job);
  Teardown::destroy_frames(job);
  core.nodes.release(job);
}

void Jobs::end(Node& job, Outcome outcome) {
  if (job.flags.live) leave_and_end(job, outcome);
}

void Jobs::note_end(Node& job, Outcome outcome) {
  if (job.flags.starting) {
    Start* start = starts_;
    while (start->job != &job) start = start->outer;
    start->job = nullptr;
    start->outcome = outcome;
  }
  if (job.flags.has_extras) wake_waiters(job, outcome);
  const Ending ending = outcome == Outcome::replaced ? Ending::overtaken : Ending::stopped;
  if (!core_->reporter.observer()) {
    core_->teardown.tear_down(job, ending);
    return;
  }
  const std::string name = core_->nodes.peek_extras(job).name;
  const JobLabel label{handle_of(job), name, job.where};
  core_->teardown.tear_down(job, ending);
  if (Observer* const listener = core_->reporter.observer()) listener->on_end(label, outcome);
}

bool Jobs::outlives_announcement(Node& job, const Node& newer) {
  const Handle handle = handle_of(job);
  Replacement replacement{Replacement::Cause::slot, {}, label_of(newer), job.where, newer.where};
  announce(job, replacement);
  return find(handle) != nullptr;
}

void Jobs::replace(Node& job, const Node& newer) {
  if (!core_->reporter.observer() || outlives_announcement(job, newer)) leave_and_end(job, Outcome::replaced);
}

void Jobs::announce(Node& older_job, Replacement& replacement) {
  Observer* const listener = core_->reporter.observer();
  if (!listener) return;
  const BusyGuard guard{*core_, older_job};
  replacement.older_job = label_of(older_job);
  listener->on_replace(replacement);
}

bool Jobs::stop(Handle handle) {
  Node* const job = find_live(handle);
  if (!job) [[unlikely]] {
    core_->teardown.silence([handle](Handle ending, std::uint32_t) { return ending == handle; });
    return false;
  }
  prefetch_frame(job->frame);
  const Activation activation{*core_};
  leave_and_end(*job, Outcome::stopped);
  return true;
}

void Jobs::stop_next_update(Node& job) {
  if (!job.flags.live || std::exchange(core_->nodes.extras(job).stops_next_update, true)) return;
  due_to_stop_.push_back(handle_of(job));
  core_->paces.set(job, core_->paces.own(job));
}

void Jobs::stop_those_due() {
  // NOLINTNEXTLINE(modernize-loop-convert): destructors may add to it
  for (std::size_t i = 0; i < due_to_stop_.size(); ++i) stop(due_to_stop_[i]);
  due_to_stop_.clear();
}

void Jobs::stop_jobs_of(OwnerId owner) {
  const Activation activation{*core_};
  core_->teardown.silence([owner](Handle, std::uint32_t index) { return index == owner.index; });
  Owner* state = owners.find(owner);
  if (state) ++state->stopping;
  for (; state && state->first_job != 0; state = owners.find(owner)) {
    end(core_->nodes[state->first_job], Outcome::stopped);
  }
  if (state) --state->stopping;
}

void Jobs::stop_all() {
  const Activation activation{*core_};
  core_->teardown.silence([](Handle, std::uint32_t) { return true; });
  ++stopping_;
  for (std::uint32_t index = 0; index < owners.size() && live_ > 0; ++index) {
    stop_jobs_of({index, owners[index].generation});
  }
  --stopping_;
}

void Jobs::close() {
  closed_ = true;
  ++stopping_;
  stop_all();
}

}  // namespace cotween::detail
