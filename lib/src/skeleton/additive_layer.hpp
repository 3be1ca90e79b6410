#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cotween/skeleton/additive_layer.hpp"
#include "skeleton/player.hpp"

namespace cotween::detail {

/// The state behind every `Animator::Layer`. Its player's rest pose is the reference.
template <BoneType Bone>
struct LayerState : BasicAdditiveLayer<Bone> {
  LayerState(std::string_view layer_name, const std::shared_ptr<const BasicSkeleton<Bone>>& rig);

  void update(double dt);
  void add_to(const PoseView<Bone>& base);

  std::string name;
  std::shared_ptr<const BasicSkeleton<Bone>> skeleton;
  Player<Bone> player;
  BasicPose<Bone> pose;
  std::vector<Arc<Bone>> arcs;  ///< From the reference to the pose.
  BoneMask mask;
  float strength = 1;
  float last_strength = 1;
};

}  // namespace cotween::detail
