#include "task/timers.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace cotween::detail {
namespace {

constexpr std::size_t small_batch = 32;

/// A few timers are placed by counting those that come before each. That is `operator<` with no branch to mispredict.
void copy_sorted(std::span<const Timer> timers, Timer* to) {
  if (timers.size() >= small_batch) {
    std::sort(to, std::copy(timers.begin(), timers.end(), to));
    return;
  }
  for (const Timer& timer : timers) {
    std::size_t place = 0;
    for (const Timer& other : timers) {
      COTWEEN_ASSERT(other.order != timer.order || &other == &timer);
      const auto wins_tie = static_cast<std::size_t>(other.order < timer.order);
      place += static_cast<std::size_t>(other.key < timer.key) |
               (static_cast<std::size_t>(other.key <= timer.key) & wins_tie);
    }
    to[place] = timer;
  }
}

}  // namespace

void Timers::add_sleeping(Timer timer) {
  timer.key = timer.due - slack_of(timer.length);
  timer.catch_ups = 0;
  (timer.base == TimeBase::real ? real_ : game_).add(timer);
}

void Timers::add_to_batch(Node& node, TimeBase base, double due, double length) {
  COTWEEN_ASSERT(node.queue == Queue::none && clocks_->has_met(base, due, length));
  node.queue = Queue::due_batch;
  node.position = static_cast<std::uint32_t>(batch_.size());
  batch_.emplace_back() = {0, node.order, due, length, &node, 0, base};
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

void Timers::remove(Node& node) {
  switch (node.queue) {
    case Queue::game_timers: game_.remove(node.position); break;
    case Queue::real_timers: real_.remove(node.position); break;
    case Queue::due_late: late_.remove(node.position); break;
    default: batch_[node.position].node = nullptr; node.queue = Queue::none;
  }
}

/// Deadlines tend to be spread over the frame, so dealing them into as many buckets by time nearly sorts them.
void Timers::sort_batch() {
  const std::size_t count = batch_.size();
  const double scale = static_cast<double>(count - 1) / clocks_->dt().real;
  if (count < small_batch || !std::isfinite(scale)) {
    std::sort(batch_.begin(), batch_.end());
    return;
  }
  const auto bucket_of = [&](const Timer& timer) {
    return count - 1 - static_cast<std::size_t>(std::min(-timer.key * scale, static_cast<double>(count - 1)));
  };
  dealt_.reserve(batch_.capacity());
  dealt_.resize(std::max(count, dealt_.size()));
  bucket_ends_.reserve(batch_.capacity() + 1);
  bucket_ends_.assign(count + 1, 0);
  for (const Timer& timer : batch_) ++bucket_ends_[bucket_of(timer) + 1];
  std::partial_sum(bucket_ends_.begin(), bucket_ends_.end(), bucket_ends_.begin());
  for (const Timer& timer : batch_) dealt_[bucket_ends_[bucket_of(timer)]++] = timer;
  for (std::size_t first = 0; first < count;) {
    const std::size_t end = bucket_ends_[bucket_of(dealt_[first])];
    copy_sorted(std::span{dealt_}.subspan(first, end - first), &batch_[first]);
    first = end;
  }
  COTWEEN_ASSERT(std::is_sorted(batch_.begin(), batch_.end()));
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
