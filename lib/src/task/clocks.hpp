#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

#include "cotween/task/timing.hpp"

namespace cotween::detail {

/// One instant, on both clocks.
struct Moment {
  double game = 0;
  double real = 0;

  [[nodiscard]] double on(TimeBase base) const { return base == TimeBase::real ? real : game; }
  friend bool operator==(const Moment&, const Moment&) = default;
};

/// By how much the deadline of a wait of this length may be missed, and still be met. It absorbs the rounding of float
/// arguments, which is at most 6e-8 of their size.
inline double slack_of(double length) { return std::min(length * 1e-6, 1e-4); }

/// Whether a clock that reads `time` has met the deadline of a wait of this length.
inline bool meets_deadline(double time, double due, double length) { return due - slack_of(length) <= time; }

/// The game and real clocks, and the fixed steps that follow the game clock. Arguments must be valid.
class Clocks {
 public:
  double time_scale = 1;
  double max_dt = std::numeric_limits<double>::infinity();
  double fixed_dt = 0.02;
  int max_fixed_steps = 100;

  /// Begins a frame. Gives false, and changes nothing, if a clock would overflow.
  bool advance(double dt);
  /// Moves the clocks as `advance` would, but between two frames.
  void idle(double dt);
  /// Forgets the whole fixed steps that have built up.
  void drop_fixed_steps();
  /// Takes back that many frames, which moved both clocks by `seconds` in all.
  void rewind(std::uint64_t frames, double seconds);

  /// The end of this frame.
  [[nodiscard]] const Moment& now() const { return now_; }
  [[nodiscard]] const Moment& dt() const { return dt_; }
  [[nodiscard]] std::uint64_t frame() const { return frame_; }
  [[nodiscard]] double fixed_time() const { return fixed_time_; }

  [[nodiscard]] bool has_met(TimeBase base, double due, double length) const {
    return meets_deadline(now_.on(base), due, length);
  }
  /// How many real seconds before the end of the frame the clock read `time`. 0 for a time yet to come.
  [[nodiscard]] double lag(TimeBase base, double time) const;
  /// When the clock read `time`. Both clocks run steadily through a frame.
  [[nodiscard]] Moment moment_at(TimeBase base, double time) const;

  enum class FixedStep : std::uint8_t { taken, none_left, dropped };
  FixedStep take_fixed_step();
  /// True from a step that was taken until the next attempt, or the next frame.
  [[nodiscard]] bool in_fixed_step() const { return in_fixed_step_; }

 private:
  [[nodiscard]] Moment step_of(double dt) const { return {std::min(dt, max_dt) * time_scale, dt}; }

  Moment now_;
  Moment dt_;
  double real_per_game_ = 0;
  double fixed_time_ = 0;
  int fixed_steps_ = 0;
  bool in_fixed_step_ = false;
  std::uint64_t frame_ = 0;
};

}  // namespace cotween::detail
