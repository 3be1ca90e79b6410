#include "skeleton/model_space.hpp"

#include <array>

#include "cotween/math/elementary.hpp"
#include "cotween/skeleton/skin.hpp"
#include "skeleton/misuse.hpp"
#include "skeleton/quad.hpp"

namespace cotween::detail {
namespace {

static_assert(sizeof(ModelBone3D) == 16 * sizeof(float));

using JointMatrix = std::array<float, 16>;

constexpr ModelBone3D model_origin{};
constexpr std::array<float, 4> affine_row{0, 0, 0, 1};

// In the quaternion product p q, what multiplies q's x, y and z is a shuffle of p with these signs.
constexpr std::array<std::array<float, 4>, 3> quat_product_signs{
    {{0, 0, -0.0f, -0.0f}, {-0.0f, 0, 0, -0.0f}, {0, -0.0f, 0, -0.0f}}};

}  // namespace
}  // namespace cotween::detail

#define COTWEEN_KERNEL "skeleton/quad-inl.hpp"
#define COTWEEN_VECTORS_ONLY
#include "math/each_target.hpp"
#define COTWEEN_KERNEL "skeleton/model_space-inl.hpp"
#include "math/each_target.hpp"  // NOLINT(readability-duplicate-include)

namespace cotween {

void detail::to_model_space(const ConstPoseView<Bone2D>& pose, std::span<const BoneIndex> parents,
                            std::span<ModelBone2D> out) {
  const auto heading = [](Angle angle) { return Vec2{detail::cos(angle.radians), detail::sin(angle.radians)}; };
  Vec2 along{1, 0};  // The direction of the last bone, which is most often the parent.
  for (BoneIndex index = 0; index < out.size(); ++index) {
    const Bone2D bone = pose[index];
    const ModelBone2D parent = parents[index] == no_bone ? ModelBone2D{} : out[parents[index]];
    if (parents[index] + 1 != index) along = heading(parent.angle);
    const Vec2 joint = parent.tip + along * bone.offset.x + Vec2{-along.y, along.x} * bone.offset.y;
    const Angle angle = ValueTraits<Angle>::offset(parent.angle, bone.angle.radians);
    along = heading(angle);
    out[index] = {joint, joint + along * bone.length, angle};
  }
}

void detail::to_model_space(const ConstPoseView<Bone3D>& pose, std::span<const BoneIndex> parents,
                            std::span<ModelBone3D> out) {
  COTWEEN_ASSERT(pose.size == out.size());
  COTWEEN_ASSERT(parents.size() == out.size());
  COTWEEN_DISPATCH(attach_bones)(pose.blocks.data(), parents.data(), out.size(), out.data());
}

void compute_joint_matrices(std::span<const ModelBone3D> model_pose, std::span<const BoneIndex> joints,
                            std::span<const std::array<float, 16>> inverse_binds,
                            std::vector<std::array<float, 16>>& out, std::source_location where) {
  const detail::SkeletonCall call{"joint_matrices", where};
  if (inverse_binds.size() != joints.size()) {
    call.refuse("there are " + std::to_string(inverse_binds.size()) + " inverse bind matrices for " +
                std::to_string(joints.size()) + " joints; pass one for each");
    return;
  }
  for (const BoneIndex bone : joints) {
    if (bone < model_pose.size()) continue;
    call.refuse("a joint is " + (bone == no_bone ? "no_bone" : "bone " + std::to_string(bone)) + ", and the pose has " +
                std::to_string(model_pose.size()) + " bones; pass the model pose of this skin's skeleton");
    return;
  }
  out.resize(joints.size());
  COTWEEN_DISPATCH(multiply_joints)(model_pose.data(), joints.data(), inverse_binds.data(), out.size(), out.data());
}

}  // namespace cotween
