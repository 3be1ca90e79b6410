#include "cotween/skeleton/blend_tree.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "skeleton/blend_node.hpp"

namespace cotween {
namespace {

bool is_blend_weight(float weight) { return weight >= 0 && weight <= 1; }

Error bad_blend_weight(const std::string& call, float weight) {
  return {call + ": a weight is " + detail::number_text(weight) + "; pass one from 0 to 1"};
}

// No tree of rows can need more.
constexpr std::size_t most_slots = std::size_t{1} << max_blend_depth;

template <BoneType Bone>
void assign_slots(detail::BlendNode<Bone>& node) {
  const auto slots_of = [&node](std::size_t stop) {
    const detail::BlendNode<Bone>* const below = detail::TreeAccess::node(node.stops[stop].tree);
    return below ? below->slot_count : 0;
  };
  if (!node.points.empty()) {
    node.slot_count = node.stops.size();
    for (std::size_t i = 0; i < node.stops.size() && node.slot_count <= most_slots; ++i) {
      node.first_slot.push_back(node.slot_count);
      node.slot_count += slots_of(i);
    }
    return;
  }
  // Only two neighbours in a row play at once, so the even stops can share their slots, and so can the odd ones.
  std::array<std::size_t, 2> most{};
  for (std::size_t i = 0; i < node.stops.size(); ++i) most[i % 2] = std::max(most[i % 2], slots_of(i));
  for (std::size_t i = 0; i < node.stops.size(); ++i) node.first_slot.push_back(i % 2 == 0 ? 1 : 1 + most[0]);
  node.slot_count = 1 + most[0] + most[1];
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
  assign_slots(node);
  if (node.slot_count > most_slots) {
    return Error{"BlendTree: more than " + std::to_string(most_slots) + " blends could play at once; use fewer stops"};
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
  node.parameters.push_back(std::move(parameter));
  return make(std::move(node));
}

template <BoneType Bone>
Result<BasicBlendTree<Bone>> BasicBlendTree<Bone>::across(std::string x_parameter, std::string y_parameter,
                                                          std::vector<BlendPlaneStop<Bone>> stops) {
  if (stops.empty()) return Error{"BlendTree::across: there are no stops; pass at least one"};
  detail::BlendNode<Bone> node;
  node.parameters.push_back(std::move(x_parameter));
  node.parameters.push_back(std::move(y_parameter));
  for (BlendPlaneStop<Bone>& stop : stops) {
    const Vec2 point = stop.point;
    if (!std::isfinite(point.x) || !std::isfinite(point.y) ||
        std::ranges::find(node.points, point) != node.points.end()) {
      return Error{"BlendTree::across: stop " + std::to_string(node.points.size()) + " is at (" +
                   detail::number_text(point.x) + ", " + detail::number_text(point.y) +
                   "); pass finite points that all differ"};
    }
    node.points.push_back(point);
    node.stops.push_back({0, std::move(stop.tree)});
  }
  return make(std::move(node));
}

template <BoneType Bone>
Result<BasicBlendTree<Bone>> BasicBlendTree<Bone>::masked(BasicBlendTree base, BasicBlendTree over, BoneMask mask) {
  for (const float weight : mask) {
    if (!is_blend_weight(weight)) return bad_blend_weight("BlendTree::masked", weight);
  }
  detail::BlendNode<Bone> node{{{0, std::move(base)}, {1, std::move(over)}}};
  if (!mask.empty()) node.least_in_mask = std::ranges::min(mask);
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
