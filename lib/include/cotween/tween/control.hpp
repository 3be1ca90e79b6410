#pragma once

#include <array>
#include <concepts>
#include <optional>
#include <source_location>
#include <type_traits>

#include "cotween/task/scheduler.hpp"
#include "cotween/tween/plan.hpp"

// Steering and reading tweens while they run. Each function that gives a bool gives false if it found no tween.

namespace cotween {
namespace detail {
class Selection;
}

/// Picks tweens. A variable picks those that are writing any part of it. A key picks the setter that has it. A
/// handle picks those that its job is waiting for, which is the only way to any other setter, or to a tween in its
/// delay.
class TweenSelector {
 public:
  template <Interpolable T>
  TweenSelector(const T& value) : target_(detail::target_of(&value)) {}
  template <Interpolable T>
  TweenSelector(const T&&) = delete;  // No tween writes a temporary: pass the variable itself.
  template <detail::Movable Value>
  TweenSelector(const Value& value) : target_(value.place()) {}
  TweenSelector(TweenKey key) : target_{key.place(), 1, {}, true} {}
  template <std::convertible_to<Handle> Id>
  TweenSelector(const Id& job) : job_(job) {}

 private:
  friend class detail::Selection;

  detail::Target target_;
  Handle job_;
};

namespace detail {

/// A value of the caller's type, to be matched with tweens.
struct Probe {
  TweenSelector which;
  std::size_t size;
  TypeId type;
  bool packed;
};

template <Interpolable T>
Probe probe(const TweenSelector& which) {
  return {which, sizeof(T), detail::type_id<T>(), Packed<T>};
}

/// The arguments of `retarget`.
struct Retargeting {
  Probe probe;
  const void* goal;
  std::optional<double> number;  ///< The same, if it is a number.
  Finiteness finiteness;
  RetargetOptions options;
  std::source_location where;
};

bool retarget_tweens(Core& core, const Retargeting& call);

/// The velocity of packed tweens goes to `floats` in the order of memory, and that of others to `numbers`.
void read_velocity(Core& core, const Probe& probe, PackedFloats& floats, double* numbers);

template <Interpolable T>
bool retarget_to(Scheduler& scheduler, const TweenSelector& which, const T& goal, const RetargetOptions& options,
                 std::source_location where) {
  std::optional<double> number;
  if constexpr (std::is_arithmetic_v<T>) number = static_cast<double>(goal);
  const Finiteness finiteness = detail::has_finite_parts(goal) ? Finiteness::finite : Finiteness::not_finite;
  return detail::retarget_tweens(core_of(scheduler),
                                 {detail::probe<T>(which), &goal, number, finiteness, options, where});
}

template <Interpolable T>
Velocity<T> velocity_of(const Scheduler& scheduler, const TweenSelector& which) {
  PackedFloats floats{};
  Delta<T> velocity{};
  std::array<double, std::tuple_size_v<Delta<T>>> numbers{};
  detail::read_velocity(core_of(scheduler), detail::probe<T>(which), floats, numbers.data());
  if constexpr (Packed<T>) {
    T value = ValueTraits<T>::from_components({});
    std::memcpy(static_cast<void*>(&value), floats.data(), sizeof value);
    velocity = ValueTraits<T>::to_components(value);
  }
  for (std::size_t i = 0; i < numbers.size(); ++i) velocity[i] += static_cast<Scalar<T>>(numbers[i]);
  return detail::to_velocity<T>(velocity);
}

}  // namespace detail

/// Moves the goal of the tween that is writing `target`. The value goes on from where it is along what is left of its
/// curve, and the current cycle ends when it would have; one from `tween_at_speed` keeps its speed instead. The same
/// goal again changes nothing, so this can be called in every frame. Shakes and punches have no goal.
template <Interpolable T>
bool retarget(Scheduler& scheduler, T& target, const std::type_identity_t<T>& goal,
              std::source_location where = std::source_location::current()) {
  return detail::retarget_to(scheduler, target, goal, {}, where);
}

/// The same for a job's tweens of type `T`. If it has none, a number serves its tweens of any other number, and any
/// other type gets a diagnostic.
template <Interpolable T>
bool retarget(Scheduler& scheduler, Handle job, const T& goal,
              std::source_location where = std::source_location::current()) {
  return detail::retarget_to(scheduler, job, goal, {}, where);
}

/// The same two with options: `retarget(scheduler, x, goal, {.min_time_left = 0.15})`.
template <Interpolable T>
bool retarget(Scheduler& scheduler, T& target, const std::type_identity_t<T>& goal, const RetargetOptions& options,
              std::source_location where = std::source_location::current()) {
  return detail::retarget_to(scheduler, target, goal, options, where);
}
template <Interpolable T>
bool retarget(Scheduler& scheduler, Handle job, const T& goal, const RetargetOptions& options,
              std::source_location where = std::source_location::current()) {
  return detail::retarget_to(scheduler, job, goal, options, where);
}

/// The same for the setter that has this key.
template <Interpolable T>
bool retarget(Scheduler& scheduler, TweenKey key, const T& goal, const RetargetOptions& options = {},
              std::source_location where = std::source_location::current()) {
  return detail::retarget_to(scheduler, key, goal, options, where);
}

/// Writes the end value now, and completes the tween. An endless one ends as its current cycle would. A task that
/// awaits it resumes as it would for an `Event`.
bool finish_tween(Scheduler& scheduler, const TweenSelector& which);

/// Plays the tween the other way from where it is. When it is back at its start, it completes. Springs
/// cannot be reversed or sought.
bool reverse_tween(Scheduler& scheduler, const TweenSelector& which);

/// Turns an endless tween round where it is, so that a spinner spins on the other way. It gives false for a yoyo.
bool turn_endless_tween(Scheduler& scheduler, const TweenSelector& which);

/// Jumps to `progress`, which is clamped to [0, 1], writes the value there, and plays on.
bool seek_tween(Scheduler& scheduler, const TweenSelector& which, float progress,
                std::source_location where = std::source_location::current());

/// Stops the tween where it is, and with it the whole job that it is part of.
bool stop_tween(Scheduler& scheduler, const TweenSelector& which);

/// The same, and also for the tweens that will write the variable once their delay is over.
bool stop_tween_and_delayed(Scheduler& scheduler, const TweenSelector& which);

/// True for a paused tween too.
[[nodiscard]] bool is_tweening(const Scheduler& scheduler, const TweenSelector& which);

/// How far the tween is through all its cycles, or an endless one through this cycle: from 0 to 1, before easing.
/// Of several tweens, the oldest.
[[nodiscard]] std::optional<float> tween_progress(const Scheduler& scheduler, const TweenSelector& which);

/// How fast tweens are changing `target`, per second of their clock. Zero if none is. To hand over to a spring with no
/// kink, read this and then stop the tween.
template <Interpolable T>
[[nodiscard]] Velocity<T> tween_velocity(const Scheduler& scheduler, const T& target) {
  return detail::velocity_of<T>(scheduler, target);
}

/// The same for a job's oldest tween of type `T`.
template <Interpolable T>
[[nodiscard]] Velocity<T> tween_velocity(const Scheduler& scheduler, Handle job) {
  return detail::velocity_of<T>(scheduler, job);
}

/// The same for the setter that has this key.
template <Interpolable T>
[[nodiscard]] Velocity<T> tween_velocity(const Scheduler& scheduler, TweenKey key) {
  return detail::velocity_of<T>(scheduler, key);
}

}  // namespace cotween
