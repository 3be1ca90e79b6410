#pragma once

// Between a game object's space and the world's. A null object stands for the world itself.

#include "unity/hierarchy.hpp"

namespace cotween::detail {

/// A map from one space to another: where the three axes go, and where the origin goes.
struct Affine {
  Vec3 x{1, 0, 0};
  Vec3 y{0, 1, 0};
  Vec3 z{0, 0, 1};
  Vec3 origin;

  [[nodiscard]] Vec3 vector(Vec3 v) const { return x * v.x + y * v.y + z * v.z; }
  [[nodiscard]] Vec3 point(Vec3 p) const { return vector(p) + origin; }
  /// `inner`, and then `outer`.
  friend Affine operator*(const Affine& outer, const Affine& inner) {
    return {outer.vector(inner.x), outer.vector(inner.y), outer.vector(inner.z), outer.point(inner.origin)};
  }
};

[[nodiscard]] Affine to_parent(const SceneObject& object);
[[nodiscard]] Affine to_world(const SceneObject* object);

[[nodiscard]] Vec3 point_to_world(const SceneObject* object, Vec3 point);
/// Along an axis that is scaled by 0, these give 0.
[[nodiscard]] Vec3 point_from_world(const SceneObject* object, Vec3 point);
[[nodiscard]] Vec3 vector_from_world(const SceneObject* object, Vec3 vector);
/// `vector_from_world` as a map, whose origin is zero.
[[nodiscard]] Affine axes_from_world(const SceneObject* object);

[[nodiscard]] Vec3 world_position(const SceneObject* object);
[[nodiscard]] Quat world_rotation(const SceneObject* object);
[[nodiscard]] Vec3 world_scale(const SceneObject* object);

void set_world_position(const SceneObject& object, Vec3 position);
void set_world_rotation(const SceneObject& object, Quat rotation);
/// Along an axis that an ancestor scales by 0, it keeps its local scale.
void set_world_scale(const SceneObject& object, Vec3 scale);

}  // namespace cotween::detail
