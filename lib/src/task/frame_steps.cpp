#include "task/frame_steps.hpp"

#include <string>

#include "task/core.hpp"
#include "task/inbox.hpp"

namespace cotween::detail {

bool FrameSteps::refuse_reentry(const char* call, Where where) {
  if (!core_->is_in_use()) return false;
  core_->reporter.diagnose(
      {Diagnostic::Kind::misuse, call,
       "it was called from inside one of this scheduler's jobs; call it from the frame loop only. Nothing changed.",
       where});
  return true;
}

bool FrameSteps::advance(double dt, const char* call, Where where) {
  Core& core = *core_;
  if (refuse_reentry(call, where) || !core.reporter.check_time(dt, call, "dt", "The frame was skipped.", where)) {
    return false;
  }
  if (!core.clocks.advance(dt)) {
    core.reporter.diagnose({Diagnostic::Kind::misuse, call,
                            "the clock would overflow; pass a smaller dt or time scale. The frame was skipped.",
                            where});
    return false;
  }
  core.agenda.move_to_end_of_frame();
  core.runner.phase_dt = core.clocks.dt().game;
  order_at_advance_ = core.agenda.order();
  return true;
}

bool FrameSteps::begin_fixed_step(Where where) {
  if (refuse_reentry("begin_fixed_step", where)) return false;
  const Clocks::FixedStep step = core_->clocks.take_fixed_step();
  if (step == Clocks::FixedStep::dropped && core_->agenda.lists.filling(WaitStage::fixed).any_waits()) {
    core_->reporter.diagnose(
        {Diagnostic::Kind::overload, "tick",
         "the frame needs more than " + std::to_string(core_->clocks.max_fixed_steps) +
             " fixed steps; limit dt with set_max_dt, or raise set_max_fixed_steps. The rest were dropped.",
         where});
  }
  return step == Clocks::FixedStep::taken;
}

void FrameSteps::run(Phase phase, Where where) {
  Core& core = *core_;
  if (refuse_reentry("run", where)) return;
  if (phase > Phase::end_of_frame || (phase == Phase::update && updated_frame_ == core.clocks.frame())) {
    core.reporter.diagnose({Diagnostic::Kind::misuse, "run",
                            phase == Phase::update
                                ? "the update phase runs once in a frame; call advance first. Nothing changed."
                                : "the phase is a number that names no Phase; pass an enumerator. Nothing changed.",
                            where});
    return;
  }
  const Activation activation{core};
  core.agenda.set_in_phase(true);
  if (phase == Phase::update) {
    run_update();
  } else {
    if (phase == Phase::fixed) core.runner.phase_dt = core.clocks.fixed_dt;
    run_stage(static_cast<WaitStage>(phase), core.agenda.lists.swap(static_cast<WaitStage>(phase)));
    core.runner.phase_dt = core.clocks.dt().game;
  }
  core.agenda.set_in_phase(false);
  COTWEEN_ASSERT(core.agenda.lists.soon().size() == 0 && core.agenda.moment() == core.clocks.now());
  COTWEEN_ASSERT(!core.runner.running() && !core.nodes.in_fast_call && !core.runner.context.exception);
}

void FrameSteps::run_update() {
  updated_frame_ = core_->clocks.frame();
  WaitLists& lists = core_->agenda.lists;

  // What began to wait for the next frame during this one stays behind.
  WaitList& frame_waits = lists.swap(WaitStage::update);
  std::size_t first_new = frame_waits.size();
  for (; first_new > 0; --first_new) {
    const Node* const node = frame_waits[first_new - 1];
    if (node && node->order <= order_at_advance_) break;
  }
  for (std::size_t i = first_new; i < frame_waits.size(); ++i) {
    Node* const node = frame_waits[i];
    if (!node || !node->flags.later_frame) continue;
    frame_waits.remove(*node);
    lists.filling(WaitStage::update).add(*node);
  }

  core_->jobs.stop_those_due();
  WaitList& woken = lists.swap(WaitStage::woken);
  read_mail();
  run_stage(WaitStage::woken, woken);
  stepped_ = core_->clocks.now();
  if (core_->driver) core_->driver->step();
  drain_soon();
  serve_deadlines();
  run_stage(WaitStage::update, frame_waits);
}

void FrameSteps::read_mail() {
  Inbox& inbox = Inbox::of(core_->mailbox);
  inbox.gather();
  while (const std::unique_ptr<Letter> letter = inbox.next()) {
    if (const std::exception_ptr exception = letter->run()) {
      core_->reporter.report_exception(exception, "post", "catch it in the posted work.", letter->where);
    }
  }
}

void FrameSteps::serve_deadlines() {
  Core& core = *core_;
  core.agenda.timers.collect(dropping_);
  for (Node* const node : dropping_) core.agenda.lists.returning(WaitStage::update).add(*node);
  dropping_.clear();
  core.groups.forget_verdicts();

  while (Node* const node = core.agenda.fire_next()) {
    core.runner.wake(*node);
    do {
      drain_soon();
      if (core.driver) core.driver->flush();
    } while (core.agenda.lists.soon().size() > 0);
  }
  core.agenda.move_to_end_of_frame();
}

void FrameSteps::take_turn(Node& node) {
  node.flags.plain = false;
  if (core_->paces.of(node).paused) {
    Agenda::park(node, WaitLists::stage_of(node));
  } else {
    node.queue = Queue::none;
    core_->runner.wake(node);
  }
}

void FrameSteps::drain_soon() {
  if (core_->agenda.lists.soon().size() > 0) core_->agenda.drain_soon([this](Node& node) { take_turn(node); });
}

void FrameSteps::run_stage(WaitStage stage, WaitList& list) {
  list.merge(core_->agenda.lists.returning(stage));
  running_list_ = &list;
  drain_soon();  // Not before, or a race would miss its ties with those in the list.
  for (std::size_t i = 0; i < list.size(); ++i) {
    Node* const node = list[i];
    if (!node) continue;
    if (node->flags.plain) {
      i = core_->runner.resume_plain(list, i);
    } else {
      take_turn(*node);
    }
    drain_soon();
  }
  running_list_ = nullptr;
  list.clear();
}

}  // namespace cotween::detail
