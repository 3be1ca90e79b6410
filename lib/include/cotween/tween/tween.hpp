#pragma once

#include <concepts>
#include <source_location>
#include <type_traits>
#include <utility>

#include "cotween/task/waits.hpp"
#include "cotween/tween/animation.hpp"

// A tween is a job: `co_await` it, or pass it to `start`. A duration or delay that is negative or not finite, a value
// that is not finite, or a bad option fails the job, with a diagnostic.

namespace cotween {

/// A tween that has not begun. It can be copied, and each copy played. Its target must outlive the job, and stay put.
/// It also has `.locked()`, which nothing replaces, and last of all `.or_continue()`, whose task outlives it.
template <Interpolable T, detail::Access<T> A = detail::InMemory<T>>
class [[nodiscard("a tween does nothing until you co_await it or pass it to start()")]] Tween final
    : public detail::Animation<Tween<T, A>, T, A> {
 public:
  using detail::Animation<Tween, T, A>::Animation;

  /// The same tween, starting at `start` and not at the value that it finds. It writes `start` when it begins.
  [[nodiscard]] Tween from(const T& start) const {
    Tween changed = *this;
    changed.set_from(start);
    return changed;
  }

  /// The same tween, setting off at `velocity` per second, as when it takes over from a spring. It still ends on time.
  [[nodiscard]] Tween with_velocity(const Velocity<T>& velocity) const {
    Tween changed = *this;
    changed.set_velocity(velocity);
    return changed;
  }

  /// The same `tween_by`, on top of whatever else moves its value. What it has added stays when it ends or is stopped.
  [[nodiscard]] Tween additive() const {
    Tween changed = *this;
    changed.plan().additive = true;
    return changed;
  }

  /// The same `tween_with`, which replaces any other that has an equal key, and can be steered by it.
  [[nodiscard]] Tween with_key(TweenKey key) const
    requires requires(A& access) { access.set_key(key); }
  {
    Tween changed = *this;
    changed.access().set_key(key);
    return changed;
  }
};

/// Moves `target` to exactly `goal` in `duration`. When it begins, it replaces any tween that writes the same memory.
template <Interpolable T>
Tween<T> tween(T& target, const std::type_identity_t<T>& goal, Seconds duration, const TweenOptions& options = {},
               std::source_location where = std::source_location::current()) {
  return {{&target}, {goal, goal}, detail::Course::to, duration.count(), options, "tween", where};
}

/// Moves `target` by `change`, from the value that it has when the tween begins. An angle or a rotation takes the whole
/// of `change`, however many turns that is.
template <Interpolable T>
Tween<T> tween_by(T& target, const Velocity<T>& change, Seconds duration, const TweenOptions& options = {},
                  std::source_location where = std::source_location::current()) {
  return {{&target},
          {target, target, detail::to_delta<T>(change)},
          detail::Course::by,
          duration.count(),
          options,
          "tween_by",
          where};
}

/// Moves `target` to `goal` at an average of `speed` units, or radians, a second. `speed` must be positive.
template <Interpolable T>
Tween<T> tween_at_speed(T& target, const std::type_identity_t<T>& goal, double speed, const TweenOptions& options = {},
                        std::source_location where = std::source_location::current()) {
  return {{&target}, {goal, goal}, detail::Course::at_speed, speed, options, "tween_at_speed", where};
}

namespace detail {

template <class F>
using Got = std::remove_cvref_t<std::invoke_result_t<std::decay_t<F>&>>;

template <class F>
concept Getter = !std::is_member_pointer_v<std::decay_t<F>> && std::invocable<std::decay_t<F>&> && Interpolable<Got<F>>;

template <class F, class T>
concept Setter = !std::is_member_pointer_v<std::decay_t<F>> && std::invocable<std::decay_t<F>&, const T&>;

/// Braces refuse to narrow, so this is false for a parameter that is an integer, and for one that is `auto`.
template <class F>
concept SetsReals = requires(std::decay_t<F>& set) { set({0.5f}); };

template <Interpolable T, Setter<T> Set>
class ThroughSetter {
 public:
  explicit ThroughSetter(Set setter) : setter_(std::move(setter)) {}

  [[nodiscard]] Target target() const { return {key_, 1, detail::type_id<T>(), true}; }
  void set_key(TweenKey key) { key_ = key.place(); }
  void set(const T& value) { static_cast<void>(setter_(value)); }

