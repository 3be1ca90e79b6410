// The trampoline: one loop that resumes a job's coroutines and serves their requests, at constant stack depth.

#include "task/core.hpp"

namespace cotween::detail {

void Core::drive(Turn turn) {
  Node* const outer = running_;
  const std::uint32_t outer_spins = std::exchange(spins_, 0);
  while (turn.node) {
    switch (turn.act) {
      case Turn::Act::begin: turn = begin(*turn.node); break;
      case Turn::Act::resume: turn = resume(*turn.node); break;
      case Turn::Act::serve: turn = serve_request(*turn.node); break;
      case Turn::Act::launch: turn = launch(*turn.node); break;
      case Turn::Act::conclude: turn = conclude(*turn.node); break;
    }
    running_ = outer;
  }
  spins_ = outer_spins;
}

void Core::wake(Node& node) {
  if (node.flags.throws) {
    node.flags.throws = false;
    context_.exception = std::exchange(nodes.extras(node).exception, nullptr);
  }
  if (node.has_group() && postpone_verdict(node, Asked::again)) return;
  drive({&node, node.has_group() ? Turn::Act::conclude : Turn::Act::resume});
}

Core::Turn Core::begin(Node& node) {
  Wait& wait = *context_.awaited;
  node.flags.busy = true;
  if (!accepts(node, wait)) return after_step(node, Step::refused);
  return after_step(node, wait.begin(*this, node));
}

Core::Turn Core::after_step(Node& node, Step step) {
  if (step == Step::refused) end_job(nodes.root_of(node), Outcome::failed);
  node.flags.busy = false;
  if (node.flags.doomed) {
    reap(node);
    return {};
  }
  if (step == Step::ready) return {&node, Turn::Act::resume};
  return node.has_group() ? Turn{&node, Turn::Act::launch} : suspended(node);
}

Core::Turn Core::resume(Node& node) {
  node.waits_for = WaitKind::nothing;
  if (!node.frame) return finished(node, std::exchange(context_.exception, nullptr));
  enter_task(node);
  return serve_request(node);
}

/// The node is busy, and its task has just suspended.
Core::Turn Core::serve_request(Node& node) {
  if (node.flags.doomed) {
    if (context_.exception) {
      report_exception(std::exchange(context_.exception, nullptr), "start", "catch it in the task. The job had ended.",
                       nodes.root_of(node).where);
    }
    return after_step(node, Step::waiting);
  }
  if (context_.request == Request::wait) return begin(node);
  if (context_.request == Request::next_frame) {
    node.flags.busy = false;
    wait_for_next_frame(node);
    return suspended(node);
  }

  // The task that awaited this one takes its result, and destroys it.
  Frame* const done = std::exchange(node.frame, node.frame->parent);
  if (node.frame) return {&node, Turn::Act::resume};

  const std::exception_ptr exception = std::exchange(context_.exception, nullptr);
  done->coroutine().destroy();
  if (node.flags.doomed) {
    context_.exception = exception;
    return serve_request(node);
  }
  node.flags.busy = false;
  return finished(node, exception);
}

Core::Turn Core::suspended(const Node& node) const {
  if (!node.flags.is_branch || !nodes[node.parent].flags.launching) return {};
  return {&nodes[node.parent], Turn::Act::launch};
}

Core::Turn Core::finished(Node& node, const std::exception_ptr& exception) {
  if (node.flags.is_branch) return branch_finished(node, exception);
  const Where where = node.where;
  end_job(node, exception ? Outcome::failed : Outcome::completed);
  if (exception) report_exception(exception, "start", "catch it in the task. The job failed.", where);
  return {};
}

}  // namespace cotween::detail
