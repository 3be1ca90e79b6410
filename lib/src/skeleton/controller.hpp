#pragma once

#include <algorithm>

#include "cotween/math/elementary.hpp"
#include "skeleton/blend.hpp"
#include "skeleton/misuse.hpp"
#include "skeleton/rig_space.hpp"

// What aiming and inverse kinematics share.
namespace cotween::detail {

template <BoneType Bone>
bool check_controller(const SkeletonCall& call, const BasicPose<Bone>& pose, const BasicSkeleton<Bone>& skeleton,
                      BoneIndex bone, const auto& options) {
  return call.bone_count("the pose", pose.size(), skeleton.size()) && call.bone_in_range(bone, skeleton.size()) &&
         call.point("the target", in_space(options.target)) && call.finite("the weight", options.weight);
}

template <BoneType Bone>
Bone weighted(const Bone& animated, const Bone& controlled, float weight) {
  return blend_bone(animated, controlled, std::clamp(weight, 0.0f, 1.0f));
}

/// The way from the joint of `bone` to `target`, in the space of its parent. `target` is in the space of `ancestor`.
/// Zero if there is no such way.
template <BoneType Bone>
Vec3 way_to(const BasicPose<Bone>& pose, const BasicSkeleton<Bone>& skeleton, BoneIndex bone, Vec3 target,
            BoneIndex ancestor) {
  const Vec3 joint = in_space(pose, skeleton, bone).translation;
  const Vec3 way = point_within(space_of(pose, skeleton, skeleton.parent(bone), ancestor), target) - joint;
  // Rounding gives a target that is on the joint a random direction.
  return is_finite_point(way) && length(way) > 1e-6f * length(joint) ? way : Vec3{};
}

/// The direction of the part of `v` that is at right angles to the unit vector `axis`. Zero if there is next to none.
inline Vec3 side_of(Vec3 v, Vec3 axis) {
  const Vec3 side = cross(cross(axis, v), axis);
  return length(side) > 1e-5f * length(v) ? normalized(side) : Vec3{};
}

/// The turn about the unit vector `axis` between two directions that are at right angles to it.
inline float angle_about(Vec3 axis, Vec3 from, Vec3 to) {
  return detail::atan2(dot(cross(from, to), axis), dot(from, to));
}

}  // namespace cotween::detail
