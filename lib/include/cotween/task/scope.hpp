#pragma once

#include <cstdint>
#include <source_location>
#include <string_view>
#include <utility>

#include "cotween/task/scheduler.hpp"

namespace cotween {

class Scope;

namespace detail {

Core& core_of(const Scope& scope);

/// `skip_with_waiters` for all of a scope's jobs, and for those it starts later.
void skip_with_waiters(Scope& scope);

}  // namespace detail

/// What happens to a task when an animation that it awaits is replaced, stopped by its value, or loses its value.
enum class WhenReplaced : std::uint8_t {
  end_job,
  continue_job,  ///< As if each animation were `or_continue()`.
};

/// Owns jobs, and stops them when it is destroyed. Declare it after the members that its jobs use.
/// It cannot be copied or moved, because tasks hold their owner's address: keep the owner in a `std::unique_ptr`.
class Scope : detail::PassByReferenceOrKeepItsOwnerInAUniquePtr {
  using Where = std::source_location;

 public:
  /// `name` is copied, for the inspector.
  explicit Scope(Scheduler& scheduler, std::string_view name = {}, Where where = Where::current());
  ~Scope();

  /// As `Scheduler::start`. While the scope is stopping its jobs, or once the scheduler is gone, the job never runs and
  /// ends as `stopped`.
  template <class J>
  Handle start(J&& job, std::string_view name = {}, Where where = Where::current()) {
    return detail::launch(std::forward<J>(job), name, where,
                          [this](const detail::Launch& launch) { return detail::start_job(*core_, id_, launch); });
  }

  /// Stops its jobs, oldest first, those of its slots included.
  void stop_all();
  /// As `Scheduler::skip`, for all of its jobs together, so that their steps keep their order. Jobs that start on it
  /// meanwhile are skipped too. Gives true if it has no job left.
  bool skip();

  /// Freezes its jobs, and those it starts later, until `resume`. A job that is paused by handle stays paused.
  void pause();
  /// Undoes `pause`. Each wait has its old place in line.
  void resume();
  /// Multiplies the speed of its jobs, and of those it starts later.
  void set_speed(double factor, Where where = Where::current());
  /// Sets the rule for its jobs, and for those it starts later. It is `end_job` by default.
  void set_when_replaced(WhenReplaced rule);

 private:
  friend class Slot;
  friend detail::Core& detail::core_of(const Scope& scope);
  friend void detail::skip_with_waiters(Scope& scope);

  detail::CoreRef core_;
  detail::OwnerId id_;
};

}  // namespace cotween
