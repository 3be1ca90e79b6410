#pragma once

#include <memory>

#include "task/node.hpp"
#include "tween/motion.hpp"

namespace cotween::detail {

class Engine;

/// What a tween begins with besides its plan, and the `from` and `to` in its channel.
struct LaunchValues {
  const double* span;  ///< These two are those of `TweenValues`.
  const double* push;
  std::unique_ptr<GoalSource> goal_source{};
};

/// Gives a motion whose channel has its start value the plan's ends, easing and clock, from `time` on.
void shape_plainly(Motion& motion, const Plan& plan, const double* span, double time);

/// Reads the start value of a tween whose way is clear, takes what the tweens before it left, and sets it going. Its
/// node is busy, and users' code may end its job.
Step launch_tween(Engine& engine, Node& node, const Plan& plan, Motion& motion, LaunchValues values);

}  // namespace cotween::detail
