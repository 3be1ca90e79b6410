#include "cotween/unity/quaternion.hpp"

#include <cmath>
#include <numbers>

#include "cotween/math/angle.hpp"
#include "cotween/math/elementary.hpp"
#include "math/wide.hpp"

namespace cotween::unity {
namespace {

/// Whole turns are taken off in degrees, where that is exact. Two of them, so that the quaternion keeps its sign.
float radians_of_turn(float degrees) { return to_radians(std::remainder(degrees, 720.0f)); }

/// In [0, 360). A rounding error below 0 must not read as nearly a full turn.
float euler_degrees(double radians) {
  const double degrees = std::remainder(radians * (180 / std::numbers::pi), 360.0);
  if (degrees > 0) return static_cast<float>(degrees);
  return degrees > -1e-4 ? 0 : static_cast<float>(degrees + 360);
}

}  // namespace

Quaternion Quaternion::Euler(float aboutX, float aboutY, float aboutZ) {
  return AngleAxis(aboutY, Vector3::up) * AngleAxis(aboutX, Vector3::right) * AngleAxis(aboutZ, Vector3::forward);
}

// Multiplying out `Euler` shows that (w + x, y - z) has half of yaw - roll as its angle, that (w - x, y + z) has half
// of yaw + roll, and that their lengths give the pitch. Unlike the entries of a matrix, these stay accurate near the
// poles.
Vector3 Quaternion::eulerAngles() const {
  const detail::WideVec minus = detail::WideVec::of({w, y, 0}) + detail::WideVec::of({x, -z, 0});
  const detail::WideVec plus = detail::WideVec::of({w, y, 0}) + detail::WideVec::of({-x, z, 0});
  if (minus.length() + plus.length() == 0) return {};
  const double pitch = 2 * detail::atan2(minus.length(), plus.length()) - std::numbers::pi / 2;
  double half_difference = detail::atan2(minus.y, minus.x);
  double half_sum = detail::atan2(plus.y, plus.x);
  if (plus.length() < 1e-6 * minus.length()) half_sum = half_difference;
  if (minus.length() < 1e-6 * plus.length()) half_difference = half_sum;
  return {euler_degrees(pitch), euler_degrees(half_sum + half_difference), euler_degrees(half_sum - half_difference)};
}

Quaternion Quaternion::AngleAxis(float degrees, Vector3 axis) {
  return Quat::from_axis_angle(axis, radians_of_turn(degrees));
}

void Quaternion::ToAngleAxis(float& degrees, Vector3& axis) const {
  const Vec3 along{x, y, z};
  degrees = to_degrees(2 * detail::atan2(length(along), w));
  axis = along == Vec3{} ? Vector3::right : Vector3(cotween::normalized(along));
}

Quaternion Quaternion::LookRotation(Vector3 forward, Vector3 upwards) {
  const Quat aim = Quat::between(Vector3::forward, forward);
  if (forward.Equals(Vector3::zero)) return aim;
  const Vec3 wanted_up = inverse(aim) * cotween::normalized(Vec3(upwards));
  if (length(Vec2{wanted_up.x, wanted_up.y}) < 1e-6f) return aim;
  const Quat look = aim * Quat::from_axis_angle(Vector3::forward, detail::atan2(-wanted_up.x, wanted_up.y));
  return cotween::normalized(look.w < 0 ? -look : look);
}

Quaternion Quaternion::FromToRotation(Vector3 from, Vector3 to) { return Quat::between(from, to); }

Quaternion Quaternion::Lerp(Quaternion a, Quaternion b, float t) { return LerpUnclamped(a, b, Mathf::Clamp01(t)); }

Quaternion Quaternion::LerpUnclamped(Quaternion a, Quaternion b, float t) {
  return cotween::normalized(nlerp(a, b, t));
}

Quaternion Quaternion::Slerp(Quaternion a, Quaternion b, float t) { return SlerpUnclamped(a, b, Mathf::Clamp01(t)); }
Quaternion Quaternion::SlerpUnclamped(Quaternion a, Quaternion b, float t) { return slerp(a, b, t); }

Quaternion Quaternion::RotateTowards(Quaternion from, Quaternion to, float maxDegreesDelta) {
  if (Angle(from, to) == 0) return to;
  const float left_to_turn = to_degrees(angle_between(Quat(from), Quat(to)));
  return SlerpUnclamped(from, to, Mathf::Min(1, maxDegreesDelta / left_to_turn));
}

float Quaternion::Angle(Quaternion a, Quaternion b) {
  const float likeness = Mathf::Min(std::abs(Dot(a, b)), 1);  // 1 for NaN too.
  return likeness > same_dot ? 0 : detail::acos(likeness) * 2 * Mathf::Rad2Deg;
}

float Quaternion::Dot(Quaternion a, Quaternion b) { return dot(Quat(a), Quat(b)); }

Quaternion Quaternion::normalized() const { return cotween::normalized(Quat(*this)); }

}  // namespace cotween::unity
