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
  /// How a race that a branch has just won looks for ties: `again` once that branch has made way for them.
  Round verdict_round = Round::first;

  explicit Groups(Core& core) : core_(&core) {}

  /// Begins the parent's next branch.
  Turn launch(Node& parent);
  /// What follows once a node has begun to wait: its next sibling, if that has yet to begin.
  [[nodiscard]] Turn after_suspending(const Node& node) const;
  Turn branch_finished(Node& branch, const std::exception_ptr& exception);
  /// For a race that was put off, when its turn comes. True if it was put off once more.
  bool postpones_again(Node& parent) { return postpone(parent, Round::again, Queue::none); }
  /// For a branch that is about to take an item from a queue, and so must not lose a tie afterwards. True if it was put
  /// off until the branches that would win one have had their turn.
  bool makes_way(Node& taker);
  /// Stops the branches that are left, and resumes the parent.
  Turn conclude(Node& parent);

  /// Call before the deadlines of a frame are served.
  void forget_verdicts() { verdict_key_ = std::numeric_limits<double>::lowest(); }

 private:
  /// When a branch that would win a tie may yet end.
  enum class Rival : std::uint8_t { none, soon, later_in_stage };

  bool postpone(Node& parent, Round round, Queue waited_in);
  [[nodiscard]] Rival find_rival(const Node& parent, std::size_t index, Round round, Rival enough) const;
  void put_off(Node& node, Rival rival);
  [[nodiscard]] bool serves_deadlines() const;
  [[nodiscard]] double end_of_ties() const;

  Core* core_;
  double verdict_key_ = 0;  ///< Of the race that was last put off, while deadlines are served.
};

}  // namespace cotween::detail
