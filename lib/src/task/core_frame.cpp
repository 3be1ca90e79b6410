// The steps of a frame.

#include "task/core.hpp"
#include "task/inbox.hpp"

namespace cotween::detail {

bool Core::refuse_reentry(const char* call, Where where) {
  if (depth_ == 0) return false;
  diagnose(
      {Diagnostic::Kind::misuse, call,
       "it was called from inside one of this scheduler's jobs; call it from the frame loop only. Nothing changed.",
       where});
  return true;
}

bool Core::advance(double dt, const char* call, Where where) {
  if (refuse_reentry(call, where) || !check_time(dt, call, "dt", "The frame was skipped.", where)) return false;
  if (!clocks.advance(dt)) {
    diagnose({Diagnostic::Kind::misuse, call,
              "the clock would overflow; pass a smaller dt or time scale. The frame was skipped.", where});
    return false;
  }
  moment_ = clocks.now();
  phase_dt_ = clocks.dt().game;
  order_at_advance_ = order_;
  return true;
}

bool Core::begin_fixed_step(Where where) {
  if (refuse_reentry("begin_fixed_step", where)) return false;
  const Clocks::FixedStep step = clocks.take_fixed_step();
  if (step == Clocks::FixedStep::dropped && lists_.filling(Stage::fixed).any_waits()) {
    diagnose({Diagnostic::Kind::overload, "tick",
              "the frame needs more than " + std::to_string(clocks.max_fixed_steps) +
                  " fixed steps; limit dt with set_max_dt, or raise set_max_fixed_steps. The rest were dropped.",
              where});
  }
  return step == Clocks::FixedStep::taken;
}

void Core::run(Phase phase, Where where) {
  if (refuse_reentry("run", where)) return;
  if (phase > Phase::end_of_frame || (phase == Phase::update && updated_frame_ == clocks.frame())) {
    diagnose({Diagnostic::Kind::misuse, "run",
              phase == Phase::update
                  ? "the update phase runs once in a frame; call advance first. Nothing changed."
                  : "the phase is a number that names no Phase; pass an enumerator. Nothing changed.",
              where});
    return;
  }
  const Activation activation{*this};
  in_phase_ = true;
  if (phase == Phase::update) {
    run_update();
  } else {
    if (phase == Phase::fixed) phase_dt_ = clocks.fixed_dt;
    run_stage(static_cast<Stage>(phase), lists_.swap(static_cast<Stage>(phase)));
    phase_dt_ = clocks.dt().game;
  }
  in_phase_ = false;
}

void Core::run_update() {
  updated_frame_ = clocks.frame();

  // What began to wait for the next frame during this one stays behind.
  WaitList& frame_waits = lists_.swap(Stage::update);
  std::size_t first_new = frame_waits.size();
  for (; first_new > 0; --first_new) {
    const Node* const node = frame_waits[first_new - 1];
    if (node && node->order <= order_at_advance_) break;
  }
  for (std::size_t i = first_new; i < frame_waits.size(); ++i) {
    Node* const node = frame_waits[i];
    if (!node || !node->flags.later_frame) continue;
    frame_waits.remove(*node);
    lists_.filling(Stage::update).add(*node);
  }

  WaitList& woken = lists_.swap(Stage::woken);
  read_mail();
  run_stage(Stage::woken, woken);
  if (driver) driver->step();
  drain_soon();
  serve_deadlines();
  run_stage(Stage::update, frame_waits);
}

void Core::read_mail() {
  Inbox& inbox = Inbox::of(mailbox);
  inbox.gather();
  while (const std::unique_ptr<Letter> letter = inbox.next()) {
    if (const std::exception_ptr exception = letter->run()) {
      report_exception(exception, "post", "catch it in the posted work.", letter->where);
    }
  }
  drain_soon();
}

void Core::serve_deadlines() {
  timers.collect(coarse_);
  for (Node* const node : coarse_) lists_.returning(Stage::update).add(*node);
  coarse_.clear();
  verdict_key_ = std::numeric_limits<double>::lowest();

  while (const Timer* const next = timers.next_due()) {
    Node& node = *next->node;
    fired_ = timers.remove(node);
    moment_ = clocks.moment_at(fired_.base, fired_.due);
    catch_ups_ = fired_.catch_ups + 1;
    if (node.waits_for == WaitKind::tween) {
      node.flags.busy = true;
      drive(after_step(node, driver->on_due(node)));
    } else {
      wake(node);
    }
    do {
      drain_soon();
      if (driver) driver->flush();
    } while (lists_.soon().size() > 0);
  }
  fired_ = {};
  moment_ = clocks.now();
  catch_ups_ = 0;
}

void Core::take_turn(Node& node) {
  node.flags.plain = false;
  if (pace_of(node).paused) {
    node.position = static_cast<std::uint32_t>(WaitLists::stage_of(node));
    node.queue = Queue::parked;
  } else {
    node.queue = Queue::none;
    wake(node);
  }
}

void Core::drain_soon() {
  WaitList& soon = lists_.soon();
  for (std::size_t i = 0; i < soon.size(); ++i) {
    if (Node* const node = soon[i]) {
      relays_ = node->ticket;
      take_turn(*node);
    }
  }
  soon.clear();
  relays_ = 0;
}

void Core::run_stage(Stage stage, WaitList& list) {
  list.merge(lists_.returning(stage));
  running_list_ = &list;
  for (std::size_t i = 0; i < list.size(); ++i) {
    Node* const node = list[i];
    if (!node) continue;
    if (node->flags.plain) {
      i = resume_plain(list, i);
    } else {
      take_turn(*node);
    }
    if (lists_.soon().size() > 0) drain_soon();
  }
  running_list_ = nullptr;
  list.clear();
}

/// `take_turn` for a run of plain nodes, cut down to what a task that goes from frame to frame needs. Gives the
/// position of the last that it resumed. Each stays in the list while it runs, where leaving it does no harm.
std::size_t Core::resume_plain(WaitList& list, std::size_t first) {
  // Until something disturbs the run, nothing else adds to the next frame's list, or takes an order.
  WaitList::Writer next_frame{lists_.filling(Stage::update), list.size() - static_cast<std::uint32_t>(first)};
  std::uint64_t order = order_;
  Node* const* const nodes = list.terminated();
  Node* const* at = nodes + first;
  context_.dt = static_cast<float>(phase_dt_);
  disturbed_ = false;
  for (Node* node = *at;;) {
    // A node is fetched first, and once it has arrived, the frame that it points to.
    prefetch(at[2 * prefetch_distance]);
    if (const Node* const ahead = at[prefetch_distance]) prefetch_frame(ahead->frame);

    resumed_ = node;
    node->frame->coroutine().resume();
    if (context_.request != Request::next_frame || disturbed_) [[unlikely]]
      break;
    order_ = node->order = ++order;
    next_frame.add(*node);
    node = *++at;
    if (!node || !node->flags.plain) [[unlikely]] {
      resumed_ = nullptr;
      return static_cast<std::size_t>(at - 1 - nodes);
    }
  }

  const auto position = static_cast<std::size_t>(at - nodes);
  Node& node = *std::exchange(resumed_, nullptr);
  node.queue = Queue::none;
  node.waits_for = WaitKind::nothing;
  node.flags.plain = false;
  node.flags.busy = true;
  drive({&node, Turn::Act::serve});
  return position;
}

}  // namespace cotween::detail
