#pragma once

#include <span>

#include "skeleton/pose_view.hpp"

namespace cotween::detail {

/// `blend_poses` for one bone, with the same bits.
template <class Bone>
[[nodiscard]] Bone blend_bone(const Bone& from, const Bone& to, float weight);

/// `blend_poses` with no checks, for poses of one shape. An empty mask is all ones.
template <class Bone>
void blend(const ConstPoseView<Bone>& from, const ConstPoseView<Bone>& to, float weight, std::span<const float> mask,
           const PoseView<Bone>& out);

}  // namespace cotween::detail
