#pragma once

#include <cstdint>
#include <exception>
#include <vector>

#include "task/host.hpp"
#include "tween/handovers.hpp"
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
  Writer writer{host, table};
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

  [[nodiscard]] double time_of(const Motion& motion) const { return host.moment().on(motion.clock.base); }
  [[nodiscard]] float progress_of(const Node& node) const;
  /// Stores a motion that has been steered, and sets it going from this moment. A jump is written at once.
  void play(Node& node, Motion& motion, Change change);
  /// Gives the scheduler the motion's deadline, if this frame has met it.
  void arm_if_met(Node& node, const Motion& motion) const;
  /// Ends the tween, and then writes its end value. Gives false if a setter threw, which has woken the node.
  bool end_tween(Node& node, Motion& motion);

 private:
  void attend(Node& node, const Moment& previous);
  void hand_over(Motion& motion);
  void hand_over(const SimpleLane& tween);

  std::vector<NodeId> flagged_;
};

}  // namespace cotween::detail
