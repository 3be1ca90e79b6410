#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <span>
#include <type_traits>

#include "core/assert.hpp"
#include "cotween/skeleton/pose.hpp"

namespace cotween::detail {

/// The rows of a `PoseBlock` at which a bone's parts begin.
template <BoneType Bone>
inline constexpr std::size_t rotation_row = std::same_as<Bone, Bone2D> ? 0 : 3;
template <BoneType Bone>
inline constexpr std::size_t position_row = std::same_as<Bone, Bone2D> ? 1 : 0;
template <BoneType Bone>
inline constexpr std::size_t size_row = std::same_as<Bone, Bone2D> ? 3 : 7;

static_assert(offsetof(Bone2D, offset) == position_row<Bone2D> * sizeof(float) &&
              offsetof(Bone2D, length) == size_row<Bone2D> * sizeof(float) &&
              offsetof(Bone3D, rotation) == rotation_row<Bone3D> * sizeof(float) &&
              offsetof(Bone3D, scale) == size_row<Bone3D> * sizeof(float));

/// A pose's numbers, wherever they are kept: in a `Pose`, or in scratch memory. It checks nothing.
template <BoneType Bone, class Float>
struct BasicPoseView {
  using Block = std::conditional_t<std::is_const_v<Float>, const PoseBlock<Bone>, PoseBlock<Bone>>;

  std::span<Block> blocks;
  std::size_t size = 0;
  std::span<Float> morph_weights;
  std::span<const BoneIndex> morph_bones;

  operator BasicPoseView<Bone, const float>() const
    requires(!std::is_const_v<Float>)
  {
    return {blocks, size, morph_weights, morph_bones};
  }

  /// The part of a bone that begins at `row`.
  template <class Part>
  [[nodiscard]] Part get(BoneIndex bone, std::size_t row) const {
    COTWEEN_ASSERT(bone < size);
    std::array<float, sizeof(Part) / sizeof(float)> numbers;
    const auto& rows = blocks[bone / pose_block_size].rows;
    for (std::size_t i = 0; i < numbers.size(); ++i) numbers[i] = rows[row + i][bone % pose_block_size];
    return std::bit_cast<Part>(numbers);
  }

  template <class Part>
  void set(BoneIndex bone, const Part& part, std::size_t row = 0) const {
    COTWEEN_ASSERT(bone < size);
    const auto numbers = std::bit_cast<std::array<float, sizeof(Part) / sizeof(float)>>(part);
    auto& rows = blocks[bone / pose_block_size].rows;
    for (std::size_t i = 0; i < numbers.size(); ++i) rows[row + i][bone % pose_block_size] = numbers[i];
  }

  [[nodiscard]] Bone operator[](BoneIndex bone) const { return get<Bone>(bone, 0); }
  [[nodiscard]] BoneRotation<Bone> rotation(BoneIndex bone) const {
    return get<BoneRotation<Bone>>(bone, rotation_row<Bone>);
  }

  [[nodiscard]] std::span<Float> morph_weights_of(BoneIndex bone) const {
    const auto [first, last] = std::equal_range(morph_bones.begin(), morph_bones.end(), bone);
    return {morph_weights.begin() + (first - morph_bones.begin()), static_cast<std::size_t>(last - first)};
  }

  /// Copies another pose of the same shape.
  void assign(const BasicPoseView<Bone, const float>& other) const {
    COTWEEN_ASSERT(size == other.size && morph_weights.size() == other.morph_weights.size());
    if (blocks.data() == other.blocks.data()) return;
    std::copy(other.blocks.begin(), other.blocks.end(), blocks.begin());
    std::copy(other.morph_weights.begin(), other.morph_weights.end(), morph_weights.begin());
  }
};

template <BoneType Bone>
using PoseView = BasicPoseView<Bone, float>;
template <BoneType Bone>
using ConstPoseView = BasicPoseView<Bone, const float>;

/// `weight` times the mask, for each bone of a block. An empty mask is all ones.
inline PoseRow weights_in_block(std::size_t block, float weight, std::span<const float> mask) {
  PoseRow weights;
  weights.fill(weight);
  const std::size_t first = block * pose_block_size;
  for (std::size_t i = 0; i < pose_block_size && first + i < mask.size(); ++i) weights[i] *= mask[first + i];
  return weights;
}

struct PoseAccess {
  template <class Bone>
  static PoseView<Bone> view(BasicPose<Bone>& pose) {
    return {pose.blocks_, pose.size_, pose.morph_weights_, pose.morph_bones_};
  }
  template <class Bone>
  static ConstPoseView<Bone> view(const BasicPose<Bone>& pose) {
    return {pose.blocks_, pose.size_, pose.morph_weights_, pose.morph_bones_};
  }

  template <class Bone>
  static bool same_morph_targets(const BasicPose<Bone>& a, const BasicPose<Bone>& b) {
    return a.morph_bones_ == b.morph_bones_;
  }
  template <class Bone>
  static void copy_morphs(const BasicPose<Bone>& from, BasicPose<Bone>& to) {
    to.morph_weights_ = from.morph_weights_;
    to.morph_bones_ = from.morph_bones_;
  }
};

}  // namespace cotween::detail
