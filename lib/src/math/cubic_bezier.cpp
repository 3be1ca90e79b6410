#include <algorithm>
#include <cmath>

#include "cotween/math/easing.hpp"
#include "math/easing_slope.hpp"

namespace cotween {
namespace {

/// One coordinate of the curve, from 0 to 1 as its parameter is.
struct BezierAxis {
  BezierAxis(double first, double second) : a(1 + 3 * (first - second)), b(3 * second - 6 * first), c(3 * first) {}

  double at(double s) const { return ((a * s + b) * s + c) * s; }
  double rate(double s) const { return (3 * a * s + 2 * b) * s + c; }

  /// The parameter at which a rising axis is `x`: Newton's method, kept inside a bracket because the rate can be zero.
  double solve(double x) const {
    double low = 0;
    double high = 1;
    double s = x;
    for (int round = 0; round < 64; ++round) {
      const double miss = at(s) - x;
      if (std::abs(miss) <= 1e-14 * x) break;
      (miss < 0 ? low : high) = s;
      const double speed = rate(s);
      const double next = speed > 0 ? s - miss / speed : low;
      s = next > low && next < high ? next : (low + high) / 2;
    }
    return s;
  }

  double a;
  double b;
  double c;
};

BezierAxis time_axis(const CubicBezier& curve) {
  return {std::clamp(curve.x1, 0.0f, 1.0f), std::clamp(curve.x2, 0.0f, 1.0f)};
}

}  // namespace

bool detail::has_finite_points(const CubicBezier& curve) {
  return std::isfinite(curve.x1) && std::isfinite(curve.y1) && std::isfinite(curve.x2) && std::isfinite(curve.y2);
}

float CubicBezier::operator()(float t) const {
  if (!(t > 0)) return 0;
  if (t >= 1) return 1;
  if (!detail::has_finite_points(*this)) return t;
  return static_cast<float>(BezierAxis{y1, y2}.at(time_axis(*this).solve(t)));
}

float detail::bezier_slope(const CubicBezier& curve, float t) {
  if (!has_finite_points(curve)) return 1;
  const BezierAxis time = time_axis(curve);
  // Just inside the ends, where a control point that lies on the end makes both rates zero.
  const double s = std::clamp(time.solve(t), 1e-6, 1 - 1e-6);
  const double rise = BezierAxis{curve.y1, curve.y2}.rate(s);
  const double run = std::max(time.rate(s), std::abs(rise) / steepest_slope);
  return run > 0 ? static_cast<float>(rise / run) : 1;
}

}  // namespace cotween
