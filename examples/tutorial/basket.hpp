#pragma once

#include <algorithm>
#include <cotween/cotween.hpp>
#include <string>

#include "console.hpp"

using namespace cotween;

constexpr int lanes = 5;
constexpr float ground = Console::rows - 1;
constexpr float x_of(int lane) { return 4 + 8 * static_cast<float>(lane); }

struct Basket {
  int lane = 2;        // The game's real state: it changes at once.
  float x = x_of(2);   // What the player sees: it follows.
  float velocity = 0;  // The smoother's only memory.
  float width = 5;

  void update(Key key, float dt) {
    if (key == Key::left) lane = std::max(lane - 1, 0);
    if (key == Key::right) lane = std::min(lane + 1, lanes - 1);
    x = smooth_damp(x, x_of(lane), velocity, 0.1, dt);
  }

  void draw(Console& console) const {
    console.draw(x, ground, '\\' + std::string(static_cast<std::size_t>(width - 1.5f), '_') + '/');
  }
};
