#pragma once

#include <source_location>
#include <string_view>
#include <utility>

#include "cotween/task/scope.hpp"

namespace cotween {

/// Holds at most one job: "stop the old coroutine, then start the new one". Its destructor stops the job, so declare it
/// after the members that the job uses. It cannot be copied or moved.
class Slot : detail::PassByReferenceOrKeepItsOwnerInAUniquePtr {
  using Where = std::source_location;

 public:
  explicit Slot(Scheduler& scheduler);
  /// The job also belongs to `scope`: it stops, pauses, skips and changes speed with it, and follows its
  /// `WhenReplaced`.
  explicit Slot(Scope& scope);
  ~Slot();

  /// Ends the old job as `replaced`, then starts `job`. A tween or delay with a bad argument is refused, and leaves the
  /// old job running. While the slot or its scope is stopping, or once either is gone, `job` ends as `stopped`.
  template <class J>
  Handle restart(J&& job, std::string_view name = {}, Where where = Where::current()) {
    return detail::launch(std::forward<J>(job), name, where,
                          [this](const detail::Launch& launch) { return replace(launch); });
  }

  /// Gives false if there was no job to stop.
  bool stop();
  /// `Scheduler::skip` for its job. Gives false if there was none.
  bool skip();
  /// True until its job ends, paused or not.
  [[nodiscard]] bool running() const;
  /// Freezes its job, and those that it is restarted with, until `resume`.
  void pause();
  /// Undoes `pause`. Each wait has its old place in line.
  void resume();
  /// Sets the speed of its job, and of those that it is restarted with. It multiplies the scope's.
  void set_speed(double factor, Where where = Where::current());
  /// The newest job, which may have ended.
  [[nodiscard]] Handle handle() const { return job_; }

 private:
  class Stopping;

  Handle replace(const detail::Launch& launch);

  detail::CoreRef core_;
  detail::OwnerId owner_;
  Handle job_;
  Stopping* stopping_ = nullptr;
  double speed_ = 1;
  bool paused_ = false;
};

}  // namespace cotween
