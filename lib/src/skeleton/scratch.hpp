#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "skeleton/pose_view.hpp"

namespace cotween::detail {

/// Poses to work in during one call. They are on the stack, which a crowd of animators shares and keeps in the cache.
/// When they do not fit there, they are in a `Spill` that was reserved beforehand, so that an update never allocates.
template <BoneType Bone>
class Scratch {
 public:
  class Spill {
   public:
    void reserve(const ConstPoseView<Bone>& shape, std::size_t count) {
      const std::size_t blocks = count * shape.blocks.size();
      const std::size_t weights = count * shape.morph_weights.size();
      if (blocks > stack_blocks && blocks > blocks_.size()) blocks_.resize(blocks);
      if (weights > stack_weights && weights > weights_.size()) weights_.resize(weights);
    }

   private:
    friend class Scratch;

    std::vector<PoseBlock<Bone>> blocks_;
    std::vector<float> weights_;
  };

  /// The poses are like `shape`, and hold nothing yet.
  Scratch(const ConstPoseView<Bone>& shape, Spill& spill)
      : shape_(shape),
        blocks_(spill.blocks_.empty() ? std::span<PoseBlock<Bone>>(own_blocks_) : spill.blocks_),
        weights_(spill.weights_.empty() ? std::span<float>(own_weights_) : spill.weights_) {}
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() = default;

  /// `index` is below the count that was reserved.
  [[nodiscard]] PoseView<Bone> operator[](std::size_t index) const {
    const std::size_t blocks = shape_.blocks.size();
    const std::size_t weights = shape_.morph_weights.size();
    COTWEEN_ASSERT((index + 1) * blocks <= blocks_.size() && (index + 1) * weights <= weights_.size());
    return {blocks_.subspan(index * blocks, blocks), shape_.size, weights_.subspan(index * weights, weights),
            shape_.morph_bones};
  }

 private:
  // 17 KB in 3D.
  static constexpr std::size_t stack_blocks = 24;
  static constexpr std::size_t stack_weights = 512;

  std::array<PoseBlock<Bone>, stack_blocks> own_blocks_;
  std::array<float, stack_weights> own_weights_;
  ConstPoseView<Bone> shape_;
  std::span<PoseBlock<Bone>> blocks_;
  std::span<float> weights_;
};

}  // namespace cotween::detail
