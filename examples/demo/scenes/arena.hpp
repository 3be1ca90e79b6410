// The game's own state is all there is. A bullet is drawn if its flags say so, and the spell is one number, its radius,
// which both hurts and is drawn. Nothing is told when anything ends.
#pragma once

#include "scenes/common.hpp"

namespace demo {

// Logic

struct ArenaScene {
  struct Bullet {
    Vec2 position{};
    Vec2 velocity{};
    bool alive = false;
    bool visible = false;  ///< False in the fog, where it still flies and hits.
  };

  struct Enemy {
    Vec2 position{};
    float health = 0;  ///< From 1 down. At 0 it comes back, at the edge.
  };

  static constexpr Vec2 fog{-45, 8};
  static constexpr float fog_radius = 16;

  Vec2 goal{};
  Vec2 player{};
  Vec2 spell_centre{};
  float spell_radius = 0;
  std::array<Bullet, 64> bullets{};
  std::array<Enemy, 7> enemies{};
  int defeated = 0;
  Random random{11};

  void press(Key key) {
    goal += direction(key) * 12;
    goal = {std::clamp(goal.x, -72.0f, 72.0f), std::clamp(goal.y, -36.0f, 36.0f)};
    if (key == Key::space) {
      spell_centre = player;
      spell_radius = 36;
    }
    if (key == Key::enter) {
      for (const Enemy& enemy : enemies) fire(normalized(enemy.position - player) * 60);
    }
  }

  void update(float dt) {
    player = smooth(player, goal, 10, dt);
    spell_radius = smooth(spell_radius, 0.0f, 1.2f, dt);
    for (Enemy& enemy : enemies) {
      if (enemy.health <= 0) enemy = {heading(random.between(0, full_turn)) * random.between(50, 80), 1};
      if (length(enemy.position - player) > 9) enemy.position = move_towards(enemy.position, player, 9 * dt);
      if (length(enemy.position - spell_centre) < spell_radius) hurt(enemy, 1.2f * dt);
    }
    for (Bullet& bullet : bullets) {
      if (bullet.alive) fly(bullet, dt);
    }
  }

  void fire(Vec2 velocity) {
    for (Bullet& bullet : bullets) {
      if (bullet.alive || velocity == Vec2{}) continue;
      bullet = {.position = player, .velocity = velocity, .alive = true};
      return;
    }
  }

  void fly(Bullet& bullet, float dt) {
    const Vec2 from = bullet.position;
    bullet.position += bullet.velocity * dt;
    bullet.alive = length(bullet.position) < 130;
    bullet.visible = length(bullet.position - fog) > fog_radius;
    for (Enemy& enemy : enemies) {
      // The nearest point of the whole step, so that a long frame cannot carry a bullet through.
      const float when = dot(enemy.position - from, bullet.velocity) / dot(bullet.velocity, bullet.velocity);
      const Vec2 nearest = from + bullet.velocity * std::clamp(when, 0.0f, dt);
      if (bullet.alive && enemy.health > 0 && length(enemy.position - nearest) < 3) {
        hurt(enemy, 0.4f);
        bullet.alive = false;
      }
    }
  }

  void hurt(Enemy& enemy, float damage) {
    enemy.health -= damage;
    if (enemy.health <= 0) ++defeated;
  }
};

// Drawing

inline void draw(const ArenaScene& scene, Canvas canvas) {
  const Canvas inside = canvas.panel("defeated " + fixed(scene.defeated) + ", spell " + fixed(scene.spell_radius, 1));
  const Viewport view = Viewport::fitted(inside, {-75, 75}, {-38, 38});
  view.circle(ArenaScene::fog, ArenaScene::fog_radius, {ink::faint});
  view.label(ArenaScene::fog, "fog", ink::faint);
  for (const float ring : {1.0f, 0.9f}) {
    if (scene.spell_radius > 1) view.circle(scene.spell_centre, scene.spell_radius * ring, {ink::violet, '~'});
  }
  for (const auto& bullet : scene.bullets) {
    if (bullet.alive && bullet.visible) view.label(bullet.position, "•", ink::yellow);
  }
  for (const auto& enemy : scene.enemies) {
    const std::string health = fixed(std::ceil(enemy.health * 9));
    if (enemy.health > 0) view.label(enemy.position, '<' + health + '>', lerp(ink::red, ink::green, enemy.health));
  }
  view.label(scene.player, "@", ink::white, Emphasis::bold);
}

}  // namespace demo
