#pragma once

#include <cstdint>
#include <exception>
#include <limits>

#include "task/node.hpp"
#include "task/runner.hpp"

namespace cotween::detail {

/// Begins the branches of `all` and `race`, and decides when each group is over.
class Groups {
 public:
  explicit Groups(Core& core) : core_(&core) {}

  /// Begins the parent's next branch.
  Turn launch(Node& parent);
  /// What follows once a node has begun to wait: its next sibling, if that has yet to begin.
  [[nodiscard]] Turn after_suspending(const Node& node) const;
  Turn branch_finished(Node& branch, const std::exception_ptr& exception);
  /// For a race that was put off, when its turn comes. True if it was put off once more.
  bool postpones_again(Node& parent) { return postpone(parent, Asked::again, Queue::none); }
  /// Stops the branches that are left, and resumes the parent.
  Turn conclude(Node& parent);

  /// Call before the deadlines of a frame are served.
  void forget_verdicts() { verdict_key_ = std::numeric_limits<double>::lowest(); }

 private:
  enum class Asked : std::uint8_t { first, again };
  /// When a branch that would win a tie may yet end.
  enum class Rival : std::uint8_t { none, soon, later_in_stage };

  bool postpone(Node& parent, Asked asked, Queue waited_in);
  [[nodiscard]] Rival find_rival(const Node& parent, Asked asked, Rival enough) const;
  [[nodiscard]] double end_of_ties() const;

  Core* core_;
  double verdict_key_ = 0;  ///< Of the race that was last put off, while deadlines are served.
};

}  // namespace cotween::detail
