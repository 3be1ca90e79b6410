#pragma once

// All that the Unity layer needs of a scheduler beyond its public interface.

#include "cotween/task/scheduler.hpp"
#include "unity/pose_pool.hpp"

namespace cotween::detail {

/// Sends the diagnostic where the scheduler sends its own.
void send_diagnostic(const Scheduler& scheduler, const Diagnostic& diagnostic);

/// Null if it has none.
[[nodiscard]] Observer* observer_of(const Scheduler& scheduler);

/// True from the beginning of a fixed step until the next attempt at one.
[[nodiscard]] bool in_fixed_step(const Scheduler& scheduler);

/// Stops the jobs that animate any part of the pose.
void stop_animations_of(Scheduler& scheduler, const LocalPose& pose);

}  // namespace cotween::detail
