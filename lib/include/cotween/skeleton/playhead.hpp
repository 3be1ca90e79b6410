#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "cotween/skeleton/blend_tree.hpp"
#include "cotween/skeleton/playback.hpp"

namespace cotween::detail {

/// The place that an animator has reached in a blend tree, and the parameters that steer the tree.
template <BoneType Bone>
class Playhead {
 public:
  /// Why `tree` cannot be played on `bone_count` bones. Empty if it can.
  [[nodiscard]] static std::string misfit(const BasicBlendTree<Bone>& tree, std::size_t bone_count);

  void start(const BasicBlendTree<Bone>& tree, const PlayOptions& options, const BasicPose<Bone>& rest);

  /// Gives true if a tree that does not loop is at its end.
  bool advance(double dt);

  /// Sets `out` to the tree's pose `ahead` seconds from now.
  void sample(double ahead, const BasicPose<Bone>& rest, BasicPose<Bone>& out);

  void set_parameter(std::string_view name, float value);
  [[nodiscard]] float parameter(std::string_view name) const;

  [[nodiscard]] const BasicBlendTree<Bone>& tree() const { return tree_; }
  [[nodiscard]] double cycle() const { return cycle_of(tree_); }
  [[nodiscard]] double phase(double ahead = 0) const;
  /// Seconds since `start`.
  [[nodiscard]] double age() const { return age_; }

 private:
  struct Parameter {
    std::string name;
    float value = 0;
  };

  /// The two children of a node that are playing.
  struct Choice {
    const BasicBlendTree<Bone>& from;
    const BasicBlendTree<Bone>& to;
    float weight;
  };

  [[nodiscard]] Choice choose(const BlendNode<Bone>& node) const;
  [[nodiscard]] double cycle_of(const BasicBlendTree<Bone>& tree) const;
  [[nodiscard]] double phase_after(double clip_seconds) const;
  void sample_tree(const BasicBlendTree<Bone>& tree, double phase, const BasicPose<Bone>& rest, BasicPose<Bone>& out);

  BasicBlendTree<Bone> tree_;
  bool loop_ = false;
  double speed_ = 1;
  double phase_ = 0;  // In cycles. It runs on past 1 if there is no loop, so that a pose that is held has no velocity.
  double age_ = 0;
  std::vector<Parameter> parameters_;
  std::vector<BasicPose<Bone>> scratch_;  // One for each level of the tree.
};

}  // namespace cotween::detail
