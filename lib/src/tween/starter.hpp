#pragma once

#include <memory>

#include "task/node.hpp"
#include "tween/handovers.hpp"
#include "tween/tween_table.hpp"

namespace cotween::detail {

class Engine;

/// Takes tweens through their delays, and begins them. In each call the node is busy, and users' code may end its job.
class Starter {
 public:
  explicit Starter(Engine& engine) : engine_(&engine) {}

  Step begin(Node& node, const Plan& plan, const PackedTween& tween);
  Step begin(Node& node, const Plan& plan, const ChannelTween& tween);
  /// Begins a tween that is in its delay.
  Step end_delay(Node& node);

 private:
  Step begin(Node& node, std::unique_ptr<Order> order);
  Step delay(Node& node, std::unique_ptr<Order> order);
  Step put_off(Node& node, std::unique_ptr<Order> order);
  Step start(Node& node, const Plan& plan, const PackedTween& tween, ValueRecord* record);
  Step start(Node& node, std::unique_ptr<Order> order);
  bool start_simply(Node& node, const Plan& plan, const PackedTween& tween, const Target& target);
  Step start_layer(Node& node, Order& order);

  Engine* engine_;
};

}  // namespace cotween::detail
