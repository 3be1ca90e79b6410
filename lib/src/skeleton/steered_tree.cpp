#include "skeleton/steered_tree.hpp"

#include <algorithm>

#include "skeleton/clip_keys.hpp"

namespace cotween::detail {

template <BoneType Bone>
std::string SteeredTree<Bone>::misfit(const Tree& tree, std::size_t bone_count) {
  const auto against_skeleton = [bone_count] {
    return ", and the skeleton has " + std::to_string(bone_count) + " bones; play what was made for this skeleton";
  };
  const BlendNode<Bone>* const node = TreeAccess::node(tree);
  if (!node) {
    const ClipKeys<Bone>* const keys = ClipAccess::keys(TreeAccess::clip(tree));
    if (!keys || keys->fits(bone_count)) return {};
    const std::string bone = keys->last_bone() == no_bone ? "no_bone" : "bone " + std::to_string(keys->last_bone());
    return "the clip \"" + keys->name() + "\" moves " + bone + against_skeleton();
  }
  if (node->mask && node->mask->size() != bone_count) {
    return "a mask has " + std::to_string(node->mask->size()) + " weights" + against_skeleton();
  }
  for (const BlendStop<Bone>& stop : node->stops) {
    if (std::string why = misfit(stop.tree, bone_count); !why.empty()) return why;
  }
  return {};
}

template <BoneType Bone>
void SteeredTree<Bone>::set_parameter(std::string_view name, float value) {
  const auto found = std::ranges::find(parameters_, name, &Parameter::name);
  if (found == parameters_.end()) {
    parameters_.push_back({std::string(name), value});
  } else {
    found->value = value;
  }
}

template <BoneType Bone>
float SteeredTree<Bone>::parameter(std::string_view name) const {
  const auto found = std::ranges::find(parameters_, name, &Parameter::name);
  return found == parameters_.end() ? 0 : found->value;
}

template <BoneType Bone>
auto SteeredTree<Bone>::place_in_row(const BlendNode<Bone>& node) const -> RowPlace {
  const double value = node.parameters.empty() ? node.fixed_value : parameter(node.parameters[0]);
  std::size_t below = 0;
  while (below + 1 < node.stops.size() && node.stops[below + 1].value <= value) ++below;
  const double from = node.stops[below].value;
  if (below + 1 == node.stops.size() || value <= from) return {below, 0};
  return {below, std::min((value - from) / (node.stops[below + 1].value - from), 1 - 0x1p-53)};
}

// Gradient bands (Johansen, "Automated Semi-Procedural Animation for Character Locomotion"): a point's influence falls
// from 1 to 0 on the way to each other point, and the least of those counts. The nearest point has at least a half.
template <BoneType Bone>
double SteeredTree<Bone>::influence(const std::vector<Vec2>& points, std::size_t index, Vec2 place) {
  const double x = points[index].x;
  const double y = points[index].y;
  double least = 1;
  for (std::size_t other = 0; other < points.size() && least > 0; ++other) {
    if (other == index) continue;
    const double dx = points[other].x - x;
    const double dy = points[other].y - y;
    least = std::min(least, 1 - ((place.x - x) * dx + (place.y - y) * dy) / (dx * dx + dy * dy));
  }
  return std::max(least, 0.0);
}

template <BoneType Bone>
double SteeredTree<Bone>::cycle_of(const Tree& tree) const {
  const BlendNode<Bone>* const node = TreeAccess::node(tree);
  if (!node) return TreeAccess::clip(tree).duration();
  // A still pose has no cycle. Counting it as a very short one would speed the others up without bound.
  double mean = 0;
  double counted = 0;
  for_each_share(*node, [&](std::size_t stop, double weight) {
    const double cycle = cycle_of(node->stops[stop].tree);
    if (cycle == 0) return;
    counted += weight;
    mean += (cycle - mean) * (weight / counted);
  });
  return node->mask && mean == 0 ? cycle_of(node->stops[1].tree) : mean;
}

template <BoneType Bone>
auto SteeredTree<Bone>::heaviest_in(const Tree& tree) const -> Heaviest {
  Heaviest best{&TreeAccess::clip(tree), 1};
  const BlendNode<Bone>* const node = TreeAccess::node(tree);
  if (!node) return best;
  best.weight = 0;
  const auto weigh = [&](std::size_t stop, double weight) {
    const Heaviest own = heaviest_in(node->stops[stop].tree);
    if (own.weight * weight > best.weight) best = {own.clip, own.weight * weight};
  };
  if (node->mask) {
    weigh(0, 1 - node->least_in_mask);
    if (node->least_in_mask > 0) weigh(1, node->least_in_mask);
  } else {
    for_each_share(*node, weigh);
  }
  return best;
}

template <BoneType Bone>
const BasicClip<Bone>& SteeredTree<Bone>::heaviest_clip() const {
  return TreeAccess::node(tree_) ? *heaviest_in(tree_).clip : TreeAccess::clip(tree_);
}

template <BoneType Bone>
bool SteeredTree<Bone>::has_marker(const Tree& tree, std::string_view name) {
  const BlendNode<Bone>* const node = TreeAccess::node(tree);
  if (!node) {
    const std::span<const ClipMarker> markers = TreeAccess::clip(tree).markers();
    return std::ranges::find(markers, name, &ClipMarker::name) != markers.end();
  }
  if (node->mask && node->least_in_mask == 0) return has_marker(node->stops[0].tree, name);
  return std::ranges::any_of(node->stops, [name](const BlendStop<Bone>& stop) { return has_marker(stop.tree, name); });
}

template class SteeredTree<Bone2D>;
template class SteeredTree<Bone3D>;

}  // namespace cotween::detail
