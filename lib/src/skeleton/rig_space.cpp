#include "skeleton/rig_space.hpp"

#include <cmath>
#include <limits>

#include "cotween/math/elementary.hpp"
#include "math/wide.hpp"

namespace cotween::detail {

Bone3D in_space(const Pose2D& pose, const Skeleton2D& skeleton, BoneIndex bone) {
  const BoneIndex parent = skeleton.parent(bone);
  const Vec2 parent_tip{parent == no_bone ? 0 : pose[parent].length, 0};
  return {in_space(parent_tip + pose[bone].offset), Quat::from_axis_angle({0, 0, 1}, pose[bone].angle.radians)};
}

Bone2D turned(Bone2D bone, Quat turn) { return turned(bone, Angle{2 * detail::atan2(turn.z, turn.w)}); }

Bone2D turned(Bone2D bone, Angle turn) {
  if (turn != Angle{}) bone.angle = ValueTraits<Angle>::offset(bone.angle, turn.radians);
  return bone;
}

Bone3D turned(Bone3D bone, Quat turn) {
  if (turn != Quat{}) bone.rotation = normalized(turn * bone.rotation);
  return bone;
}

Angle turn_between(const Bone2D& from, const Bone2D& to) {
  return {ValueTraits<Angle>::difference(from.angle, to.angle)};
}

Quat turn_between(const Bone3D& from, const Bone3D& to) {
  return from.rotation == to.rotation ? Quat{} : normalized(to.rotation * inverse(from.rotation));
}

Vec3 point_within(const ModelBone3D& space, Vec3 point) {
  const WideVec x = WideVec::of(space.x_axis);
  const WideVec y = WideVec::of(space.y_axis);
  const WideVec z = WideVec::of(space.z_axis);
  const WideVec away = WideVec::of(point) + WideVec::of(-space.position);
  const double volume = x.dot(y.cross(z));
  if (volume == 0) return {std::numeric_limits<float>::quiet_NaN(), 0, 0};
  return (WideVec{away.dot(y.cross(z)), away.dot(z.cross(x)), away.dot(x.cross(y))} * (1 / volume)).rounded();
}

bool is_finite_point(Vec3 point) { return std::isfinite(point.x) && std::isfinite(point.y) && std::isfinite(point.z); }

}  // namespace cotween::detail
