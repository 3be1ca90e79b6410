#pragma once

#include <cstddef>
#include <initializer_list>
#include <memory>
#include <source_location>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cotween/skeleton/clip.hpp"
#include "cotween/skeleton/pose.hpp"

namespace cotween {
namespace detail {

template <BoneType Bone>
struct SharedSkeleton;

}  // namespace detail

/// A tree of bones (or several), their rest pose, and the clips that can be played on them by name.
/// Parents come before their children.
template <BoneType Bone>
class BasicSkeleton {
 public:
  /// Appends a bone and gives its index. `parent` is `no_bone` or a bone that is already there, and `rest` is finite.
  /// If not, this adds nothing, and gives `no_bone` and a diagnostic.
  BoneIndex add_bone(std::string name, BoneIndex parent, const Bone& rest = {},
                     std::source_location where = std::source_location::current());

  /// Gives the mesh on `bone` one morph target for each of `weights`, which are their weights at rest. An index out of
  /// range, or a weight that is not finite, changes nothing and gives a diagnostic.
  void set_morph_weights(BoneIndex bone, std::span<const float> weights,
                         std::source_location where = std::source_location::current());
  /// The same from a list in braces.
  void set_morph_weights(BoneIndex bone, std::initializer_list<float> weights,
                         std::source_location where = std::source_location::current()) {
    set_morph_weights(bone, std::span{weights.begin(), weights.size()}, where);
  }

  /// Lets animators that are made from now on play `clip` by its name.
  void add_clip(BasicClip<Bone> clip);

  /// The number of bones.
  [[nodiscard]] std::size_t size() const { return parents_.size(); }
  /// Each bone as it was added. It shows wherever no clip writes.
  [[nodiscard]] const BasicPose<Bone>& rest_pose() const { return rest_; }
  /// In the order that they were added.
  [[nodiscard]] const std::vector<BasicClip<Bone>>& clips() const { return clips_; }

  /// `no_bone` for a root, and for an index out of range.
  [[nodiscard]] BoneIndex parent(BoneIndex bone) const { return bone < size() ? parents_[bone] : no_bone; }
  /// Empty for an index out of range.
  [[nodiscard]] std::string_view name(BoneIndex bone) const;

  /// The first bone with this name, or `no_bone`.
  [[nodiscard]] BoneIndex find_bone(std::string_view name) const;
  /// The first clip with this name, or null.
  [[nodiscard]] const BasicClip<Bone>* find_clip(std::string_view name) const;

  /// A mask that is 1 for `root` and every bone below it, and 0 elsewhere.
  [[nodiscard]] BoneMask branch_mask(BoneIndex root,
                                     std::source_location where = std::source_location::current()) const;

  /// Sets `out` to the bones of `pose` in model space. It allocates only if `out` is too small. A pose of another size
  /// changes nothing, and gives a diagnostic.
  void to_model_space(const BasicPose<Bone>& pose, std::vector<ModelBone<Bone>>& out,
                      std::source_location where = std::source_location::current()) const;

 private:
  friend struct detail::SharedSkeleton<Bone>;

  std::vector<std::string> names_;
  std::vector<BoneIndex> parents_;
  BasicPose<Bone> rest_;
  std::vector<BasicClip<Bone>> clips_;
  std::shared_ptr<const detail::SharedSkeleton<Bone>> shared_;  // Each change starts a new one.
};

using Skeleton = BasicSkeleton<Bone3D>;    ///< For 3D bones.
using Skeleton2D = BasicSkeleton<Bone2D>;  ///< For 2D bones.

}  // namespace cotween
