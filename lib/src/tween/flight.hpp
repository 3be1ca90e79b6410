#pragma once

#include "tween/motion.hpp"

// Springs, `follow` and `fling`: their paths are pieces of closed-form motion. A curved type's origin is its goal. Each
// array has a number for each coordinate, and velocities are for each second of the job's time.

namespace cotween::detail {

[[nodiscard]] SpringTerms spring_terms_of(const SpringPlan& plan);

/// Sets the motion off at `time`, from `Anchor::from` towards `Anchor::to`, under its own `SpringTerms`. Its clock has
/// its speed and its base. The clock's duration is 0 if it is at rest already.
void spring_from(Motion& motion, double time, const double* velocity);

/// The bounds of a fling. Either may be null.
struct FlingBounds {
  const double* low;
  const double* high;
};

/// Makes `Anchor::to` the place where a fling would rest if nothing snapped it.
void place_rest(Motion& motion, const double* velocity, double friction, const FlingBounds& bounds);
/// As `spring_from`.
void fling_from(Motion& motion, double time, const double* velocity, double friction, const FlingBounds& bounds);

/// Moves `Anchor::from` to where the motion is at `time`, and on by `change` unless that is null. Gives its velocity.
[[nodiscard]] Coordinates stop_at(Motion& motion, double time, const double* change);

/// For a `follow` whose goal has just been read into `Anchor::to`: makes its path that from the last reading to this.
void follow_to(Motion& motion, double time);

}  // namespace cotween::detail
