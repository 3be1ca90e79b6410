#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "task/node.hpp"
#include "tween/motion.hpp"

namespace cotween::detail {

/// A tween that is not in a lane: of another type, with cycles or a custom easing, delayed, paused or steered.
struct Run : Pooled {
  Run(const Plan& plan, std::unique_ptr<Channel> channel) : motion(plan, std::move(channel)) {}

  Motion motion;
  Node* node = nullptr;  ///< Null once it has ended.
  double position = 0;   ///< At `time`. Before its start if it has yet to set out.
  double time = 0;
  double rate = 1;
  double earlier_rate = 0;  ///< Before `time`, which a fixed step puts ahead of the deadlines of its frame.
  double written = 0;       ///< The position whose value the target was last given.
  std::uint32_t pins = 0;
  std::optional<std::uint32_t> moving_index;
  bool begun = false;
  bool starting = false;  ///< It is making way for itself or reading its start value, and cannot be steered.

  [[nodiscard]] TimeBase base() const { return motion.plan.options.time_base; }
  [[nodiscard]] Channel& channel() const { return *motion.channel; }
  [[nodiscard]] double position_at(double at) const {
    const double passed = (at - time) * (at < time ? earlier_rate : rate);
    return std::clamp(position + motion.direction() * passed, 0.0, motion.total());
  }
  void move_to(double at) {
    position = position_at(at);
    time = at;
    earlier_rate = 0;
  }
  /// Keeps the position in step with the node's timer, whether `at` is after `time` or before it.
  void change_rate(double at, double next) {
    if (rate > 0) at = std::min(at, time + std::abs(motion.end() - position) / rate);
    if (at > time) earlier_rate = rate;
    position += motion.direction() * (at - time) * rate;
    time = at;
    rate = next;
  }
};

/// Keeps a run alive, because its own setter may end it.
class Pin {
 public:
  explicit Pin(Run& run) : run_(&run) { ++run.pins; }
  Pin(const Pin&) = delete;
  Pin& operator=(const Pin&) = delete;
  ~Pin() {
    if (--run_->pins == 0 && !run_->node) delete run_;
  }

 private:
  Run* run_;
};

/// Owns the runs, and lists those that need a step in each frame, oldest first.
class Runs {
 public:
  [[nodiscard]] static bool holds(const Node& node) { return node.ticket >= first_ticket; }
  [[nodiscard]] Run& of(const Node& node) const { return *runs_[node.ticket - first_ticket]; }

  Run& add(Node& node, const Plan& plan, std::unique_ptr<Channel> channel);
  /// The caller's `Pin` destroys it.
  void remove(Run& run);

  void start_moving(Run& run);
  void stop_moving(Run& run);

  /// `visit` may add and remove runs.
  template <std::invocable<Run&> Visit>
  void each_moving(Visit visit) {
    close_holes();
    visiting_ = true;
    // NOLINTNEXTLINE(modernize-loop-convert): it may grow
    for (std::size_t i = 0, count = moving_.size(); i < count; ++i) {
      if (moving_[i]) visit(*moving_[i]);
    }
    visiting_ = false;
  }

 private:
  static constexpr std::uint32_t first_ticket = 1U << 31U;

  void close_holes();

  std::vector<Run*> runs_;
  std::vector<std::uint32_t> free_;
  std::vector<Run*> moving_;
  std::size_t holes_ = 0;
  bool visiting_ = false;
};

}  // namespace cotween::detail
