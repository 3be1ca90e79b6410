#pragma once

#include <cstdint>
#include <limits>

#include "cotween/tween/options.hpp"

namespace cotween::detail {

/// A place in a tween.
struct CyclePoint {
  double cycle = 0;
  double phase = 0;    ///< The easing's argument, so it falls on a yoyo's way back.
  double heading = 1;  ///< The sign of the phase's change.

  [[nodiscard]] double final_phase() const { return heading > 0 ? 1 : 0; }
};

/// Turns the time on one of the scheduler's clocks into a place in a tween. Pause, speed, reverse and seek edit it.
///
/// Its *position* is the seconds from the start of the first cycle. While one cycle is stretched, positions count as if
/// all had that length, which holds until that cycle ends.
struct TweenClock {
  static constexpr double infinity = std::numeric_limits<double>::infinity();
  /// As `earlier_speed`: the tween was steered at `edited_at`, so it has no past to go back to.
  static constexpr float steered = -1;

  double zero = 0;       ///< The time at which the position is 0. While it stands still, the position itself.
  double speed = 1;      ///< Seconds of position for each second of the clock.
  double direction = 1;  ///< Or -1.
  double duration = 0;   ///< Of a cycle.
  double length = 0;     ///< Of the current cycle: `duration`, unless it is stretched.
  double stretched_cycle = 0;
  /// A change in a fixed step comes before the deadlines of its frame are served, though they lie earlier in time.
  double edited_at = 0;
  float earlier_speed = 0;
  std::int32_t cycles = 1;
  Repeat repeat = Repeat::restart;
  TimeBase base = TimeBase::game;

  [[nodiscard]] static TweenClock starting(double time, double speed, double duration, const TweenOptions& options);
  /// A job's rate, limited to what the arithmetic here can carry.
  [[nodiscard]] static double usable_speed(double rate);

  [[nodiscard]] bool stands() const { return speed == 0; }
  [[nodiscard]] bool is_stretched() const { return length != duration; }
  /// Cycles for each second of the clock.
  [[nodiscard]] double rate() const { return length > 0 ? speed / length : 0; }
  /// When it ends: infinity if it does not. The second is the length by which that deadline may be missed.
  [[nodiscard]] double due() const;
  [[nodiscard]] double span() const;
  [[nodiscard]] bool is_over(double time) const;

  /// On the border of two cycles, the one that lies ahead.
  [[nodiscard]] CyclePoint point_at(double time) const;
  /// Where it ends, or for an endless tween where the cycle of `time` does.
  [[nodiscard]] CyclePoint end_from(double time) const;
  /// Over all cycles, or for an endless tween over the cycle of `time`.
  [[nodiscard]] double progress_at(double time) const;
  /// How fast the phase changes at `time`, for each second of the clock, without its sign.
  [[nodiscard]] double rate_at(double time) const;
  /// Seconds of position until the cycle of `time` ends.
  [[nodiscard]] double time_left(double time) const;

  void change_speed(double time, double next);
  /// Call before any of the edits below, and before the path changes. Gives the time to make them at, which is never
  /// before an earlier edit.
  [[nodiscard]] double begin_steering(double time);
  void reverse(double time);
  void seek(double time, double progress);
  /// Makes the cycle of `time` end after `seconds` of position. The phase stays, unless too little of it is left.
  void set_time_left(double time, double seconds);
  /// Changes the length of the other cycles.
  void set_duration(double time, double seconds);
  /// Forgets a stretch that is over by `time`.
  void pass(double time);

 private:
  [[nodiscard]] double total() const { return cycles == endless ? infinity : length * cycles; }
  [[nodiscard]] double position_at(double time) const { return stands() ? zero : (time - zero) * speed * direction; }
  [[nodiscard]] bool has_ended(double time) const;
  /// The position in cycles, within the tween.
  [[nodiscard]] double cycles_at(double time) const;
  [[nodiscard]] double cycle_of(double place) const;
  [[nodiscard]] CyclePoint point_in(double cycle, double through) const;
  void set_position(double time, double position) { zero = stands() ? position : time - direction * position / speed; }
  void set_length(double time, double seconds);
  /// When the stretched cycle gives way to another: infinity if it does not.
  [[nodiscard]] double end_of_stretch() const;
  /// The clock whose line holds at `time`.
  [[nodiscard]] TweenClock as_of(double time) const;
};

}  // namespace cotween::detail
