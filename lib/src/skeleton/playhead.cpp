#include "cotween/skeleton/playhead.hpp"

#include <algorithm>
#include <cmath>

#include "skeleton/blend_node.hpp"
#include "skeleton/clip_time.hpp"

namespace cotween::detail {

template <BoneType Bone>
std::string Playhead<Bone>::misfit(const BasicBlendTree<Bone>& tree, std::size_t bone_count) {
  const auto against_skeleton = [bone_count] {
    return ", and the skeleton has " + std::to_string(bone_count) + " bones; play what was made for this skeleton";
  };
  if (!tree.node_) {
    for (const BoneTracks<Bone>& tracks : tree.clip_.tracks()) {
      if (tracks.bone < bone_count) continue;
      const std::string bone = tracks.bone == no_bone ? "no_bone" : "bone " + std::to_string(tracks.bone);
      return "the clip \"" + std::string(tree.name()) + "\" moves " + bone + against_skeleton();
    }
    return {};
  }
  if (const auto& mask = tree.node_->mask; mask && mask->size() != bone_count) {
    return "a mask has " + std::to_string(mask->size()) + " weights" + against_skeleton();
  }
  for (const BlendStop<Bone>& stop : tree.node_->stops) {
    if (std::string why = misfit(stop.tree, bone_count); !why.empty()) return why;
  }
  return {};
}

template <BoneType Bone>
void Playhead<Bone>::start(const BasicBlendTree<Bone>& tree, const PlayOptions& options, const BasicPose<Bone>& rest) {
  tree_ = tree;
  loop_ = options.loop;
  speed_ = options.speed;
  age_ = 0;
  phase_ = 0;
  phase_ = phase_after(options.start.count());
  if (tree_.node_ && tree_.node_->depth > scratch_.size()) scratch_.resize(tree_.node_->depth, rest);
}

template <BoneType Bone>
double Playhead<Bone>::phase_after(double clip_seconds) const {
  const double length = cycle();
  if (length == 0) return phase_;
  const double phase = phase_ + clip_seconds / length;
  if (!loop_) return phase;
  return std::isfinite(phase) ? phase - std::floor(phase) : 0;
}

template <BoneType Bone>
double Playhead<Bone>::phase(double ahead) const {
  return std::clamp(phase_after(ahead * speed_), 0.0, 1.0);
}

template <BoneType Bone>
bool Playhead<Bone>::advance(double dt) {
  age_ += dt;
  phase_ = phase_after(dt * speed_);
  const double length = cycle();
  if (loop_ || (length > 0 && !clip_clock_reached(phase_ * length, length))) return false;
  phase_ = std::max(phase_, 1.0);
  return true;
}

template <BoneType Bone>
typename Playhead<Bone>::Choice Playhead<Bone>::choose(const BlendNode<Bone>& node) const {
  const double value = node.parameter ? parameter(*node.parameter) : node.fixed_value;
  std::size_t below = 0;
  while (below + 1 < node.stops.size() && node.stops[below + 1].value <= value) ++below;
  const BlendStop<Bone>& from = node.stops[below];
  if (below + 1 == node.stops.size() || value <= from.value) return {from.tree, from.tree, 0};
  const BlendStop<Bone>& to = node.stops[below + 1];
  return {from.tree, to.tree, static_cast<float>((value - from.value) / (static_cast<double>(to.value) - from.value))};
}

template <BoneType Bone>
double Playhead<Bone>::cycle_of(const BasicBlendTree<Bone>& tree) const {
  if (!tree.node_) return tree.clip_.duration();
  const Choice choice =
      tree.node_->mask ? Choice{tree.node_->stops[0].tree, tree.node_->stops[1].tree, 0} : choose(*tree.node_);
  const double from = cycle_of(choice.from);
  if (&choice.from == &choice.to) return from;
  // A still pose has no cycle. Counting it as a very short one would speed the other up without bound.
  const double to = cycle_of(choice.to);
  return from == 0 || to == 0 ? from + to : from + (to - from) * choice.weight;
}

template <BoneType Bone>
void Playhead<Bone>::sample(double ahead, const BasicPose<Bone>& rest, BasicPose<Bone>& out) {
  sample_tree(tree_, phase(ahead), rest, out);
}

template <BoneType Bone>
void Playhead<Bone>::sample_tree(const BasicBlendTree<Bone>& tree, double phase, const BasicPose<Bone>& rest,
                                 BasicPose<Bone>& out) {
  if (!tree.node_) {
    out = rest;
    tree.clip_.sample(phase * tree.clip_.duration(), out);
    return;
  }
  const BlendNode<Bone>& node = *tree.node_;
  BasicPose<Bone>& other = scratch_[node.depth - 1];
  const Choice choice = choose(node);
  sample_tree(choice.from, phase, rest, out);
  if (node.mask) {
    sample_tree(node.stops[1].tree, phase, rest, other);
    cotween::blend_poses(out, other, 1, *node.mask, out);
  } else if (choice.weight > 0) {
    sample_tree(choice.to, phase, rest, other);
    cotween::blend_poses(out, other, choice.weight, out);
  }
}

template <BoneType Bone>
void Playhead<Bone>::set_parameter(std::string_view name, float value) {
  const auto found = std::ranges::find(parameters_, name, &Parameter::name);
  if (found == parameters_.end()) {
    parameters_.push_back({std::string(name), value});
  } else {
    found->value = value;
  }
}

template <BoneType Bone>
float Playhead<Bone>::parameter(std::string_view name) const {
  const auto found = std::ranges::find(parameters_, name, &Parameter::name);
  return found == parameters_.end() ? 0 : found->value;
}

template class Playhead<Bone2D>;
template class Playhead<Bone3D>;

}  // namespace cotween::detail
