// One bool, `open`, is the only true state, and two menus are derived from it. On the left every value smooths towards
// what the bool asks for, and the buttons are immediate-mode. On the right a coroutine watches the bool and restarts a
// slot. Both carry on from wherever they are, so hammering the key breaks neither.
#pragma once

#include "scenes/common.hpp"

namespace demo {

// Logic

/// How a menu looks just now.
struct MenuLook {
  struct Item {
    std::string_view label;
    float closed_offset = 0;  ///< Where it slides in from.
    float offset = closed_offset;
    float opacity = 0;
  };

  float backdrop = 0;
  std::vector<Item> items;
};

struct MenuScene {
  static constexpr float fade_speed = 6;       // Of the smoothing, when it opens.
  static constexpr float fade_seconds = 0.5f;  // Of the tweens, likewise.
  static constexpr float slide_slowness = 1.5f;

  bool open = true;
  std::size_t selected = 0;
  bool clicked = false;
  std::string_view chosen = "nothing";
  Random random{5};
  MenuLook smoothed;
  MenuLook tweened;
  Slot motion;
  Scope jobs;

  explicit MenuScene(Scheduler& scheduler) : motion(scheduler), jobs(scheduler) {
    smooth_menu(0);  // The buttons come into being by being asked about.
    tweened = smoothed;
    jobs.start(follow(), "watch the bool");
  }

  void press(Key key) {
    const std::size_t count = smoothed.items.size();
    if (key == Key::space) open = !open;
    if (key == Key::enter) clicked = open;
    if (open && key == Key::down) selected = (selected + 1) % count;
    if (open && key == Key::up) selected = (selected + count - 1) % count;
  }

  void update(float dt) { smooth_menu(dt); }

  /// It closes twice as fast as it opens.
  float haste() const { return open ? 1 : 2; }

  // By smoothing

  void smooth_menu(float dt) {
    const auto button = [&](std::string_view label) { return smooth_button(label, dt); };
    smoothed.backdrop = smooth(smoothed.backdrop, open ? 0.8f : 0.0f, fade_speed * haste(), dt);
    if (button("Play")) {
      chosen = "Play";
      open = false;
    }
    if (button("Options")) chosen = "Options";
    if (button("Scores")) chosen = "Scores";
    if (button("Credits")) chosen = "Credits";
    clicked = false;
  }

  /// Animates the button with this label, and tells whether it was chosen in this frame.
  bool smooth_button(std::string_view label, float dt) {
    auto& items = smoothed.items;
    auto item = std::ranges::find(items, label, &MenuLook::Item::label);
    if (item == items.end()) item = items.insert(item, {label, random.between(20, 60)});
    item->opacity = smooth(item->opacity, open ? 1.0f : 0.0f, fade_speed * haste(), dt);
    item->offset = smooth(item->offset, open ? 0 : item->closed_offset, fade_speed * haste() / slide_slowness, dt);
    return clicked && items[selected].label == label;
  }

  // By coroutines

  Task<> follow() {
    for (;;) {
      const bool shown = open;
      motion.restart(animate(), shown ? "open" : "close");
      co_await until([this, shown] { return open != shown; });
    }
  }

  Task<> animate() {
    const float seconds = fade_seconds / haste();
    const TweenOptions eased{.ease = Ease::out_cubic};
    std::vector<Task<>> parts;
    parts.push_back(as_task(tween(tweened.backdrop, open ? 0.8f : 0.0f, seconds, eased)));
    for (MenuLook::Item& item : tweened.items) {
      parts.push_back(all(tween(item.opacity, open ? 1.0f : 0.0f, seconds, eased),
                          tween(item.offset, open ? 0 : item.closed_offset, seconds * slide_slowness, eased)));
    }
    co_await all(parts);
  }
};

// Drawing

inline void draw_menu(Canvas canvas, const MenuLook& look, std::size_t selected) {
  const Canvas status = canvas.take_bottom(1);
  const int x = status.text(1, 0, "backdrop " + fixed(look.backdrop, 2), ink::dim) + 1;
  status.meter(x, 0, status.width() - x - 1, look.backdrop, ink::blue);

  // The game behind the menu: hills under a sky, which the backdrop dims.
  const bool many = canvas.look().colors == Colors::many;
  const auto scenery = [&](int column, int half_row) {
    const float across = static_cast<float>(column) / static_cast<float>(canvas.width());
    const float down = static_cast<float>(half_row) / static_cast<float>(2 * canvas.height());
    Color color = many ? ink::rgb(135, 175, 255) : Color{};
    if (down > 0.62f + 0.4f * perlin(across * 4 + 0.4f)) color = ink::rgb(135, 135, 175);
    if (down > 0.85f + 0.2f * perlin(across * 2 + 7.7f)) color = ink::rgb(135, 215, 135);
    return lerp(color, Color{}, look.backdrop);
  };
  for (int y = 0; y < canvas.height(); ++y) {
    for (int i = 0; i < canvas.width(); ++i) canvas.pixels(i, y, scenery(i, 2 * y), scenery(i, 2 * y + 1));
  }

  const int pitch = std::clamp(canvas.height() / 8, 1, 3);
  for (std::size_t i = 0; i < look.items.size(); ++i) {
    const MenuLook::Item& item = look.items[i];
    const float slid = item.offset / 160 * static_cast<float>(canvas.width());
    canvas.faded_text(canvas.width() / 2 - 6 + static_cast<int>(std::round(slid)), (static_cast<int>(i) + 1) * pitch,
                      std::string{i == selected ? "▶ " : "  "}.append(item.label),
                      i == selected ? ink::yellow : ink::white, item.opacity);
  }
}

inline void draw(const MenuScene& scene, Canvas canvas) {
  const Canvas state = canvas.take_top(1);
  state.text(1, 0, scene.open ? "open = true" : "open = false", ink::yellow, Emphasis::bold);
  state.text_before(state.width() - 1, 0, std::string{"chosen: "}.append(scene.chosen), ink::dim);
  draw_menu(canvas.take_left(canvas.width() / 2).panel("smoothing"), scene.smoothed, scene.selected);
  draw_menu(canvas.panel("coroutines"), scene.tweened, scene.selected);
}

}  // namespace demo
