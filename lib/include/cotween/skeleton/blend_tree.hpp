#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cotween/core/result.hpp"
#include "cotween/skeleton/clip.hpp"
#include "cotween/skeleton/pose.hpp"

namespace cotween {

template <BoneType Bone>
struct BlendStop;
template <BoneType Bone>
struct BlendPlaneStop;

namespace detail {

template <BoneType Bone>
struct BlendNode;
struct TreeAccess;

}  // namespace detail

/// How deep blends may nest.
inline constexpr std::size_t max_blend_depth = 16;

/// A clip, or a blend of trees that play at once with their cycles in phase: each is stretched to the length of the
/// blend, so that feet land together. An animator plays and fades to it as it does a clip.
/// It never changes, and copies share their data. A clip converts to one.
template <BoneType Bone>
class BasicBlendTree {
 public:
  /// The rest pose.
  BasicBlendTree() = default;
  BasicBlendTree(BasicClip<Bone> clip) : clip_(std::move(clip)) {}

  /// `weight` of the way from `from` to `to`, in pose and in length of cycle. `weight` is from 0 to 1.
  [[nodiscard]] static Result<BasicBlendTree> mix(BasicBlendTree from, BasicBlendTree to, float weight);

  /// Mixes the two stops on either side of the animator's `parameter`, and holds the first or the last beyond them.
  /// There is at least one stop, and their values are finite and strictly increase.
  [[nodiscard]] static Result<BasicBlendTree> along(std::string parameter, std::vector<BlendStop<Bone>> stops);

  /// Mixes the stops around the point that two of the animator's parameters give. On a stop it plays only that one, and
  /// beyond them all the outermost. There is at least one stop, and their points are finite and differ.
  [[nodiscard]] static Result<BasicBlendTree> across(std::string x_parameter, std::string y_parameter,
                                                     std::vector<BlendPlaneStop<Bone>> stops);

  /// `base`, with each bone moved towards `over` by its weight in `mask`. The cycle is as long as that of `base`.
  /// The mask has a weight from 0 to 1 for each bone of the skeleton.
  [[nodiscard]] static Result<BasicBlendTree> masked(BasicBlendTree base, BasicBlendTree over, BoneMask mask);

  /// The clip's name. Empty for a blend.
  [[nodiscard]] std::string_view name() const { return clip_.name(); }

  /// Whether both are the same blend of the same clips, even if they were built separately.
  [[nodiscard]] bool operator==(const BasicBlendTree& other) const;

 private:
  friend struct detail::TreeAccess;

  static Result<BasicBlendTree> make(detail::BlendNode<Bone> node);

  BasicClip<Bone> clip_;
  std::shared_ptr<const detail::BlendNode<Bone>> node_;  // Null for a clip.
};

/// What a blend plays when its parameter equals `value`.
template <BoneType Bone>
struct BlendStop {
  float value = 0;              ///< Finite, and above that of the stop before.
  BasicBlendTree<Bone> tree{};  ///< A clip converts to one.

  bool operator==(const BlendStop&) const = default;
};

/// What a blend plays when its two parameters equal `point`.
template <BoneType Bone>
struct BlendPlaneStop {
  Vec2 point{};                 ///< Finite, and unlike the other stops'.
  BasicBlendTree<Bone> tree{};  ///< A clip converts to one.
};

using BlendTree = BasicBlendTree<Bone3D>;    ///< For 3D bones.
using BlendTree2D = BasicBlendTree<Bone2D>;  ///< For 2D bones.

}  // namespace cotween
