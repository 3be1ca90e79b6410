#pragma once

#include "tween/handovers.hpp"
#include "tween/motion.hpp"

// How one tween takes over from another, or from a velocity. Each array has an item for each component.

namespace cotween::detail {

/// What the motion leaves if it is overtaken at `time`.
void describe_handovers(const Motion& motion, double time, Handover* handovers);

/// An easing's value at some phase, and its slope as it counts for a takeover.
struct CurvePoint {
  double blend;
  double slope;
};

[[nodiscard]] CurvePoint counted_point(Ease curve, float phase);
/// `describe_handovers` for one coordinate of a plain cycle, which runs at `rate` cycles a second.
[[nodiscard]] Handover plain_handover(double from, double to, const CurvePoint& point, double rate);

/// How many cells of its noise a shake has covered at `phase`.
[[nodiscard]] double noise_covered(const WobbleTerms& wobble, double phase);

/// Makes a plain motion that is about to begin set off at these velocities, which are for each second of its position.
/// A component with no limit may coast as far as its velocity would take it in one cycle.
void set_off_at(Motion& motion, const Handover* handovers);

/// Makes a plain motion that is about to begin a shake or a punch, whose noise has covered `noise` cells.
void make_wobble(Motion& motion, const Plan& plan, const double* strengths, double noise);

}  // namespace cotween::detail
