#pragma once

#include <memory>
#include <optional>

#include "cotween/tween/plan.hpp"

namespace cotween::detail {

/// The value of any tween as a function of its *position*: the seconds from the start of its first cycle.
/// It knows nothing of clocks, and does not touch the target.
class Motion {
 public:
  Motion(const Plan& motion_plan, std::unique_ptr<Channel> values) : plan(motion_plan), channel(std::move(values)) {}

  Plan plan;
  std::unique_ptr<Channel> channel;

  /// Works out the span and the duration, once `Anchor::from` is known.
  void prepare();

  /// Infinite for an endless tween.
  [[nodiscard]] double total() const { return total_; }
  [[nodiscard]] double duration() const { return duration_; }
  /// 1, or -1 when it plays backwards.
  [[nodiscard]] double direction() const { return direction_; }
  /// Where it ends, in its direction. Infinite if it does not.
  [[nodiscard]] double end() const { return direction_ > 0 ? total_ : 0; }
  /// The same, but an endless tween ends with the cycle that `position` is in.
  [[nodiscard]] double early_end(double position) const;
  [[nodiscard]] double progress(double position) const;
  /// The position that has this progress, in the cycle of `position` if it is endless.
  [[nodiscard]] double position_of(double progress, double position) const;

  /// Sets `Anchor::shown`.
  void show(double position);
  /// The same at the last instant of a cycle, which `show` would take for the first of the next.
  void show_end(double position);
  /// Per second of position, in its direction. It is valid until the next call on this object.
  const double* velocity(double position);

  void retarget(double position, const void* goal);
  void reverse(double position);
  /// Forgets that the current cycle was retargeted.
  void straighten() { bend_.reset(); }

 private:
  /// `phase` is the easing's argument, so it falls in a yoyo's way back.
  struct Point {
    double cycle = 0;
    double phase = 0;
    double heading = 1;  ///< The sign of the phase's change.

    [[nodiscard]] double final_phase() const { return heading > 0 ? 1 : 0; }
  };

  /// From `phase` to the end of `cycle`, the value drifts to meet a goal that has moved.
  struct Bend {
    double cycle = 0;
    double phase = 0;
  };

  [[nodiscard]] Point locate(double position, double direction) const;
  [[nodiscard]] const Bend* bend_at(const Point& point) const;
  [[nodiscard]] double laps(const Point& point) const;
  void show(const Point& point);

  /// The change from the cycle's start value, and its derivative by phase.
  void travel(const Point& point, const double* span, double* change) const;
  void travel_slope(const Point& point, const double* span, double* slope) const;
  void begin_bend(const Point& point);
  void aim_bend(const Point& point);

  double duration_ = 0;
  double total_ = 0;
  double direction_ = 1;
  double first_cycle_ = 0;  ///< The incremental cycle that runs from `from` to `to`.
  std::optional<Bend> bend_;
};

}  // namespace cotween::detail
