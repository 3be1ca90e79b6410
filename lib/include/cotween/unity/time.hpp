#pragma once

#include <source_location>

#include "cotween/core/seconds.hpp"

/// The clocks of the loop that is running a frame, a message or a job on this thread. A plain `Scheduler` that is
/// running a job serves too. With neither, each call gives a diagnostic, and reads as 0 or changes nothing: outside a
/// frame, use `loop.scheduler()`.
///
/// These are the whole loop's clocks: a job's own speed does not change them.
namespace cotween::unity::Time {

/// The game time of this frame, at most `maximumDeltaTime` times `timeScale`. In a fixed step, `fixedDeltaTime`.
[[nodiscard]] float deltaTime(std::source_location where = std::source_location::current());

/// The game time so far, this frame's included. In a fixed step, `fixedTime`.
[[nodiscard]] float time(std::source_location where = std::source_location::current());
[[nodiscard]] double timeAsDouble(std::source_location where = std::source_location::current());

/// This frame's dt as it was passed in. In a fixed step, `fixedUnscaledDeltaTime`.
[[nodiscard]] float unscaledDeltaTime(std::source_location where = std::source_location::current());

/// The sum of every frame's dt.
[[nodiscard]] float unscaledTime(std::source_location where = std::source_location::current());
[[nodiscard]] double unscaledTimeAsDouble(std::source_location where = std::source_location::current());

/// `unscaledTime`. Unlike Unity's it reads no wall clock, so it stands still within a frame.
[[nodiscard]] float realtimeSinceStartup(std::source_location where = std::source_location::current());
[[nodiscard]] double realtimeSinceStartupAsDouble(std::source_location where = std::source_location::current());

/// The game time of the latest fixed step.
[[nodiscard]] float fixedTime(std::source_location where = std::source_location::current());
[[nodiscard]] double fixedTimeAsDouble(std::source_location where = std::source_location::current());

/// The game time between fixed steps: 0.02 s by default. It must be positive.
[[nodiscard]] float fixedDeltaTime(std::source_location where = std::source_location::current());
void setFixedDeltaTime(Seconds step, std::source_location where = std::source_location::current());

/// `fixedDeltaTime` over `timeScale`, or `fixedDeltaTime` at a scale of 0.
[[nodiscard]] float fixedUnscaledDeltaTime(std::source_location where = std::source_location::current());

/// True in `FixedUpdate` and after `WaitForFixedUpdate`.
[[nodiscard]] bool inFixedTimeStep(std::source_location where = std::source_location::current());

/// 1 in the first frame, and 0 before it. Starts again from 0 after the highest `int`.
[[nodiscard]] int frameCount(std::source_location where = std::source_location::current());

/// Game time per second of real time. A change takes effect in the next frame.
[[nodiscard]] float timeScale(std::source_location where = std::source_location::current());
void setTimeScale(double scale, std::source_location where = std::source_location::current());

/// The most of one frame that game time takes: 1/3 s by default.
[[nodiscard]] float maximumDeltaTime(std::source_location where = std::source_location::current());
void setMaximumDeltaTime(Seconds limit, std::source_location where = std::source_location::current());

}  // namespace cotween::unity::Time
