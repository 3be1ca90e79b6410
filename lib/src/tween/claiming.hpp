#pragma once

#include "cotween/tween/plan.hpp"
#include "task/node.hpp"

namespace cotween::detail {

class Engine;
struct Hold;

// One tween per value. In each call the node is busy, and users' code may end its job, or move its value. Each gives
// `ready` if the node can go on to begin its tween.

/// Checks that the value is there, and is not another scheduler's. `record` is that of an `Animated`, or null.
Step reach_value(Engine& engine, Node& node, const Plan& plan, const Target& target, ValueRecord* record);

/// Ends the tweens on `target`, oldest first, and keeps its address up to date.
Step make_way(Engine& engine, Node& node, const Plan& plan, Target& target, const ValueRecord* record);

enum class Way : std::uint8_t { clear, barred, ask_again };

/// The same for a hold that is about to be added, one rival at a time: the user's code may have done anything by the
/// next `attempt`. `newer` is the job that wants the value, or null.
Way clear_way(Engine& engine, const Hold& hold, const Node* newer, std::uint32_t attempt);

}  // namespace cotween::detail
