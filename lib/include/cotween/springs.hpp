#pragma once

// Springs as jobs. Like a tween, each holds its value, and takes over the value and the velocity of whatever it
// replaces. They move in closed form, so they are the same at any frame rate. A bad argument fails the job, with a
// diagnostic.

#include <array>
#include <concepts>
#include <cstring>
#include <initializer_list>
#include <optional>
#include <source_location>
#include <type_traits>
#include <utility>
#include <vector>

#include "cotween/animated.hpp"
#include "cotween/smooth/spring.hpp"

namespace cotween {

/// The last argument of `spring_to` and `follow`.
struct SpringOptions {
  /// A spring ends, exactly on its goal, once it can never again be further away than this. 0 is a thousandth of its
  /// largest distance. `follow` never ends, and ignores it.
  float rest_distance = 0;
  TimeBase time_base = TimeBase::game;  ///< `real` ignores the time scale.
};

/// The last argument of `fling`.
template <Smoothable T>
struct FlingOptions {
  float friction = 4;                   ///< The velocity falls by 63% every 1 / `friction` seconds. Positive.
  std::optional<T> min{};               ///< Bounds for each component, past which it springs back. Not for rotations.
  std::optional<T> max{};               ///< No component is below that of `min`.
  Spring spring{};                      ///< How it springs back, and how it moves once it is retargeted.
  float rest_distance = 0;              ///< As in `SpringOptions`.
  TimeBase time_base = TimeBase::game;  ///< `real` ignores the time scale.
};

namespace detail {

/// A `Spring` or a `Damp` in a parameter.
struct SpringLaw {
  SpringLaw(const Spring& spring) : plan{spring} {}
  SpringLaw(const Damp& damp) : plan{.spring = {damp.smooth_time}, .max_speed = damp.max_speed, .is_damp = true} {}

  SpringPlan plan;
};

/// How a job gets at the target that it was given.
template <class R>
struct Reach {
  using Value = std::remove_cvref_t<R>;
  using Access = InMemory<Value>;
  static Access of(Value& value) { return {&value}; }
};
template <Movable R>
struct Reach<R> {
  using Value = ValueOf<R>;
  using Access = AnimatedRef<Value>;
  static Access of(Access value) { return value; }
};

/// A variable, an `Animated` or an `AnimatedRef` that a spring can move.
template <class R>
concept Springable = (Writable<R> || WritableMovable<R>) && Smoothable<typename Reach<R>::Value>;

template <Springable R>
using Sprung = typename Reach<R>::Value;

template <class Law>
concept AnySpringLaw = std::same_as<Law, Spring> || std::same_as<Law, Damp>;

inline Plan spring_plan(Course course, const char* call, SpringLaw law, const SpringOptions& options,
                        std::source_location where) {
  Plan plan{course, 0, {.time_base = options.time_base}, call, where};
  plan.springing = law.plan;
  plan.springing.rest_distance = options.rest_distance;
  return plan;
}

/// Any finite value, where the engine needs none.
template <Smoothable T, class R>
T stand_in([[maybe_unused]] const R& target) {
  if constexpr (std::default_initializable<T>) {
    return T{};
  } else {
    return target;
  }
}

/// Gives the engine a `Choose`, which turns a `T` into the goal.
template <Smoothable T, std::invocable<const T&> Choose>
class GoalChooser final : public GoalSource {
 public:
  GoalChooser(Choose chooser, const T& any) : choose_(std::move(chooser)), any_(any) {}

  void choose(void* goal, std::exception_ptr& thrown) override {
    thrown = detail::caught([&] {
      if constexpr (std::is_trivially_copyable_v<T>) {
        // The engine may keep it as plain floats.
        std::memcpy(static_cast<void*>(&any_), goal, sizeof(T));
        any_ = choose_(any_);
        std::memcpy(goal, static_cast<const void*>(&any_), sizeof(T));
      } else {
        *static_cast<T*>(goal) = choose_(*static_cast<const T*>(goal));
      }
    });
  }

