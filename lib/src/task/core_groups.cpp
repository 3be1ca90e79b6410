// The branches of `all` and `race`.

#include "task/core.hpp"

namespace cotween::detail {

bool Group::accept(Core& core) const {
  if (kind == WaitKind::race && count == 0) {
    core.refuse("race", "the range is empty, so nothing could win; pass at least one job. The job failed.");
    return false;
  }
  for (std::size_t i = 0; i < count; ++i) {
    if (!waits[i]->accept(core)) return false;
  }
  return true;
}

Step Group::begin(Core&, Node& node) {
  node.waits_for = kind;
  node.group = this;
  node.flags.launching = true;
  return Step::waiting;
}

Core::Turn Core::launch(Node& parent) {
  Group& group = *parent.group;
  if (group.begun == group.count) {
    parent.flags.launching = false;
    return group.first_branch == 0 ? Turn{&parent, Turn::Act::conclude} : suspended(parent);
  }
  Node& branch = nodes.acquire();
  branch.flags.is_branch = true;
  branch.flags.paced = parent.flags.paced;
  branch.parent = parent.id;
  branch.place = {nodes.root_of(parent).id, static_cast<std::uint32_t>(group.begun)};
  nodes.join(group.first_branch, branch);
  context_.awaited = group.waits[group.begun++];
  return {&branch, Turn::Act::begin};
}

Core::Turn Core::branch_finished(Node& branch, const std::exception_ptr& exception) {
  Node& parent = nodes[branch.parent];
  Group& group = *parent.group;
  const std::size_t index = branch.place.index;
  nodes.leave(group.first_branch, branch);
  nodes.release(branch);

  const Turn conclusion{&parent, Turn::Act::conclude};
  if (exception) {
    group.exception = exception;
    return conclusion;
  }
  if (group.kind == WaitKind::all) {
    if (parent.flags.launching) return {&parent, Turn::Act::launch};
    return group.first_branch == 0 ? conclusion : Turn{};
  }
  group.winner = index;
  dequeue(parent);
  if (parent.flags.launching || !postpone_verdict(parent, Asked::first)) return conclusion;
  stop_branches(parent, index, Ending::overtaken);
  return {};
}

/// The lowest index wins a tie. So if a lower branch may yet end at this moment, the race is decided after its turn.
/// It is asked again then, since that branch may have put off a race of its own. Only the first time do waits for jobs
/// and events count, or two races could each make way for the other for ever.
bool Core::postpone_verdict(Node& parent, Asked asked) {
  // Verdicts on one moment share a key, so that they come in the order that they were put off.
  const double ties_end = fired_.key <= verdict_key_ ? verdict_key_ : fired_.key + slack_of(fired_.length);
  const auto is_tied = [&](const Timer* timer) { return timer && timer->key <= ties_end; };
  const bool may_hear = asked == Asked::first && pace_of(parent).rate() > 0;
  bool later_in_stage = false;
  bool soon = false;
  for (const Node* node = nodes.after(parent, parent); node; node = nodes.after(*node, parent)) {
    if (node->parent == parent.id && node->place.index > parent.group->winner) break;
    const bool listens = node->waits_for == WaitKind::job || node->waits_for == WaitKind::event;
    soon = soon || node->queue == lists_.soon().name;
    if (fired_.node) {
      later_in_stage = later_in_stage || (Timers::holds_as_due(*node) && is_tied(&timers.of(*node))) ||
                       (may_hear && listens && is_tied(timers.next_due()));
    } else if (running_list_) {
      later_in_stage = later_in_stage || node->queue == running_list_->name;
    }
  }

  if (later_in_stage || soon) stamp(parent);
  if (later_in_stage && fired_.node) {
    parent.flags.coarse = false;
    Timer verdict = fired_;
    verdict.node = &parent;
    verdict.order = parent.order;
    verdict.key = verdict_key_ = ties_end;
    timers.add_at_key(verdict);
  } else if (later_in_stage) {
    running_list_->append(parent);
  } else if (soon) {
    parent.ticket = relays_;
    lists_.soon().append(parent);
  }
  return later_in_stage || soon;
}

Core::Turn Core::conclude(Node& parent) {
  parent.flags.launching = false;
  dequeue(parent);
  if (!stop_branches(parent, 0, parent.group->exception ? Ending::stopped : Ending::overtaken)) return {};
  context_.exception = std::exchange(parent.group->exception, nullptr);
  return {&parent, Turn::Act::resume};
}

}  // namespace cotween::detail
