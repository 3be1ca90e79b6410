#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "cotween/math/path.hpp"
#include "unity/dotween/motion.hpp"

namespace cotween::detail::dotween {

/// A transform's way along a path. Its waypoints are finite, there is at least one, and a Bezier's come in threes.
class PathMotion final : public Motion {
 public:
  /// Nothing, a share of the way ahead, a place in the world, or a transform.
  using Sight = std::variant<std::monostate, float, unity::Vector3, unity::Transform>;

  PathMotion(Property moved, std::vector<unity::Vector3> waypoints, unity::PathType type, unity::PathMode mode)
      : Motion(std::move(moved)), waypoints_(std::move(waypoints)), type_(type), mode_(mode) {}

  void begin() override;
  void write(const Progress& progress) override;
  [[nodiscard]] std::optional<double> length() const override { return path_.length(); }
  void set_option(bool closed) override { shape_ = closed ? PathShape::closed : PathShape::open; }
  [[nodiscard]] PathMotion* as_path() override { return this; }

  /// Where it last wrote, counted in points: 1.5 is half-way from the first waypoint to the second.
  [[nodiscard]] double place() const { return place_; }
  [[nodiscard]] double last_place() const { return static_cast<double>(path_.segment_count()); }

  Sight sight;

 private:
  [[nodiscard]] Result<Path<Vec3>> path_from(Vec3 start) const;
  /// In the world.
  [[nodiscard]] Vec3 line_of_sight(double distance) const;
  void face(Vec3 way) const;

  std::vector<unity::Vector3> waypoints_;
  unity::PathType type_;
  unity::PathMode mode_;
  PathShape shape_ = PathShape::open;
  Path<Vec3> path_;
  Numbers start_{};
  double place_ = 0;
};

}  // namespace cotween::detail::dotween
