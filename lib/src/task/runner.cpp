#include "task/runner.hpp"

#include "task/core.hpp"

namespace cotween::detail {

const Node* Runner::running() const {
  return !running_ && core_->steps.running_list() ? core_->nodes.in_fast_call : running_;
}

float Runner::dt_of(const Node& node) const { return static_cast<float>(phase_dt * core_->paces.of(node).speed); }

void Runner::refuse(const char* call, const char* message) {
  core_->reporter.diagnose({Diagnostic::Kind::misuse, call, message, core_->nodes.root_of(*beginning_).where});
}

bool Runner::is_spinning(const Node& node) {
  if (count_spin() < catch_up_limit) return false;
  core_->reporter.diagnose(
      {Diagnostic::Kind::overload, "co_await",
       "the task awaited 1000 jobs that failed or were stopped as they started; check the outcome, and leave the "
       "loop. It goes on in the next frame.",
       core_->nodes.root_of(node).where});
  return true;
}

void Runner::throw_into(Node& node, std::exception_ptr exception) {
  if (node.flags.doomed) {
    core_->reporter.report_exception(exception, "start", "catch it where it is thrown. The job had ended.",
                                     core_->nodes.root_of(node).where);
    return;
  }
  core_->nodes.extras(node).exception = std::move(exception);
  node.flags.throws = true;
  // A task that catches it may try again at once, and for ever.
  core_->agenda.relay_to(node);
}

COTWEEN_HOT void Runner::enter_task(Node& node) {
  COTWEEN_ASSERT(core_->is_in_use() && !node.flags.doomed && node.queue == Queue::none);
  node.flags.busy = true;
  running_ = &node;
  context.dt = dt_of(node);
  node.frame->coroutine().resume();
}

void Runner::begin_job(Node& job, const Launch& launch) {
  Frame* const task = launch.call ? launch.call->release() : nullptr;
  if (!task) {
    context.awaited = &launch.wait;
    drive({&job, Turn::Act::begin});
    return;
  }
  // The same as `drive`, with a short cut for a task whose first wait is for a frame.
  Node* const outer = running_;
  push_frame(job, *task);
  enter_task(job);
  running_ = outer;
  if (context.request == Request::next_frame && !job.flags.doomed) {
    job.flags.busy = false;
    core_->agenda.wait_for_next_frame(job);
  } else {
    drive({&job, Turn::Act::serve});
  }
}

void Runner::drive(Turn turn) {
  Node* const outer = running_;
  const std::uint32_t outer_spins = std::exchange(spins_, 0);
  while (turn.node) {
    switch (turn.act) {
      case Turn::Act::begin: turn = begin(*turn.node); break;
      case Turn::Act::resume: turn = resume(*turn.node); break;
      case Turn::Act::serve: turn = serve_request(*turn.node); break;
      case Turn::Act::launch: turn = core_->groups.launch(*turn.node); break;
      case Turn::Act::conclude: turn = core_->groups.conclude(*turn.node); break;
    }
    running_ = outer;
  }
  spins_ = outer_spins;
}

void Runner::wake(Node& node) {
  COTWEEN_ASSERT(node.queue == Queue::none && !node.flags.doomed && !core_->nodes.is_busy(node));
  if (node.is_driven()) {
    node.flags.busy = true;
    drive(after_step(node, core_->driver->on_due(node)));
    return;
  }
  if (node.flags.throws) {
    node.flags.throws = false;
    context.exception = std::exchange(core_->nodes.extras(node).exception, nullptr);
  }
  if (node.has_group() && core_->groups.postpones_again(node)) return;
  if (node.flags.has_extras) [[unlikely]] {
    Extras& extras = core_->nodes.extras(node);
    if (extras.taking) {
      wake_taker(node);
      return;
    }
    context.outcome = std::exchange(extras.outcome, Outcome::completed);
  }
  drive({&node, node.has_group() ? Turn::Act::conclude : Turn::Act::resume});
  context.outcome = Outcome::completed;
}

void Runner::wake_taker(Node& node) {
  Groups& groups = core_->groups;
  if (groups.makes_way(node)) return;
  const Round outer = std::exchange(groups.verdict_round, Round::again);
  drive({&node, Turn::Act::resume});
  groups.verdict_round = outer;
}

Turn Runner::begin(Node& node) {
  Wait& wait = *context.awaited;
  node.flags.busy = true;
  if (!accepts(node, wait)) return after_step(node, Step::refused);
  return after_step(node, wait.begin(*core_, node));
}

Turn Runner::after_step(Node& node, Step step) {
  if (step == Step::refused) core_->jobs.end(core_->nodes.root_of(node), Outcome::failed);
  node.flags.busy = false;
  if (node.flags.doomed) {
    core_->teardown.reap(node);
    return {};
  }
  if (step == Step::ready) return {&node, Turn::Act::resume};
  return node.has_group() ? Turn{&node, Turn::Act::launch} : core_->groups.after_suspending(node);
}

Turn Runner::resume(Node& node) {
  node.waits_for = WaitKind::nothing;
  if (!node.frame) return finished(node, std::exchange(context.exception, nullptr));
  enter_task(node);
  return serve_request(node);
}

/// The node is busy, and its task has just suspended.
Turn Runner::serve_request(Node& node) {
  if (node.flags.doomed) {
    if (context.exception) {
      core_->reporter.report_exception(std::exchange(context.exception, nullptr), "start",
                                       "catch it in the task. The job had ended.", core_->nodes.root_of(node).where);
    }
    return after_step(node, Step::waiting);
  }
  if (context.request == Request::wait) return begin(node);
  if (context.request == Request::next_frame) {
    node.flags.busy = false;
    core_->agenda.wait_for_next_frame(node);
    return core_->groups.after_suspending(node);
  }

  // The task that awaited this one takes its result, and destroys it.
  Frame* const done = std::exchange(node.frame, node.frame->parent);
  if (node.frame) return {&node, Turn::Act::resume};

  const std::exception_ptr exception = std::exchange(context.exception, nullptr);
  done->coroutine().destroy();
  if (node.flags.doomed) {
    context.exception = exception;
    return serve_request(node);
  }
  node.flags.busy = false;
  return finished(node, exception);
}

Turn Runner::finished(Node& node, const std::exception_ptr& exception) {
  if (node.flags.is_branch) return core_->groups.branch_finished(node, exception);
  const std::source_location where = node.where;
  core_->jobs.end(node, exception ? Outcome::failed : Outcome::completed);
  if (exception) core_->reporter.report_exception(exception, "start", "catch it in the task. The job failed.", where);
  return {};
}

std::size_t Runner::resume_plain(WaitList& list, std::size_t first) {
  Core& core = *core_;
  // A task that does more than wait for the next frame moves the order on. Until then, nothing else adds to this list.
  WaitList::Writer next_frame{core.agenda.lists.filling(WaitStage::update),
                              list.size() - static_cast<std::uint32_t>(first)};
  std::uint64_t order = core.agenda.order();
  Node* const* const nodes = list.terminated();
  Node* const* at = nodes + first;
  context.dt = static_cast<float>(phase_dt);
  for (Node* node = *at;;) {
    // A node is fetched first, and once it has arrived, the frame that it points to.
    prefetch(at[2 * prefetch_distance]);
    if (const Node* const ahead = at[prefetch_distance]) prefetch_frame(ahead->frame);

    core.nodes.in_fast_call = node;
    node->frame->coroutine().resume();
    if (core.runner.context.request != Request::next_frame || core.agenda.order() != order) [[unlikely]]
      break;
    COTWEEN_ASSERT(node->flags.plain && !node->flags.doomed && core.agenda.lists.soon().size() == 0);
    core.agenda.stamp(*node);
    ++order;
    next_frame.add(*node);
    node = *++at;
    if (!node || !node->flags.plain) [[unlikely]] {
      core.nodes.in_fast_call = nullptr;
      return static_cast<std::size_t>(at - 1 - nodes);
    }
  }

  const auto position = static_cast<std::size_t>(at - nodes);
  Node& node = *std::exchange(core.nodes.in_fast_call, nullptr);
  node.queue = Queue::none;
  node.waits_for = WaitKind::nothing;
  node.flags.plain = false;
  node.flags.busy = true;
  drive({&node, Turn::Act::serve});
  return position;
}

}  // namespace cotween::detail
