#include "cotween/skeleton/blend_tree.hpp"

#include <algorithm>
#include <cmath>

#include "skeleton/blend_node.hpp"

namespace cotween {
namespace {

bool is_blend_weight(float weight) { return weight >= 0 && weight <= 1; }

Error bad_blend_weight(const std::string& call, float weight) {
  return {call + ": a weight is " + detail::number_text(weight) + "; pass one from 0 to 1"};
}

}  // namespace

template <BoneType Bone>
Result<BasicBlendTree<Bone>> BasicBlendTree<Bone>::make(detail::BlendNode<Bone> node) {
  for (const BlendStop<Bone>& stop : node.stops) {
    if (stop.tree.node_) node.depth = std::max(node.depth, stop.tree.node_->depth + 1);
  }
  if (node.depth > max_blend_depth) {
    return Error{"BlendTree: blends nest more than " + std::to_string(max_blend_depth) + " deep; use a flatter tree"};
  }
  BasicBlendTree tree;
  tree.node_ = std::make_shared<const detail::BlendNode<Bone>>(std::move(node));
  return tree;
}

template <BoneType Bone>
Result<BasicBlendTree<Bone>> BasicBlendTree<Bone>::mix(BasicBlendTree from, BasicBlendTree to, float weight) {
  if (!is_blend_weight(weight)) return bad_blend_weight("BlendTree::mix", weight);
  return make({.stops = {{0, std::move(from)}, {1, std::move(to)}}, .fixed_value = weight});
}

template <BoneType Bone>
Result<BasicBlendTree<Bone>> BasicBlendTree<Bone>::along(std::string parameter, std::vector<BlendStop<Bone>> stops) {
  if (stops.empty()) return Error{"BlendTree::along: there are no stops; pass at least one"};
  for (std::size_t i = 0; i < stops.size(); ++i) {
    if (std::isfinite(stops[i].value) && (i == 0 || stops[i].value > stops[i - 1].value)) continue;
    return Error{"BlendTree::along: stop " + std::to_string(i) + " is at " + detail::number_text(stops[i].value) +
                 "; pass finite values that strictly increase"};
  }
  detail::BlendNode<Bone> node{std::move(stops)};
  node.parameter.emplace(std::move(parameter));
  return make(std::move(node));
}

template <BoneType Bone>
Result<BasicBlendTree<Bone>> BasicBlendTree<Bone>::masked(BasicBlendTree base, BasicBlendTree over, BoneMask mask) {
  for (const float weight : mask) {
    if (!is_blend_weight(weight)) return bad_blend_weight("BlendTree::masked", weight);
  }
  detail::BlendNode<Bone> node{{{0, std::move(base)}, {1, std::move(over)}}};
  node.mask.emplace(std::move(mask));
  return make(std::move(node));
}

template <BoneType Bone>
bool BasicBlendTree<Bone>::operator==(const BasicBlendTree& other) const {
  if (node_ == other.node_) return clip_ == other.clip_;
  return node_ && other.node_ && *node_ == *other.node_;
}

template class BasicBlendTree<Bone2D>;
template class BasicBlendTree<Bone3D>;

}  // namespace cotween
