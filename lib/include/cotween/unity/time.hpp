#pragma once

#include <source_location>

#include "cotween/core/seconds.hpp"

namespace cotween::detail {

/// Its name is what the compiler's message may show.
enum class AddBracketsToReadThisProperty : bool;

}  // namespace cotween::detail

/// The clocks of the loop that is running a frame, a message or a job on this thread or, between frames, of the
/// thread's only loop. A plain `Scheduler` that is running a job serves too. With none of these, each call gives a
/// diagnostic, and reads as 0 or changes nothing: use `loop.scheduler()`.
///
/// These are the whole loop's clocks: a job's own speed does not change them.
namespace cotween::unity::Time {

/// The game time of this frame, at most `maximumDeltaTime` times `timeScale`. In a fixed step, `fixedDeltaTime`.
[[nodiscard]] float deltaTime(std::source_location where = std::source_location::current());

/// The game time so far, this frame's included. In a fixed step, `fixedTime`.
[[nodiscard]] float time(std::source_location where = std::source_location::current());
/// The same, with the precision that a long session needs.
[[nodiscard]] double timeAsDouble(std::source_location where = std::source_location::current());

/// This frame's dt as it was passed in. In a fixed step, `fixedUnscaledDeltaTime`.
[[nodiscard]] float unscaledDeltaTime(std::source_location where = std::source_location::current());

/// The sum of every frame's dt. In a fixed step, the real time at which that step fell due.
[[nodiscard]] float unscaledTime(std::source_location where = std::source_location::current());
/// The same, with the precision that a long session needs.
[[nodiscard]] double unscaledTimeAsDouble(std::source_location where = std::source_location::current());

/// The sum of every frame's dt. Unlike Unity's it reads no wall clock, so it stands still within a frame.
[[nodiscard]] float realtimeSinceStartup(std::source_location where = std::source_location::current());
/// The same, with the precision that a long session needs.
[[nodiscard]] double realtimeSinceStartupAsDouble(std::source_location where = std::source_location::current());

/// The game time of the latest fixed step.
[[nodiscard]] float fixedTime(std::source_location where = std::source_location::current());
/// The same, with the precision that a long session needs.
[[nodiscard]] double fixedTimeAsDouble(std::source_location where = std::source_location::current());

/// The game time between fixed steps: 0.02 s by default. It must be positive. It raises `maximumDeltaTime` to itself.
[[nodiscard]] float fixedDeltaTime(std::source_location where = std::source_location::current());
/// A step that is not positive changes nothing, and gives a diagnostic.
void setFixedDeltaTime(Seconds step, std::source_location where = std::source_location::current());

/// `fixedDeltaTime` over `timeScale`, or `fixedDeltaTime` at a scale of 0.
[[nodiscard]] float fixedUnscaledDeltaTime(std::source_location where = std::source_location::current());

/// True in `FixedUpdate` and after `WaitForFixedUpdate`.
[[nodiscard]] bool inFixedTimeStep(std::source_location where = std::source_location::current());

/// 1 in the first frame, and 0 before it. Starts again from 0 after the highest `int`.
[[nodiscard]] int frameCount(std::source_location where = std::source_location::current());

/// Game time per second of real time. A change takes effect in the next frame.
[[nodiscard]] float timeScale(std::source_location where = std::source_location::current());
/// 0 stops game time. A negative scale changes nothing, and gives a diagnostic.
void setTimeScale(double scale, std::source_location where = std::source_location::current());

/// The most of one frame that game time takes: 1/3 s by default. A limit below `fixedDeltaTime` counts as that.
[[nodiscard]] float maximumDeltaTime(std::source_location where = std::source_location::current());
/// Game time loses whatever a frame takes beyond `limit`.
void setMaximumDeltaTime(Seconds limit, std::source_location where = std::source_location::current());

// With a second overload, `Time::timeScale == 0` does not compile. With none, it compares the function's address.
void deltaTime(detail::AddBracketsToReadThisProperty, int) = delete;
void time(detail::AddBracketsToReadThisProperty, int) = delete;
void timeAsDouble(detail::AddBracketsToReadThisProperty, int) = delete;
void unscaledDeltaTime(detail::AddBracketsToReadThisProperty, int) = delete;
void unscaledTime(detail::AddBracketsToReadThisProperty, int) = delete;
void unscaledTimeAsDouble(detail::AddBracketsToReadThisProperty, int) = delete;
void realtimeSinceStartup(detail::AddBracketsToReadThisProperty, int) = delete;
void realtimeSinceStartupAsDouble(detail::AddBracketsToReadThisProperty, int) = delete;
void fixedTime(detail::AddBracketsToReadThisProperty, int) = delete;
void fixedTimeAsDouble(detail::AddBracketsToReadThisProperty, int) = delete;
void fixedDeltaTime(detail::AddBracketsToReadThisProperty, int) = delete;
void fixedUnscaledDeltaTime(detail::AddBracketsToReadThisProperty, int) = delete;
void inFixedTimeStep(detail::AddBracketsToReadThisProperty, int) = delete;
void frameCount(detail::AddBracketsToReadThisProperty, int) = delete;
void timeScale(detail::AddBracketsToReadThisProperty, int) = delete;
void maximumDeltaTime(detail::AddBracketsToReadThisProperty, int) = delete;

}  // namespace cotween::unity::Time
