#pragma once

// Four floats that move together: a column of a matrix, or a quaternion. This is the plain form. quad-inl.hpp has the
// same operations on each vector target, and model_space.cpp compiles them.

#include <cmath>

namespace cotween::detail::one_lane {

struct Quad {
  float x, y, z, w;
};

inline Quad load_quad(const float* from) { return {from[0], from[1], from[2], from[3]}; }
inline void store_quad(Quad quad, float* to) {
  to[0] = quad.x;
  to[1] = quad.y;
  to[2] = quad.z;
  to[3] = quad.w;
}

inline Quad operator+(Quad a, Quad b) { return {a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w}; }
inline Quad operator*(Quad a, Quad b) { return {a.x * b.x, a.y * b.y, a.z * b.z, a.w * b.w}; }
inline Quad operator*(Quad a, float k) { return {a.x * k, a.y * k, a.z * k, a.w * k}; }

/// `k` four times, negated where `signs` has a negative zero in place of a zero.
inline Quad with_signs(float k, Quad signs) {
  const auto one = [k](float sign) { return std::signbit(sign) ? -k : k; };
  return {one(signs.x), one(signs.y), one(signs.z), one(signs.w)};
}

inline Quad yxwz(Quad a) { return {a.y, a.x, a.w, a.z}; }
inline Quad zwxy(Quad a) { return {a.z, a.w, a.x, a.y}; }
inline Quad wzyx(Quad a) { return {a.w, a.z, a.y, a.x}; }

/// `a`, with the last number of `b`.
inline Quad with_w(Quad a, Quad b) { return {a.x, a.y, a.z, b.w}; }

}  // namespace cotween::detail::one_lane
