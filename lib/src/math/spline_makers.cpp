// Turns each kind of path into the control points of cubic Bezier segments.

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <utility>

#include "cotween/math/spline.hpp"

namespace cotween::detail {
namespace {

std::optional<Error> fault_in_points(const std::string& call, const std::string& noun, const PointList& points) {
  if (points.numbers.empty()) return Error{call + ": there are no " + noun + "s; pass at least one."};
  std::size_t finite = 0;
  while (finite < points.numbers.size() && std::isfinite(points.numbers[finite])) ++finite;
  if (finite == points.numbers.size()) return std::nullopt;
  return Error{call + ": " + noun + " " + std::to_string(finite / points.dimension) +
               " is not finite; remove it or give it finite numbers."};
}

/// The tangents with which a segment leaves its start and arrives at its end, on one axis.
struct EndTangents {
  double leave;
  double arrive;
};

/// The control points of segments that join `points`, given `tangents_of(from index, to index, axis)`.
template <class TangentsOf>
PointList controls_through(const PointList& points, PathShape shape, const TangentsOf& tangents_of) {
  const std::size_t dimension = points.dimension;
  const std::size_t segments = shape == PathShape::closed ? points.size() : points.size() - 1;
  PointList controls{dimension, std::vector<double>((3 * segments + 1) * dimension)};
  for (std::size_t axis = 0; axis < dimension; ++axis) {
    controls.numbers[axis] = points[0][axis];
    for (std::size_t from = 0; from < segments; ++from) {
      const std::size_t to = (from + 1) % points.size();
      const EndTangents tangents = tangents_of(from, to, axis);
      controls.numbers[(3 * from + 1) * dimension + axis] = points[from][axis] + tangents.leave / 3;
      controls.numbers[(3 * from + 2) * dimension + axis] = points[to][axis] - tangents.arrive / 3;
      controls.numbers[(3 * from + 3) * dimension + axis] = points[to][axis];
    }
  }
  return controls;
}

double chord_length(const PointList& points, std::size_t from) {
  double square = 0;
  for (std::size_t axis = 0; axis < points.dimension; ++axis) {
    const double step = points[(from + 1) % points.size()][axis] - points[from][axis];
    square += step * step;
  }
  return std::sqrt(square);
}

/// The same points, with neighbours that differ only by a float's rounding made equal. The way from one such to the
/// next points anywhere.
PointList with_repeats_exact(PointList points, PathShape shape) {
  double largest = 0;
  double longest = 0;
  for (const double number : points.numbers) largest = std::max(largest, std::abs(number));
  for (std::size_t from = 0; from < points.size(); ++from) longest = std::max(longest, chord_length(points, from));
  const double rounding = std::min(4e-6 * largest, 1e-4 * longest);
  const auto copy = [&](std::size_t from, std::size_t to) {
    std::copy_n(points[from].begin(), points.dimension,
                points.numbers.begin() + static_cast<std::ptrdiff_t>(to * points.dimension));
  };
  const std::size_t last = points.size() - 1;
  for (std::size_t from = 0; from + 1 < last; ++from) {
    if (chord_length(points, from) <= rounding) copy(from, from + 1);
  }
  // The two ends of an open path stay exactly where they were given.
  if (last > 1 && chord_length(points, last - 1) <= rounding) copy(last, last - 1);
  if (last > 0 && shape == PathShape::closed && chord_length(points, last) <= rounding) copy(0, last);
  return points;
}

/// The time that a Catmull-Rom spline allows from each point to the next: 0 if they are equal, or there is no next.
std::vector<double> knot_intervals(const PointList& points, CatmullRomOptions options) {
  std::vector<double> intervals(points.size());
  for (std::size_t from = 0; from < points.size(); ++from) {
    const double chord = chord_length(points, from);
    if (chord == 0) continue;
    switch (options.spacing) {
      case KnotSpacing::centripetal: intervals[from] = std::sqrt(chord); break;
      case KnotSpacing::uniform: intervals[from] = 1; break;
      case KnotSpacing::chordal: intervals[from] = chord; break;
    }
  }
  if (options.shape == PathShape::open) intervals.back() = 0;
  return intervals;
}

}  // namespace

Result<Spline> Spline::bezier(PointList controls) {
  if (auto fault = fault_in_points("Path::bezier", "point", controls)) return *fault;
  if (controls.size() % 3 != 1) {
    return Error{"Path::bezier: there are " + std::to_string(controls.size()) +
                 " points; pass the start, then two handles and an end for each segment (4, 7, 10... points)."};
  }
  return measured("Path::bezier", std::move(controls), PathShape::open);
}

Result<Spline> Spline::hermite(const PointList& points, const PointList& tangents, PathShape shape) {
  const char* const call = "Path::hermite";
  if (auto fault = fault_in_points(call, "point", points)) return *fault;
  if (tangents.size() != points.size()) {
    return Error{"Path::hermite: the number of tangents is " + std::to_string(tangents.size()) + " and of points " +
                 std::to_string(points.size()) + "; pass one tangent for each point."};
  }
  if (auto fault = fault_in_points(call, "tangent", tangents)) return *fault;
  const auto given = [&](std::size_t from, std::size_t to, std::size_t axis) {
    return EndTangents{tangents[from][axis], tangents[to][axis]};
  };
  return measured(call, controls_through(points, shape, given), shape);
}

Result<Spline> Spline::catmull_rom(const PointList& given, CatmullRomOptions options) {
  const char* const call = "Path::catmull_rom";
  if (auto fault = fault_in_points(call, "point", given)) return *fault;
  const PointList points = with_repeats_exact(given, options.shape);
  const std::size_t count = points.size();
  const std::vector<double> intervals = knot_intervals(points, options);
  const auto chord_slope = [&](std::size_t from, std::size_t axis) {
    return (points[(from + 1) % count][axis] - points[from][axis]) / intervals[from];
  };
  // The slope at a point is that of the parabola through it and its neighbours, or of the one chord that it has.
  const auto slope = [&](std::size_t at, std::size_t axis) {
    // A closed path that ends on its first point passes through that once, and has no corner there.
    const std::size_t distinct = options.shape == PathShape::closed && intervals.back() == 0 ? count - 1 : count;
    at %= distinct;
    const std::size_t before = (at + distinct - 1) % distinct;
    if (intervals[before] == 0) return chord_slope(at, axis);
    if (intervals[at] == 0) return chord_slope(before, axis);
    return (chord_slope(before, axis) * intervals[at] + chord_slope(at, axis) * intervals[before]) /
           (intervals[before] + intervals[at]);
  };
  const auto fitted = [&](std::size_t from, std::size_t to, std::size_t axis) {
    if (intervals[from] == 0) return EndTangents{0, 0};
    return EndTangents{slope(from, axis) * intervals[from], slope(to, axis) * intervals[from]};
  };
  return measured(call, controls_through(points, options.shape, fitted), options.shape);
}

Result<Spline> Spline::polyline(const PointList& given, PathShape shape) {
  const char* const call = "Path::polyline";
  if (auto fault = fault_in_points(call, "point", given)) return *fault;
  const PointList points = with_repeats_exact(given, shape);
  const auto straight = [&](std::size_t from, std::size_t to, std::size_t axis) {
    const double chord = points[to][axis] - points[from][axis];
    return EndTangents{chord, chord};
  };
  return measured(call, controls_through(points, shape, straight), shape);
}

}  // namespace cotween::detail