 private:
  void* key_ = nullptr;
  Set setter_;
};

template <Getter Get, Setter<Got<Get>> Set>
class ThroughProperty : public ThroughSetter<Got<Get>, Set> {
 public:
  ThroughProperty(Get getter, Set setter)
      : ThroughSetter<Got<Get>, Set>(std::move(setter)), getter_(std::move(getter)) {}

  Got<Get> get() const { return getter_(); }

 private:
  mutable Get getter_;
};

template <class R>
NextFrame reject_target() {
  if constexpr (std::is_pointer_v<std::remove_cvref_t<R>>) {
    static_assert(never<R>, "a tween's target is a pointer: pass the variable itself, with no &");
  } else if constexpr (!Interpolable<std::remove_cvref_t<R>>) {
    detail::reject_value_type<std::remove_cvref_t<R>>();
  } else if constexpr (std::is_lvalue_reference_v<R>) {
    static_assert(never<R>,
                  "a tween's target is const: pass a variable that it can write, or use tween_with. An Animated is "
                  "animated whole");
  } else {
    static_assert(never<R>, "a tween's target is a temporary: pass a variable that outlives it, or use tween_with");
  }
  return {};
}

}  // namespace detail

/// Calls `set(value)` in each frame, with values from `start` to `goal`: for an engine's property, or a value that
/// moves in memory. The tween keeps a copy of `set`, and what that throws goes to the awaiting task. It replaces no
/// other tween unless it has a key, so give it one or restart it through a `Slot`.
template <Interpolable T, detail::Setter<T> Set>
Tween<T, detail::ThroughSetter<T, std::decay_t<Set>>> tween_with(
    Set&& set, const T& start, const std::type_identity_t<T>& goal, Seconds duration, const TweenOptions& options = {},
    std::source_location where = std::source_location::current()) {
  if constexpr (detail::Integer<T>) {
    static_assert(!detail::SetsReals<Set>,
                  "an integer start would move this setter in whole steps: write it as a float, such as 0.0f");
  }
  detail::reject_fragile_closure<Set>();
  detail::Plan plan{detail::Course::to, duration.count(), options, "tween_with", where};
  plan.has_from = true;
  return {detail::ThroughSetter<T, std::decay_t<Set>>{std::forward<Set>(set)}, {start, goal}, plan};
}

/// The same, from what `get()` gives when the tween begins.
template <detail::Getter Get, detail::Setter<detail::Got<Get>> Set>
Tween<detail::Got<Get>, detail::ThroughProperty<std::decay_t<Get>, std::decay_t<Set>>> tween_with(
    Get&& get, Set&& set, const detail::Got<Get>& goal, Seconds duration, const TweenOptions& options = {},
    std::source_location where = std::source_location::current()) {
  detail::reject_fragile_closure<Get>();
  detail::reject_fragile_closure<Set>();
  return {{std::forward<Get>(get), std::forward<Set>(set)},
          {goal, goal},
          {detail::Course::to, duration.count(), options, "tween_with", where}};
}

// These only explain a mistake.

template <class Member>
  requires std::is_member_pointer_v<Member>
auto tween_with(Member, detail::Ignored, detail::Ignored, detail::Ignored, const TweenOptions& = {}) {
  static_assert(detail::never<Member>,
                "a member needs its object: pass a lambda, such as [this](float value) { SetDrag(value); }");
  return next_frame();
}

template <detail::Writable R, std::convertible_to<Easing> Curve>
auto tween(R&&, detail::Ignored, Seconds, const Curve&) {
  static_assert(detail::never<Curve>, "an easing is one of a tween's options: write {.ease = ...}");
  return next_frame();
}

template <class R>
  requires(!detail::Writable<R> && !detail::WritableMovable<R>)
auto tween(R&&, detail::Ignored, Seconds, const TweenOptions& = {}) {
  return detail::reject_target<R>();
}

template <class R>
  requires(!detail::Writable<R> && !detail::WritableMovable<R>)
auto tween_by(R&&, detail::Ignored, Seconds, const TweenOptions& = {}) {
  return detail::reject_target<R>();
}

template <class R>
  requires(!detail::Writable<R> && !detail::WritableMovable<R>)
auto tween_at_speed(R&&, detail::Ignored, double, const TweenOptions& = {}) {
  return detail::reject_target<R>();
}

}  // namespace cotween
