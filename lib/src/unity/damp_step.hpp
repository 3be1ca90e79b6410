#pragma once

#include "cotween/unity/mathf.hpp"

namespace cotween::detail {

/// The critically damped step of Game Programming Gems 4, chapter 1.10, which every `SmoothDamp` shares.
class DampStep {
 public:
  DampStep(float smooth_time, float dt)
      : smooth_time_(unity::Mathf::Max(0.0001f, smooth_time)), omega_(2 / smooth_time_), dt_(dt) {}

  /// The furthest from its anchor that the spring may be.
  [[nodiscard]] float reach(float max_speed) const { return max_speed * smooth_time_; }

  /// Moves `current`, which is `stretch` from the spring's anchor.
  template <class Value>
  Value advance(Value current, Value stretch, Value& velocity) const {
    const float x = omega_ * dt_;
    const float decay = 1 / (1 + x + 0.48f * x * x + 0.235f * x * x * x);  // About e^-x.
    const Value drift = (velocity + stretch * omega_) * dt_;
    velocity = (velocity - drift * omega_) * decay;
    return (current - stretch) + (stretch + drift) * decay;
  }

 private:
  float smooth_time_;
  float omega_;
  float dt_;
};

}  // namespace cotween::detail
