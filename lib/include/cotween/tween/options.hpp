#pragma once

#include <concepts>
#include <cstdint>

#include "cotween/core/seconds.hpp"
#include "cotween/math/easing.hpp"
#include "cotween/task/timing.hpp"

namespace cotween {

/// What a tween's second and later cycles do.
enum class Repeat : std::uint8_t {
  restart,      ///< Each jumps back to the start.
  yoyo,         ///< Every other one is the one before, played backwards.
  incremental,  ///< Each goes as far again, from where the one before ended.
};

/// As `TweenOptions::cycles`: the tween never ends by itself.
inline constexpr int endless = -1;

/// The last argument of a tween. Name the fields that you set in this order: `{.ease = Ease::out_back, .cycles = 2}`.
struct TweenOptions {
  Easing ease = Ease::linear;       ///< Shapes each cycle.
  Seconds delay = 0;                ///< Before the first cycle. Until then the tween neither reads nor holds its value.
  int cycles = 1;                   ///< At least 1, or `endless`. Each lasts the duration, so there and back is 2.
  Repeat repeat = Repeat::restart;  ///< Matters only with more than one cycle.
  TimeBase time_base = TimeBase::game;  ///< `real` ignores the time scale.
  bool keep_velocity = false;           ///< Start at the velocity of the tween that this one replaces, if there is one.
};

/// Names what a setter sets, so that its tweens can replace each other and be steered. Two keys are equal if they were
/// made from the same address, or from the same number.
class TweenKey {
 public:
  explicit TweenKey(const void* object) : bits_(reinterpret_cast<std::uintptr_t>(object) + 1) {}
  template <std::integral Number>
  explicit TweenKey(Number number) : bits_(static_cast<std::uintptr_t>(number) + 1) {}

  /// For the engine: a place of one byte, apart from all memory.
  [[nodiscard]] void* place() const { return reinterpret_cast<void*>(bits_); }  // NOLINT(performance-no-int-to-ptr)

 private:
  std::uintptr_t bits_;
};

/// The last argument of `retarget`.
struct RetargetOptions {
  /// If the current cycle has less than this left, its end is put off until then, so that a late change is not a sudden
  /// one. Later cycles keep their length.
  Seconds min_time_left = 0;
};

/// The last argument of `shake`. A bad option fails the job, with a diagnostic.
struct ShakeOptions {
  float frequency = 15;                 ///< About how many times a second it changes direction. Positive.
  std::uint32_t seed = 0;               ///< The same seed gives the same shake.
  TimeBase time_base = TimeBase::game;  ///< `real` ignores the time scale.
};

/// The same for `punch`.
struct PunchOptions {
  float oscillations = 2;               ///< How many times it swings out, back through zero and home. At least 0.5.
  TimeBase time_base = TimeBase::game;  ///< `real` ignores the time scale.
};

}  // namespace cotween
