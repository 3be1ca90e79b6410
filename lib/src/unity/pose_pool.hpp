#pragma once

#include <array>
#include <cstddef>
#include <deque>
#include <memory>
#include <vector>

#include "cotween/unity/quaternion.hpp"
#include "cotween/unity/vector.hpp"

namespace cotween::detail {

/// Where one transform's local values are kept.
struct LocalPose {
  unity::Vector3* position = nullptr;
  unity::Quaternion* rotation = nullptr;
  unity::Vector3* scale = nullptr;

  void reset() const {
    *position = unity::Vector3::zero;
    *rotation = unity::Quaternion::identity;
    *scale = unity::Vector3::one;
  }
};

/// The local values of a loop's transforms. Tweens write them through plain references, so they never move, and their
/// memory lasts as long as the loop. Values of one kind lie side by side, which keeps a pass over many in few cache
/// lines. The pose that has been free for longest is used again first.
class PosePool {
 public:
  [[nodiscard]] LocalPose take() {
    if (free_.empty()) grow();
    const LocalPose pose = free_.front();
    free_.pop_front();
    pose.reset();
    return pose;
  }

  void give_back(const LocalPose& pose) { free_.push_back(pose); }

 private:
  static constexpr std::size_t block_size = 256;

  struct Block {
    std::array<unity::Vector3, block_size> positions;
    std::array<unity::Quaternion, block_size> rotations;
    std::array<unity::Vector3, block_size> scales;
  };

  void grow() {
    Block& block = *blocks_.emplace_back(std::make_unique<Block>());
    for (std::size_t i = 0; i < block_size; ++i) {
      free_.push_back({&block.positions[i], &block.rotations[i], &block.scales[i]});
    }
  }

  std::vector<std::unique_ptr<Block>> blocks_;
  std::deque<LocalPose> free_;
};

}  // namespace cotween::detail
