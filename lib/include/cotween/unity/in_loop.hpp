#pragma once

#include "cotween/task/scheduler.hpp"

namespace cotween::detail {

class Loop;

/// Held while a loop runs users' code. It makes `Time` read that loop, and keeps the loop's behaviours alive if the
/// `PlayerLoop` is destroyed meanwhile. With a null loop it does nothing.
class InLoop {
 public:
  explicit InLoop(Loop* loop);
  ~InLoop();
  InLoop(const InLoop&) = delete;
  InLoop& operator=(const InLoop&) = delete;

  /// The scheduler of the loop or the job that this thread entered last, else that of its only loop, or null.
  [[nodiscard]] static Scheduler* current_scheduler();

  /// The loop that is running on this thread, else the thread's only one, or null.
  [[nodiscard]] static Loop* current_loop();

 private:
  Loop* loop_;
  InLoop* older_;
  Scheduler* active_on_entry_;
};

}  // namespace cotween::detail
