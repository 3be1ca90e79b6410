#include "cotween/math/angle.hpp"

#include <cmath>
#include <numbers>

#include "math/wide.hpp"

namespace cotween {

float wrap_angle(float radians) { return shortest_turn(0, radians); }

float shortest_turn(float from, float to) {
  const double turn = static_cast<double>(to) - static_cast<double>(from);
  if (std::abs(turn) <= static_cast<double>(half_turn)) return static_cast<float>(turn);
  return static_cast<float>(std::remainder(turn, 2 * std::numbers::pi));  // Exact, so the same in every C library.
}

float angle_between(float a, float b) { return std::abs(shortest_turn(a, b)); }

float angle_between(Angle a, Angle b) { return angle_between(a.radians, b.radians); }

float angle_between(Vec2 a, Vec2 b) { return angle_between(Vec3{a.x, a.y, 0}, Vec3{b.x, b.y, 0}); }

float angle_between(Vec3 a, Vec3 b) {
  return static_cast<float>(detail::WideVec::of(a).angle_to(detail::WideVec::of(b)));
}

}  // namespace cotween
