#include "task/timers.hpp"

#include <algorithm>

namespace cotween::detail {

void Timers::add_sleeping(Timer timer) {
  timer.key = timer.due - slack_of(timer.length);
  timer.catch_ups = 0;
  (timer.base == TimeBase::real ? real_ : game_).add(timer);
}

void Timers::add_to_batch(const Timer& timer) {
  timer.node->queue = Queue::due_batch;
  timer.node->position = static_cast<std::uint32_t>(batch_.size());
  batch_.push_back(timer);
}

void Timers::add_late(Timer timer) {
  timer.key = -clocks_->lag(timer.base, timer.due);
  late_.add(timer);
}

const Timer& Timers::of(const Node& node) const {
  switch (node.queue) {
    case Queue::game_timers: return game_[node.position];
    case Queue::real_timers: return real_[node.position];
    case Queue::due_late: return late_[node.position];
    default: return batch_[node.position];
  }
}

Timer Timers::remove(Node& node) {
  switch (node.queue) {
    case Queue::game_timers: return game_.remove(node.position);
    case Queue::real_timers: return real_.remove(node.position);
    case Queue::due_late: return late_.remove(node.position);
    default: node.queue = Queue::none; return std::exchange(batch_[node.position], Timer{});
  }
}

void Timers::collect(std::vector<Node*>& coarse) {
  game_.take_up_to(clocks_->now().game, batch_);
  real_.take_up_to(clocks_->now().real, batch_);
  std::erase_if(batch_, [&](const Timer& timer) {
    if (timer.node && timer.node->flags.coarse) coarse.push_back(timer.node);
    return !timer.node || timer.node->flags.coarse;
  });
  for (Timer& timer : batch_) timer.key = -clocks_->lag(timer.base, timer.due);
  if (!std::is_sorted(batch_.begin(), batch_.end())) std::sort(batch_.begin(), batch_.end());
  for (std::size_t i = 0; i < batch_.size(); ++i) {
    batch_[i].node->queue = Queue::due_batch;
    batch_[i].node->position = static_cast<std::uint32_t>(i);
  }
}

const Timer* Timers::next_due() {
  while (cursor_ < batch_.size() && !batch_[cursor_].node) ++cursor_;
  if (cursor_ == batch_.size()) {
    batch_.clear();
    cursor_ = 0;
    return late_.empty() ? nullptr : &late_[0];
  }
  return !late_.empty() && late_[0] < batch_[cursor_] ? &late_[0] : &batch_[cursor_];
}

}  // namespace cotween::detail
