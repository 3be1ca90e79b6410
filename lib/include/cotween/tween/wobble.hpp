#pragma once

#include <source_location>
#include <type_traits>

#include "cotween/tween/plan.hpp"

// These animate an offset, which the program adds to the real value when it draws. However one ends, stopped too, the
// offset is then exactly zero. One that replaces another goes on from where that was, with no jump.

namespace cotween {
namespace detail {

template <Flat T>
class [[nodiscard("this does nothing until you co_await it or pass it to start()")]] Wobble final
    : public TweenWait<T, InMemory<T>> {
 public:
  Wobble(T& offset, const T& strength, const Plan& plan)
      : TweenWait<T, InMemory<T>>({&offset}, {zero(), zero(), {}, detail::difference(zero(), strength)}, plan) {}

 private:
  static T zero() { return ValueTraits<T>::from_components({}); }
};

}  // namespace detail

/// Moves each component of `offset` by its own gradient noise, within that component of `strength`, fading to zero.
template <detail::Flat T>
detail::Wobble<T> shake(T& offset, const std::type_identity_t<T>& strength, Seconds duration,
                        const ShakeOptions& options = {},
                        std::source_location where = std::source_location::current()) {
  const TweenOptions timing{.time_base = options.time_base};
  return {offset,
          strength,
          {detail::Course::shake, duration.count(), timing, "shake", where, options.frequency, options.seed}};
}

/// Throws `offset` out to `strength`, and lets it swing back to zero, less far each time.
template <detail::Flat T>
detail::Wobble<T> punch(T& offset, const std::type_identity_t<T>& strength, Seconds duration,
                        const PunchOptions& options = {},
                        std::source_location where = std::source_location::current()) {
  const TweenOptions timing{.time_base = options.time_base};
  return {offset, strength, {detail::Course::punch, duration.count(), timing, "punch", where, options.oscillations}};
}

}  // namespace cotween
