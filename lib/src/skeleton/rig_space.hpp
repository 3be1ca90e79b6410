#pragma once

#include "cotween/skeleton/skeleton.hpp"

// Controllers are written once, in 3D. These functions carry 2D bones into the xy plane and back.
namespace cotween::detail {

inline Vec3 in_space(Vec2 point) { return {point.x, point.y, 0}; }
inline Vec3 in_space(Vec3 point) { return point; }

/// Where a bone is relative to the joint of its parent.
Bone3D in_space(const Pose2D& pose, const Skeleton2D& skeleton, BoneIndex bone);
inline Bone3D in_space(const Pose& pose, const Skeleton&, BoneIndex bone) { return pose[bone]; }

/// `bone` after a turn in its parent's space. A 2D bone takes turns about z.
Bone2D turned(Bone2D bone, Quat turn);
Bone2D turned(Bone2D bone, Angle turn);
Bone3D turned(Bone3D bone, Quat turn);

/// The turn in the parent's space that takes one bone to the other.
Angle turn_between(const Bone2D& from, const Bone2D& to);
Quat turn_between(const Bone3D& from, const Bone3D& to);

inline Vec3 scaled_by(Vec3 point, Vec3 scale) { return {point.x * scale.x, point.y * scale.y, point.z * scale.z}; }

/// The space of `bone` as seen from that of `ancestor`. For either, `no_bone` is the model.
template <BoneType Bone>
ModelBone3D space_of(const BasicPose<Bone>& pose, const BasicSkeleton<Bone>& skeleton, BoneIndex bone,
                     BoneIndex ancestor = no_bone) {
  ModelBone3D space;
  for (; bone != ancestor; bone = skeleton.parent(bone)) {
    const Bone3D link = in_space(pose, skeleton, bone);
    const auto lift = [&link](Vec3 v) { return link.rotation * scaled_by(v, link.scale); };
    space = {lift(space.x_axis), lift(space.y_axis), lift(space.z_axis), lift(space.position) + link.translation,
             link.rotation * space.rotation};
  }
  return space;
}

/// The opposite of `to_model`. Not finite if a scale of zero has flattened the space.
Vec3 point_within(const ModelBone3D& space, Vec3 point);

bool is_finite_point(Vec3 point);

}  // namespace cotween::detail
