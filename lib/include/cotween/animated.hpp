#pragma once

// Values that can be animated and still move in memory.

#include <concepts>
#include <source_location>
#include <type_traits>
#include <utility>

#include "cotween/tween/control.hpp"
#include "cotween/tween/tween.hpp"
#include "cotween/tween/value_record.hpp"
#include "cotween/tween/wobble.hpp"

namespace cotween {

/// A type that an `Animated` can hold.
template <class T>
concept AnimatedValue = Interpolable<T> && std::default_initializable<T> && std::is_nothrow_copy_constructible_v<T> &&
                        std::is_nothrow_copy_assignable_v<T>;

template <AnimatedValue T>
class AnimatedRef;

/// A value that takes its animations along when it is moved, so it can live in a `std::vector` or an ECS. Every call
/// that takes a target takes one. It is animated whole, and by one scheduler at a time, which it may outlive.
///
/// Destroying it, or assigning to it, ends its animations. They never write again, and their jobs run no more code and
/// end as `stopped` at the start of the next update phase.
template <AnimatedValue T>
class Animated {
 public:
  ///@{
  /// For the engine.
  using MovableValue = T;
  using Reference = AnimatedRef<T>;
  ///@}

  Animated() = default;
  Animated(const T& value) noexcept : value_(value) {}
  /// A copy is only the value.
  Animated(const Animated& other) noexcept : value_(other.value_) {}
  /// Takes the animations and the references of `other`, which keeps its value.
  Animated(Animated&& other) noexcept : value_(other.value_) { take_record(other); }
  ~Animated() { drop_record(); }

  Animated& operator=(const T& value) noexcept {
    if (record_) detail::end_animations(*record_);
    value_ = value;
    return *this;
  }
  Animated& operator=(const Animated& other) noexcept {
    if (this != &other) *this = other.value_;
    return *this;
  }
  ///@{
  /// Moves the value and ends nothing, so under additive animations it moves the base.
  Animated& operator+=(const Velocity<T>& change) {
    value_ = detail::offset(value_, detail::to_delta<T>(change));
    return *this;
  }
  Animated& operator-=(const Velocity<T>& change) {
    value_ = detail::offset(value_, detail::scaled(detail::to_delta<T>(change), -1));
    return *this;
  }
  ///@}
  /// References to this value test false from now on.
  Animated& operator=(Animated&& other) noexcept {
    if (this == &other) return *this;
    drop_record();
    value_ = other.value_;
    take_record(other);
    return *this;
  }

  /// The value as it stands. The reference does not follow a move.
  [[nodiscard]] const T& get() const { return value_; }
  operator const T&() const { return value_; }
  const T* operator->() const { return &value_; }

  /// For the engine.
  [[nodiscard]] detail::Target place() const { return detail::target_of(&value_); }

 private:
  friend class AnimatedRef<T>;

  void take_record(Animated& other) noexcept {
    if (other.record_) [[unlikely]]
      record_ = detail::move_record(*std::exchange(other.record_, nullptr), &value_);
  }
  void drop_record() noexcept {
    if (record_) [[unlikely]]
      detail::close_record(*std::exchange(record_, nullptr));
  }

  T value_{};
  detail::ValueRecord* record_ = nullptr;  ///< Made when something first refers to the value.
};

/// Refers to an `Animated` wherever that moves: pass one to a task in place of a reference. It tests false once the
/// value is destroyed or moved into, and an animation on it then ends its job as `stopped`.
template <AnimatedValue T>
class AnimatedRef {
 public:
  ///@{
  /// For the engine.
  using MovableValue = T;
  using Reference = AnimatedRef;
  ///@}

  AnimatedRef() = default;
  AnimatedRef(Animated<T>& value)
      : record_(value.record_ ? value.record_ : (value.record_ = detail::open_record(&value.value_, sizeof(T)))) {}

  explicit operator bool() const { return record_.address() != nullptr; }
  /// `T{}` once the value is gone.
  [[nodiscard]] T get() const { return *this ? *static_cast<const T*>(record_.address()) : T{}; }
  /// As assigning to the value. Does nothing once that is gone.
  void set(const T& value) const {
    if (!*this) return;
    detail::end_animations(*record_.get());
    *static_cast<T*>(record_.address()) = value;
  }

  ///@{
  /// For the engine.
  [[nodiscard]] detail::Target place() const { return detail::target_of(static_cast<const T*>(record_.address())); }
  [[nodiscard]] detail::Target target() const { return place(); }
  [[nodiscard]] detail::ValueRecord* record() const { return record_.get(); }
  ///@}

 private:
  detail::RecordRef record_;
};

namespace detail {

template <Movable R>
using RefOf = AnimatedRef<ValueOf<R>>;

template <Movable R>
using TweenOf = Tween<ValueOf<R>, RefOf<R>>;

}  // namespace detail

// The calls of cotween/tween/, for an `Animated` or an `AnimatedRef`.

/// Moves `target` to exactly `goal` in `duration`.
template <detail::WritableMovable R>
detail::TweenOf<R> tween(R&& target, const detail::ValueOf<R>& goal, Seconds duration, const TweenOptions& options = {},
                         std::source_location where = std::source_location::current()) {
  return {target, {goal, goal}, detail::Course::to, duration.count(), options, "tween", where};
}

/// Moves `target` by `change`.
template <detail::WritableMovable R>
detail::TweenOf<R> tween_by(R&& target, const Velocity<detail::ValueOf<R>>& change, Seconds duration,
                            const TweenOptions& options = {},
                            std::source_location where = std::source_location::current()) {
  return {target,
          {{}, {}, detail::to_delta<detail::ValueOf<R>>(change)},
          detail::Course::by,
          duration.count(),
          options,
          "tween_by",
          where};
}

/// Moves `target` to `goal` at an average of `speed` a second.
template <detail::WritableMovable R>
detail::TweenOf<R> tween_at_speed(R&& target, const detail::ValueOf<R>& goal, double speed,
                                  const TweenOptions& options = {},
                                  std::source_location where = std::source_location::current()) {
  return {target, {goal, goal}, detail::Course::at_speed, speed, options, "tween_at_speed", where};
}

/// Moves each component of `offset` by its own noise.
template <detail::WritableMovable R>
detail::Wobble<detail::ValueOf<R>, detail::RefOf<R>> shake(
    R&& offset, const detail::ValueOf<R>& strength, Seconds duration, const ShakeOptions& options = {},
    std::source_location where = std::source_location::current()) {
  return {offset, strength, duration, options, where};
}

/// Throws `offset` out to `strength`, and lets it swing back.
template <detail::WritableMovable R>
detail::Wobble<detail::ValueOf<R>, detail::RefOf<R>> punch(
    R&& offset, const detail::ValueOf<R>& strength, Seconds duration, const PunchOptions& options = {},
    std::source_location where = std::source_location::current()) {
  return {offset, strength, duration, options, where};
}

/// Moves the goal of the animation that is writing `target`.
template <detail::WritableMovable R>
bool retarget(Scheduler& scheduler, R&& target, const detail::ValueOf<R>& goal, const RetargetOptions& options = {},
              std::source_location where = std::source_location::current()) {
  return detail::retarget_to(scheduler, target, goal, options, where);
}

/// How fast animations are changing `target`.
template <detail::Movable R>
[[nodiscard]] Velocity<detail::ValueOf<R>> tween_velocity(const Scheduler& scheduler, const R& target) {
  return detail::velocity_of<detail::ValueOf<R>>(scheduler, target);
}

}  // namespace cotween
