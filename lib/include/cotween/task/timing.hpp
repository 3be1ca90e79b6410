#pragma once

#include <cstdint>

namespace cotween {

/// The parts of a frame, in the order they run.
enum class Phase : std::uint8_t {
  fixed,   ///< Once for each fixed step that fits into the frame: perhaps never, perhaps several times.
  update,  ///< Tweens write, delays end, and tasks that wait for the next frame resume.
  late,
  end_of_frame,
};

/// The clock that a delay or a tween runs on.
enum class TimeBase : std::uint8_t {
  game,  ///< Follows the time scale and the limit on dt.
  real,  ///< Counts every tick in full. A job's own speed and pause still apply.
};

/// What a task is waiting for.
enum class WaitKind : std::uint8_t {
  nothing,  ///< It is running, or is about to.
  frame,    ///< The next frame, or the next run of a phase.
  condition,
  delay,
  tween,
  job,  ///< A handle.
  event,
  all,
  race,
};

/// The enumerator's name, such as "late".
[[nodiscard]] const char* to_string(Phase phase);
[[nodiscard]] const char* to_string(WaitKind kind);

}  // namespace cotween
