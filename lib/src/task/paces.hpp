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

  /// Sets the node's timer, in seconds of its job's time from this moment.
  void arm(Node& node, const HeldTimer& timer);
  /// From 0 to 1, for a node that has such a timer.
  [[nodiscard]] double timer_progress(const Node& node) const;

 private:
  [[nodiscard]] COTWEEN_COLD Pace combined(const Node& node) const;
  void freeze(Node& job, Pace next);
  void thaw(Node& job);

  Core* core_;
  std::vector<double> speeds_;  ///< By node.
};

}  // namespace cotween::detail
