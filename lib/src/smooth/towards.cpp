#include "cotween/smooth/towards.hpp"

#include <algorithm>
#include <cmath>

#include "cotween/math/elementary.hpp"
#include "math/wide.hpp"
#include "smooth/formulas.hpp"

namespace cotween {

float rotate_towards(float current, float target, double max_radians) {
  if (!(max_radians > 0) || !std::isfinite(target)) return current;
  const float turn = shortest_turn(current, target);
  if (!(std::abs(turn) > max_radians)) return target;
  const float goal = std::abs(target - current) <= half_turn ? target : current + turn;
  const float next = move_towards(current, goal, max_radians);
  return next == goal ? target : next;
}

Angle rotate_towards(Angle current, Angle target, double max_radians) {
  return move_towards(current, target, max_radians);
}

Quat rotate_towards(Quat current, Quat target, double max_radians) {
  return move_towards(current, target, max_radians);
}

Vec2 rotate_towards(Vec2 current, Vec2 target, double max_radians) {
  const Vec3 turned = rotate_towards(Vec3{current.x, current.y, 0}, Vec3{target.x, target.y, 0}, max_radians);
  return {turned.x, turned.y};
}

Vec3 rotate_towards(Vec3 current, Vec3 target, double max_radians) {
  using detail::WideVec;
  if (!(max_radians > 0) || !detail::is_finite_value(target) || target == Vec3{}) return current;
  const WideVec from = WideVec::of(current);
  const WideVec to = WideVec::of(target);
  const double angle = from.angle_to(to);
  if (!detail::is_finite_value(current) || angle <= max_radians) return target;

  const WideVec sideways = from.axis_to(to).cross(from);
  // Rounding to floats can swallow a tiny turn. Then it is doubled until it shows.
  double turn = std::max({max_radians, angle * 0x1p-26, double{detail::Precision<float>::negligible}});
  for (; turn < angle; turn *= 2) {
    const double size = from.length() + (to.length() - from.length()) * (turn / angle);
    const WideVec unit =
        from * (detail::cos(turn) / from.length()) + sideways * (detail::sin(turn) / sideways.length());
    const Vec3 turned = (unit * size).rounded();
    if (WideVec::of(turned).angle_to(to) <= angle - turn / 2) return turned;
  }
  return target;
}

// Adding zero clears the sign of a zero, which would read as half a turn.
float heading_of(Vec2 direction) { return detail::atan2(direction.y, direction.x + 0.0f); }

float heading_of(Vec3 direction) { return heading_of(Vec2{direction.z, direction.x}); }

Vec2 direction_of(float heading) { return {detail::cos(heading), detail::sin(heading)}; }

float detail::turn_fraction(float angle_left, bool target_is_sound, double speed, double dt) {
  if (angle_left == 0) return 1;
  const bool can_turn = speed > 0 && dt > 0 && target_is_sound;
  if (!can_turn) return 0;
  return speed * dt < angle_left ? static_cast<float>(speed * dt / angle_left) : 1;
}

}  // namespace cotween
