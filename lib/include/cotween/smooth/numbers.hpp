#pragma once

// The smoothers on plain numbers. They are compiled in the library, so a user's flags cannot change their results.

#include <concepts>
#include <limits>
#include <source_location>
#include <span>

#include "cotween/smooth/settings.hpp"

namespace cotween::detail {

/// One value's components. All are the same length, except that `velocity` is empty for a smoother that has none.
template <std::floating_point Real>
struct Numbers {
  std::span<const Real> start;
  std::span<const Real> target;
  std::span<Real> value;  ///< Holds `start` on the way in, and the result on the way out.
  std::span<Real> velocity;
};

/// What a step tells a caller that must round the result further.
struct Stepped {
  bool taken = false;  ///< False when nothing was written.
  double slack = 0;    ///< Rounding may leave the result this much further from the target, and it will still arrive.
  double rate = 0;     ///< A velocity of v carries the value about v / rate past the target.
};

// The laws of motion. `Spring` is one too.

struct Exponential {
  double speed;
};

struct CriticalDamping {
  double smooth_time;
  double max_speed = std::numeric_limits<double>::infinity();
};

struct ConstantSpeed {
  double speed;
};

constexpr Exponential law_of(float speed) { return {speed}; }
constexpr CriticalDamping law_of(const Damp& damp) { return {damp.smooth_time, damp.max_speed}; }
constexpr Spring law_of(const Spring& spring) { return spring; }

constexpr bool is_sound(const Exponential& law) { return law.speed >= 0; }
constexpr bool is_sound(const CriticalDamping& law) {
  return law.smooth_time >= -std::numeric_limits<double>::infinity() && law.max_speed >= 0;  // Any time but NaN.
}
constexpr bool is_sound(const Spring& law) { return law.stiffness >= 0 && law.damping >= 0 && law.mass > 0; }

void report_unsound(const char* call, const Exponential& law, const std::source_location& where);
void report_unsound(const char* call, const CriticalDamping& law, const std::source_location& where);
void report_unsound(const char* call, const Spring& law, const std::source_location& where);

/// Whether to take a step at all. A bad setting is reported; a `dt` that is not positive is not a fault.
template <class Law>
bool should_step(const char* call, const Law& law, Seconds dt, const std::source_location& where) {
  if (!(dt.count() > 0)) return false;
  if (detail::is_sound(law)) return true;
  detail::report_unsound(call, law, where);
  return false;
}

/// Each needs a sound law and a positive `dt`. They have no concept, because clang puts one in a function's symbol and
/// g++ 12 does not, so a program from one could not link to a library from the other.
template <class Real>
Stepped step_numbers(const Numbers<Real>& numbers, const Exponential& law, double dt);
template <class Real>
Stepped step_numbers(const Numbers<Real>& numbers, const CriticalDamping& law, double dt);
template <class Real>
Stepped step_numbers(const Numbers<Real>& numbers, const Spring& law, double dt);
template <class Real>
Stepped step_numbers(const Numbers<Real>& numbers, const ConstantSpeed& law, double dt);

}  // namespace cotween::detail
