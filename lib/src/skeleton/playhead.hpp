#pragma once

#include "cotween/skeleton/playback.hpp"

namespace cotween::detail {

/// A stretch of a cycle that is played through, forwards or backwards.
struct Stretch {
  double from = 0;  ///< A phase, from 0 to 1.
  double to = 0;
  double laps = 0;  ///< How often it passes the seam of a loop. Negative when it does so backwards.

  [[nodiscard]] bool empty() const { return from == to && laps == 0; }
  [[nodiscard]] bool backwards() const { return laps < 0 || (laps == 0 && to < from); }
};

/// The clock of a clip or a blend tree. It keeps a phase, so that a cycle may change its length as it plays.
class Playhead {
 public:
  void start(const PlayOptions& options, double cycle);
  void set_cycle(double seconds) { cycle_ = seconds; }
  void set_speed(float speed);
  void seek(double seconds);

  /// Gives what was played through.
  Stretch advance(double dt);

  /// What would be played between two times from now.
  [[nodiscard]] Stretch stretch(double from, double to) const;
  /// From 0 to 1, `ahead` seconds from now.
  [[nodiscard]] double phase(double ahead = 0) const;

  /// Whether a cycle that does not loop is at the end that it plays towards.
  [[nodiscard]] bool at_end() const { return !loop_ && (cycle_ == 0 || (speed_ < 0 ? phase_ <= 0 : phase_ >= 1)); }
  [[nodiscard]] bool loops() const { return loop_; }
  [[nodiscard]] double cycle() const { return cycle_; }
  [[nodiscard]] float speed() const { return speed_; }
  /// Seconds since `start`.
  [[nodiscard]] double age() const { return age_; }

 private:
  struct Place {
    double phase;
    double laps;
  };

  [[nodiscard]] Place place_after(double clip_seconds) const;

  double phase_ = 0;  // With no loop it runs on past the end, so that a pose that is held has no velocity.
  double cycle_ = 0;
  double age_ = 0;
  float speed_ = 1;
  bool loop_ = false;
};

}  // namespace cotween::detail
