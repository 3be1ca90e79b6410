// A list that is flung. It rests on a whole row, and bounces at its ends. Each key starts a new job on `scroll`, which
// replaces the old one and takes over its velocity, so no key can make it jump.
#pragma once

#include <cmath>
#include <cotween/springs.hpp>
#include <numeric>

#include "scenes/common.hpp"

namespace demo {

// Logic

struct ListScene {
  static constexpr int row_count = 100;
  static constexpr float flick = 40;  ///< Rows a second.

  float scroll = 0;  ///< The row at the top.
  int rows_shown = 1;
  Scheduler& scheduler;
  Scope scope{scheduler};

  explicit ListScene(Scheduler& owner) : scheduler(owner) {}

  /// The scroll that puts the last row at the bottom.
  [[nodiscard]] float last_stop() const { return static_cast<float>(row_count - rows_shown); }

  /// The border takes two lines.
  void fit_height(int lines) { rows_shown = std::clamp(lines - 2, 1, row_count); }

  void press(Key key) {
    if (key == Key::up || key == Key::down) {
      const float velocity = tween_velocity(scheduler, scroll) - direction(key).y * flick;
      const FlingOptions<float> options{.friction = 4, .min = 0, .max = last_stop(), .spring = {200, 20}};
      std::vector<float> stops(static_cast<std::size_t>(last_stop()) + 1);
      std::iota(stops.begin(), stops.end(), 0.0f);
      scope.start(fling(scroll, velocity, options).snap_to(stops));
    }
    if (key == Key::space) settle();
    if (key == Key::enter) scope.start(spring_to(scroll, 0.0f, Spring::from_duration(0.6f, 0.2f)));
  }

  void update(float /*dt*/) {
    // The window has grown.
    if (scroll > last_stop() && !is_tweening(scheduler, scroll)) settle();
  }

  void settle() { scope.start(spring_to(scroll, std::clamp(std::round(scroll), 0.0f, last_stop()), Damp{0.08f})); }
};

// Drawing

inline void draw(const ListScene& scene, Canvas canvas) {
  const float velocity = tween_velocity(scene.scheduler, scene.scroll);
  const Canvas inside = canvas.panel("row " + fixed(scene.scroll, 2) + ", " + fixed(velocity, 1) + " rows a second");
  for (int row = 0; row < ListScene::row_count; ++row) {
    const int line = row - static_cast<int>(std::lround(scene.scroll));
    const float share = static_cast<float>(row + 1) / ListScene::row_count;
    inside.text(2, line, "Item " + fixed(row));
    inside.meter(12, line, inside.width() - 16, share, lerp(ink::green, ink::violet, share));
  }
  const float thumb = std::clamp(scene.scroll / std::max(scene.last_stop(), 1.0f), 0.0f, 1.0f);
  inside.text(inside.width() - 1, static_cast<int>(std::lround(thumb * static_cast<float>(inside.height() - 1))), "#",
              ink::yellow);
}

}  // namespace demo