 private:
  Choose choose_;
  T any_;
};

template <Smoothable T, Access<T> A>
class [[nodiscard("a spring does nothing until you co_await it or pass it to start()")]] SpringJob final
    : public Animation<SpringJob<T, A>, T, A> {
 public:
  using Animation<SpringJob, T, A>::Animation;

  /// The same spring, starting at `start` and not at the value that it finds.
  [[nodiscard]] SpringJob from(const T& start) const {
    SpringJob changed = *this;
    changed.set_from(start);
    return changed;
  }
  /// The same spring, setting off at `velocity` per second.
  [[nodiscard]] SpringJob with_velocity(const Velocity<T>& velocity) const {
    SpringJob changed = *this;
    changed.set_velocity(velocity);
    return changed;
  }
};

template <class F, class T>
concept GivesGoal = std::is_invocable_r_v<T, std::decay_t<F>&>;

template <Smoothable T, Access<T> A, GivesGoal<T> Goal>
class [[nodiscard("this does nothing until you co_await it or pass it to start()")]] FollowJob final
    : public Animation<FollowJob<T, A, Goal>, T, A> {
 public:
  FollowJob(A access, Goal goal, const T& any, const Plan& plan)
      : Animation<FollowJob, T, A>(std::move(access), {any, any}, plan), goal_(std::move(goal)), any_(any) {}

  Step begin(Core& core, Node& node) override {
    auto read = [goal = std::move(goal_)](const T&) mutable -> T { return goal(); };
    return this->begin_with(core, node, new GoalChooser<T, decltype(read)>(std::move(read), any_));
  }

 private:
  Goal goal_;
  T any_;
};

template <Smoothable T, Access<T> A>
class [[nodiscard("this does nothing until you co_await it or pass it to start()")]] FlingJob final
    : public Animation<FlingJob<T, A>, T, A> {
 public:
  using Animation<FlingJob, T, A>::Animation;

  /// The same fling, resting on whichever of `points` is nearest to where it would have rested. They are copied.
  template <class Points>
    requires requires(const Points& points) { T(*std::begin(points)); }
  [[nodiscard]] FlingJob snap_to(const Points& points) const {
    FlingJob changed = *this;
    changed.points_.assign(std::begin(points), std::end(points));
    return changed;
  }
  [[nodiscard]] FlingJob snap_to(std::initializer_list<T> points) const {
    return snap_to<std::initializer_list<T>>(points);
  }

  bool accept(Core& core) const override {
    for (const T& point : points_) {
      if (!detail::has_finite_parts(point)) return detail::accept_tween(core, this->plan(), Finiteness::not_finite);
    }
    return Animation<FlingJob, T, A>::accept(core);
  }

  Step begin(Core& core, Node& node) override {
    if (points_.empty()) return this->begin_with(core, node, nullptr);
    const T any = points_.front();
    auto nearest = [points = std::move(points_)](const T& rest) {
      const auto distance = [&](const T& point) { return detail::magnitude(detail::difference(rest, point)); };
      const T* best = &points.front();
      for (const T& point : points) {
        if (distance(point) < distance(*best)) best = &point;
      }
      return *best;
    };
    return this->begin_with(core, node, new GoalChooser<T, decltype(nearest)>(std::move(nearest), any));
  }

 private:
  std::vector<T> points_;
};

}  // namespace detail

/// Springs `target` to `goal`, and ends exactly there. One with no damping never ends. `retarget` keeps its velocity.
/// `settings` is a `Spring` or a `Damp`. It takes `.from`, `.with_velocity`, `.locked` and `.or_continue`, as a `Tween`
/// does.
template <detail::Springable R, detail::AnySpringLaw Law = Spring>
detail::SpringJob<detail::Sprung<R>, typename detail::Reach<R>::Access> spring_to(
    R&& target, const detail::Sprung<R>& goal, const Law& settings = {}, const SpringOptions& options = {},
    std::source_location where = std::source_location::current()) {
  return {detail::Reach<R>::of(target),
          {goal, goal},
          detail::spring_plan(detail::Course::spring, "spring_to", settings, options, where)};
}

/// Springs `target` after `goal()` for ever. That is read once a frame, after the tweens of floats have been written,
/// and is taken to move straight between readings. So the value trails it by its speed x damping / stiffness, at any
/// frame rate. A goal that is not finite is ignored, and what `goal` throws goes to the awaiting task.
template <detail::Springable R, detail::GivesGoal<detail::Sprung<R>> Goal, detail::AnySpringLaw Law = Spring>
detail::FollowJob<detail::Sprung<R>, typename detail::Reach<R>::Access, std::decay_t<Goal>> follow(
    R&& target, Goal&& goal, const Law& settings = {}, const SpringOptions& options = {},
    std::source_location where = std::source_location::current()) {
  detail::reject_fragile_closure<Goal>();
  return {detail::Reach<R>::of(target), std::forward<Goal>(goal), detail::stand_in<detail::Sprung<R>>(target),
          detail::spring_plan(detail::Course::follow, "follow", settings, options, where)};
}

/// Lets `target` slide from `velocity` to rest, at its value plus `velocity` / friction. `.snap_to(points)` makes it
/// rest on one of those.
template <detail::Springable R>
detail::FlingJob<detail::Sprung<R>, typename detail::Reach<R>::Access> fling(
    R&& target, const Velocity<detail::Sprung<R>>& velocity, const FlingOptions<detail::Sprung<R>>& options = {},
    std::source_location where = std::source_location::current()) {
  using T = detail::Sprung<R>;
  detail::Plan plan = detail::spring_plan(detail::Course::fling, "fling", options.spring,
                                          {options.rest_distance, options.time_base}, where);
  plan.frequency = options.friction;
  plan.has_velocity = true;
  plan.springing.has_min = options.min.has_value();
  plan.springing.has_max = options.max.has_value();
  plan.springing.has_bad_bounds = detail::Curved<T> && (options.min || options.max);
  if (options.min && options.max) {
    for (const auto room : detail::difference(*options.min, *options.max)) plan.springing.has_bad_bounds |= room < 0;
  }
  const T any = detail::stand_in<T>(target);
  return {detail::Reach<R>::of(target),
          {options.min.value_or(any), options.max.value_or(any), {}, detail::to_delta<T>(velocity)},
          plan};
}

/// The stateless step of `follow`: `spring` for a target that moved steadily from `previous_target` during `dt`. A
/// `previous_target` that is not finite is ignored.
template <Smoothable T>
[[nodiscard("this gives the new value: assign it")]] T spring_moving(
    const T& current, const std::type_identity_t<T>& previous_target, const std::type_identity_t<T>& target,
    Velocity<T>& velocity, const Spring& settings, Seconds dt,
    std::source_location where = std::source_location::current()) {
  if (!detail::should_step("spring_moving", settings, dt, where)) return current;
  const auto earlier = detail::as_doubles(detail::difference(target, previous_target));
  auto gap = detail::as_doubles(detail::difference(target, current));
  if (earlier == decltype(earlier){} || !detail::all_finite(earlier) || !detail::all_finite(gap) ||
      settings.stiffness == 0) {
    return cotween::spring(current, target, velocity, settings, dt, where);
  }
  // Seen from a point that trails the target steadily, this is a spring with a still target.
  const double lag = static_cast<double>(settings.damping) / static_cast<double>(settings.stiffness);
  auto speed = detail::as_doubles(detail::to_delta<T>(velocity));
  for (std::size_t i = 0; i < gap.size(); ++i) {
    gap[i] -= earlier[i] + earlier[i] / dt.count() * lag;
    speed[i] += earlier[i] / dt.count();
  }
  gap = cotween::spring(gap, {}, speed, settings, dt, where);
  detail::Delta<T> away{};
  detail::Delta<T> moving{};
  for (std::size_t i = 0; i < gap.size(); ++i) {
    away[i] = static_cast<Scalar<T>>(gap[i] + earlier[i] / dt.count() * lag);
    moving[i] = static_cast<Scalar<T>>(speed[i] - earlier[i] / dt.count());
  }
  velocity = detail::to_velocity<T>(moving);
  return detail::offset(target, away);
}

}  // namespace cotween
