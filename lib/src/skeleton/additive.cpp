#include "skeleton/additive.hpp"

#define COTWEEN_KERNEL "skeleton/additive-inl.hpp"
#include "math/each_target.hpp"

namespace cotween::detail {

template <class Bone>
void add_difference(const ConstPoseView<Bone>& reference, const ConstPoseView<Bone>& layer, float weight,
                    std::span<const float> mask, const PoseView<Bone>& base) {
  const auto& kernel = COTWEEN_DISPATCH(add_block<Bone>);
  for (std::size_t block = 0; block < base.blocks.size(); ++block) {
    kernel(reference.blocks[block], layer.blocks[block], weights_in_block(block, weight, mask), base.blocks[block]);
  }
  for (std::size_t i = 0; i < base.morph_weights.size(); ++i) {
    const float share = mask.empty() ? weight : weight * mask[base.morph_bones[i]];
    base.morph_weights[i] += (layer.morph_weights[i] - reference.morph_weights[i]) * share;
  }
}

template void add_difference(const ConstPoseView<Bone2D>&, const ConstPoseView<Bone2D>&, float, std::span<const float>,
                             const PoseView<Bone2D>&);
template void add_difference(const ConstPoseView<Bone3D>&, const ConstPoseView<Bone3D>&, float, std::span<const float>,
                             const PoseView<Bone3D>&);

void offset_block(const PoseBlock<Bone2D>& changes, PoseBlock<Bone2D>& pose) {
  for (std::size_t lane = 0; lane < pose_block_size; ++lane) {
    float& angle = pose.rows[rotation_row<Bone2D>][lane];
    angle = ValueTraits<Angle>::offset({angle}, changes.rows[rotation_row<Bone2D>][lane]).radians;
    for (std::size_t row = position_row<Bone2D>; row < pose.rows.size(); ++row)
      pose.rows[row][lane] += changes.rows[row][lane];
  }
}

void offset_block(const PoseBlock<Bone3D>& changes, PoseBlock<Bone3D>& pose) {
  COTWEEN_DISPATCH(offset_bones)(changes, pose);
}

}  // namespace cotween::detail
