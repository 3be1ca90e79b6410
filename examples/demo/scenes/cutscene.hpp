// A cutscene as a timeline. Every value depends on the player's time alone, so the scene keeps no state of its own for
// scrubbing, reversing or skipping. The sounds are cues: playing forwards and skipping fire them, and seeking does not.
#pragma once

#include <cmath>
#include <cotween/timeline.hpp>
#include <string_view>

#include "scenes/common.hpp"

namespace demo {

// Logic

struct CutsceneScene {
  static constexpr double scrub_step = 0.2;
  static constexpr std::string_view greeting = "Open up! I bring word from the coast.";

  float moon = -0.5f;  ///< How far it has risen, up to 1.
  Vec2 rider{-90, 0};
  float bridge = 90;  ///< Degrees above the ground.
  int letters = 0;    ///< Of the greeting.
  float speech = 1;   ///< Its opacity.
  float title = 0;    ///< Likewise.
  std::vector<std::string_view> sounds;
  TimelinePlayer player;  // Last, so that it stops before the values that it writes are gone.

  explicit CutsceneScene(Scheduler& scheduler) : player(scheduler, story()) { player.play_forward(); }

  Timeline story() {
    Timeline timeline;
    timeline.label("ride")
        .then(tween(rider.x, -8.0f, 2, {.ease = Ease::out_quad}))
        .with(tween(rider.y, 3.0f, 0.125, {.ease = Ease::out_quad, .cycles = 14, .repeat = Repeat::yoyo}))
        .with(tween(moon, 1.0f, 2, {.ease = Ease::out_cubic}))
        .label("call")
        .cue([this] { play_sound("horn"); })
        .then(tween(letters, static_cast<int>(greeting.size()), 1.5))
        .wait(0.5)
        .label("bridge")
        .cue([this] { play_sound("chains"); })
        .then(tween(bridge, 0.0f, 2, {.ease = Ease::out_bounce}))
        .with(tween(speech, 0.0f, 0.5), 0.5)
        .label("enter")
        .cue([this] { play_sound("hooves"); })
        .then(tween(rider.x, 48.0f, 1.5, {.ease = Ease::in_out_quad}))
        .then(tween(title, 1.0f, 1), -0.5)
        .cue([this] { play_sound("fanfare"); });
    return timeline;
  }

  void play_sound(std::string_view name) {
    if (sounds.size() == 4) sounds.erase(sounds.begin());
    sounds.push_back(name);
  }

  [[nodiscard]] bool forwards() const { return player.direction() == PlayDirection::forward; }

  void press(Key key) {
    switch (key) {
      case Key::left:
      case Key::right: scrub(player.time() + scrub_step * direction(key).x); break;
      case Key::up: scrub(label_before(player.time())); break;
      case Key::down: scrub(label_after(player.time())); break;
      case Key::space: player.playing() ? player.pause() : play(forwards()); break;
      case Key::b: play(!forwards()); break;
      case Key::enter:
        player.play_forward();
        player.finish();
        break;
      default: break;
    }
  }

  void update(float /*dt*/) {}

  void scrub(double time) {
    player.pause();
    player.seek(std::clamp(time, 0.0, player.duration()));
  }

  /// From an end, there is only one way to go.
  void play(bool forward) {
    const bool ahead = player.time() == 0 || (forward && player.time() < player.duration());
    ahead ? player.play_forward() : player.play_backward();
  }

  [[nodiscard]] double label_before(double time) const {
    double found = 0;
    for (const auto& label : player.labels()) found = label.time < time ? label.time : found;
    return found;
  }

  [[nodiscard]] double label_after(double time) const {
    for (const auto& label : player.labels()) {
      if (label.time > time) return label.time;
    }
    return player.duration();
  }
};

// Drawing

inline void draw_story(const CutsceneScene& scene, Canvas canvas) {
  const Viewport view = Viewport::fitted(canvas, {-75, 75}, {-8, 50});
  const auto path = [&](std::initializer_list<Vec2> points, Color color) { view.polyline(points, {color}); };
  view.disc({-55, 20 + 22 * scene.moon}, 5, {lerp(ink::faint, ink::yellow, std::max(scene.moon, 0.0f))});
  path({{view.x().low, 0}, {4, 0}, {6, -7}, {30, -7}, {32, 0}, {view.x().high, 0}}, ink::green);
  path({{32, 0},
        {32, 40},
        {38, 40},
        {38, 35},
        {45, 35},
        {45, 40},
        {52, 40},
        {52, 35},
        {59, 35},
        {59, 40},
        {65, 40},
        {65, 0}},
       ink::dim);
  const Vec2 tip = Vec2{30, 0} + heading(to_radians(180 - scene.bridge)) * 27;
  path({{30, 0}, tip}, ink::orange);
  path({tip, {32, 32}}, ink::faint);

  const Vec2 at = scene.rider;
  path({at + Vec2{-6, 0}, at + Vec2{-5, 7}, at + Vec2{4, 7}, at + Vec2{6, 0}}, ink::white);
  path({at + Vec2{4, 7}, at + Vec2{7, 12}, at + Vec2{10, 10}}, ink::white);
  path({at + Vec2{0, 7}, at + Vec2{0, 14}}, ink::cyan);
  view.disc(at + Vec2{0, 16}, 2, {ink::cyan});

  const auto caption = [&](std::string_view whole, std::size_t letters, Color color, float opacity) {
    canvas.faded_text(std::max((canvas.width() - text_width(whole)) / 2, 0), 0, whole.substr(0, letters), color,
                      opacity);
  };
  caption(CutsceneScene::greeting, static_cast<std::size_t>(scene.letters), ink::text, scene.speech);
  caption("T H E   M E S S E N G E R", std::string_view::npos, ink::yellow, scene.title);
}

/// The track, and under it the labels.
inline void draw_bar(const TimelinePlayer& player, Canvas bar) {
  const auto column = [&](double time) {
    return static_cast<int>(std::lround(time / player.duration() * (bar.width() - 1)));
  };
  const int head = column(player.time());
  for (int x = 0; x < bar.width(); ++x) bar.text(x, 0, "─", x < head ? ink::cyan : ink::faint);
  for (const auto& label : player.labels()) {
    const bool passed = label.time <= player.time();
    const int x = column(label.time);
    bar.text(x, 0, "┬", passed ? ink::cyan : ink::faint);
    bar.text(x - 1, 1, ' ' + std::string{label.name}, passed ? ink::text : ink::dim);
  }
  bar.text(head, 0, "●", ink::yellow, Emphasis::bold);
}

inline void draw(const CutsceneScene& scene, Canvas canvas) {
  const TimelinePlayer& player = scene.player;
  std::string state = fixed(player.time(), 2) + " of " + fixed(player.duration(), 2) + " s";
  if (player.playing()) state += scene.forwards() ? " ▶" : " ◀";
  const Canvas bar = canvas.take_bottom(4).panel(state);
  draw_bar(player, bar.part(1, 0, bar.width() - 2, 2));

  std::string heard = "sounds:";
  for (const std::string_view sound : scene.sounds) heard.append(" ").append(sound);
  draw_story(scene, canvas.panel(scene.sounds.empty() ? "no sound yet" : heard));
}

}  // namespace demo
