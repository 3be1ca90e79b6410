#pragma once

#include <source_location>
#include <type_traits>
#include <utility>

#include "cotween/tween/animation.hpp"

// These animate an offset, which the program adds to the real value when it draws. However one ends, stopped too, the
// offset is then exactly zero. One that replaces another goes on from where that was, with no jump.

namespace cotween {
namespace detail {

template <Flat T, Access<T> A = InMemory<T>>
class [[nodiscard("this does nothing until you co_await it or pass it to start()")]] Wobble final
    : public Animation<Wobble<T, A>, T, A> {
 public:
  Wobble(A offset, const T& strength, Seconds duration, const ShakeOptions& options, std::source_location where)
      : Wobble(std::move(offset), strength,
               {Course::shake,
                duration.count(),
                {.time_base = options.time_base},
                "shake",
                where,
                options.frequency,
                options.seed}) {}
  Wobble(A offset, const T& strength, Seconds duration, const PunchOptions& options, std::source_location where)
      : Wobble(
            std::move(offset), strength,
            {Course::punch, duration.count(), {.time_base = options.time_base}, "punch", where, options.oscillations}) {
  }

  /// The same on top of whatever else moves the value, which need not be zero. It leaves that as it was.
  [[nodiscard]] Wobble additive() const {
    Wobble changed = *this;
    changed.plan().additive = true;
    return changed;
  }

 private:
  Wobble(A offset, const T& strength, const Plan& plan)
      : Animation<Wobble, T, A>(std::move(offset), {zero(), zero(), {}, detail::difference(zero(), strength)}, plan) {}

  static T zero() { return ValueTraits<T>::from_components({}); }
};

}  // namespace detail

/// Moves each component of `offset` by its own gradient noise, within that component of `strength`, fading to zero.
/// It takes `.additive()`, for a value that is not an offset, and `.locked()` and `.or_continue()` as a `Tween` does.
template <detail::Flat T>
detail::Wobble<T> shake(T& offset, const std::type_identity_t<T>& strength, Seconds duration,
                        const ShakeOptions& options = {},
                        std::source_location where = std::source_location::current()) {
  return {detail::InMemory<T>{&offset}, strength, duration, options, where};
}

/// Throws `offset` out to `strength`, and lets it swing back to zero, less far each time. It takes what a
/// `shake` takes.
template <detail::Flat T>
detail::Wobble<T> punch(T& offset, const std::type_identity_t<T>& strength, Seconds duration,
                        const PunchOptions& options = {},
                        std::source_location where = std::source_location::current()) {
  return {detail::InMemory<T>{&offset}, strength, duration, options, where};
}

}  // namespace cotween
