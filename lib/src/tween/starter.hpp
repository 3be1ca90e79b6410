#pragma once

#include <memory>

#include "task/node.hpp"
#include "tween/handovers.hpp"
#include "tween/tween_table.hpp"

namespace cotween::detail {

class Engine;

/// Begins tweens, and replaces those in their way. In each call the node is busy, and users' code may end its job.
class Starter {
 public:
  explicit Starter(Engine& engine) : engine_(&engine) {}

  Step begin(Node& node, const Plan& plan, const PackedTween& tween);
  Step begin(Node& node, const Plan& plan, const ChannelTween& tween);
  /// Begins a tween that is in its delay.
  Step end_delay(Node& node);

 private:
  Step delay(Node& node, std::unique_ptr<Order> order);
  Step put_off(Node& node, std::unique_ptr<Order> order);
  Step start(Node& node, const Plan& plan, const PackedTween& tween);
  Step start(Node& node, std::unique_ptr<Order> order);
  bool start_simply(Node& node, const Plan& plan, const PackedTween& tween, const void* from);
  /// `span` and `push` are those of `TweenValues`.
  Step launch(Node& node, const Plan& plan, Motion& motion, const double* span, const double* push);
  void shape_path(const Node& node, const Plan& plan, Motion& motion, const double* push, Handover* handovers) const;
  Step make_way(Node& node, const Plan& plan, const Target& target);
  void evict(Node& older, Node& newer, const Plan& plan);

  Engine* engine_;
};

}  // namespace cotween::detail
