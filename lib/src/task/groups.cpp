#include "task/groups.hpp"

#include <algorithm>

#include "task/core.hpp"
#include "task/skip.hpp"

namespace cotween::detail {

bool Group::accept(Core& core) const {
  if (kind == WaitKind::race && count == 0) {
    core.runner.refuse("race", "the range is empty, so nothing could win; pass at least one job. The job failed.");
    return false;
  }
  for (std::size_t i = 0; i < count; ++i) {
    if (!waits[i]->accept(core)) return false;
  }
  return true;
}

Step Group::begin(Core& core, Node& node) {
  since = core.agenda.moment().real;
  node.waits_for = kind;
  node.group = this;
  node.flags.launching = true;
  return Step::waiting;
}

Turn Groups::launch(Node& parent) {
  NodeTable& nodes = core_->nodes;
  Group& group = *parent.group;
  if (group.begun == group.count) {
    parent.flags.launching = false;
    return group.first_branch == 0 ? Turn{&parent, Turn::Act::conclude} : after_suspending(parent);
  }
  Node& branch = nodes.acquire();
  branch.flags.is_branch = true;
  branch.flags.paced = parent.flags.paced;
  branch.parent = parent.id;
  branch.place = {nodes.root_of(parent).id, static_cast<std::uint32_t>(group.begun)};
  nodes.join(group.first_branch, branch);
  core_->runner.context.awaited = group.waits[group.begun++];
  return {&branch, Turn::Act::begin};
}

Turn Groups::after_suspending(const Node& node) const {
  if (!node.flags.is_branch || !core_->nodes[node.parent].flags.launching) return {};
  return {&core_->nodes[node.parent], Turn::Act::launch};
}

Turn Groups::branch_finished(Node& branch, const std::exception_ptr& exception) {
  Node& parent = core_->nodes[branch.parent];
  COTWEEN_ASSERT(parent.has_group() && !parent.flags.doomed);
  Group& group = *parent.group;
  const std::size_t index = branch.place.index;
  core_->nodes.leave(group.first_branch, branch);
  core_->nodes.release(branch);

  const Turn conclusion{&parent, Turn::Act::conclude};
  if (exception) {
    group.exception = exception;
    return conclusion;
  }
  if (group.kind == WaitKind::all) {
    if (parent.flags.launching) return {&parent, Turn::Act::launch};
    return group.first_branch == 0 ? conclusion : Turn{};
  }
  COTWEEN_ASSERT(index < group.winner);
  group.winner = index;
  const Queue waited_in = parent.queue;
  core_->agenda.dequeue(parent);
  if (parent.flags.launching || !postpone(parent, verdict_round, waited_in)) return conclusion;
  core_->teardown.stop_branches(parent, index, Ending::overtaken);
  return {};
}

/// A skip has a list for its deadlines, like a stage, and may itself be inside one of the frame's.
bool Groups::serves_deadlines() const { return core_->agenda.fired().node != nullptr && core_->skip == nullptr; }

/// Verdicts on one moment share a key, so that they come in the order that they were put off.
double Groups::end_of_ties() const {
  const Timer& fired = core_->agenda.fired();
  return fired.key <= verdict_key_ ? verdict_key_ : fired.key + slack_of(fired.length);
}

/// Looks from the branch `index` downwards, and no further than it must. What it passes is stopped when a lower branch
/// wins, so ties in any order cost the same.
Groups::Rival Groups::find_rival(const Node& parent, std::size_t index, Round round, Rival enough) const {
  const NodeTable& nodes = core_->nodes;
  Agenda& agenda = core_->agenda;
  const WaitList* const running = core_->steps.running_list();
  const double ties_end = end_of_ties();
  const auto is_tied = [&](const Timer* timer) { return timer && timer->key <= ties_end; };
  // Only the first time do waits for jobs and events count, or two races could each make way for the other for ever.
  const bool may_hear = round == Round::first && core_->paces.of(parent).rate() > 0;
  const auto ends_later_in_stage = [&](const Node& node) {
    if (core_->skip && may_hear && node.listens()) return core_->skip->has_tied_deadlines();
    if (!serves_deadlines()) return running && node.queue == running->name;
    return (Timers::holds_as_due(node) && is_tied(&agenda.timers.of(node))) ||
           (may_hear && node.listens() && is_tied(agenda.timers.next_due()));
  };

  Rival found = Rival::none;
  const NodeId first = parent.first_branch();
  for (NodeId id = first; id != 0 && found < enough;) {
    const Node& branch = nodes[nodes[id].previous];
    id = branch.id == first ? 0 : branch.id;
    if (branch.place.index >= index) continue;
    for (const Node* node = &branch; node; node = nodes.after(*node, branch)) {
      if (node->queue == agenda.lists.soon().name) found = std::max(found, Rival::soon);
      if (ends_later_in_stage(*node)) return Rival::later_in_stage;
    }
  }
  return found;
}

/// The lowest index wins a tie. So if a lower branch may yet end at this moment, the race is decided after its turn.
/// It is asked again then, since that branch may have put off a race of its own.
bool Groups::postpone(Node& parent, Round round, Queue waited_in) {
  // A race that was to be decided soon has been searched for later rivals already.
  const Rival enough = waited_in == core_->agenda.lists.soon().name ? Rival::soon : Rival::later_in_stage;
  const Rival rival = find_rival(parent, parent.group->winner, round, enough);
  if (rival != Rival::none) put_off(parent, rival);
  return rival != Rival::none;
}

bool Groups::makes_way(Node& taker) {
  NodeTable& nodes = core_->nodes;
  std::optional<Round>& taking = nodes.extras(taker).taking;
  const Round round = std::exchange(taking, std::nullopt).value_or(Round::first);
  Rival rival = Rival::none;
  for (const Node* branch = &taker; branch->flags.is_branch; branch = &nodes[branch->parent]) {
    const Node& parent = nodes[branch->parent];
    if (parent.waits_for != WaitKind::race) continue;
    rival = std::max(rival, find_rival(parent, branch->place.index, round, Rival::later_in_stage));
  }
  if (rival == Rival::none) return false;
  taking = Round::again;
  put_off(taker, rival);
  return true;
}

void Groups::put_off(Node& node, Rival rival) {
  Agenda& agenda = core_->agenda;
  agenda.stamp(node);
  if (rival == Rival::soon) {
    agenda.add_to_soon(node);
  } else if (serves_deadlines()) {
    node.flags.drops_leftover = false;
    Timer verdict = agenda.fired();
    verdict.node = &node;
    verdict.order = node.order;
    verdict.key = verdict_key_ = end_of_ties();
    agenda.timers.add_at_key(verdict);
  } else {
    core_->steps.running_list()->append(node);
  }
}

Turn Groups::conclude(Node& parent) {
  parent.flags.launching = false;
  core_->agenda.dequeue(parent);
  const Ending ending = parent.group->exception ? Ending::stopped : Ending::overtaken;
  if (!core_->teardown.stop_branches(parent, 0, ending)) return {};
  core_->runner.context.exception = std::exchange(parent.group->exception, nullptr);
  return {&parent, Turn::Act::resume};
}

}  // namespace cotween::detail
