#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "cotween/math/easing.hpp"
#include "cotween/unity/vector.hpp"
#include "unity/hierarchy.hpp"

namespace cotween::detail::dotween {

/// How a lane's value gets into its variable.
enum class Store : std::uint8_t {
  whole,
  x,
  y,
  z,
  from_world,  ///< Whole, converted from the world's space to a parent's.
};

/// Where a lane's value goes.
struct Outlet {
  unity::Vector3* variable = nullptr;
  Store store = Store::whole;
  const SceneObject* parent = nullptr;  ///< With `Store::from_world`.
};

/// All that a frame needs of a tween while it only glides: it is playing forwards within one loop, under a standard
/// ease, and writes `start + change * eased` to a transform with nobody listening.
struct Lane {
  unity::Vector3* variable = nullptr;
  Vec3 start;
  Vec3 change;
  float time = 0;
  float duration = 0;  ///< 0 closes the lane.
  float mirror = 0;    ///< 1 on a yoyo's way back, and otherwise 0.
  Ease ease = Ease::linear;
  Store store = Store::whole;
};

/// A lane for each of a runner's slots. They lie side by side in the order of their tweens, so they keep DOTween's
/// order of writes. While its lane is open, the lane has a tween's time.
class Lanes {
 public:
  /// New ones are closed.
  void resize(std::size_t count);
  void shrink_to_fit();
  void move(std::size_t from, std::size_t to);

  [[nodiscard]] bool is_open(std::size_t slot) const { return lanes_[slot].duration > 0; }
  /// `outlet` replaces the lane's variable and store.
  void open(std::size_t slot, const Lane& lane, const Outlet& outlet);
  /// Gives its time.
  float close(std::size_t slot);

  /// Steps the lanes from `first` up to `end` by `dt`, which is positive. It stops at one that is closed or would reach
  /// the end of its loop, and gives that slot, or else `end`.
  [[nodiscard]] std::size_t glide(std::size_t first, std::size_t end, float dt);

 private:
  std::vector<Lane> lanes_;
  std::vector<const SceneObject*> parents_;  // Apart, since most lanes never look at theirs.
};

}  // namespace cotween::detail::dotween
