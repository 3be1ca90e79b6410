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
bool BasicPose<Bone>::operator==(const BasicPose& other) const {
  return size_ == other.size_ && std::equal(begin(), end(), other.begin());
}

template class BasicPose<Bone2D>;
template class BasicPose<Bone3D>;

}  // namespace cotween
