#pragma once

#include <memory>
#include <optional>

#include "cotween/unity/dotween/tween.hpp"
#include "math/lanes_scalar.hpp"

namespace cotween::detail::dotween {

inline constexpr float default_overshoot = 1.70158f;

/// DOTween's Elastic: a sine that halves ten times, shifted so that it starts from the right value at any amplitude.
struct Elastic {
  float amplitude = default_overshoot;
  float phase = 0.34998108f;  ///< In turns, as a cosine's: a quarter more than the arcsine of 1 / amplitude.
  float frequency = 0;        ///< In turns for the whole tween, or for half an in-out one. 0 is the default.

  /// `t` is strictly between 0 and 1.
  template <Ease Curve>
  [[nodiscard]] float at(float t) const {
    if constexpr (Curve == Ease::in_elastic) return -swing(t - 1, 1 / 0.3f);
    if constexpr (Curve == Ease::out_elastic) return 1 + swing(t, 1 / 0.3f);
    const float from_middle = 2 * t - 1;
    return from_middle < 0 ? swing(from_middle, 1 / 0.45f) / -2 : 1 + swing(from_middle, 1 / 0.45f) / 2;
  }

  [[nodiscard]] float swing(float time, float default_frequency) const {
    const float turns = time * (frequency > 0 ? frequency : default_frequency) - phase;
    return one_lane::exp2_short(-10 * std::abs(time)) * amplitude * one_lane::cos_turns(turns);
  }
};

/// A built-in ease with its default shape, for `t` strictly between 0 and 1.
template <Ease Curve>
float standard_ease(float t) {
  if constexpr (Curve >= Ease::in_elastic && Curve <= Ease::in_out_elastic) {
    return Elastic{}.at<Curve>(t);
  } else {
    return one_lane::eased<Curve>(t);
  }
}

/// Any of the things that `SetEase` takes.
class TweenEase {
 public:
  explicit TweenEase(Ease curve, float overshoot = default_overshoot, float period = 0);
  /// `function` is given the share of the time that has passed, and the duration.
  explicit TweenEase(std::function<float(float, float)> function);

  /// `share` is from 0 to 1. A function's result that is not finite counts as `share`.
  [[nodiscard]] float operator()(float share, float duration) const;

  /// The built-in ease, if it has its default shape.
  [[nodiscard]] std::optional<Ease> standard() const;
  [[nodiscard]] float overshoot() const { return overshoot_; }
  [[nodiscard]] float period() const { return period_; }

 private:
  [[nodiscard]] Elastic elastic(float duration) const;

  Ease curve_ = Ease::linear;
  float overshoot_ = default_overshoot;
  float period_ = 0;
  std::shared_ptr<const std::function<float(float, float)>> function_;
};

}  // namespace cotween::detail::dotween
