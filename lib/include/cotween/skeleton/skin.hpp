#pragma once

#include <array>
#include <source_location>
#include <span>
#include <vector>

#include "cotween/skeleton/bone.hpp"

namespace cotween {

/// Sets `out` to the matrices that a skinning shader takes: for each of `joints`, that bone's matrix in `model_pose`
/// times its inverse bind matrix. Matrices are 4 by 4 and column-major. It allocates only if `out` is too small.
/// A joint that the pose lacks, or lists of two lengths, change nothing and give a diagnostic.
void compute_joint_matrices(std::span<const ModelBone3D> model_pose, std::span<const BoneIndex> joints,
                            std::span<const std::array<float, 16>> inverse_binds,
                            std::vector<std::array<float, 16>>& out,
                            std::source_location where = std::source_location::current());

}  // namespace cotween
