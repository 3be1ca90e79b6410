#pragma once

#include <cmath>

#include "cotween/math/elementary.hpp"
#include "cotween/math/vector.hpp"

namespace cotween::detail {

/// A `Vec3` in double precision, where products of floats are exact and neither overflow nor underflow.
struct WideVec {
  double x = 0;
  double y = 0;
  double z = 0;

  static WideVec of(Vec3 v) { return {v.x, v.y, v.z}; }
  Vec3 rounded() const { return {static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)}; }

  WideVec operator+(const WideVec& v) const { return {x + v.x, y + v.y, z + v.z}; }
  WideVec operator*(double k) const { return {x * k, y * k, z * k}; }
  double dot(const WideVec& v) const { return x * v.x + y * v.y + z * v.z; }
  WideVec cross(const WideVec& v) const { return {y * v.z - z * v.y, z * v.x - x * v.z, x * v.y - y * v.x}; }
  double length() const { return std::sqrt(dot(*this)); }

  /// Adding zero clears the sign of a zero product, which would read as half a turn.
  double angle_to(const WideVec& v) const { return detail::atan2(cross(v).length(), dot(v) + 0.0); }

  /// An axis, of any length, about which this turns to `v` by the short arc. For parallel vectors it is the axis at
  /// right angles that is nearest z, so that directions in the xy plane stay in it.
  WideVec axis_to(const WideVec& v) const {
    const WideVec axis = cross(v);
    if (axis.length() != 0) return axis;
    return x == 0 && y == 0 ? WideVec{0, 1, 0} : WideVec{-x * z, -y * z, x * x + y * y};
  }
};

}  // namespace cotween::detail
