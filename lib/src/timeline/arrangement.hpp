#pragma once

#include <deque>
#include <exception>
#include <vector>

#include "timeline/property.hpp"

namespace cotween::detail::timeline {

/// A timeline's steps, sorted by the values that they animate.
class Arrangement {
 public:
  /// In the order of their first steps.
  std::deque<Property> properties;

  /// Finds the values, and reads none. `layers` are the scheduler's, or null.
  Arrangement(std::vector<TimelineStep> steps, Layers* layers);

  /// Gives each step its start value, and each value its segments. Gives the first exception of a getter.
  std::exception_ptr settle(Core* core);

 private:
  void link_overlaps();
  std::exception_ptr settle(TimedTween& tween, std::span<Property* const> targets, Core* core);

  std::deque<TimedTween> tweens_;
  std::vector<Property*> targets_;  ///< The values of each tween, one after another.
};

}  // namespace cotween::detail::timeline
