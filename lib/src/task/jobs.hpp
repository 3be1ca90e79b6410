#pragma once

#include <cstdint>
#include <vector>

#include "cotween/task/observer.hpp"
#include "task/node.hpp"
#include "task/owners.hpp"

namespace cotween::detail {

/// The live jobs: their handles and owners, and how each starts and ends.
class Jobs {
 public:
  OwnerTable owners;

  explicit Jobs(Core& core);

  [[nodiscard]] std::size_t live() const { return live_; }
  [[nodiscard]] Handle handle_of(const Node& job) const {
    return {job.id, job.generation, scheduler_id_, Outcome::already_ended};
  }
  [[nodiscard]] JobLabel label_of(const Node& job) const;
  /// Null unless the handle names a live job.
  [[nodiscard]] Node* find(Handle handle) const;
  /// What awaiting a handle that names no live job gives.
  [[nodiscard]] Outcome past_outcome(Handle handle) const;

  /// False while the owner is stopping its jobs, and once it is gone.
  [[nodiscard]] bool admits(OwnerId owner);
  /// A job that is not yet live. Pass it to `run` or `turn_away`.
  Node& create(const Launch& launch);
  Handle run(Node& job, OwnerId owner, const Launch& launch);
  COTWEEN_COLD Handle turn_away(Node& job, Outcome outcome);

  /// Does nothing if the job has ended.
  void end(Node& job, Outcome outcome);
  /// Tells the observer that `newer` takes the live job's slot, and ends that as replaced.
  void replace(Node& job, const Node& newer);
  /// Tells the observer. `older_job` is filled in.
  void announce(Node& older_job, Replacement& replacement);
  bool stop(Handle handle);
  /// Runs none of the user's code, and lets the job run no more. `stop_those_due` stops it.
  void stop_next_update(Node& job);
  [[nodiscard]] bool any_due_to_stop() const { return !due_to_stop_.empty(); }
  void stop_those_due();
  void stop_jobs_of(OwnerId owner);
  void stop_all();
  /// Stops every job, and refuses all later ones.
  void close();
  [[nodiscard]] bool is_closed() const { return closed_; }

 private:
  friend Handle start_job(Core& core, OwnerId owner, const Launch& launch);

  /// A call to `run` in progress, which must learn how its job ended.
  struct Start {
    const Node* job;
    Start* outer;
    Outcome outcome = Outcome::already_ended;
  };

  [[nodiscard]] Node* find_live(Handle handle) const;
  Handle admit_and_run(Node& job, OwnerId owner, const Launch& launch);
  void leave_and_end(Node& job, Outcome outcome);
  COTWEEN_COLD void note_end(Node& job, Outcome outcome);
  COTWEEN_COLD bool outlives_announcement(Node& job, const Node& newer);
  void wake_waiters(Node& job, Outcome outcome);

  Core* core_;
  Start* starts_ = nullptr;
  std::vector<Handle> due_to_stop_;
  std::size_t live_ = 0;
  std::uint32_t scheduler_id_;
  std::uint32_t stopping_ = 0;  ///< How many calls are stopping all jobs. `close` counts for good.
  bool closed_ = false;
};

}  // namespace cotween::detail
