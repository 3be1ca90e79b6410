#pragma once

#include <vector>

#include "task/node.hpp"
#include "task/owners.hpp"

namespace cotween::detail {

/// Pause and speed. A change first freezes the job's timers at the old pace, and then sets them again at the new one.
class Paces {
 public:
  explicit Paces(Core& core) : core_(&core) {}

  /// That of the node's job and its scope together.
  [[nodiscard]] Pace of(const Node& node) const { return node.flags.paced ? combined(node) : Pace{}; }
  [[nodiscard]] Pace own(const Node& job) const {
    return {job.flags.has_speed ? speeds_[job.id] : 1, job.flags.paused};
  }
  void set(Node& job, Pace own_pace);
  void set(OwnerId id, Pace pace);
  /// For a job that has not begun to run.
  void set_own(Node& job, Pace own_pace);

  /// A job that is being skipped must get somewhere, so meanwhile a speed of next to nothing counts as 1.
  void set_skip_mark(Node& job, const SkipMark& mark);

  /// Takes the node's timer off its clock, and keeps it in its `Extras` until the job's pace or mark is next set.
  void hold(Node& node, double rate);
  /// Sets the node's timer, in seconds of its job's time from this moment.
  void arm(Node& node, const HeldTimer& timer);
  /// From 0 to 1, for a node that has such a timer.
  [[nodiscard]] double timer_progress(const Node& node) const;
  /// The same in seconds of its job's time.
  [[nodiscard]] double timer_played(const Node& node) const;

 private:
  [[nodiscard]] COTWEEN_COLD Pace combined(const Node& node) const;
  [[nodiscard]] const SkipMark& mark_of(const Node& job) const;
  void freeze(Node& job, Pace next);
  void thaw(Node& job);

  Core* core_;
  std::vector<double> speeds_;  ///< By node.
};

}  // namespace cotween::detail
