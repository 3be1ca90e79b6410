#include "unity/scene/world.hpp"

#include <cmath>

namespace cotween::detail {
namespace {

Vec3 scaled_by(Vec3 v, Vec3 scale) { return {v.x * scale.x, v.y * scale.y, v.z * scale.z}; }

float quotient_or(float number, float divisor, float fallback) {
  const float quotient = divisor == 0 ? fallback : number / divisor;
  return std::isfinite(quotient) ? quotient : fallback;
}

Vec3 unscaled_by(Vec3 v, Vec3 scale, Vec3 fallback = {}) {
  return {quotient_or(v.x, scale.x, fallback.x), quotient_or(v.y, scale.y, fallback.y),
          quotient_or(v.z, scale.z, fallback.z)};
}

Affine axes_from_parent(const SceneObject& object) {
  const auto undo = [&object](Vec3 v) {
    return unscaled_by(inverse(Quat(*object.pose.rotation)) * v, *object.pose.scale);
  };
  return {undo({1, 0, 0}), undo({0, 1, 0}), undo({0, 0, 1}), {}};
}

/// How much its ancestors stretch each of the object's own axes.
Vec3 inherited_scale(const SceneObject& object) {
  if (!object.parent()) return {1, 1, 1};
  const Affine parent = to_world(object.parent());
  const Quat local = *object.pose.rotation;
  const Quat world = world_rotation(&object);
  // An axis that is scaled to nothing must read as 0, and not as the rounding error of the others.
  const float noise = 1e-6f * length(Vec3{length(parent.x), length(parent.y), length(parent.z)});
  const auto along = [&](Vec3 axis) {
    const float stretch = dot(parent.vector(local * axis), world * axis);
    return std::abs(stretch) > noise ? stretch : 0;
  };
  return {along({1, 0, 0}), along({0, 1, 0}), along({0, 0, 1})};
}

}  // namespace

Affine to_parent(const SceneObject& object) {
  const Quat rotation = *object.pose.rotation;
  const Vec3 scale = *object.pose.scale;
  return {rotation * Vec3{scale.x, 0, 0}, rotation * Vec3{0, scale.y, 0}, rotation * Vec3{0, 0, scale.z},
          *object.pose.position};
}

Affine to_world(const SceneObject* object) {
  Affine map;
  for (; object; object = object->parent()) map = to_parent(*object) * map;
  return map;
}

Vec3 point_to_world(const SceneObject* object, Vec3 point) {
  for (; object; object = object->parent()) {
    point = Quat(*object->pose.rotation) * scaled_by(point, *object->pose.scale) + *object->pose.position;
  }
  return point;
}

Vec3 point_from_world(const SceneObject* object, Vec3 point) {
  return object ? vector_from_world(object, point - world_position(object)) : point;
}

Vec3 vector_from_world(const SceneObject* object, Vec3 vector) {
  if (!object) return vector;
  if (object->parent()) vector = axes_from_world(object->parent()).vector(vector);
  return unscaled_by(inverse(Quat(*object->pose.rotation)) * vector, *object->pose.scale);
}

Affine axes_from_world(const SceneObject* object) {
  if (!object) return {};
  Affine map = axes_from_parent(*object);
  for (object = object->parent(); object; object = object->parent()) map = map * axes_from_parent(*object);
  return map;
}

Vec3 world_position(const SceneObject* object) {
  return object ? point_to_world(object->parent(), *object->pose.position) : Vec3{};
}

Quat world_rotation(const SceneObject* object) {
  if (!object) return {};
  Quat rotation = *object->pose.rotation;
  if (!object->parent()) return rotation;
  for (object = object->parent(); object; object = object->parent()) rotation = *object->pose.rotation * rotation;
  return normalized(rotation);
}

Vec3 world_scale(const SceneObject* object) {
  return object ? scaled_by(*object->pose.scale, inherited_scale(*object)) : Vec3{1, 1, 1};
}

void set_world_position(const SceneObject& object, Vec3 position) {
  *object.pose.position = point_from_world(object.parent(), position);
}

void set_world_rotation(const SceneObject& object, Quat rotation) {
  *object.pose.rotation = normalized(object.parent() ? inverse(world_rotation(object.parent())) * rotation : rotation);
}

void set_world_scale(const SceneObject& object, Vec3 scale) {
  *object.pose.scale = unscaled_by(scale, inherited_scale(object), *object.pose.scale);
}

}  // namespace cotween::detail
