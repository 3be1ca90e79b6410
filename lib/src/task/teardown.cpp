#include "task/teardown.hpp"

#include "task/core.hpp"

namespace cotween::detail {

void Teardown::tear_down(Node& job, Ending ending) {
  COTWEEN_ASSERT(!job.flags.live);
  if (job.has_group()) {
    const std::size_t first_leaf = doomed_leaves_.size();
    doom_tree(job);
    destroy_doomed(job, first_leaf, ending);
  } else {
    doom(job);
    cancel_driven(job, ending);
    reap(job);
  }
}

void Teardown::doom(Node& node) {
  COTWEEN_ASSERT(core_->is_in_use());
  node.flags.doomed = true;
  core_->agenda.dequeue(node);
  if (node.listens()) {
    node.listener->leave();
    node.waits_for = WaitKind::nothing;
  }
}

void Teardown::doom_tree(Node& top) {
  for (Node* node = &top; node; node = core_->nodes.after(*node, top)) {
    doom(*node);
    if (node->first_branch() == 0) doomed_leaves_.push_back({node->id, node->generation});
  }
}

void Teardown::cancel_driven(Node& node, Ending ending) const {
  if (!node.is_driven()) return;
  const bool was_busy = node.flags.busy;
  node.flags.busy = true;
  core_->driver->cancel(node, ending);
  COTWEEN_ASSERT(!node.is_driven());
  node.flags.busy = was_busy;
}

void Teardown::destroy_doomed(const Node& job, std::size_t first_leaf, Ending ending) {
  const std::size_t end = doomed_leaves_.size();
  const auto each_leaf = [&](auto action) {
    for (std::size_t i = first_leaf; i < end; ++i) {
      if (Node* const leaf = core_->nodes.find(doomed_leaves_[i].id, doomed_leaves_[i].generation)) action(*leaf);
    }
  };
  // Plain writes go before setters, and setters before the frames: each may destroy what the one before uses.
  each_leaf([&](Node& leaf) {
    if (leaf.is_driven() && !core_->driver->calls_user_code(leaf)) cancel_driven(leaf, ending);
  });
  InProgress call{core_->jobs.handle_of(job), job.parent, ending, in_progress_};
  in_progress_ = &call;
  each_leaf([&](Node& leaf) { cancel_driven(leaf, call.ending); });
  in_progress_ = call.outer;
  each_leaf([&](Node& leaf) { reap(leaf); });
  doomed_leaves_.resize(first_leaf);
}

bool Teardown::stop_branches(Node& parent, std::size_t from_index, Ending ending) {
  const NodeTable& nodes = core_->nodes;
  const NodeId first = parent.first_branch();
  if (first == 0) return true;
  // From the back, so that the cost is that of the branches that stop.
  NodeId lowest = 0;
  for (NodeId id = nodes[first].previous; lowest != first && nodes[id].place.index >= from_index;) {
    lowest = std::exchange(id, nodes[id].previous);
  }
  const BusyGuard guard{*core_, parent};
  const std::size_t first_leaf = doomed_leaves_.size();
  for (NodeId id = lowest; id != 0; id = nodes.following(first, id)) doom_tree(nodes[id]);
  destroy_doomed(nodes.root_of(parent), first_leaf, ending);
  return !parent.flags.doomed;
}

void Teardown::reap(Node& node) {
  NodeTable& nodes = core_->nodes;
  for (Node* at = &node; at->flags.doomed && !nodes.is_busy(*at) && at->first_branch() == 0;) {
    doom(*at);  // Its wait may have gone on beginning after it was doomed.
    cancel_driven(*at, Ending::stopped);
    destroy_frames(*at);
    if (!at->flags.is_branch) {
      nodes.release(*at);
      return;
    }
    Node& parent = nodes[at->parent];
    nodes.leave(parent.group->first_branch, *at);
    nodes.release(*at);
    at = &parent;
  }
}

}  // namespace cotween::detail
