#pragma once

#include <span>

#include "skeleton/pose_view.hpp"

namespace cotween::detail {

/// Adds `weight` times the difference from `reference` to `layer` to `base`. An empty mask is all ones.
template <class Bone>
void add_difference(const ConstPoseView<Bone>& reference, const ConstPoseView<Bone>& layer, float weight,
                    std::span<const float> mask, const PoseView<Bone>& base);

/// Moves each bone of a block by a `Velocity` of its type, whose numbers are in the first rows of `changes`.
void offset_block(const PoseBlock<Bone2D>& changes, PoseBlock<Bone2D>& pose);
void offset_block(const PoseBlock<Bone3D>& changes, PoseBlock<Bone3D>& pose);

}  // namespace cotween::detail
