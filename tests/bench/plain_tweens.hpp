#pragma once

// The baseline for tweens: what a programmer would write in an afternoon.

#include <array>
#include <cmath>
#include <numbers>
#include <vector>

#include "cotween/math/easing.hpp"

namespace cotween::bench {

inline constexpr std::array mixed_eases{Ease::linear,   Ease::in_out_quad, Ease::out_cubic,   Ease::in_out_sine,
                                        Ease::out_expo, Ease::out_back,    Ease::out_elastic, Ease::out_bounce};

inline float plain_bounce(float t) {
  const auto arc = [t](float middle, float top) { return 7.5625f * (t - middle) * (t - middle) + top; };
  if (t < 1 / 2.75f) return arc(0, 0);
  if (t < 2 / 2.75f) return arc(1.5f / 2.75f, 0.75f);
  if (t < 2.5f / 2.75f) return arc(2.25f / 2.75f, 0.9375f);
  return arc(2.625f / 2.75f, 0.984375f);
}

inline float plain_ease(Ease curve, float t) {
  constexpr float pi = std::numbers::pi_v<float>;
  const float left = 1 - t;
  switch (curve) {
    case Ease::in_out_quad: return t < 0.5f ? 2 * t * t : 1 - 2 * left * left;
    case Ease::out_cubic: return 1 - left * left * left;
    case Ease::in_out_sine: return (1 - std::cos(pi * t)) / 2;
    case Ease::out_expo: return 1 - std::exp2(-10 * t);
    case Ease::out_back: return 1 - left * left * (2.70158f * left - 1.70158f);
    case Ease::out_elastic: return 1 + std::exp2(-10 * t) * std::sin((10 * t - 0.75f) * (2 * pi / 3));
    case Ease::out_bounce: return plain_bounce(t);
    default: return t;
  }
}

template <class T>
struct PlainTween {
  T* target;
  T from;
  T to;
  float elapsed;
  float duration;
  Ease ease;
};

template <class T>
void step_plain(std::vector<PlainTween<T>>& tweens, float dt) {
  for (std::size_t i = 0; i < tweens.size();) {
    PlainTween<T>& tween = tweens[i];
    tween.elapsed += dt;
    if (tween.elapsed >= tween.duration) {
      *tween.target = tween.to;
      tween = tweens.back();
      tweens.pop_back();
    } else {
      *tween.target = tween.from + (tween.to - tween.from) * plain_ease(tween.ease, tween.elapsed / tween.duration);
      ++i;
    }
  }
}

inline void step_yoyos(std::vector<PlainTween<float>>& tweens, float dt) {
  for (PlainTween<float>& tween : tweens) {
    tween.elapsed += dt;
    if (tween.elapsed >= 2 * tween.duration) tween.elapsed -= 2 * tween.duration;
    const float phase = 1 - std::abs(1 - tween.elapsed / tween.duration);
    *tween.target = tween.from + (tween.to - tween.from) * plain_ease(tween.ease, phase);
  }
}

}  // namespace cotween::bench
