#include "cotween/task/item_wait.hpp"

#include "task/core.hpp"
#include "task/skip.hpp"

namespace cotween::detail {

void ItemLine::add_item() {
  if (Listener* const waiter = waiters_.wake_next()) {
    static_cast<ItemWait*>(waiter)->claim();
  } else {
    ++spare_;
  }
}

void ItemLine::remove_spare() {
  COTWEEN_ASSERT(spare_ > 0);
  --spare_;
}

void ItemLine::clear() {
  spare_ = 0;
  while (!claims_.alone()) {
    auto& newest = static_cast<ItemWait&>(claims_.previous());
    newest.end_claim();
    waiters_.recall(newest);
  }
}

void ItemLine::close() {
  clear();
  waiters_.close();
}

ItemWait::~ItemWait() {
  if (!has_claim_) return;
  end_claim();
  line_->add_item();
}

void ItemWait::claim() {
  has_claim_ = true;
  ++line_->claim_count_;
  join_before(line_->claims_);
}

void ItemWait::end_claim() {
  COTWEEN_ASSERT(has_claim_);
  has_claim_ = false;
  --line_->claim_count_;
  leave();
}

std::size_t ItemWait::claimed_place() const {
  // Counted from both ends, since it is nearly always the first or the last.
  std::size_t steps = 0;
  const Link* early = &line_->claims_.next();
  for (const Link* late = &line_->claims_.previous(); early != this && late != this; late = &late->previous()) {
    early = &early->next();
    ++steps;
  }
  return early == this ? steps : line_->claim_count_ - 1 - steps;
}

Step ItemWait::begin(Core& scheduler, Node& waiter) {
  const bool has_item = !signal_.is_closed() && line_->has_spare();
  std::uint32_t spins = 0;
  if (has_item) {
    line_->remove_spare();
    const bool is_skipped = scheduler.skip != nullptr && scheduler.skip->covers(waiter);
    if (!is_skipped) spins = scheduler.runner.count_spin();
    if (is_skipped ? scheduler.skip->take_resumption() : spins <= catch_up_limit) {
      claim();
      return Step::ready;
    }
  }
  if (waiter.flags.is_branch) scheduler.nodes.extras(waiter).taking = Round::first;
  signal_.listen(*this, scheduler, waiter);
  if (!has_item) return Step::waiting;

  leave();
  claim();
  scheduler.agenda.wake_next_update(waiter);
  if (spins == catch_up_limit + 1) {
    scheduler.reporter.diagnose({Diagnostic::Kind::overload, "co_await",
                                 "the task took 1000 items from queues without waiting; push fewer, or empty the queue "
                                 "with try_pop. It takes the rest in the next frame.",
                                 scheduler.nodes.root_of(waiter).where});
  }
  return Step::waiting;
}

}  // namespace cotween::detail
