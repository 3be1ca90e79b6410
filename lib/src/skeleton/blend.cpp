#include "skeleton/blend.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>

#include "cotween/math/lerp.hpp"
#include "cotween/skeleton/pose.hpp"
#include "skeleton/misuse.hpp"

#define COTWEEN_KERNEL "skeleton/blend-inl.hpp"
#include "math/each_target.hpp"

namespace cotween {
namespace detail {

static_assert(pose_block_size % max_lane_count == 0);

template <class Bone>
Bone blend_bone(const Bone& from, const Bone& to, float weight) {
  auto numbers = std::bit_cast<typename PoseBlock<Bone>::Numbers>(from);
  const auto goal = std::bit_cast<typename PoseBlock<Bone>::Numbers>(to);
  PoseBlock<Bone> first;
  PoseBlock<Bone> second;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    first.rows[i][0] = numbers[i];
    second.rows[i][0] = goal[i];
  }
  one_lane::BoneLanes<Bone, true>{first, second, first, 0, weight}.blend();
  for (std::size_t i = 0; i < numbers.size(); ++i) numbers[i] = first.rows[i][0];
  return std::bit_cast<Bone>(numbers);
}

template Bone2D blend_bone(const Bone2D&, const Bone2D&, float);
template Bone3D blend_bone(const Bone3D&, const Bone3D&, float);

template <class Bone>
void blend(const ConstPoseView<Bone>& from, const ConstPoseView<Bone>& to, float weight, std::span<const float> mask,
           const PoseView<Bone>& out) {
  COTWEEN_ASSERT(from.size == out.size && to.size == out.size && (mask.empty() || mask.size() == out.size));
  for (std::size_t i = 0; i < out.morph_weights.size(); ++i) {
    const float share = mask.empty() ? weight : weight * mask[out.morph_bones[i]];
    out.morph_weights[i] = cotween::lerp(from.morph_weights[i], to.morph_weights[i], share);
  }
  if (mask.empty() && weight != 0 && weight != 1) {
    const auto& kernel = COTWEEN_DISPATCH(blend_blocks<Bone>);
    kernel(from.blocks.data(), to.blocks.data(), out.blocks.data(), out.blocks.size(), weight);
    return;
  }
  const auto& kernel = COTWEEN_DISPATCH(blend_block_masked<Bone>);
  for (std::size_t block = 0; block < out.blocks.size(); ++block) {
    kernel(from.blocks[block], to.blocks[block], out.blocks[block], weights_in_block(block, weight, mask));
  }
}

template void blend(const ConstPoseView<Bone2D>&, const ConstPoseView<Bone2D>&, float, std::span<const float>,
                    const PoseView<Bone2D>&);
template void blend(const ConstPoseView<Bone3D>&, const ConstPoseView<Bone3D>&, float, std::span<const float>,
                    const PoseView<Bone3D>&);

namespace {

bool can_blend(std::size_t from, std::size_t to, std::size_t out, float weight, std::source_location where) {
  if (from == to && from == out && std::isfinite(weight)) return true;
  const SkeletonCall call{"blend_poses", where};
  return call.bone_count("the second pose", to, from) && call.bone_count("the output pose", out, from) &&
         call.finite("the weight", weight);
}

// A pose that was made by its size has no morph targets, and may still be blended with one that has.
template <class Bone>
void blend_any_shapes(const BasicPose<Bone>& from, const BasicPose<Bone>& to, float weight, std::span<const float> mask,
                      BasicPose<Bone>& out) {
  const bool alike = PoseAccess::same_morph_targets(from, to);
  if (!alike || !PoseAccess::same_morph_targets(from, out)) {
    const bool to_has_more = PoseAccess::view(to).morph_bones.size() > PoseAccess::view(from).morph_bones.size();
    PoseAccess::copy_morphs(to_has_more ? to : from, out);
  }
  PoseView<Bone> result = PoseAccess::view(out);
  if (!alike) result.morph_weights = {};
  blend(PoseAccess::view(from), PoseAccess::view(to), weight, mask, result);
}

}  // namespace
}  // namespace detail

template <class Bone>
void blend_poses(const BasicPose<Bone>& from, const BasicPose<Bone>& to, float weight, BasicPose<Bone>& out,
                 std::source_location where) {
  if (detail::can_blend(from.size(), to.size(), out.size(), weight, where))
    detail::blend_any_shapes(from, to, weight, {}, out);
}

template <class Bone>
void blend_poses(const BasicPose<Bone>& from, const BasicPose<Bone>& to, float weight, std::span<const float> mask,
                 BasicPose<Bone>& out, std::source_location where) {
  const detail::SkeletonCall call{"blend_poses", where};
  if (detail::can_blend(from.size(), to.size(), out.size(), weight, where) &&
      call.bone_count("the mask", mask.size(), from.size()) && call.all_finite("a weight in the mask", mask)) {
    detail::blend_any_shapes(from, to, weight, mask, out);
  }
}

template void blend_poses(const Pose2D&, const Pose2D&, float, Pose2D&, std::source_location);
template void blend_poses(const Pose&, const Pose&, float, Pose&, std::source_location);
template void blend_poses(const Pose2D&, const Pose2D&, float, std::span<const float>, Pose2D&, std::source_location);
template void blend_poses(const Pose&, const Pose&, float, std::span<const float>, Pose&, std::source_location);

}  // namespace cotween
