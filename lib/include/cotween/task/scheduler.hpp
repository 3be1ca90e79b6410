#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <source_location>
#include <string_view>
#include <utility>
#include <vector>

#include "cotween/core/seconds.hpp"
#include "cotween/task/job_info.hpp"
#include "cotween/task/mailbox.hpp"
#include "cotween/task/observer.hpp"
#include "cotween/task/owner.hpp"

namespace cotween {

class Scheduler;

namespace detail {

Core& core_of(const Scheduler& scheduler);

/// The scheduler that is running, starting or stopping a job on this thread, or null.
Scheduler* active_scheduler();

}  // namespace detail

/// Runs jobs in a frame loop. One thread uses it at a time; only its `Mailbox` is for other threads.
///
/// A time or a factor that is negative or not finite changes nothing and makes a diagnostic. A handle that names no
/// live job of this scheduler does nothing.
class Scheduler : detail::PassByReferenceOrKeepItsOwnerInAUniquePtr {
  using Where = std::source_location;

 public:
  Scheduler();
  /// Stops every job.
  ~Scheduler();

  /// Runs one frame: `advance(dt)`, the fixed steps, and the update, late and end-of-frame phases.
  /// A call from inside one of this scheduler's jobs is refused.
  void tick(Seconds dt, Where where = Where::current());

  /// The steps of `tick`, for an engine that runs its own code between them:
  ///
  ///     if (!scheduler.advance(dt)) return;
  ///     while (scheduler.begin_fixed_step()) scheduler.run(Phase::fixed);
  ///     scheduler.run(Phase::update);
  ///     scheduler.run(Phase::late);
  ///     scheduler.run(Phase::end_of_frame);
  ///
  /// `advance` begins a frame and moves the clocks. It gives false if it was refused.
  bool advance(Seconds dt, Where where = Where::current());
  /// Takes one fixed step out of the game time that has built up, or gives false. After `set_max_fixed_steps` steps in
  /// one frame the rest is dropped.
  bool begin_fixed_step(Where where = Where::current());
  /// Resumes what waits for `phase`. The update phase runs at most once in a frame.
  void run(Phase phase, Where where = Where::current());

  /// Runs `job` at once, up to its first suspension. It is independent of the task that starts it.
  /// `name` is copied, for the inspector and the observer.
  template <class J>
  Handle start(J&& job, std::string_view name = {}, Where where = Where::current()) {
    return detail::launch(std::forward<J>(job), name, where,
                          [this](const detail::Launch& launch) { return detail::start_job(*core_, {}, launch); });
  }

  /// Ends the job, and runs its destructors, innermost first, before it returns. A task that is on the call stack runs
  /// on to its next `co_await` or its return. Gives false if the job was not live.
  bool stop(Handle job);
  /// Stops every job, those of scopes and slots included. Jobs that their destructors start never run.
  void stop_all();
  /// True until the job ends, paused or not.
  [[nodiscard]] bool running(Handle job) const;

  /// Runs the job to its end at once, at any time scale, as frames of 1/60 s would. Its code runs, with `is_skipping()`
  /// true. No other job's time passes, not even for those that it starts. Gives true if the job ended, in any way.
  ///
  /// Gives false, and the job goes on normally, once it has only endless motion or waits for something outside it left,
  /// or after ten minutes of its time or 100,000 resumptions. Does nothing to a job that is paused or on the call
  /// stack.
  bool skip(Handle job);

  /// Freezes the job, on both clocks, until `resume`. Pauses are not counted.
  void pause(Handle job);
  /// Lets it go on from where it was, unless its scope is paused too.
  void resume(Handle job);
  /// True if the job or its scope is paused.
  [[nodiscard]] bool paused(Handle job) const;
  /// Makes the job's time pass `factor` times as fast, on both clocks. At 0 its frame waits still resume, with dt 0.
  void set_speed(Handle job, double factor, Where where = Where::current());

  /// Game time passes `factor` times as fast as real time, from the next frame on. 1 by default.
  void set_time_scale(double factor, Where where = Where::current());
  /// What `set_time_scale` last accepted.
  [[nodiscard]] double time_scale() const;
  /// Game time takes at most `limit` of any tick, before the time scale. Infinity, the default, is no limit.
  void set_max_dt(Seconds limit, Where where = Where::current());
  /// What `set_max_dt` last accepted, in seconds.
  [[nodiscard]] double max_dt() const;
  /// The game time between fixed steps, which must be positive. 0.02 s by default.
  void set_fixed_dt(Seconds step, Where where = Where::current());
  /// What `set_fixed_dt` last accepted, in seconds.
  [[nodiscard]] double fixed_dt() const;
  /// The most fixed steps in one frame, at least 1. 100 by default.
  void set_max_fixed_steps(int count, Where where = Where::current());

  /// Seconds of game time at the end of this frame, and in this frame.
  [[nodiscard]] double time() const;
  /// The game time that this frame took, after `max_dt` and the time scale.
  [[nodiscard]] float delta_time() const;
  /// The same for real time: the sum of the ticks, and the last one.
  [[nodiscard]] double real_time() const;
  /// The last tick, as it was given.
  [[nodiscard]] float real_delta_time() const;
  /// The game time that fixed steps have covered or dropped.
  [[nodiscard]] double fixed_time() const;
  /// How many frames have begun.
  [[nodiscard]] std::uint64_t frame() const;
  /// How many started jobs have not ended.
  [[nodiscard]] std::size_t live() const;

  /// The real time, from the last tick, until a job needs a frame: for a loop that sleeps. Zero while anything moves,
  /// polls or is due to resume, and empty when nothing will happen unprompted. Paused jobs, and game time at scale 0,
  /// do not count. While game time is awaited it is at most `max_dt`.
  [[nodiscard]] std::optional<Seconds> next_wake() const;

  /// Describes every live job, scope by scope, oldest first.
  [[nodiscard]] std::vector<JobInfo> jobs() const;
  /// Tells `observer` of starts, ends, replacements and diagnostics. It is not owned. Null removes it.
  void set_observer(Observer* observer);
  /// Lets other threads post work. Any thread may call this while the scheduler lives.
  [[nodiscard]] Mailbox mailbox() const;

 private:
  friend detail::Core& detail::core_of(const Scheduler& scheduler);

  detail::CoreRef core_;
};

}  // namespace cotween
