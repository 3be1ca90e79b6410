#include "skeleton/tree_sampler.hpp"

#include <algorithm>

#include "skeleton/clip_keys.hpp"

namespace cotween::detail {

template <BoneType Bone>
void TreeSampler<Bone>::prepare(const BasicBlendTree<Bone>& tree, std::size_t bone_count) {
  forget_arcs();
  const BlendNode<Bone>* const node = TreeAccess::node(tree);
  if (!node || node->slot_count <= slots_.size()) return;
  arcs_.resize(node->slot_count * bone_count);
  slots_.resize(node->slot_count);
}

template <BoneType Bone>
void TreeSampler<Bone>::sample(const Source& source, double phase, const PoseView<Bone>& out) {
  ++sample_number_;
  sample_tree(source, source.tree.tree(), 0, phase, out);
}

template <BoneType Bone>
void TreeSampler<Bone>::sample_tree(const Source& source, const BasicBlendTree<Bone>& tree, std::size_t first_slot,
                                    double phase, const PoseView<Bone>& out) {
  const BlendNode<Bone>* const node = TreeAccess::node(tree);
  if (!node) {
    out.assign(source.rest);
    const ClipKeys<Bone>* const keys = ClipAccess::keys(TreeAccess::clip(tree));
    if (!keys) return;
    keys->sample(phase * keys->duration(), out);
    if (source.root) source.root->take_motion_out(*keys, out);
    return;
  }
  const PoseView<Bone> other = source.scratch[source.first_scratch + node->depth - 1];
  const auto sample_stop = [&](std::size_t stop, const PoseView<Bone>& pose) {
    sample_tree(source, node->stops[stop].tree, first_slot + node->first_slot[stop], phase, pose);
  };
  double so_far = 0;
  source.tree.for_each_share(*node, [&](std::size_t stop, double weight) {
    const bool first = so_far == 0;
    so_far += weight;
    sample_stop(stop, first ? out : other);
    const std::size_t slot = first_slot + (node->points.empty() ? 0 : stop);
    if (!first) blend_in(node->stops[stop], slot, static_cast<float>(weight / so_far), {}, other, out);
  });
  if (node->mask) {
    sample_stop(1, other);
    blend_in(node->stops[1], first_slot, 1, *node->mask, other, out);
  }
}

template <BoneType Bone>
void TreeSampler<Bone>::blend_in(const BlendStop<Bone>& stop, std::size_t slot, float weight,
                                 std::span<const float> mask, const ConstPoseView<Bone>& other,
                                 const PoseView<Bone>& out) {
  COTWEEN_ASSERT(slot < slots_.size());
  const std::span<Arc<Bone>> arcs = std::span(arcs_).subspan(slot * out.size, out.size);
  const Slot last = std::exchange(slots_[slot], {&stop, sample_number_, weight});
  if (last.stop != &stop || last.sample_number + 1 != sample_number_) std::ranges::fill(arcs, Arc<Bone>{});
  blend_along_arcs<Bone>(out, other, {weight, last.weight, mask, ArcPace::nlerp}, arcs, out);
}

template class TreeSampler<Bone2D>;
template class TreeSampler<Bone3D>;

}  // namespace cotween::detail
