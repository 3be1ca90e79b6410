#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "skeleton/arcs.hpp"
#include "skeleton/root_frame.hpp"
#include "skeleton/scratch.hpp"
#include "skeleton/steered_tree.hpp"

namespace cotween::detail {

/// Computes the pose of a blend tree, and remembers the arcs of its blends from one sample to the next.
template <BoneType Bone>
class TreeSampler {
 public:
  /// What one sample reads.
  struct Source {
    const SteeredTree<Bone>& tree;
    ConstPoseView<Bone> rest;
    const RootFrame<Bone>* root;   ///< Takes the root's motion out of each clip. May be null.
    const Scratch<Bone>& scratch;  ///< Each level of the tree takes one pose, from `first_scratch` on.
    std::size_t first_scratch;
  };

  /// Makes room for a tree, and forgets the arcs.
  void prepare(const BasicBlendTree<Bone>& tree, std::size_t bone_count);
  void forget_arcs() { ++sample_number_; }

  void sample(const Source& source, double phase, const PoseView<Bone>& out);

 private:
  /// The last use of a slot's arcs.
  struct Slot {
    const BlendStop<Bone>* stop = nullptr;
    std::uint64_t sample_number = 0;
    float weight = 0;
  };

  void sample_tree(const Source& source, const BasicBlendTree<Bone>& tree, std::size_t first_slot, double phase,
                   const PoseView<Bone>& out);
  void blend_in(const BlendStop<Bone>& stop, std::size_t slot, float weight, std::span<const float> mask,
                const ConstPoseView<Bone>& other, const PoseView<Bone>& out);

  std::vector<Slot> slots_;
  std::vector<Arc<Bone>> arcs_;  // For each slot, one for each bone.
  std::uint64_t sample_number_ = 0;
};

}  // namespace cotween::detail
