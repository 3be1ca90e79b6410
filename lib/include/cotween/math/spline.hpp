#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "cotween/core/result.hpp"

namespace cotween {

/// Whether a path returns to its first point.
enum class PathShape {
  open,    ///< It ends at its last point. Sampling beyond an end gives that end.
  closed,  ///< One more segment joins the last point to the first. Sampling beyond an end goes round again.
};

/// How a Catmull-Rom path allows for the distances between its points.
enum class KnotSpacing {
  centripetal,  ///< No segment has a cusp or crosses itself.
  uniform,      ///< The classic spline. It overshoots where a short segment follows a long one.
  chordal,      ///< The roundest.
};

/// How a Catmull-Rom path joins its points.
struct CatmullRomOptions {
  PathShape shape = PathShape::open;               ///< Whether the last point leads back to the first.
  KnotSpacing spacing = KnotSpacing::centripetal;  ///< How tightly it takes corners.
};

namespace detail {

/// Points of any dimension, one after another.
struct PointList {
  std::size_t dimension = 1;
  std::vector<double> numbers;

  [[nodiscard]] std::size_t size() const { return numbers.size() / dimension; }
  [[nodiscard]] std::span<const double> operator[](std::size_t index) const {
    return std::span(numbers).subspan(index * dimension, dimension);
  }
};

/// The part of a `Path` that does not depend on its type: cubic Bezier segments, and a table of their lengths.
/// With no segments it is a point at the origin.
class Spline {
 public:
  [[nodiscard]] static Result<Spline> bezier(PointList controls);
  [[nodiscard]] static Result<Spline> hermite(const PointList& points, const PointList& tangents, PathShape shape);
  [[nodiscard]] static Result<Spline> catmull_rom(const PointList& given, CatmullRomOptions options);
  [[nodiscard]] static Result<Spline> polyline(const PointList& given, PathShape shape);

  // Each writes one point into `out`, which starts as zeros.
  void point(double t, std::span<double> out) const;
  void tangent(double t, std::span<double> out) const;
  void direction(double t, std::span<double> out) const;

  [[nodiscard]] double length() const { return marks_.empty() ? 0 : marks_.back().distance; }
  [[nodiscard]] double parameter_at(double distance) const;
  [[nodiscard]] std::size_t segment_count() const { return controls_.size() / 3; }
  [[nodiscard]] PathShape shape() const { return shape_; }

 private:
  /// A place on the path, and how far along the path it is.
  struct Mark {
    std::size_t segment;
    double u;
    double distance;
  };

  [[nodiscard]] static Result<Spline> measured(const char* call, PointList controls, PathShape shape);
  [[nodiscard]] double brought_within(double value, double end) const;

  PointList controls_;       // Three for each segment, and the end.
  std::vector<Mark> marks_;  // The end of each piece that is smooth enough to measure in one go.
  PathShape shape_ = PathShape::open;
};

}  // namespace detail
}  // namespace cotween
