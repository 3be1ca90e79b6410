#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "cotween/tween/control.hpp"
#include "task/core.hpp"
#include "tween/claims.hpp"
#include "tween/lanes.hpp"
#include "tween/partings.hpp"
#include "tween/runs.hpp"

namespace cotween::detail {

/// The tweens of one scheduler. A plain tween lives in a lane, and becomes a run when anything is asked of it that a
/// lane cannot do. Each part of the interface is defined in the file that its heading names.
class Engine final : public Driver {
 public:
  // engine.cpp

  explicit Engine(Core& core) : core_(&core), lanes_(core.nodes), stepped_(core.clocks.now()) {}
  /// Makes it on first use, so that a program with no tweens links none of this.
  static Engine& of(Core& core);

  void step() override;
  void flush() override;
  Step on_due(Node& node) override;
  void cancel(Node& node, Ending ending) override;
  void repace(Node& node, double rate) override;
  void describe(const Node& node, BranchInfo& info) const override;

  // engine_begin.cpp

  Step begin(Node& node, const Plan& plan, const PackedTween& tween);
  Step begin(Node& node, const Plan& plan, std::unique_ptr<Channel> channel);

  // engine_control.cpp

  bool retarget(const Probe& probe, const void* goal);
  void read_velocity(const Probe& probe, PackedFloats& floats, double* numbers);
  bool finish(const TweenSelector& which);
  bool reverse(const TweenSelector& which);
  bool seek(const TweenSelector& which, double progress);
  bool stop(const TweenSelector& which);
  std::optional<float> progress(const TweenSelector& which);

 private:
  struct ExtentOf {
    const Engine* engine;

    Extent operator()(NodeId id) const { return extent_of(engine->target_of(engine->core_->nodes[id])); }
  };

  /// A tween, which may end while users' code runs. No two waits have the same order.
  struct Picked {
    Node* node;
    std::uint64_t order;

    [[nodiscard]] bool lives() const { return node->waits_for == WaitKind::tween && node->order == order; }
  };

  /// The components that a probe and a tween share. Only packed ones can share a part.
  struct Overlap {
    std::size_t in_probe = 0;
    std::size_t in_tween = 0;
    std::size_t count = 0;
  };

  static Extent extent_of(const Target& target) {
    return {reinterpret_cast<std::uintptr_t>(target.address), target.size};
  }
  [[nodiscard]] Target target_of(const Node& node) const {
    return Runs::holds(node) ? runs_.of(node).channel().target : lanes_.target_of(node);
  }
  [[nodiscard]] double time_on(TimeBase base) const { return core_->moment().on(base); }

  // engine.cpp
  void retire(Node& node);
  void write_later(Node& node);
  bool write(Run& run, double position);
  bool deliver(Run& run, const std::exception_ptr& exception);
  void settle(Run& run);
  void part_with(Node& node, const Lane& lane);
  void part_with(Run& run);
  [[nodiscard]] double last_written(const Node& node, const Lane& lane) const;
  [[nodiscard]] PackedFloats velocity_of(const Lane& lane) const;
  [[nodiscard]] float progress_of(const Node& node) const;
  Run& run_of(Node& node);
  void play(Run& run);

  // engine_begin.cpp
  void enter(Node& node, const Plan& plan);
  Step start_lane(Node& node, const Plan& plan, const PackedTween& tween);
  Step start_run(Run& run);
  Step start_delayed(Run& run);
  Step make_way(Node& node, const Plan& plan, const Target& target);
  void evict(Node& older, Node& newer, const Plan& plan);
  void take_over(Run& run);

  // engine_control.cpp
  template <std::predicate<Node&> Action>
  bool each_picked(const TweenSelector& which, Action action);
  template <std::invocable<Run&> Action>
  bool steer(const TweenSelector& which, Action action);
  [[nodiscard]] Overlap overlap_of(const Probe& probe, const Node& node) const;
  void complete(Node& node);

  Core* core_;
  Lanes lanes_;
  Runs runs_;
  Claims<ExtentOf> claims_{ExtentOf{this}};
  Partings partings_;
  Moment stepped_;                 ///< The time that the lanes were last written for.
  std::vector<NodeId> unwritten_;  ///< They began or changed part-way through this frame.
  std::vector<NodeId> ended_;
  std::vector<Picked> picked_;  ///< A stack: each call in progress owns the part above where it began.
};

}  // namespace cotween::detail
