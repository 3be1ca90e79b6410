#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>

#include "tween/curve.hpp"
#include "tween/motion.hpp"

namespace cotween::detail::timeline {

/// How far a step is from its start value to its goal, as a function of the timeline's time. That is all that most
/// steps need, and it is small enough for a crowd of them to stay in the cache. By default it is always 1.
class Cadence {
 public:
  Cadence() = default;
  /// `motion` must outlive this, follow the plain path, and not be incremental.
  Cadence(double start, const Motion& motion)
      : start_(start),
        rate_(motion.clock.rate()),
        easing_(motion.ease.built_in() ? nullptr : &motion.ease),
        cycles_(motion.clock.cycles),
        curve_(motion.ease.built_in().value_or(Ease::linear)),
        repeat_(motion.clock.repeat) {}

  /// None if the easing is not built in.
  [[nodiscard]] std::optional<Ease> curve() const { return easing_ ? std::nullopt : std::optional{curve_}; }
  [[nodiscard]] double phase_at(double time) const {
    const double place = std::max((time - start_) * rate_, 0.0);
    return cycles_ == 1 ? std::min(place, 1.0) : phase_in_cycle(place);
  }
  [[nodiscard]] double blend_at(double time) const {
    const double phase = phase_at(time);
    if (easing_) return eased_at(*easing_, phase);
    return curve_ == Ease::linear ? phase : static_cast<double>(ease(curve_, static_cast<float>(phase)));
  }

 private:
  /// As `TweenClock::point_at`.
  [[nodiscard]] double phase_in_cycle(double place) const {
    const double slack = std::min(1e-6, 1e-4 * rate_);
    const auto cycle = static_cast<std::int32_t>(std::min(place + slack, cycles_ - 1.0));
    const double through = std::clamp(place - cycle, 0.0, 1.0);
    return repeat_ == Repeat::yoyo && cycle % 2 == 1 ? 1 - through : through;
  }

  double start_ = -1;
  double rate_ = 1;
  const Easing* easing_ = nullptr;
  std::int32_t cycles_ = 1;
  Ease curve_ = Ease::linear;
  Repeat repeat_ = Repeat::restart;
};

}  // namespace cotween::detail::timeline
