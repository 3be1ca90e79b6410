#pragma once

#include "cotween/skeleton/bone.hpp"

namespace cotween {

/// Where a part of the root's motion goes.
enum class RootMotionPart {
  in_pose,    ///< It stays in the pose, as it does with no root motion.
  extracted,  ///< It leaves the pose, and `Animator::root_motion` gives it.
};

/// The options of `Animator::extract_root_motion`. Movement at right angles to `up` is always extracted.
template <BoneType Bone>
struct BasicRootMotionOptions {
  BoneIndex bone = no_bone;                         ///< The bones above it are taken to be at rest.
  RootMotionPart height = RootMotionPart::in_pose;  ///< Movement along `up`.
  /// Turning about `up`. In 2D, any turning.
  RootMotionPart turn = std::same_as<Bone, Bone2D> ? RootMotionPart::in_pose : RootMotionPart::extracted;
  BonePoint<Bone> up{0, 1};  ///< In model space.
};

/// How the model moved in one update, along its own axes as they were before it. Add `facing * translation` to the
/// character's position, and then multiply `facing` by `rotation`.
template <BoneType Bone>
struct BasicRootMotionStep {
  BonePoint<Bone> translation{};  ///< In the units of model space.
  BoneRotation<Bone> rotation{};  ///< About `up`. None unless the turn is extracted.
};

}  // namespace cotween
