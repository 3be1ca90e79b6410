#pragma once

#include <deque>
#include <functional>
#include <span>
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

  /// Gives each step its start value, and each value its segments. It calls getters and setters, and stops there, of no
  /// more use, if one throws or `may_go_on` says so.
  void settle(Core* core, const std::function<bool()>& may_go_on);

 private:
  void link_overlaps();
  bool rehearse_for(std::span<Property* const> targets, double time, const std::function<bool()>& may_go_on);
  void settle(TimedTween& tween, std::span<Property* const> targets, Core* core);

  std::deque<TimedTween> tweens_;
  std::vector<Property*> unrehearsed_;  ///< Those that have changed since a rehearsal last wrote them.
  std::vector<Property*> targets_;      ///< The values of each tween, one after another.
};

}  // namespace cotween::detail::timeline
