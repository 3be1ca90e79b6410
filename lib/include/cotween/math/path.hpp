#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "cotween/core/result.hpp"
#include "cotween/math/spline.hpp"
#include "cotween/math/value_traits.hpp"

namespace cotween {

/// A type whose values are points in a flat space: `Vec2`, `Vec3`, glm's vectors, a struct of floats.
template <class T>
concept PathPoint = Interpolable<T> && detail::Flat<T> && !detail::Integer<T>;

/// A curve through space. It never changes once made, so sample it anywhere, in any order and from any thread;
/// sampling does not allocate.
///
/// The parameter `t` runs from 0 to 1, and each segment has an equal share of it, whatever its length. For constant
/// speed, sample by distance. NaN gives the start.
///
/// Each maker fails if it gets no points, or a number that is not finite. One point makes a path of length 0, and
/// points may repeat.
template <PathPoint T>
class Path {
 public:
  /// A path that stays at the origin.
  Path() = default;

  /// Cubic Bezier segments. `controls` is the start, then two handles and an end for each segment: 4, 7, 10... points.
  [[nodiscard]] static Result<Path> bezier(const std::vector<T>& controls) {
    return made(detail::Spline::bezier(listed(controls)));
  }

  /// Passes through each point with its tangent, which is a change per segment. Needs one tangent for each point.
  [[nodiscard]] static Result<Path> hermite(const std::vector<T>& points, const std::vector<T>& tangents,
                                            PathShape shape = PathShape::open) {
    return made(detail::Spline::hermite(listed(points), listed(tangents), shape));
  }

  /// Passes smoothly through every point, the first and last included. A repeated point makes a corner.
  [[nodiscard]] static Result<Path> catmull_rom(const std::vector<T>& points, CatmullRomOptions options = {}) {
    return made(detail::Spline::catmull_rom(listed(points), options));
  }

  /// Straight lines from point to point.
  [[nodiscard]] static Result<Path> polyline(const std::vector<T>& points, PathShape shape = PathShape::open) {
    return made(detail::Spline::polyline(listed(points), shape));
  }

  /// The point at `t`. Equal steps of `t` need not cover equal distances.
  [[nodiscard]] T sample(double t) const { return read(&detail::Spline::point, t); }

  /// The derivative of `sample`. At a corner, that of the segment that starts there.
  [[nodiscard]] T tangent(double t) const { return read(&detail::Spline::tangent, t); }

  /// The way that the path goes, with length 1, even where the tangent is zero. Zero only if the path has no length.
  [[nodiscard]] T direction(double t) const { return read(&detail::Spline::direction, t); }

  /// The distance along the curve from end to end, or once round if it is closed.
  [[nodiscard]] Scalar<T> length() const { return static_cast<Scalar<T>>(spline_.length()); }

  /// The `t` that is `distance` along the path: exactly 1 at `length()`.
  [[nodiscard]] double parameter_at(double distance) const {
    return distance == static_cast<double>(length()) && distance > 0 ? 1 : spline_.parameter_at(distance);
  }

  /// The point that is `distance` along the path. A distance that grows steadily gives constant speed.
  [[nodiscard]] T sample_at_distance(double distance) const { return sample(parameter_at(distance)); }

  /// `direction` at the point that is `distance` along the path.
  [[nodiscard]] T direction_at_distance(double distance) const { return direction(parameter_at(distance)); }

  /// How many pieces share the range of `t`.
  [[nodiscard]] std::size_t segment_count() const { return spline_.segment_count(); }
  /// Whether its end joins its start.
  [[nodiscard]] PathShape shape() const { return spline_.shape(); }

 private:
  static constexpr std::size_t dimension = std::tuple_size_v<detail::Components<T>>;

  static detail::PointList listed(const std::vector<T>& points) {
    detail::PointList list{dimension, {}};
    list.numbers.reserve(points.size() * dimension);
    for (const T& point : points) {
      for (const auto number : ValueTraits<T>::to_components(point))
        list.numbers.push_back(static_cast<double>(number));
    }
    return list;
  }

  static Result<Path> made(Result<detail::Spline> spline) {
    if (!spline) return Error{spline.error()};
    Path path;
    path.spline_ = *std::move(spline);
    return path;
  }

  T read(void (detail::Spline::*what)(double, std::span<double>) const, double t) const {
    std::array<double, dimension> exact{};
    (spline_.*what)(t, exact);
    detail::Components<T> components{};
    for (std::size_t i = 0; i < dimension; ++i) components[i] = static_cast<Scalar<T>>(exact[i]);
    return ValueTraits<T>::from_components(components);
  }

  detail::Spline spline_;
};

}  // namespace cotween
