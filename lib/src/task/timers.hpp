#pragma once

#include <vector>

#include "task/clocks.hpp"
#include "task/timer_heap.hpp"

namespace cotween::detail {

/// All deadlines. One that lies ahead sleeps in its clock's heap. Those that this frame has met are given out in order
/// of time, on whichever clock, and ties in the order that their waits began.
class Timers {
 public:
  explicit Timers(const Clocks& clocks) : clocks_(&clocks) {}

  [[nodiscard]] static bool holds(const Node& node) {
    return node.queue >= Queue::game_timers && node.queue <= Queue::due_late;
  }
  [[nodiscard]] static bool holds_as_due(const Node& node) {
    return node.queue == Queue::due_batch || node.queue == Queue::due_late;
  }

  void add_sleeping(Timer timer);
  /// For a deadline that has been met, before `collect`.
  void add_to_batch(Node& node, TimeBase base, double due, double length);
  /// For a deadline that has been met, after `collect`.
  void add_late(Timer timer);
  /// The same, to come out at its own key and not at its deadline.
  void add_at_key(const Timer& timer) { late_.add(timer); }

  [[nodiscard]] const Timer& of(const Node& node) const;
  void remove(Node& node);
  /// The first of the sleeping timers on that clock, or null.
  [[nodiscard]] const Timer* first_on(TimeBase base) const {
    const TimerHeap& heap = base == TimeBase::real ? real_ : game_;
    return heap.empty() ? nullptr : &heap[0];
  }

  /// Finds the deadlines that this frame has met. Delays that drop their leftover go to `dropping` instead.
  void collect(std::vector<Node*>& dropping);
  /// The next deadline that has been met. Null after the last. Its key is minus its lag.
  const Timer* next_due();

 private:
  void sort_batch();

  const Clocks* clocks_;
  TimerHeap game_{Queue::game_timers};
  TimerHeap real_{Queue::real_timers};
  TimerHeap late_{Queue::due_late};
  std::vector<Timer> batch_;  ///< Sorted once, which is far quicker than a heap when many end in one frame.
  std::size_t cursor_ = 0;
  std::vector<Timer> dealt_;  ///< These two are room for `sort_batch`.
  std::vector<std::uint32_t> bucket_ends_;
};

}  // namespace cotween::detail
