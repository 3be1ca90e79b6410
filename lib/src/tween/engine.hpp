#pragma once

#include <cstdint>
#include <exception>
#include <span>
#include <vector>

#include "task/host.hpp"
#include "tween/handovers.hpp"
#include "tween/layers.hpp"
#include "tween/moving_values.hpp"
#include "tween/selection.hpp"
#include "tween/starter.hpp"
#include "tween/steering.hpp"
#include "tween/tween_table.hpp"
#include "tween/writer.hpp"

namespace cotween::detail {

/// The tweens of one scheduler. It steps and ends them itself, and its parts do the rest.
class Engine final : public Driver {
 public:
  Host host;
  TweenTable table{host};
  Handovers handovers;
  Handovers layer_handovers;  ///< From one additive shake or punch to the next, by the value that they are on.
  Layers layers;
  Writer writer{host, table, layers};
  MovingValues values{*this};
  Starter starter{*this};
  Selection selection{*this};

  explicit Engine(Host scheduler) : host(scheduler) {}
  static Engine& of(Core& core) { return Host::driver_of<Engine>(core); }

  void step() override;
  void flush() override { writer.flush(); }
  Step on_due(Node& node) override;
  void cancel(Node& node, Ending ending) override;
  [[nodiscard]] bool calls_user_code(const Node& node) const override;
  bool change_rate(Node& node, double rate) override;
  void describe(const Node& node, BranchInfo& info) override;
  [[nodiscard]] bool moves_on(TimeBase base) const override;
  [[nodiscard]] bool is_calling(const Node& node) const override;
  [[nodiscard]] bool needs_frames(const Node& node) const override;
  [[nodiscard]] Countdown countdown(const Node& node) const override;
  bool pass_time(std::span<Node* const> nodes, double seconds) override;

  [[nodiscard]] double time_of(const Motion& motion) const { return host.moment().on(motion.clock.base); }
  [[nodiscard]] float progress_of(const Node& node) const;
  /// Stores a motion that has been steered, and sets it going from this moment. A jump is written at once.
  void play(Node& node, Motion& motion, Change change);
  /// Gives the scheduler the motion's deadline, if this frame has met it.
  void arm_if_met(Node& node, const Motion& motion) const;
  /// Ends the tween, and then writes its end value. Gives false if a setter threw, which has woken the node.
  bool end_tween(Node& node, Motion& motion);

  /// Whether the node's task outlives the loss of its value: `or_continue`.
  [[nodiscard]] bool goes_on_alone(const Node& node, ClaimRules rules) const {
    return Host::has_task(node) && (rules.lets_task_go_on || host.rule_of(node) == WhenReplaced::continue_job);
  }
  [[nodiscard]] bool goes_on_alone(const Node& node) const { return goes_on_alone(node, table.rules_of(node)); }
  /// Ends a tween as stopped or replaced, but not its task.
  void end_alone(Node& node, Outcome outcome);
  /// Follows anything that may have ended a layer's tween, while its value is still lifted.
  void end_layer_if_over(const Node& node) {
    if (Layer* const layer = layers.of(node.id); layer && !node.is_driven()) [[unlikely]]
      end_layer(*layer);
  }
  void end_layer(Layer& layer);

 private:
  [[nodiscard]] Layers::Lift lift(const Node& node) {
    return {layers, node.id, layers.empty() ? Target{} : table.target_of(node)};
  }
  void leave_early(Node& node, Ending ending);
  void add_handover(const Node& node, const Target& target, std::size_t component, const Handover& handover);
  void attend(Node& node, const Moment& previous);
  void move_on(Node& node, double seconds);
  void write_for_moment(Node& node);
  void hand_over(const Node& node, Motion& motion);
  void hand_over(const Node& node, const SimpleLane& tween);

  std::vector<NodeId> flagged_;
};

}  // namespace cotween::detail
