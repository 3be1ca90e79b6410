#pragma once

#include "tween/motion.hpp"

// Edits to a motion that is under way. `time` is on its own clock.

namespace cotween::detail {

/// Whether `Anchor::shown` is the value at that time. If so, a new path starts from its very bits.
enum class Shown : std::uint8_t { current, stale };

/// Which end a tween that plays this way completes on.
[[nodiscard]] inline Anchor goal_of(const Motion& motion) {
  return motion.clock.direction > 0 ? Anchor::to : Anchor::from;
}

/// A tween jumps if it is retargeted with no time left, or reversed just as a cycle has jumped back to the start.
enum class Change : std::uint8_t { smooth, jump };

Change retarget_motion(Motion& motion, double time, Shown shown, Given goal, double min_time_left);
Change reverse_motion(Motion& motion, double time, Shown shown);
/// Moves the value by `change`, from where it goes on to its own goal.
void displace_motion(Motion& motion, double time, const Coordinates& change);
/// Makes an endless tween go on the other way from where it is.
void turn_motion(Motion& motion, double time);
void seek_motion(Motion& motion, double time, double progress);

}  // namespace cotween::detail
