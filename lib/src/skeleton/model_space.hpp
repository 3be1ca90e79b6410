#pragma once

#include <span>

#include "skeleton/pose_view.hpp"

namespace cotween::detail {

/// Sets `out` to the bones of `pose` in model space. All three are of one size, and parents come first.
void to_model_space(const ConstPoseView<Bone2D>& pose, std::span<const BoneIndex> parents, std::span<ModelBone2D> out);
void to_model_space(const ConstPoseView<Bone3D>& pose, std::span<const BoneIndex> parents, std::span<ModelBone3D> out);

}  // namespace cotween::detail
