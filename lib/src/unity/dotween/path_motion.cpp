#include "unity/dotween/path_motion.hpp"

#include <algorithm>
#include <cmath>

#include "cotween/math/elementary.hpp"
#include "unity/scene/world.hpp"

namespace cotween::detail::dotween {

Result<Path<Vec3>> PathMotion::path_from(Vec3 start) const {
  std::vector<Vec3> points{start};
  for (const Vec3 waypoint : waypoints_) points.push_back(relative ? start + waypoint : waypoint);
  if (type_ == unity::PathType::CubicBezier) {
    // DOTween lists each waypoint ahead of its two control points.
    for (auto three = points.begin() + 1; three != points.end(); three += 3) std::rotate(three, three + 1, three + 3);
    if (shape_ == PathShape::closed) points.insert(points.end(), {points.back(), start, start});
    return Path<Vec3>::bezier(points);
  }
  if (points.size() > 2 && unity::Vector3(points[1]) == start) points.erase(points.begin());
  if (shape_ == PathShape::closed && points.size() > 2 && unity::Vector3(points.back()) == start) points.pop_back();
  if (type_ == unity::PathType::Linear) return Path<Vec3>::polyline(points, shape_);
  return Path<Vec3>::catmull_rom(points, {shape_, KnotSpacing::uniform});
}

void PathMotion::begin() {
  start_ = property.get();
  // Only a start that is not finite, or numbers that overflow, can fail. It then stays where it is.
  if (Result<Path<Vec3>> path = path_from(from_numbers<Vec3>(start_))) path_ = *std::move(path);
}

void PathMotion::write(const Progress& progress) {
  const double way = std::clamp(progress.eased(), 0.0f, 1.0f);
  const double distance = way * path_.length();
  const double parameter = way == 1 ? 1 : path_.parameter_at(distance);
  place_ = parameter * last_place();
  const Numbers first = numbers_of(path_.sample(0));
  const Numbers origin =
      added(lapped(start_, progress.lap), numbers_of(path_.sample(1) - path_.sample(0)), progress.increments);
  property.set(added(origin, added(numbers_of(path_.sample(parameter)), first, -1)));
  if (mode_ != unity::PathMode::Ignore && sight.index() != 0) face(line_of_sight(distance));
}

Vec3 PathMotion::line_of_sight(double distance) const {
  const SceneObject* const object = property.object();
  if (const auto* const spot = std::get_if<unity::Vector3>(&sight)) return *spot - world_position(object);
  if (const auto* const target = std::get_if<unity::Transform>(&sight)) {
    return *target ? Vec3(target->position() - world_position(object)) : Vec3{};
  }
  const auto* const ahead = std::get_if<float>(&sight);
  const double further = distance + (ahead ? std::clamp(*ahead, 0.0f, 1.0f) : 0) * path_.length();
  Vec3 way = path_.sample_at_distance(further) - path_.sample_at_distance(distance);
  if (cotween::length(way) <= 1e-4f * path_.length()) way = path_.direction_at_distance(distance);
  return property.is_local() ? to_world(object->parent()).vector(way) : way;
}

void PathMotion::face(Vec3 way) const {
  if (mode_ != unity::PathMode::Full3D) way.z = 0;
  if (way == Vec3{}) return;
  Quat turn = Quat::from_axis_angle({0, 0, 1}, detail::atan2(way.y, way.x));
  if (mode_ == unity::PathMode::Full3D) turn = unity::Quaternion::LookRotation(way);
  if (mode_ == unity::PathMode::Sidescroller2D && way.x < 0) turn *= Quat{1, 0, 0, 0};
  set_world_rotation(*property.object(), turn);
}

}  // namespace cotween::detail::dotween
