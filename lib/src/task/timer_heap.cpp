#include "task/timer_heap.hpp"

#include <algorithm>
#include <cmath>

namespace cotween::detail {

void TimerHeap::put(std::size_t position, const Timer& timer) {
  timers_[position] = timer;
  timer.node->position = static_cast<std::uint32_t>(position);
}

void TimerHeap::sift_up(std::size_t position, const Timer& timer) {
  while (position > 0) {
    const std::size_t parent = (position - 1) / arity;
    if (!(timer < timers_[parent])) break;
    put(position, timers_[parent]);
    position = parent;
  }
  put(position, timer);
}

void TimerHeap::sift_down(std::size_t position, const Timer& timer) {
  for (std::size_t first = position * arity + 1; first < timers_.size(); first = position * arity + 1) {
    std::size_t least = first;
    for (std::size_t child = first + 1; child < std::min(first + arity, timers_.size()); ++child) {
      if (timers_[child] < timers_[least]) least = child;
    }
    if (!(timers_[least] < timer)) break;
    put(position, timers_[least]);
    position = least;
  }
  put(position, timer);
}

void TimerHeap::add(const Timer& timer) {
  COTWEEN_ASSERT(timer.node->queue == Queue::none && !std::isnan(timer.key));
  timer.node->queue = name_;
  timers_.emplace_back();
  sift_up(timers_.size() - 1, timer);
}

Timer TimerHeap::remove(std::size_t position) {
  const Timer removed = timers_[position];
  COTWEEN_ASSERT(removed.node->queue == name_ && removed.node->position == position);
  const Timer last = timers_.back();
  timers_.pop_back();
  if (position < timers_.size()) {
    if (last < removed) {
      sift_up(position, last);
    } else {
      sift_down(position, last);
    }
  }
  removed.node->queue = Queue::none;
  return removed;
}

void TimerHeap::take_up_to(double limit, std::vector<Timer>& taken) {
  const auto more = [&] { return !timers_.empty() && timers_[0].key <= limit; };
  for (std::size_t budget = timers_.size() / 32 + 8; budget > 0 && more(); --budget) taken.push_back(remove(0));
  if (!more()) return;

  // So many are due that one pass over the whole heap is quicker.
  std::size_t kept = 0;
  for (const Timer& timer : timers_) {
    if (timer.key <= limit) {
      timer.node->queue = Queue::none;
      taken.push_back(timer);
    } else {
      sift_up(kept++, Timer{timer});
    }
  }
  timers_.resize(kept);
}

}  // namespace cotween::detail
