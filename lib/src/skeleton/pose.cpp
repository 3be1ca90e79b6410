#include "cotween/skeleton/pose.hpp"

#include <algorithm>
#include <bit>

#include "skeleton/misuse.hpp"

namespace cotween {

using detail::pose_block_size;

template <BoneType Bone>
BasicPose<Bone>::BasicPose(std::size_t count) {
  blocks_.reserve(count / pose_block_size + 1);
  while (size_ < count) push_back({});
}

template <BoneType Bone>
BasicPose<Bone>::BasicPose(std::initializer_list<Bone> bones) {
  for (const Bone& bone : bones) push_back(bone);
}

template <BoneType Bone>
BasicPose<Bone>& BasicPose<Bone>::operator=(BasicPose&& other) noexcept {
  blocks_ = std::exchange(other.blocks_, {});
  size_ = std::exchange(other.size_, 0);
  morph_weights_ = std::exchange(other.morph_weights_, {});
  morph_bones_ = std::exchange(other.morph_bones_, {});
  return *this;
}

template <BoneType Bone>
const Bone BasicPose<Bone>::operator[](BoneIndex bone) const {  // NOLINT(readability-const-return-type)
  if (bone >= size_) {
    detail::SkeletonCall{"Pose::operator[]", {}}.bone_in_range(bone, size_);
    return {};
  }
  const auto& rows = blocks_[bone / pose_block_size].rows;
  typename detail::PoseBlock<Bone>::Numbers numbers;
  for (std::size_t i = 0; i < numbers.size(); ++i) numbers[i] = rows[i][bone % pose_block_size];
  return std::bit_cast<Bone>(numbers);
}

template <BoneType Bone>
void BasicPose<Bone>::set(BoneIndex bone, const Bone& value, std::source_location where) {
  if (bone >= size_) {
    detail::SkeletonCall{"Pose::set", where}.bone_in_range(bone, size_);
    return;
  }
  auto& rows = blocks_[bone / pose_block_size].rows;
  const auto numbers = std::bit_cast<typename detail::PoseBlock<Bone>::Numbers>(value);
  for (std::size_t i = 0; i < numbers.size(); ++i) rows[i][bone % pose_block_size] = numbers[i];
}

template <BoneType Bone>
void BasicPose<Bone>::push_back(const Bone& value) {
  if (size_ % pose_block_size == 0) {
    // Spare lanes are blended with the rest, so they hold a valid bone.
    const auto spare = std::bit_cast<typename detail::PoseBlock<Bone>::Numbers>(Bone{});
    auto& rows = blocks_.emplace_back().rows;
    for (std::size_t i = 0; i < spare.size(); ++i) rows[i].fill(spare[i]);
  }
  set(size_++, value);
}

template <BoneType Bone>
std::span<const float> BasicPose<Bone>::morph_weights(BoneIndex bone) const {
  const auto [first, last] = std::equal_range(morph_bones_.begin(), morph_bones_.end(), bone);
  return {morph_weights_.begin() + (first - morph_bones_.begin()), static_cast<std::size_t>(last - first)};
}

template <BoneType Bone>
void BasicPose<Bone>::set_morph_weights(BoneIndex bone, std::span<const float> weights, std::source_location where) {
  const detail::SkeletonCall call{"set_morph_weights", where};
  if (!call.bone_in_range(bone, size_) || !call.all_finite("a morph weight", weights)) return;
  const auto [first, last] = std::equal_range(morph_bones_.begin(), morph_bones_.end(), bone);
  const auto place = morph_weights_.begin() + (first - morph_bones_.begin());
  if (last - first == std::ssize(weights)) {
    std::copy(weights.begin(), weights.end(), place);
    return;
  }
  const std::vector<float> kept(weights.begin(), weights.end());  // They may be this pose's own.
  morph_weights_.insert(morph_weights_.erase(place, place + (last - first)), kept.begin(), kept.end());
  morph_bones_.insert(morph_bones_.erase(first, last), kept.size(), bone);
}

template <BoneType Bone>
bool BasicPose<Bone>::operator==(const BasicPose& other) const {
  return size_ == other.size_ && std::equal(begin(), end(), other.begin()) && morph_weights_ == other.morph_weights_ &&
         morph_bones_ == other.morph_bones_;
}

template class BasicPose<Bone2D>;
template class BasicPose<Bone3D>;

}  // namespace cotween
