#pragma once

#include <cmath>
#include <cstddef>

#include "cotween/math/spline.hpp"

namespace cotween::detail {

/// A view of one cubic Bezier segment of a list of control points. Its parameter `u` runs from 0 to 1.
class CubicSegment {
 public:
  CubicSegment(const PointList& controls, std::size_t index)
      : dimension_(controls.dimension), first_(controls[3 * index].data()) {}

  /// Exact at both ends, and on an axis along which the segment does not move.
  [[nodiscard]] double point(double u, std::size_t axis) const {
    if (u == 1) return first_[3 * dimension_ + axis];
    const double v = 1 - u;
    return first_[axis] + u * (leg(0, axis) * (1 + v + v * v) + leg(1, axis) * u * (1 + 2 * v) + leg(2, axis) * u * u);
  }

  /// The derivative of `point` of the given order, 1 to 3.
  [[nodiscard]] double derivative(int order, double u, std::size_t axis) const {
    const double a = leg(0, axis);
    const double b = leg(1, axis);
    const double c = leg(2, axis);
    const double v = 1 - u;
    if (order == 1) return 3 * (a * v * v + 2 * b * u * v + c * u * u);
    return order == 2 ? 6 * ((b - a) * v + (c - b) * u) : 6 * ((c - b) - (b - a));
  }

  [[nodiscard]] double derivative_size(int order, double u) const {
    double square = 0;
    for (std::size_t axis = 0; axis < dimension_; ++axis) {
      const double part = derivative(order, u, axis);
      square += part * part;
    }
    return std::sqrt(square);
  }

  [[nodiscard]] double speed(double u) const { return derivative_size(1, u); }

  /// Of the order of the segment's length, and 0 only if it is a point.
  [[nodiscard]] double scale() const { return speed(0) + speed(0.5) + speed(1); }

  /// The length from `from` to `to` by the five-point Lobatto rule. Unlike Gauss's it samples the ends, so comparing it
  /// with its two halves reveals a cusp however near an end that lies.
  [[nodiscard]] double length(double from, double to) const {
    const double half = (to - from) / 2;
    const double middle = from + half;
    const double inner = half * 0.6546536707079771;  // sqrt(3 / 7)
    const double sum =
        9 * (speed(from) + speed(to)) + 49 * (speed(middle - inner) + speed(middle + inner)) + 64 * speed(middle);
    return half * sum / 90;
  }

 private:
  [[nodiscard]] double leg(std::size_t index, std::size_t axis) const {
    return first_[(index + 1) * dimension_ + axis] - first_[index * dimension_ + axis];
  }

  std::size_t dimension_;
  const double* first_;
};

}  // namespace cotween::detail
