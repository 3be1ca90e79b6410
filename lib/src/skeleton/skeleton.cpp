#include "cotween/skeleton/skeleton.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "skeleton/misuse.hpp"
#include "skeleton/model_space.hpp"
#include "skeleton/shared_skeleton.hpp"

namespace cotween {

template <BoneType Bone>
BoneIndex BasicSkeleton<Bone>::add_bone(std::string name, BoneIndex parent, const Bone& rest,
                                        std::source_location where) {
  const detail::SkeletonCall call{"Skeleton::add_bone", where};
  if (parent != no_bone && !call.bone_in_range(parent, size())) return no_bone;
  for (const float number : std::bit_cast<typename detail::PoseBlock<Bone>::Numbers>(rest)) {
    if (!call.finite("a number of the rest pose", number)) return no_bone;
  }
  names_.push_back(std::move(name));
  parents_.push_back(parent);
  rest_.push_back(rest);
  detail::SharedSkeleton<Bone>::renew(*this);
  return size() - 1;
}

template <BoneType Bone>
void BasicSkeleton<Bone>::set_morph_weights(BoneIndex bone, std::span<const float> weights,
                                            std::source_location where) {
  rest_.set_morph_weights(bone, weights, where);
  detail::SharedSkeleton<Bone>::renew(*this);
}

template <BoneType Bone>
void BasicSkeleton<Bone>::add_clip(BasicClip<Bone> clip) {
  clips_.push_back(std::move(clip));
  detail::SharedSkeleton<Bone>::renew(*this);
}

template <BoneType Bone>
std::string_view BasicSkeleton<Bone>::name(BoneIndex bone) const {
  return bone < size() ? std::string_view(names_[bone]) : std::string_view();
}

template <BoneType Bone>
BoneIndex BasicSkeleton<Bone>::find_bone(std::string_view name) const {
  const auto found = std::find(names_.begin(), names_.end(), name);
  return found == names_.end() ? no_bone : static_cast<BoneIndex>(found - names_.begin());
}

template <BoneType Bone>
const BasicClip<Bone>* BasicSkeleton<Bone>::find_clip(std::string_view name) const {
  return detail::find_clip(clips_, name);
}

template <BoneType Bone>
BoneMask BasicSkeleton<Bone>::branch_mask(BoneIndex root, std::source_location where) const {
  BoneMask mask(size());
  if (!detail::SkeletonCall{"Skeleton::branch_mask", where}.bone_in_range(root, size())) return mask;
  mask[root] = 1;
  for (BoneIndex bone = root + 1; bone < size(); ++bone) {
    if (parents_[bone] != no_bone) mask[bone] = mask[parents_[bone]];
  }
  return mask;
}

template <BoneType Bone>
void BasicSkeleton<Bone>::to_model_space(const BasicPose<Bone>& pose, std::vector<ModelBone<Bone>>& out,
                                         std::source_location where) const {
  if (!detail::SkeletonCall{"Skeleton::to_model_space", where}.bone_count("the pose", pose.size(), size())) return;
  out.resize(size());
  detail::to_model_space(detail::PoseAccess::view(pose), parents_, out);
}

template class BasicSkeleton<Bone2D>;
template class BasicSkeleton<Bone3D>;

}  // namespace cotween
