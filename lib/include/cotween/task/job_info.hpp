#pragma once

#include <cstdint>
#include <optional>
#include <source_location>
#include <string>
#include <vector>

#include "cotween/task/handle.hpp"
#include "cotween/task/timing.hpp"

namespace cotween {

/// One line of execution in a job: the job itself, or a branch of an `all` or a `race` in it.
struct BranchInfo {
  int depth = 0;                   ///< 0 for the job itself, and one more for each combinator around the branch.
  std::vector<std::string> tasks;  ///< The nested coroutines, outermost first, such as "Door::open".
  WaitKind waits_for = WaitKind::nothing;  ///< Says which of the fields below apply.
  Phase phase = Phase::update;             ///< With `WaitKind::frame`.
  Handle awaited;                          ///< With `WaitKind::job`.
  std::source_location where;              ///< For a delay or a tween: the call that made it.
  std::optional<float> progress;           ///< From 0 to 1, for a delay, a tween or an `all`.
  std::string animation{};  ///< With `WaitKind::tween`: what kind it is, such as "spring" or "additive shake".
  std::string event{};      ///< With `WaitKind::event`: "queue", "Asio operation", or empty for an `Event`.
  /// Seconds since the wait began. For a delay or a tween, how much of it has played, in the job's own time. For a
  /// frame wait, 0. For the rest, the scheduler's real time.
  double waited = 0;
  /// For a tween that has begun, the components that it last wrote; if it is additive, of its offset. Empty for a
  /// curved type other than `Quat`.
  std::vector<double> value{};
  /// The address of the value or the key that a tween holds, only to tell values apart. Null if it is additive.
  const void* target = nullptr;
};

/// A snapshot of a live job; see `Scheduler::jobs`.
struct JobInfo {
  Handle handle;                     ///< Stops, pauses or awaits it.
  std::string name;                  ///< As given to `start`. It may be empty.
  std::source_location where;        ///< The call that started it.
  bool paused = false;               ///< By its handle or by its scope.
  double speed = 1;                  ///< Its own times its scope's.
  std::vector<BranchInfo> branches;  ///< Never empty. Each is followed by those inside it.
  std::uint64_t scope = 0;           ///< A number that only its scope has in this scheduler. 0 for a job with no scope.
  std::string scope_name{};          ///< As given to the scope. It may be empty.
  std::source_location scope_where{};  ///< Where the scope was made.
};

/// A short form for logs, such as "#3.1".
[[nodiscard]] std::string to_string(Handle handle);

/// One line, without the indent for its depth: "Door::open > slide: tween 40% (door.cpp:12)".
[[nodiscard]] std::string to_string(const BranchInfo& branch);

/// A line for the job, then an indented line for each branch. There is no newline at the end.
[[nodiscard]] std::string to_string(const JobInfo& job);

}  // namespace cotween
