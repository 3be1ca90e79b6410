#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "cotween/skeleton/blend_tree.hpp"

namespace cotween::detail {

/// A blend is a row of stops and a place along it, or else a plane of them and a place on that.
template <BoneType Bone>
struct BlendNode {
  std::vector<BlendStop<Bone>> stops{};
  std::vector<std::string> parameters{};  ///< They give the place. With none it is `fixed_value`.
  float fixed_value = 0;
  std::optional<BoneMask> mask{};
  float least_in_mask = 0;
  std::vector<Vec2> points{};  ///< Where each stop is on a plane. Empty for a row.

  std::size_t depth = 1;  ///< The levels of blends from here down.

  /// Each blend of two poses that can run at once with others needs its own slot, for its arcs. A node's own come
  /// first: one for a row, and one for each stop of a plane.
  std::size_t slot_count = 0;
  std::vector<std::size_t> first_slot{};  ///< Of each stop's tree, counted from this node's first.

  bool operator==(const BlendNode&) const = default;
};

struct TreeAccess {
  /// Null for a clip.
  template <class Bone>
  static const BlendNode<Bone>* node(const BasicBlendTree<Bone>& tree) {
    return tree.node_.get();
  }
  template <class Bone>
  static const BasicClip<Bone>& clip(const BasicBlendTree<Bone>& tree) {
    return tree.clip_;
  }
};

}  // namespace cotween::detail
