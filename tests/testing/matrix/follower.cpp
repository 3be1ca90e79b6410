#include "follower.hpp"

#include <cstddef>
#include <utility>

#include "cotween/cotween.hpp"
#include "cotween/springs.hpp"

namespace cotween::matrix {
namespace {

constexpr float duration = 0.4f;
constexpr float speed = 10;
constexpr Spring critical{.stiffness = 100, .damping = 20};

}  // namespace

std::string_view name_of(Technique technique) {
  constexpr std::array<std::string_view, techniques.size()> names{
      "naive coroutine",         "fixed coroutine",    "tween",  "tween, keep_velocity", "ease-out",
      "ease-out, keep_velocity", "lerp by dt × speed", "smooth", "smooth_damp",          "spring",
      "spring_to, follow"};
  return names[static_cast<std::size_t>(technique)];
}

void Follower::go(float to) {
  goal = to;
  has_new_goal_ = true;
  is_following_ = true;
  if (technique_ == Technique::spring_job) slot_.restart(spring_to(x, to, critical));
  if (technique_ < Technique::tween || technique_ > Technique::ease_out_keeping_velocity) return;
  const Ease curve = technique_ < Technique::ease_out ? Ease::in_out_quad : Ease::out_cubic;
  const bool keeps = technique_ != Technique::tween && technique_ != Technique::ease_out;
  slot_.restart(tween(x, to, duration, {.ease = curve, .keep_velocity = keeps}));
}

void Follower::follow(float (*goal_at)(double)) {
  const auto read = [this, goal_at, start = scheduler_.time()] { return goal = goal_at(scheduler_.time() - start); };
  slot_.restart(cotween::follow(x, read, critical));
}

void Follower::stop() {
  has_new_goal_ = false;
  is_following_ = false;
  scheduler_.stop(newest_);
  slot_.stop();
}

void Follower::update(float dt) {
  if (!is_following_) return;
  // The coroutines start here, where a Unity script reads its input.
  const bool starts = std::exchange(has_new_goal_, false);
  switch (technique_) {
    case Technique::naive_coroutine:
      if (starts) newest_ = scheduler_.start(glide(goal));
      break;
    case Technique::fixed_coroutine:
      if (starts) slot_.restart(glide(goal));
      break;
    case Technique::tween:
    case Technique::tween_keeping_velocity:
    case Technique::ease_out:
    case Technique::ease_out_keeping_velocity:
    case Technique::spring_job: break;
    case Technique::lerp_by_dt: x = cotween::lerp(x, goal, dt * speed); break;
    case Technique::smooth: x = smooth(x, goal, speed, dt); break;
    case Technique::smooth_damp: x = smooth_damp(x, goal, velocity_, 2 / speed, dt); break;
    case Technique::spring: x = spring(x, goal, velocity_, {.stiffness = 100, .damping = 12}, dt); break;
  }
}

Task<> Follower::glide(float to) {
  const float from = x;
  float t = 0;
  while (t < duration) {
    x = cotween::lerp(from, to, ease(Ease::in_out_quad, t / duration));
    t += co_await next_frame();
  }
  x = to;
}

Scene scene_of(Technique technique) {
  return verify::scenario([technique](Scheduler& scheduler) { return Follower{scheduler, technique}; })
      .each_frame(&Follower::update)
      .watch("x", &Follower::x)
      .watch("goal", &Follower::goal);
}

verify::Action<Follower> go_to(float goal) {
  return [goal](Follower& follower) { follower.go(goal); };
}

}  // namespace cotween::matrix
