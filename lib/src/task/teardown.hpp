#pragma once

#include <concepts>
#include <cstdint>
#include <vector>

#include "cotween/task/handle.hpp"
#include "task/driver.hpp"
#include "task/node.hpp"

namespace cotween::detail {

/// Destroys jobs and branches. First everything in the tree is doomed, which runs none of the user's code, so that
/// nothing in it can resume. Then it is destroyed from the leaves up, in a loop. A busy node is left for whoever made
/// it busy.
class Teardown {
 public:
  explicit Teardown(Core& core) : core_(&core) {}

  /// For a job that is no longer live.
  void tear_down(Node& job, Ending ending);
  /// Stops the branches from `from_index` on. Gives false if the parent ended meanwhile, and may be gone.
  bool stop_branches(Node& parent, std::size_t from_index, Ending ending);
  /// Destroys a doomed node unless it is busy or has branches, and then its parents likewise.
  void reap(Node& node);

  /// A job that is being replaced may still have setters to call, and one of them may destroy what the others use.
  /// So stopping it, which `is_stopped(handle, owner's index)` tells, cancels those calls.
  template <std::predicate<Handle, std::uint32_t> Test>
  void silence(Test is_stopped) {
    for (InProgress* call = in_progress_; call; call = call->outer) {
      if (is_stopped(call->job, call->owner)) call->ending = Ending::stopped;
    }
  }

  static void destroy_frames(Node& node) {
    node.flags.busy = true;
    node.waits_for = WaitKind::nothing;
    while (node.frame) std::exchange(node.frame, node.frame->parent)->coroutine().destroy();
  }

 private:
  struct Leaf {
    NodeId id;
    std::uint32_t generation;
  };

  struct InProgress {
    Handle job;
    std::uint32_t owner;
    Ending ending;
    InProgress* outer;
  };

  void doom(Node& node);
  void doom_tree(Node& top);
  void cancel_driven(Node& node, Ending ending) const;
  void destroy_doomed(const Node& job, std::size_t first_leaf, Ending ending);

  Core* core_;
  std::vector<Leaf> doomed_leaves_;  ///< A stack: each teardown in progress owns the part above where it began.
  InProgress* in_progress_ = nullptr;
};

}  // namespace cotween::detail
