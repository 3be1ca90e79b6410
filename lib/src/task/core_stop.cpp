// Ending jobs and branches. First everything in the tree is doomed, which runs none of the user's code, so that nothing
// in it can resume. Then it is destroyed from the leaves up, in a loop. A busy node is left for whoever made it busy.

#include "task/core.hpp"

namespace cotween::detail {

void Core::wake_waiters(Node& job, Outcome outcome) {
  Link& waiters = nodes.extras(job).waiters;
  while (!waiters.alone()) {
    auto& wait = static_cast<JobWait&>(waiters.next());
    wait.leave();
    wait.outcome = outcome;
    if (outcome == Outcome::completed) {
      wake_soon(*wait.node);
    } else {
      wake_next_update(*wait.node);
    }
  }
}

inline void Core::destroy_frames(Node& node) {
  node.flags.busy = true;
  node.waits_for = WaitKind::nothing;
  while (node.frame) std::exchange(node.frame, node.frame->parent)->coroutine().destroy();
}

void Core::end_job(Node& job, Outcome outcome) {
  if (!job.flags.live) return;
  job.flags.live = false;
  nodes.leave(owners[job.parent].first_job, job);
  --live_;
  // These kinds of wait hold nothing but a place in a queue.
  const bool simple = job.waits_for <= WaitKind::delay && !is_busy(job);
  if (!simple || job.flags.starting || job.flags.has_extras || observer.get()) {
    note_end(job, outcome);
    return;
  }
  dequeue(job);
  destroy_frames(job);
  nodes.release(job);
}

void Core::note_end(Node& job, Outcome outcome) {
  if (job.flags.starting) {
    Birth* birth = births_;
    while (birth->job != &job) birth = birth->outer;
    birth->job = nullptr;
    birth->outcome = outcome;
  }
  if (job.flags.has_extras) wake_waiters(job, outcome);
  if (!observer.get()) {
    tear_down(job, outcome);
    return;
  }
  const std::string name = nodes.peek_extras(job).name;
  const JobLabel label{handle_of(job), name, job.where};
  tear_down(job, outcome);
  if (observer.get()) observer.get()->on_end(label, outcome);
}

void Core::tear_down(Node& job, Outcome outcome) {
  const Ending ending = outcome == Outcome::replaced ? Ending::overtaken : Ending::stopped;
  if (job.has_group()) {
    const std::size_t first_leaf = doomed_leaves_.size();
    doom_tree(job);
    destroy_doomed(first_leaf, ending);
  } else {
    doom(job);
    cancel_driven(job, ending);
    reap(job);
  }
}

void Core::replace_job(Node& job, Replacement replacement) {
  const Handle handle = handle_of(job);
  announce(job, replacement);
  if (find(handle)) end_job(job, Outcome::replaced);
}

void Core::announce(Node& older_job, Replacement& replacement) {
  if (!observer.get()) return;
  const Hold hold{*this, older_job};
  replacement.older_job = label_of(older_job);
  observer.get()->on_replace(replacement);
}

void Core::doom(Node& node) {
  node.flags.doomed = true;
  disturbed_ = true;
  dequeue(node);
  if (node.waits_for == WaitKind::job || node.waits_for == WaitKind::event) {
    node.listener->leave();
    node.waits_for = WaitKind::nothing;
  }
}

void Core::doom_tree(Node& top) {
  for (Node* node = &top; node; node = nodes.after(*node, top)) {
    doom(*node);
    if (node->first_branch() == 0) doomed_leaves_.push_back({node->id, node->generation});
  }
}

void Core::cancel_driven(Node& node, Ending ending) const {
  if (node.waits_for != WaitKind::tween) return;
  const bool was_busy = node.flags.busy;
  node.flags.busy = true;
  driver->cancel(node, ending);
  node.flags.busy = was_busy;
}

void Core::destroy_doomed(std::size_t first_leaf, Ending ending) {
  const std::size_t end = doomed_leaves_.size();
  const auto each_leaf = [&](auto action) {
    for (std::size_t i = first_leaf; i < end; ++i) {
      if (Node* const leaf = nodes.find(doomed_leaves_[i].id, doomed_leaves_[i].generation)) action(*leaf);
    }
  };
  // Tweens go first: their targets may live in any of the frames.
  each_leaf([&](Node& leaf) { cancel_driven(leaf, ending); });
  each_leaf([&](Node& leaf) { reap(leaf); });
  doomed_leaves_.resize(first_leaf);
}

/// Gives false if the parent ended meanwhile, and may be gone.
bool Core::stop_branches(Node& parent, std::size_t from_index, Ending ending) {
  const NodeId first = parent.first_branch();
  if (first == 0) return true;
  const Hold hold{*this, parent};
  const std::size_t first_leaf = doomed_leaves_.size();
  for (NodeId id = first; id != 0; id = nodes.following(first, id)) {
    if (nodes[id].place.index >= from_index) doom_tree(nodes[id]);
  }
  destroy_doomed(first_leaf, ending);
  return !parent.flags.doomed;
}

void Core::reap(Node& node) {
  for (Node* at = &node; at->flags.doomed && !is_busy(*at) && at->first_branch() == 0;) {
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

bool Core::stop(Handle handle) {
  Node* const job = find(handle);
  if (!job) return false;
  prefetch_frame(job->frame);
  const Activation activation{*this};
  end_job(*job, Outcome::stopped);
  return true;
}

void Core::stop_jobs_of(OwnerId owner) {
  const Activation activation{*this};
  Owner* state = owners.find(owner);
  if (state) ++state->stopping;
  for (; state && state->first_job != 0; state = owners.find(owner)) end_job(nodes[state->first_job], Outcome::stopped);
  if (state) --state->stopping;
}

void Core::stop_all() {
  const Activation activation{*this};
  ++stopping_;
  for (std::uint32_t index = 0; index < owners.size() && live_ > 0; ++index) {
    stop_jobs_of({index, owners[index].generation});
  }
  --stopping_;
}

}  // namespace cotween::detail
