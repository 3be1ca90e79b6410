// A ball goes back and forth in whole steps.
#pragma once

#include <cotween/math/lerp.hpp>

#include "app/keys.hpp"
#include "draw/viewport.hpp"

namespace demo {

struct Steps {
  static constexpr int steps = 100;
  double clock = 0;

  void press(Key) {}
  void update(float dt) { clock += dt; }

  [[nodiscard]] float normalised() const {
    const int phase = static_cast<int>(clock / 0.01) % (2 * steps);
    return cotween::lerp(100.0f, 500.0f, static_cast<float>(phase <= steps ? phase : 2 * steps - phase) / steps);
  }
};

inline void draw(const Steps& scene, Canvas canvas) {
  Viewport::fitted(canvas, {50, 550}, {-20, 20}).disc({scene.normalised(), 0}, 15, {ink::cyan});
}

}  // namespace demo
