// A lerp towards a target has no velocity to keep, so it kinks each time the target moves. smooth_damp keeps one.
#pragma once

#include "scenes/common.hpp"

namespace demo {

// Logic

/// Four ways to follow a target that steps from 1 to 3 to 9.
struct StepResponse {
  struct Damped {
    Damp damp;
    float value = 1;
    float velocity = 0;
  };

  float time = 0;
  float lerped = 1;
  std::array<Damped, 3> damped{
      {{{.smooth_time = 0.7f}}, {{.smooth_time = 1.2f}}, {{.smooth_time = 0.7f, .max_speed = 2}}}};
  std::array<std::vector<Vec2>, 5> traces;

  float target() const {
    if (time < 0.5f) return 1;
    return time < 2 ? 3 : 9;
  }

  void update(float dt) {
    if (time >= 5) return;
    time += dt;
    lerped = lerp_clamped(lerped, target(), dt * 3);
    for (Damped& d : damped) d.value = smooth_damp(d.value, target(), d.velocity, d.damp, dt);

    const std::array values{target(), lerped, damped[0].value, damped[1].value, damped[2].value};
    for (std::size_t i = 0; i < values.size(); ++i) traces[i].push_back({time, values[i]});
  }
};

struct CameraScene {
  StepResponse response;
  float goal = 0;
  float character = 0;
  float lerp_camera = 0;
  float damp_camera = 0;
  float damp_velocity = 0;

  void press(Key key) {
    goal += 30 * direction(key).x;
    if (key == Key::space) response = {};
  }

  void update(float dt) {
    response.update(dt);
    character = move_towards(character, goal, 40 * dt);
    lerp_camera = lerp_clamped(lerp_camera, character, dt * 3);
    damp_camera = smooth_damp(damp_camera, character, damp_velocity, 0.7f, dt);
  }
};

// Drawing

inline void draw_camera_view(Canvas canvas, std::string_view title, float camera, float character, Color color) {
  const Canvas inside = canvas.panel(title);
  const Viewport view{inside, {camera - 45, camera + 45}, {0, 1}};
  std::vector<Vec2> hills;
  for (int i = -46; i <= 46; ++i) {
    const float x = std::floor(camera) + static_cast<float>(i);
    hills.push_back({x, 0.68f + 0.5f * perlin(x / 19)});
  }
  view.polyline(hills, {ink::faint});
  for (int i = -3; i <= 4; ++i) {
    view.label({(std::floor(camera / 15) + static_cast<float>(i)) * 15 + 7, 0}, "♣", ink::green);
  }
  view.label({camera, 1}, "▼", color);
  view.label({character, 0}, "@", ink::white, Emphasis::bold);
}

inline void draw(const CameraScene& scene, Canvas canvas) {
  Canvas views = canvas.take_bottom(canvas.height() * 3 / 10);
  draw_camera_view(views.take_left(views.width() / 2), "camera by lerp", scene.lerp_camera, scene.character, ink::red);
  draw_camera_view(views, "camera by smooth_damp", scene.damp_camera, scene.character, ink::cyan);

  const auto& traces = scene.response.traces;
  const std::array lines{Series{"target", {ink::dim, '.'}, traces[0]}, Series{"lerp dt×3", {ink::red, 'l'}, traces[1]},
                         Series{"smooth_damp 0.7", {ink::cyan, 'a'}, traces[2]},
                         Series{"1.2", {ink::violet, 'b'}, traces[3]},
                         Series{"0.7, at most 2/s", {ink::green, 'c'}, traces[4]}};
  canvas.take_top(legend(canvas, lines));
  plot(canvas, {0, 5}, {1, 9}, lines);
}

}  // namespace demo
