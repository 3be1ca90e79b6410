// Noise is a function of place and time, so the land, its trees and the grain of the wood are stored nowhere. The shake
// is noise over time, scaled by one smoothed number.
#pragma once

#include "scenes/common.hpp"

namespace demo {

// Logic

struct NoiseScene {
  enum class Object { none, tree, house };

  double time = 0;
  Vec2 goal{};
  Vec2 camera{};
  float trauma = 0;
  History shakes{3};

  void press(Key key) {
    goal += direction(key) * 12;
    if (key == Key::space) trauma = 1;
  }

  void update(float dt) {
    time += dt;
    camera = smooth(camera, goal, 6, dt);
    trauma = smooth(trauma, 0.0f, 2, dt);
    shakes.add(shake().x, dt);
  }

  Vec2 shake() const {
    return Vec2{perlin_over_time(time, 9, {.seed = 1}), perlin_over_time(time, 9, {.seed = 2})} * (8 * trauma);
  }

  /// The sea is below 0.
  static float height(Vec2 at) { return 0.06f + 1.5f * perlin(at.x / 26, at.y / 26, {.seed = 4, .octaves = 3}); }

  /// Slow noise says where the woods are, and fast noise picks the spots.
  static Object object(Vec2 at) {
    const float land = height(at);
    if (land < 0.08f || land > 0.4f) return Object::none;
    const float spot = perlin(at.x * 0.73, at.y * 0.73, {.seed = 5});
    if (perlin(at.x / 14, at.y / 14, {.seed = 6}) > 0) return spot > 0.12f ? Object::tree : Object::none;
    return spot > 0.5f ? Object::house : Object::none;
  }

  /// From 0 to 1 across each ring. The rings are the contour lines of noise that is stretched along the plank.
  static float grain(Vec2 at) { return repeat(7 * perlin(at.x / 60 + 0.3, at.y / 22 + 0.4) + at.y / 9, 1); }
};

// Drawing

/// Higher is brighter, so that the map still reads without colour.
inline Color land_color(float height) {
  if (height < -0.2f) return ink::rgb(0, 0, 135);
  if (height < 0) return ink::rgb(0, 95, 175);
  if (height < 0.25f) return ink::rgb(95, 135, 0);
  if (height < 0.4f) return ink::rgb(135, 175, 95);
  return height < 0.55f ? ink::rgb(175, 175, 175) : ink::white;
}

inline Color wood_color(float grain) {
  if (grain < 0.2f) return ink::rgb(135, 95, 0);
  return grain < 0.55f ? ink::rgb(175, 135, 95) : ink::rgb(215, 175, 135);
}

inline void draw_terrain(Canvas map, Vec2 centre) {
  // A cell is 1 wide and 2 high. The view moves by whole cells, so each object keeps its spot.
  const int left = static_cast<int>(std::round(centre.x)) - map.width() / 2;
  const int top = static_cast<int>(std::round(centre.y / 2)) + map.height() / 2;
  for (int y = 0; y < map.height(); ++y) {
    for (int x = 0; x < map.width(); ++x) {
      const Vec2 at{static_cast<float>(left + x), static_cast<float>(2 * (top - y))};
      map.pixels(x, y, land_color(NoiseScene::height(at + Vec2{0, 1})), land_color(NoiseScene::height(at)));
      const NoiseScene::Object object = NoiseScene::object(at);
      if (object == NoiseScene::Object::tree) map.text(x, y, "♣", ink::rgb(0, 95, 0), Emphasis::bold);
      if (object == NoiseScene::Object::house) map.text(x, y, "⌂", ink::white, Emphasis::bold);
    }
  }
}

inline void draw(const NoiseScene& scene, Canvas canvas) {
  Canvas side = canvas.take_right(canvas.width() * 3 / 8);
  draw_terrain(canvas.panel("terrain, trees and houses"), scene.camera + scene.shake());

  const Canvas plank = side.take_top(side.height() * 3 / 5).panel("wood");
  for (int y = 0; y < plank.height(); ++y) {
    for (int x = 0; x < plank.width(); ++x) {
      const Vec2 at{static_cast<float>(x), static_cast<float>(2 * y)};
      plank.pixels(x, y, wood_color(NoiseScene::grain(at)), wood_color(NoiseScene::grain(at + Vec2{0, 1})));
    }
  }
  const std::array lines{Series{"shake", {ink::orange}, scene.shakes.points()}};
  plot(side.panel("camera shake"), scene.shakes.window(), {-5, 5}, lines);
}

}  // namespace demo
