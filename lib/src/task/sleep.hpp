#pragma once

#include <optional>

#include "cotween/core/seconds.hpp"
#include "task/hints.hpp"
#include "task/wait_lists.hpp"

namespace cotween::detail {

/// A frame loop that has stopped ticking until the scheduler needs it.
class Sleeper {
 public:
  /// Something is about to start or change a job. Call `Sleep::pass` now, so that it happens at the right time.
  virtual void on_roused() = 0;

 protected:
  ~Sleeper() = default;
};

/// Tells how long the scheduler can do without frames, and tells a loop that sleeps when that may have changed.
class Sleep {
 public:
  explicit Sleep(Core& core) : core_(&core) {}

  /// See `Scheduler::next_wake`.
  [[nodiscard]] std::optional<Seconds> next_wake() const;
  /// Lets real time go by with no frame. It must be no more than `next_wake`.
  void pass(double seconds);

  /// `sleeper` is roused at most once.
  void begin(Sleeper& sleeper) {
    rouse();
    sleeper_ = &sleeper;
  }
  void end() { sleeper_ = nullptr; }
  /// Call before anything that may change `next_wake`. Each `Activation` does.
  void rouse() {
    if (sleeper_) [[unlikely]]
      tell_sleeper();
  }

 private:
  COTWEEN_COLD void tell_sleeper() noexcept;
  [[nodiscard]] bool any_waits_for(WaitStage stage) const;
  [[nodiscard]] bool is_anything_due() const;
  [[nodiscard]] std::optional<double> time_left_on(TimeBase base) const;

  Core* core_;
  Sleeper* sleeper_ = nullptr;
};

}  // namespace cotween::detail
