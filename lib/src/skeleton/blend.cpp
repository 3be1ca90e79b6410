#include "skeleton/blend.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>

#include "cotween/skeleton/pose.hpp"
#include "skeleton/misuse.hpp"

#define COTWEEN_KERNEL "skeleton/blend-inl.hpp"
#include "math/each_target.hpp"

namespace cotween {
namespace detail {

static_assert(pose_block_size % max_lane_count == 0);

struct PoseAccess {
  static auto& blocks(auto& pose) { return pose.blocks_; }
};

template <BoneType Bone>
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

namespace {

bool can_blend(std::size_t from, std::size_t to, std::size_t out, float weight, std::source_location where) {
  if (from == to && from == out && std::isfinite(weight)) return true;
  const SkeletonCall call{"blend_poses", where};
  return call.bone_count("the second pose", to, from) && call.bone_count("the output pose", out, from) &&
         call.finite("the weight", weight);
}

}  // namespace
}  // namespace detail

template <class Bone>
void blend_poses(const BasicPose<Bone>& from, const BasicPose<Bone>& to, float weight, BasicPose<Bone>& out,
                 std::source_location where) {
  using Access = detail::PoseAccess;
  if (!detail::can_blend(from.size(), to.size(), out.size(), weight, where)) return;
  if (weight == 0 || weight == 1) {
    out = weight == 0 ? from : to;
    return;
  }
  auto& blocks = Access::blocks(out);
  const auto& blend = COTWEEN_DISPATCH(blend_blocks<Bone>);
  blend(Access::blocks(from).data(), Access::blocks(to).data(), blocks.data(), blocks.size(), weight);
}

template <class Bone>
void blend_poses(const BasicPose<Bone>& from, const BasicPose<Bone>& to, float weight, std::span<const float> mask,
                 BasicPose<Bone>& out, std::source_location where) {
  using Access = detail::PoseAccess;
  const detail::SkeletonCall call{"blend_poses", where};
  if (!detail::can_blend(from.size(), to.size(), out.size(), weight, where)) return;
  if (!call.bone_count("the mask", mask.size(), from.size())) return;
  for (const float share : mask) {
    if (!std::isfinite(share) && !call.finite("a weight in the mask", share)) return;
  }
  const auto& blend = COTWEEN_DISPATCH(blend_block_masked<Bone>);
  for (std::size_t block = 0; !mask.empty(); ++block) {
    std::array<float, detail::pose_block_size> weights{};
    const std::size_t count = std::min(mask.size(), weights.size());
    for (std::size_t i = 0; i < count; ++i) weights[i] = mask[i] * weight;
    blend(Access::blocks(from)[block], Access::blocks(to)[block], Access::blocks(out)[block], weights);
    mask = mask.subspan(count);
  }
}

template void blend_poses(const Pose2D&, const Pose2D&, float, Pose2D&, std::source_location);
template void blend_poses(const Pose&, const Pose&, float, Pose&, std::source_location);
template void blend_poses(const Pose2D&, const Pose2D&, float, std::span<const float>, Pose2D&, std::source_location);
template void blend_poses(const Pose&, const Pose&, float, std::span<const float>, Pose&, std::source_location);

}  // namespace cotween
