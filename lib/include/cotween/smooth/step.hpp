#pragma once

// Takes a value of any type apart, steps its numbers, and puts it together again without losing the progress made.

#include <cmath>
#include <concepts>
#include <cstddef>
#include <limits>
#include <optional>
#include <span>

#include "cotween/math/vector.hpp"
#include "cotween/smooth/numbers.hpp"

namespace cotween {

/// A type that the smoothers accept: any that has a `ValueTraits`, except an integer, which would lose each small step.
template <class T>
concept Smoothable = Interpolable<T> && !detail::Integer<T>;

namespace detail {

template <class T>
concept NotSmoothable = !Smoothable<T>;

template <class T>
constexpr void reject_smoothing() {
  if constexpr (Integer<T>) {
    static_assert(never<T>, "cotween cannot smooth an integer: smooth a float, and round it where it is used");
  } else if constexpr (requires(T& values) { std::span(values); }) {
    static_assert(never<T>, "this is many values: call smooth_each, smooth_damp_each or spring_each");
  } else {
    detail::reject_value_type<T>();
  }
}

template <Interpolable T>
bool is_finite_value(const T& value) {
  for (const auto number : detail::difference(value, value)) {
    if (!std::isfinite(number)) return false;
  }
  return true;
}

/// The flat value whose components are `exact`. A type may store a component more coarsely than it is computed, as with
/// a float beside a double. One that rounds back to its start, or more than `slack` outwards, is drawn in.
template <Flat T>
T assemble(const Components<T>& start, const Components<T>& exact, const Components<T>& target, double slack) {
  for (Components<T> asked = exact;;) {
    const T result = ValueTraits<T>::from_components(asked);
    const Components<T> stored = ValueTraits<T>::to_components(result);
    bool drawn_in = false;
    for (std::size_t i = 0; i < exact.size(); ++i) {
      const auto left = target[i] - exact[i];
      const auto outwards = std::abs(target[i] - stored[i]) - std::abs(left);
      const bool swallowed =
          stored[i] == start[i] && (start[i] < exact[i] ? left > 0 : start[i] > exact[i] && left < 0);
      if (asked[i] == target[i] || !(swallowed || outwards > slack)) continue;
      const auto cut = 2 * std::abs(asked[i] - exact[i]) + std::abs(stored[i] - exact[i]);
      asked[i] = cut < std::abs(left) ? exact[i] + std::copysign(cut, left) : target[i];
      drawn_in = true;
    }
    if (!drawn_in) return result;
  }
}

/// The curved value that is `away` from `target`, drawn in if rounding puts it more than `slack` further out. Nothing
/// if that leaves it on the target.
template <Curved T>
std::optional<T> place(const T& target, const Delta<T>& away, double slack) {
  const double wanted = detail::magnitude(away);
  for (double cut = 0; cut < wanted;) {
    const T placed = detail::offset(target, detail::scaled(away, static_cast<Scalar<T>>(1 - cut / wanted)));
    const double actual = detail::magnitude(detail::difference(target, placed));
    if (actual == 0) break;
    if (actual <= wanted + slack) return placed;
    cut = 2 * cut + (actual - wanted) + wanted * static_cast<double>(std::numeric_limits<Scalar<T>>::epsilon()) / 4;
  }
  return std::nullopt;
}

/// One step of `law`, which must be sound, over a positive `dt`. `velocity` is null for a law that has none.
template <Smoothable T, class Law>
T step_value(const T& current, const T& target, Velocity<T>* velocity, const Law& law, double dt) {
  using Real = Scalar<T>;
  Delta<T> start{};
  Delta<T> goal{};
  if constexpr (Curved<T>) {
    // Measured from the target, which stays put, so that two steps make the same motion as one.
    if (!detail::is_finite_value(target)) return current;
    start = detail::difference(target, current);
  } else {
    start = ValueTraits<T>::to_components(current);
    goal = ValueTraits<T>::to_components(target);
  }

  Delta<T> value = start;
  Delta<T> speed = velocity ? detail::to_delta<T>(*velocity) : Delta<T>{};
  const Stepped step =
      detail::step_numbers(Numbers<Real>{start, goal, value, {speed.data(), velocity ? speed.size() : 0}}, law, dt);
  if (!step.taken) return current;
  if (velocity) *velocity = detail::to_velocity<T>(speed);
  if constexpr (std::floating_point<T>) return value[0];
  if (value == goal) return target;
  if (value == start) return current;

  if constexpr (Curved<T>) {
    if (const std::optional<T> placed = detail::place(target, value, step.slack)) return *placed;
    const bool spent =
        step.rate > 0 && !detail::place(target, detail::scaled(speed, static_cast<Real>(1 / step.rate)), 0);
    if (velocity && spent) *velocity = detail::to_velocity<T>({});
    return target;
  } else {
    return detail::assemble<T>(start, value, goal, step.slack);
  }
}

}  // namespace detail
}  // namespace cotween
