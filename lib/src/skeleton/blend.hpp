#pragma once

#include "cotween/skeleton/bone.hpp"

namespace cotween::detail {

/// `blend_poses` for one bone, with the same bits.
template <BoneType Bone>
[[nodiscard]] Bone blend_bone(const Bone& from, const Bone& to, float weight);

}  // namespace cotween::detail
