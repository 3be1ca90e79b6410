#include "task/timers.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace cotween::detail {

void Timers::add_sleeping(Timer timer) {
  timer.key = timer.due - slack_of(timer.length);
  timer.catch_ups = 0;
  (timer.base == TimeBase::real ? real_ : game_).add(timer);
}

void Timers::add_to_batch(const Timer& timer) {
  COTWEEN_ASSERT(timer.node->queue == Queue::none && clocks_->has_met(timer.base, timer.due, timer.length));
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

/// Deadlines tend to be spread over the frame, so dealing them into as many buckets by time nearly sorts them.
void Timers::sort_batch() {
  const std::size_t count = batch_.size();
  const double scale = static_cast<double>(count - 1) / clocks_->dt().real;
  if (count < 32 || !std::isfinite(scale)) {
    std::sort(batch_.begin(), batch_.end());
    return;
  }
  const auto bucket_of = [&](const Timer& timer) {
    return count - 1 - static_cast<std::size_t>(std::min(-timer.key * scale, static_cast<double>(count - 1)));
  };
  unsorted_.swap(batch_);
  batch_.reserve(unsorted_.capacity());
  batch_.resize(count);
  bucket_ends_.reserve(unsorted_.capacity() + 1);
  bucket_ends_.assign(count + 1, 0);
  for (const Timer& timer : unsorted_) ++bucket_ends_[bucket_of(timer) + 1];
  std::partial_sum(bucket_ends_.begin(), bucket_ends_.end(), bucket_ends_.begin());
  for (const Timer& timer : unsorted_) batch_[bucket_ends_[bucket_of(timer)]++] = timer;
  std::uint32_t first = 0;
  for (const std::uint32_t end : bucket_ends_) {
    if (end - first == 2 && batch_[first + 1] < batch_[first]) std::swap(batch_[first], batch_[first + 1]);
    if (end - first > 2) std::sort(batch_.begin() + first, batch_.begin() + end);
    first = end;
  }
}

void Timers::collect(std::vector<Node*>& dropping) {
  game_.take_up_to(clocks_->now().game, batch_);
  real_.take_up_to(clocks_->now().real, batch_);
  std::erase_if(batch_, [&](const Timer& timer) {
    if (timer.node && timer.node->flags.drops_leftover) dropping.push_back(timer.node);
    return !timer.node || timer.node->flags.drops_leftover;
  });
  for (Timer& timer : batch_) timer.key = -clocks_->lag(timer.base, timer.due);
  if (!std::is_sorted(batch_.begin(), batch_.end())) sort_batch();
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
  constexpr std::size_t ahead = 3;
  if (const Node* const coming = cursor_ + ahead < batch_.size() ? batch_[cursor_ + ahead].node : nullptr) {
    prefetch_frame<6>(coming->frame);  // A task that awaits a tween has a large frame.
  }
  return !late_.empty() && late_[0] < batch_[cursor_] ? &late_[0] : &batch_[cursor_];
}

}  // namespace cotween::detail
