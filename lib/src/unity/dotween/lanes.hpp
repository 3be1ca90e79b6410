#pragma once

#include <cstddef>
#include <span>

#include "cotween/math/easing.hpp"
#include "cotween/unity/vector.hpp"

namespace cotween::detail::dotween {

/// All that a frame needs of a tween while it only glides: it is playing forwards within one loop, under a standard
/// ease, and writes a whole `Vector3` with nobody listening. Lanes lie side by side in the order of their tweens, so
/// they keep DOTween's order of writes. While its lane is open, the lane has a tween's time.
struct Lane {
  unity::Vector3* variable = nullptr;
  Vec3 start;
  Vec3 change;
  float time = 0;
  float duration = 0;  ///< 0 closes the lane.
  float mirror = 0;    ///< 1 on a yoyo's way back, and otherwise 0.
  Ease ease = Ease::linear;

  [[nodiscard]] bool open() const { return duration > 0; }
};

/// Steps the lanes from `first` on by `dt`, which is positive. It stops at one that is closed or would reach the end
/// of its loop, and gives that index, or else the count.
[[nodiscard]] std::size_t glide(std::span<Lane> lanes, std::size_t first, float dt);

}  // namespace cotween::detail::dotween
