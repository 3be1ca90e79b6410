#include "cotween/math/quat.hpp"

#include <cmath>

#include "cotween/math/elementary.hpp"
#include "math/wide.hpp"

namespace cotween {
namespace {

using detail::WideVec;

/// A quaternion in double precision, so that each public function rounds once.
struct WideQuat {
  WideVec v;
  double w = 1;

  static WideQuat of(Quat q) { return {{q.x, q.y, q.z}, q.w}; }

  static WideQuat turn(const WideVec& axis, double radians) {
    const double size = axis.length();
    if (size == 0) return {};
    return {axis * (detail::sin(radians / 2) / size), detail::cos(radians / 2)};
  }

  static WideQuat turn(const WideVec& rotation) { return turn(rotation, rotation.length()); }

  static WideQuat from_to(Quat from, Quat to) { return of(to) * of(inverse(from)); }

  WideQuat operator*(const WideQuat& q) const { return {q.v * w + v * q.w + v.cross(q.v), w * q.w - v.dot(q.v)}; }

  double angle() const { return 2 * detail::atan2(v.length(), std::abs(w)); }

  WideVec rotation() const {
    const double size = v.length();
    if (size == 0) return {};
    return v * ((w < 0 ? -angle() : angle()) / size);
  }

  Quat unit() const {
    const double size = std::sqrt(v.dot(v) + w * w);
    if (size == 0) return {};
    const Vec3 axis = (v * (1 / size)).rounded();
    return {axis.x, axis.y, axis.z, static_cast<float>(w / size)};
  }
};

}  // namespace

Quat Quat::from_axis_angle(Vec3 axis, float radians) { return WideQuat::turn(WideVec::of(axis), radians).unit(); }

Quat Quat::from_rotation_vector(Vec3 turn) { return WideQuat::turn(WideVec::of(turn)).unit(); }

Quat Quat::between(Vec3 from, Vec3 to) {
  const WideVec start = WideVec::of(from);
  const WideVec end = WideVec::of(to);
  return WideQuat::turn(start.axis_to(end), start.angle_to(end)).unit();
}

Quat normalized(Quat q) { return WideQuat::of(q).unit(); }

Vec3 rotation_vector(Quat q) { return WideQuat::of(q).rotation().rounded(); }

float angle_between(Quat a, Quat b) { return static_cast<float>(WideQuat::from_to(a, b).angle()); }

Quat slerp(Quat a, Quat b, float t) {
  if (t == 0) return a;
  if (t == 1) return b;
  return (WideQuat::turn(WideQuat::from_to(a, b).rotation() * t) * WideQuat::of(a)).unit();
}

Quat nlerp(Quat a, Quat b, float t) {
  if (t == 0) return a;
  if (t == 1) return b;
  const WideQuat from = WideQuat::of(a);
  const WideQuat to = WideQuat::of(dot(a, b) < 0 ? -b : b);
  const double share = t;
  return WideQuat{from.v * (1 - share) + to.v * share, from.w * (1 - share) + to.w * share}.unit();
}

Vec3 ValueTraits<Quat>::difference(const Quat& from, const Quat& to) {
  return WideQuat::from_to(from, to).rotation().rounded();
}

Quat ValueTraits<Quat>::offset(const Quat& value, const Vec3& by) {
  if (by == Vec3{}) return value;
  return (WideQuat::turn(WideVec::of(by)) * WideQuat::of(value)).unit();
}

}  // namespace cotween
