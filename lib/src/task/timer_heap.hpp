#pragma once

#include <cstdint>
#include <vector>

#include "task/node.hpp"

namespace cotween::detail {

/// A node's deadline, in seconds of its clock.
struct Timer {
  double key = 0;  ///< Lower keys come first, and then lower orders.
  std::uint64_t order = 0;
  double due = 0;
  double length = 0;
  Node* node = nullptr;
  std::uint32_t catch_ups = 0;  ///< How many deadlines in this tick led to this one.
  TimeBase base = TimeBase::game;

  friend bool operator<(const Timer& a, const Timer& b) { return a.key != b.key ? a.key < b.key : a.order < b.order; }
};

/// A priority queue that keeps each node's `queue` and `position`, so that any timer can be removed.
class TimerHeap {
 public:
  explicit TimerHeap(Queue name) : name_(name) {}

  [[nodiscard]] bool empty() const { return timers_.empty(); }
  [[nodiscard]] const Timer& operator[](std::size_t position) const { return timers_[position]; }

  void add(const Timer& timer);
  Timer remove(std::size_t position);
  /// Moves every timer whose key is at most `limit` to the end of `taken`, in any order.
  void take_up_to(double limit, std::vector<Timer>& taken);

 private:
  static constexpr std::size_t arity = 4;

  void put(std::size_t position, const Timer& timer);
  void sift_up(std::size_t position, const Timer& timer);
  void sift_down(std::size_t position, const Timer& timer);

  std::vector<Timer> timers_;
  Queue name_;
};

}  // namespace cotween::detail
