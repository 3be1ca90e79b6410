#include "tween/wobble.hpp"

#include <algorithm>
#include <numbers>

#include "cotween/math/elementary.hpp"
#include "cotween/math/noise.hpp"

namespace cotween::detail {
namespace {

/// The phase at which the first swing is about at its height.
double first_peak(const Plan& plan) {
  const auto frequency = static_cast<double>(plan.frequency);
  return std::min(plan.course == Course::punch ? 0.25 / frequency : 0.5 / (frequency * plan.length), 0.5);
}

/// From -1 to 1.
double swing(const Plan& plan, std::size_t component, double phase) {
  const double turns = phase * static_cast<double>(plan.frequency);
  const double fade = std::min((1 - phase) / (1 - first_peak(plan)), 1.0);
  if (plan.course == Course::punch) return detail::sin(2 * std::numbers::pi * turns) * fade * fade;

  // Noise is zero on its grid. A slanted line through the plane never meets that again, whatever the frame rate.
  const double along = turns * plan.length;
  const NoiseOptions options{.seed = plan.seed * 7919U + static_cast<std::uint32_t>(component)};
  return static_cast<double>(perlin(along * 0.85, along * 0.85 * (std::numbers::phi - 1), options)) * fade;
}

}  // namespace

double wobble_travel(const Plan& plan, std::size_t component, WobbleSize size, double phase) {
  // A blend from the start value, and not a sum with it, so that retriggering never builds up past the strength.
  return (size.to_zero + size.strength * swing(plan, component, phase)) * std::min(phase / first_peak(plan), 1.0);
}

double wobble_slope(const Plan& plan, std::size_t component, WobbleSize size, double phase) {
  const double step = first_peak(plan) / 64;
  const double before = std::max(phase - step, 0.0);
  const double after = std::min(phase + step, 1.0);
  const double rise = wobble_travel(plan, component, size, after) - wobble_travel(plan, component, size, before);
  return after > before ? rise / (after - before) : 0;
}

}  // namespace cotween::detail
