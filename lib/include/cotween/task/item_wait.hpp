#pragma once

#include <cstddef>

#include "cotween/task/event.hpp"

// The part of an `EventQueue` that does not depend on the type of its items.

namespace cotween::detail {

/// Who is to get which of a queue's items. A waiter that has been woken has a *claim*: the first claim is on the oldest
/// item, and so on. The rest are *spare*, and while any is, nobody waits.
class ItemLine {
 public:
  ItemLine() = default;
  ItemLine(const ItemLine&) = delete;
  ItemLine& operator=(const ItemLine&) = delete;

  /// Gives it to the oldest waiter, or makes it spare.
  void add_item();
  [[nodiscard]] bool has_spare() const { return spare_ > 0; }
  /// Its place in the queue.
  [[nodiscard]] std::size_t first_spare() const { return claim_count_; }
  void remove_spare();
  /// There are no items any more.
  void clear();
  /// The same, and stops the jobs that wait.
  void close();

 private:
  friend class ItemWait;

  Signal waiters_;
  Link claims_;
  std::size_t claim_count_ = 0;
  std::size_t spare_ = 0;
};

class ItemWait : public Listener {
 public:
  Step begin(Core& scheduler, Node& waiter) final;
  [[nodiscard]] const char* name() const final { return "queue"; }

 protected:
  explicit ItemWait(ItemLine& line) : line_(&line), signal_(line.waiters_) {}
  /// Only for one that has not begun.
  ItemWait(const ItemWait&) = default;
  /// Passes its claim on.
  ~ItemWait();

  /// Where its item is in the queue.
  [[nodiscard]] std::size_t claimed_place() const;
  void end_claim();

 private:
  friend class ItemLine;

  void claim();

  ItemLine* line_;  ///< Gone once the signal is closed.
  Signal signal_;
  bool has_claim_ = false;
};

}  // namespace cotween::detail
