// Three turrets turn to one goal. A fraction that is only dt times a rate slows down, never arrives, and depends on the
// frame rate. The fraction for a constant speed is this frame's turn over the angle that is left. With it nlerp is
// nearly right, and slerp is exact; `rotate_towards` is that last line as one call.
#pragma once

#include "scenes/common.hpp"

namespace demo {

// Logic

struct TurnScene {
  static constexpr float speed = half_turn / 2;  // Radians a second.

  struct Turret {
    Quat rotation;
    float degrees_a_second = 0;
    History speeds{6};

    void turn_to(Quat next, float dt) {
      degrees_a_second = to_degrees(angle_between(rotation, next)) / dt;
      speeds.add(std::round(degrees_a_second), dt);
      rotation = next;
    }
  };

  Quat goal = about_z(160);
  Turret by_lerp;
  Turret by_nlerp;
  Turret by_slerp;

  static Quat about_z(float degrees) { return Quat::from_axis_angle({0, 0, 1}, to_radians(degrees)); }

  void press(Key key) { goal = normalized(about_z(key == Key::space ? 160 : -40 * direction(key).x) * goal); }

  void update(float dt) {
    by_lerp.turn_to(nlerp(by_lerp.rotation, goal, std::min(1.5f * dt, 1.0f)), dt);
    by_nlerp.turn_to(nlerp(by_nlerp.rotation, goal, constant_speed_fraction(by_nlerp.rotation, dt)), dt);
    by_slerp.turn_to(slerp(by_slerp.rotation, goal, constant_speed_fraction(by_slerp.rotation, dt)), dt);
  }

  float constant_speed_fraction(Quat rotation, float dt) const {
    const float left = angle_between(rotation, goal);
    return left > speed * dt ? speed * dt / left : 1;
  }
};

// Drawing

inline void draw_turret(Canvas canvas, const TurnScene::Turret& turret, Quat goal, const Series& line) {
  const auto tip = [](Quat rotation) {
    const Vec3 forward = rotation * Vec3{1, 0, 0};
    return Vec2{forward.x, forward.y};
  };
  Canvas inside = canvas.panel(line.name);
  const Canvas status = inside.take_bottom(1);
  const float left = to_degrees(angle_between(turret.rotation, goal));
  status.text(1, 0, fixed(turret.degrees_a_second) + "°/s", line.pen.color);
  status.text_before(status.width() - 1, 0, left == 0 ? "arrived" : fixed(left, 3) + "° left", ink::dim);

  const Viewport view = Viewport::fitted(inside, {-1, 1}, {-1, 1});
  view.circle({}, 1, {ink::faint});
  view.disc({}, 0.25f, line.pen);
  view.line({}, tip(turret.rotation) * 0.9f, line.pen);
  view.label(tip(goal), "×", ink::white, Emphasis::bold);
}

inline void draw(const TurnScene& scene, Canvas canvas) {
  const std::array turrets{&scene.by_lerp, &scene.by_nlerp, &scene.by_slerp};
  const std::array lines{Series{"lerp to the goal", {ink::red, 'l'}, scene.by_lerp.speeds.points()},
                         Series{"nlerp", {ink::yellow, 'n'}, scene.by_nlerp.speeds.points()},
                         Series{"slerp", {ink::cyan, 's'}, scene.by_slerp.speeds.points()}};
  Canvas top = canvas.take_top(canvas.height() / 2);
  for (std::size_t i = 0; i < 3; ++i) {
    draw_turret(top.take_left(top.width() / static_cast<int>(3 - i)), *turrets[i], scene.goal, lines[i]);
  }
  Canvas heading = canvas.take_top(1);
  heading.take_left(18).text(1, 0, "degrees a second");
  legend(heading, lines);
  plot(canvas, scene.by_lerp.speeds.window(), {0, 180}, lines);
}

}  // namespace demo
