#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "cotween/task/slot.hpp"
#include "cotween/testing/scenario.hpp"

namespace cotween::matrix {

enum class Technique {
  naive_coroutine,
  fixed_coroutine,
  tween,
  tween_keeping_velocity,
  ease_out,
  ease_out_keeping_velocity,
  lerp_by_dt,
  smooth,
  smooth_damp,
  spring,
  spring_job
};

inline constexpr std::array techniques{Technique::naive_coroutine, Technique::fixed_coroutine,
                                       Technique::tween,           Technique::tween_keeping_velocity,
                                       Technique::ease_out,        Technique::ease_out_keeping_velocity,
                                       Technique::lerp_by_dt,      Technique::smooth,
                                       Technique::smooth_damp,     Technique::spring,
                                       Technique::spring_job};

std::string_view name_of(Technique technique);

/// Moves `x` to a goal by one technique.
class Follower {
 public:
  Follower(Scheduler& scheduler, Technique technique)
      : scheduler_(scheduler), technique_(technique), slot_(scheduler) {}

  void go(float to);
  /// For `spring_job`, which can be told how to find its goal: `goal_at` takes the seconds from now.
  void follow(float (*goal_at)(double));
  void stop();
  void update(float dt);

  float x = 0;
  float goal = 0;

 private:
  Task<> glide(float to);

  Scheduler& scheduler_;
  Technique technique_;
  float velocity_ = 0;
  bool has_new_goal_ = false;
  bool is_following_ = false;
  Handle newest_;
  Slot slot_;
};

using Scene = verify::Scenario<Follower>;

/// A follower at rest at 0, with `x` and `goal` watched.
Scene scene_of(Technique technique);

verify::Action<Follower> go_to(float goal);

}  // namespace cotween::matrix
