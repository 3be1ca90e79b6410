#pragma once

// Which thread each open loop belongs to, for calls that find their loop between frames.

#include "cotween/task/scheduler.hpp"

namespace cotween::detail {

class Loop;

/// Makes it one of this thread's loops, and no longer another's.
void register_loop(Loop& loop);
void unregister_loop(Loop& loop);

/// Null if this thread has none, or several.
[[nodiscard]] Loop* only_loop();

/// Null for a scheduler that belongs to no loop.
[[nodiscard]] Loop* loop_that_owns(const Scheduler& scheduler);

}  // namespace cotween::detail
