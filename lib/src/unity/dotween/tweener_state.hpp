#pragma once

#include <memory>
#include <optional>

#include "unity/dotween/motion.hpp"
#include "unity/dotween/tween_state.hpp"

namespace cotween::detail::dotween {

/// A tween of one value.
class TweenerState final : public TweenState {
 public:
  /// `length` is its duration, or its speed if it turns out to be speed-based.
  TweenerState(Runner& owner, std::unique_ptr<Motion> moving, float length, std::source_location call);

  [[nodiscard]] TweenerState* as_tweener() override { return this; }
  void set_relative(bool relative) override { motion->relative = relative; }

  /// Takes effect when it begins, or at the next `aim`.
  void set_length(float length) { timing.duration = length_ = length; }
  /// Works out its end and its duration.
  void aim();

  using TweenState::guarded;

  std::unique_ptr<Motion> motion;
  bool speed_based = false;
  Callback<int> on_waypoint;

 private:
  void read_start() override { aim(); }
  void show(const Playhead& from, Heading heading, const Move& move) override;

  [[nodiscard]] bool under_way();
  void report_fights();
  void call_for_waypoints(const PathMotion& path, const Playhead& from, Heading heading, const Move& move);

  float length_;
  double waypoint_place_ = -1;  // How far along its path the waypoints have been called.
};

}  // namespace cotween::detail::dotween
