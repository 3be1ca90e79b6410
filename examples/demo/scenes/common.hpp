// What every scene includes.
#pragma once

#include <algorithm>
#include <array>
#include <cotween/cotween.hpp>
#include <string>
#include <utility>
#include <vector>

#include "app/keys.hpp"
#include "app/random.hpp"
#include "draw/plot.hpp"
#include "draw/text.hpp"

namespace demo {

using namespace cotween;

/// The way that an arrow key points, with y up. Zero for other keys.
constexpr Vec2 direction(Key key) {
  switch (key) {
    case Key::left: return {-1, 0};
    case Key::right: return {1, 0};
    case Key::up: return {0, 1};
    case Key::down: return {0, -1};
    default: return {};
  }
}

/// The unit vector that many radians anticlockwise from the x axis.
inline Vec2 heading(float radians) {
  const Vec3 turned = Quat::from_axis_angle({0, 0, 1}, radians) * Vec3{1, 0, 0};
  return {turned.x, turned.y};
}

}  // namespace demo
