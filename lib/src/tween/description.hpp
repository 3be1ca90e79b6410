#pragma once

#include "cotween/task/job_info.hpp"
#include "task/node.hpp"

namespace cotween::detail {

class Engine;

/// Fills in what an inspector shows of the node's tween.
void describe_tween(const Engine& engine, const Node& node, BranchInfo& info);

}  // namespace cotween::detail
