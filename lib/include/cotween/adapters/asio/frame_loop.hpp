#pragma once

#include <boost/asio/any_io_executor.hpp>
#include <cstdint>
#include <functional>
#include <memory>
#include <source_location>

#include "cotween/core/seconds.hpp"
#include "cotween/task/scheduler.hpp"

namespace cotween {

/// What a `FrameLoop` does while no job needs a frame.
enum class WhenIdle : std::uint8_t {
  keep_ticking,
  /// It runs no frame until `Scheduler::next_wake`, or until work is posted or a job is started or changed. The time
  /// asleep passes on the scheduler's clocks, and is in no frame's dt. The loop must have been given the scheduler.
  sleep,
};

/// How a `FrameLoop` paces its frames.
struct FrameLoopOptions {
  double fps = 60;  ///< Frames a second: finite, and more than zero.

  /// A frame after a stall or a suspend gets at most this dt, or two periods if that is more. May be infinite.
  Seconds max_dt = 0.25;

  WhenIdle when_idle = WhenIdle::keep_ticking;  ///< Sleep, for a tool or a server that is mostly still.
};

/// Runs frames in real time, on an Asio timer. Frame n is due n / fps after `start`, so the rate does not drift. Frames
/// that a stall has missed are skipped: no frame begins within half a period of the one before.
///
/// Frames never overlap. Use the loop only on its executor, or while that is not running; from elsewhere, `post` to it.
/// A frame may stop, restart or destroy its loop. The executor's context must outlive the loop.
class FrameLoop {
  using Where = std::source_location;

 public:
  /// Each frame calls `frame(dt)`, with the seconds since the last one began. An exception from it stops the loop, and
  /// leaves through the context's `run`. A bad option makes a diagnostic, and its default is used.
  FrameLoop(const boost::asio::any_io_executor& executor, std::function<void(double dt)> frame,
            FrameLoopOptions options = {}, Where where = Where::current());
  /// Each frame calls `scheduler.tick(dt)`. The scheduler must live while the loop runs.
  FrameLoop(const boost::asio::any_io_executor& executor, Scheduler& scheduler, FrameLoopOptions options = {},
            Where where = Where::current());
  /// Each frame calls `frame(dt)`, which must tick `scheduler`: for a loop that sleeps, and does more than tick.
  FrameLoop(const boost::asio::any_io_executor& executor, Scheduler& scheduler, std::function<void(double dt)> frame,
            FrameLoopOptions options, Where where = Where::current());
  FrameLoop(const FrameLoop&) = delete;
  FrameLoop& operator=(const FrameLoop&) = delete;
  /// Stops it.
  ~FrameLoop();

  /// The first frame is due one period from now. Time spent stopped is in no dt. Does nothing to a running loop.
  void start(Where where = Where::current());
  /// No frame begins after this, even one that is due, and the loop no longer keeps the context's `run` from returning.
  void stop();
  /// True from `start` until `stop`.
  [[nodiscard]] bool running() const;

  /// Makes a loop that is asleep run a frame, for a change that the scheduler knows nothing of. From inside a frame, it
  /// asks for one more.
  void wake();

  /// The next frame is due one new period after the last. A bad rate changes nothing, and makes a diagnostic.
  void set_fps(double fps, Where where = Where::current());
  /// The rate that it aims for, in frames a second; not a measurement.
  [[nodiscard]] double fps() const;

 private:
  class State;

  std::shared_ptr<State> state_;
};

}  // namespace cotween
