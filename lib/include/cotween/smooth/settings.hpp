#pragma once

#include <limits>

#include "cotween/core/seconds.hpp"

namespace cotween {

/// The settings of `smooth_damp`.
struct Damp {
  /// Seconds. From rest, 59% of the gap closes in this time and 98% in three times it. Zero or less closes it at once.
  float smooth_time = 0.3f;

  /// Units a second, zero or more. Caps the length of the velocity, and of the move in each step.
  float max_speed = std::numeric_limits<float>::infinity();
};

/// A mass on a damped spring. The default is brisk, and just short of critically damped.
struct Spring {
  float stiffness = 170;  ///< Force for each unit of distance. Zero or more.
  float damping = 26;     ///< Force for each unit of speed. Zero or more. It bounces below 2 sqrt(stiffness mass).
  float mass = 1;         ///< More than zero.

  /// The spring that would take `duration` to swing there and back with no damping, which is about how long its motion
  /// seems to last. A `bounce` of 0 is critically damped, 1 swings for ever, and towards -1 is ever more sluggish.
  /// `bounce` is clamped to [-0.999, 1], and a `duration` of zero or less arrives at once.
  [[nodiscard]] static Spring from_duration(Seconds duration, double bounce = 0);
};

}  // namespace cotween
