// A transform's position, rotation and scale.

#include <string>

#include "cotween/unity/scene/transform.hpp"
#include "unity/loop.hpp"
#include "unity/scene/world.hpp"

// NOLINTBEGIN(readability-const-return-type)
namespace cotween::unity {
namespace {

using detail::Computed;
using detail::SceneObject;

detail::LocalPose pose_or_spare(const SceneObject* object) {
  if (object) return object->pose;
  if (detail::Loop* const loop = detail::InLoop::current_loop()) return loop->hierarchy.lend_spare();
  thread_local Vector3 position;
  thread_local Quaternion rotation;
  thread_local Vector3 scale;
  const detail::LocalPose spare{&position, &rotation, &scale};
  spare.reset();
  return spare;
}

bool is_finite(float number) { return number * 0 == 0; }
bool is_finite(Vector3 v) { return is_finite(v.x) && is_finite(v.y) && is_finite(v.z); }
bool is_finite(Quaternion q) { return is_finite(Vector3{q.x, q.y, q.z}) && is_finite(q.w); }

/// The object to change, or null if there is none or a value is refused.
template <class... Values>
const SceneObject* to_change(const Transform& transform, const char* call, std::source_location where,
                             Values... values) {
  const SceneObject* const object = object_of(transform);
  if (!object || (is_finite(values) && ...)) return object;
  detail::report_to(object->loop, {Diagnostic::Kind::misuse, std::string("Transform::") + call,
                                   "a number for \"" + object->name +
                                       "\" is NaN or infinite; look for a division by zero. Nothing was changed.",
                                   where});
  return nullptr;
}

void turn_by(const SceneObject& object, Quat turn, Space relativeTo) {
  if (relativeTo == Space::Self) {
    *object.pose.rotation = (*object.pose.rotation * turn).normalized();
  } else {
    set_world_rotation(object, turn * world_rotation(&object));
  }
}

void move_by(const SceneObject& object, Vec3 translation) {
  *object.pose.position += vector_from_world(object.parent(), translation);
}

std::array<float, 16> matrix_of(const detail::Affine& map) {
  return {map.x.x, map.x.y, map.x.z, 0, map.y.x,      map.y.y,      map.y.z,      0,
          map.z.x, map.z.y, map.z.z, 0, map.origin.x, map.origin.y, map.origin.z, 1};
}

}  // namespace

Vector3& Transform::localPosition() const { return *pose_or_spare(object_.get()).position; }
Quaternion& Transform::localRotation() const { return *pose_or_spare(object_.get()).rotation; }
Vector3& Transform::localScale() const { return *pose_or_spare(object_.get()).scale; }

void Transform::setLocalPosition(Vector3 position, Where where) const {
  if (const auto* object = to_change(*this, "setLocalPosition", where, position)) *object->pose.position = position;
}

void Transform::setLocalRotation(Quaternion rotation, Where where) const {
  if (const auto* object = to_change(*this, "setLocalRotation", where, rotation)) {
    *object->pose.rotation = rotation.normalized();
  }
}

void Transform::setLocalScale(Vector3 scale, Where where) const {
  if (const auto* object = to_change(*this, "setLocalScale", where, scale)) *object->pose.scale = scale;
}

Computed<Vector3> Transform::position() const { return world_position(object_.get()); }
Computed<Quaternion> Transform::rotation() const { return world_rotation(object_.get()); }
Computed<Vector3> Transform::lossyScale() const { return world_scale(object_.get()); }

void Transform::setPosition(Vector3 position, Where where) const {
  if (const auto* object = to_change(*this, "setPosition", where, position)) set_world_position(*object, position);
}

void Transform::setRotation(Quaternion rotation, Where where) const {
  if (const auto* object = to_change(*this, "setRotation", where, rotation)) set_world_rotation(*object, rotation);
}

void Transform::SetPositionAndRotation(Vector3 position, Quaternion rotation, Where where) const {
  if (!to_change(*this, "SetPositionAndRotation", where, position, rotation)) return;
  setPosition(position);
  setRotation(rotation);
}

void Transform::SetLocalPositionAndRotation(Vector3 position, Quaternion rotation, Where where) const {
  if (!to_change(*this, "SetLocalPositionAndRotation", where, position, rotation)) return;
  setLocalPosition(position);
  setLocalRotation(rotation);
}

Computed<Vector3> Transform::eulerAngles() const { return rotation().eulerAngles(); }
Computed<Vector3> Transform::localEulerAngles() const { return *this ? localRotation().eulerAngles() : Vector3::zero; }

void Transform::setEulerAngles(Vector3 degrees, Where where) const {
  if (to_change(*this, "setEulerAngles", where, degrees)) setRotation(Quaternion::Euler(degrees));
}

void Transform::setLocalEulerAngles(Vector3 degrees, Where where) const {
  if (to_change(*this, "setLocalEulerAngles", where, degrees)) setLocalRotation(Quaternion::Euler(degrees));
}

Computed<Vector3> Transform::right() const { return rotation() * Vector3::right; }
Computed<Vector3> Transform::up() const { return rotation() * Vector3::up; }
Computed<Vector3> Transform::forward() const { return rotation() * Vector3::forward; }

void Transform::setRight(Vector3 direction, Where where) const {
  if (!to_change(*this, "setRight", where, direction)) return;
  setRotation(Quaternion::FromToRotation(Vector3::right, direction));
}

void Transform::setUp(Vector3 direction, Where where) const {
  if (to_change(*this, "setUp", where, direction)) setRotation(Quaternion::FromToRotation(Vector3::up, direction));
}

void Transform::setForward(Vector3 direction, Where where) const {
  if (to_change(*this, "setForward", where, direction)) setRotation(Quaternion::LookRotation(direction));
}

void Transform::Translate(Vector3 translation, Space relativeTo, Where where) const {
  Translate(translation, relativeTo == Space::Self ? *this : Transform{}, where);
}

void Transform::Translate(float x, float y, float z, Space relativeTo, Where where) const {
  Translate({x, y, z}, relativeTo, where);
}

void Transform::Translate(Vector3 translation, Transform relativeTo, Where where) const {
  if (const auto* object = to_change(*this, "Translate", where, translation)) {
    move_by(*object, relativeTo.TransformDirection(translation));
  }
}

void Transform::Rotate(Vector3 degrees, Space relativeTo, Where where) const {
  if (const auto* object = to_change(*this, "Rotate", where, degrees)) {
    turn_by(*object, Quaternion::Euler(degrees), relativeTo);
  }
}

void Transform::Rotate(float x, float y, float z, Space relativeTo, Where where) const {
  Rotate(Vector3{x, y, z}, relativeTo, where);
}

void Transform::Rotate(Vector3 axis, float degrees, Space relativeTo, Where where) const {
  if (const auto* object = to_change(*this, "Rotate", where, axis, degrees)) {
    turn_by(*object, Quaternion::AngleAxis(degrees, axis), relativeTo);
  }
}

void Transform::RotateAround(Vector3 point, Vector3 axis, float degrees, Where where) const {
  if (const auto* object = to_change(*this, "RotateAround", where, point, axis, degrees)) {
    const Quaternion turn = Quaternion::AngleAxis(degrees, axis);
    set_world_position(*object, point + turn * (position() - point));
    turn_by(*object, turn, Space::World);
  }
}

void Transform::LookAt(Vector3 worldPosition, Vector3 worldUp, Where where) const {
  if (!to_change(*this, "LookAt", where, worldPosition, worldUp) || worldPosition == position()) return;
  setRotation(Quaternion::LookRotation(worldPosition - position(), worldUp), where);
}

void Transform::LookAt(Transform target, Vector3 worldUp, Where where) const {
  if (target) LookAt(target.position(), worldUp, where);
}

Vector3 Transform::TransformPoint(Vector3 point) const { return point_to_world(object_.get(), point); }
Vector3 Transform::TransformVector(Vector3 vector) const { return to_world(object_.get()).vector(vector); }
Vector3 Transform::TransformDirection(Vector3 direction) const { return rotation() * direction; }
Vector3 Transform::InverseTransformPoint(Vector3 point) const { return point_from_world(object_.get(), point); }
Vector3 Transform::InverseTransformVector(Vector3 vector) const { return vector_from_world(object_.get(), vector); }

Vector3 Transform::InverseTransformDirection(Vector3 direction) const {
  return Quaternion::Inverse(rotation()) * direction;
}

std::array<float, 16> Transform::localToWorldMatrix() const { return matrix_of(to_world(object_.get())); }

void read_world_matrices(const PlayerLoop& loop, std::vector<WorldMatrix>& matrices) {
  const SceneObject& top = detail::loop_of(loop).hierarchy.top;
  std::vector<std::pair<const SceneObject*, detail::Affine>> ancestors{{&top, {}}};
  matrices.clear();
  for (const SceneObject* object = top.first_child; object; object = object->next_within(top)) {
    while (ancestors.back().first != object->above) ancestors.pop_back();
    const detail::Affine map = ancestors.back().second * to_parent(*object);
    matrices.push_back({Transform{object->source.handle()}, matrix_of(map), object->active});
    if (object->first_child) ancestors.emplace_back(object, map);
  }
}

}  // namespace cotween::unity
// NOLINTEND(readability-const-return-type)
