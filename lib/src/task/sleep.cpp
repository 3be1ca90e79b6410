#include "task/sleep.hpp"

#include <algorithm>

#include "task/core.hpp"
#include "task/inbox.hpp"

namespace cotween::detail {

void Sleep::tell_sleeper() noexcept { std::exchange(sleeper_, nullptr)->on_roused(); }

/// A paused job stays in its list until its turn comes.
bool Sleep::any_waits_for(WaitStage stage) const {
  WaitLists& lists = core_->agenda.lists;
  for (const WaitList* const list : {&lists.filling(stage), &lists.returning(stage)}) {
    for (std::size_t i = 0; i < list->size(); ++i) {
      if (const Node* const node = (*list)[i]; node != nullptr && !core_->paces.of(*node).paused) return true;
    }
  }
  return false;
}

bool Sleep::is_anything_due() const {
  // Inside a job, it is not yet known what that will wait for.
  if (core_->is_in_use() || core_->jobs.any_due_to_stop() || Inbox::of(core_->mailbox).any_waits()) return true;
  for (const WaitStage stage : {WaitStage::woken, WaitStage::update, WaitStage::late, WaitStage::end_of_frame}) {
    if (any_waits_for(stage)) return true;
  }
  const Timer* const first = core_->agenda.timers.first_on(TimeBase::game);
  return first != nullptr && core_->clocks.has_met(TimeBase::game, first->due, first->length);
}

/// In seconds of that clock.
std::optional<double> Sleep::time_left_on(TimeBase base) const {
  if (core_->driver && core_->driver->moves_on(base)) return 0;
  const Clocks& clocks = core_->clocks;
  std::optional<double> due;
  if (const Timer* const first = core_->agenda.timers.first_on(base)) due = first->due;
  if (base == TimeBase::game && any_waits_for(WaitStage::fixed)) {
    const double step = clocks.fixed_time() + clocks.fixed_dt;
    due = std::min(due.value_or(step), step);
  }
  if (!due) return std::nullopt;
  return std::max(*due - clocks.now().on(base), 0.0);
}

std::optional<Seconds> Sleep::next_wake() const {
  if (is_anything_due()) return 0;
  const Clocks& clocks = core_->clocks;
  std::optional<double> wake = time_left_on(TimeBase::real);
  if (const std::optional<double> game = time_left_on(TimeBase::game);
      game && clocks.time_scale > 0 && clocks.max_dt > 0) {
    const double real = std::min(*game / clocks.time_scale, clocks.max_dt);
    wake = std::min(wake.value_or(real), real);
  }
  return wake;
}

void Sleep::pass(double seconds) {
  COTWEEN_ASSERT(!core_->is_in_use());
  core_->clocks.idle(seconds);
  if (!any_waits_for(WaitStage::fixed)) core_->clocks.drop_fixed_steps();
  core_->agenda.move_to_end_of_frame();
}

}  // namespace cotween::detail
