#include "skeleton/additive_layer.hpp"

#include <algorithm>
#include <utility>

#include "skeleton/additive.hpp"

namespace cotween {
namespace detail {

template <BoneType Bone>
LayerState<Bone>::LayerState(std::string_view layer_name, const std::shared_ptr<const BasicSkeleton<Bone>>& rig)
    : name(layer_name), skeleton(rig), player({rig, &rig->rest_pose()}), pose(rig->rest_pose()), arcs(rig->size()) {}

template <BoneType Bone>
void LayerState<Bone>::update(double dt) {
  player.advance(dt);
  player.show(PoseAccess::view(pose));
}

template <BoneType Bone>
void LayerState<Bone>::add_to(const PoseView<Bone>& base) {
  const ArcWeights weights{strength, std::exchange(last_strength, strength), mask, ArcPace::even};
  if (strength == 0 || (!player.fade().active() && player.tree().tree() == BasicBlendTree<Bone>{})) {
    std::ranges::fill(arcs, Arc<Bone>{});
    return;
  }
  const ConstPoseView<Bone> reference = PoseAccess::view(player.rest());
  const ConstPoseView<Bone> own = PoseAccess::view(pose);
  add_difference(reference, own, strength, mask, base);
  if (follow_arcs<Bone>(reference, own, weights, arcs)) leave_short_arcs<Bone>(arcs, weights, base);
}

template struct LayerState<Bone2D>;
template struct LayerState<Bone3D>;

}  // namespace detail

namespace {

template <BoneType Bone>
detail::LayerState<Bone>& state_of(BasicAdditiveLayer<Bone>* layer) {
  return static_cast<detail::LayerState<Bone>&>(*layer);
}

template <BoneType Bone>
const detail::LayerState<Bone>& state_of(const BasicAdditiveLayer<Bone>* layer) {
  return static_cast<const detail::LayerState<Bone>&>(*layer);
}

}  // namespace

template <BoneType Bone>
Playback BasicAdditiveLayer<Bone>::play(const BasicBlendTree<Bone>& clip, const PlayOptions& options,
                                        std::source_location where) {
  auto& state = state_of(this);
  return state.player.play({"Animator::Layer::play", where}, clip, options, detail::PoseAccess::view(state.pose));
}

template <BoneType Bone>
Playback BasicAdditiveLayer<Bone>::play(std::string_view name, const PlayOptions& options, std::source_location where) {
  const auto* const clip =
      detail::Player<Bone>::find_clip({"Animator::Layer::play", where}, *state_of(this).skeleton, name);
  return clip ? play(*clip, options, where) : Playback{};
}

template <BoneType Bone>
void BasicAdditiveLayer<Bone>::stop(Seconds fade, std::source_location where) {
  auto& state = state_of(this);
  state.player.play({"Animator::Layer::stop", where}, {}, {.fade = fade}, detail::PoseAccess::view(state.pose));
}

template <BoneType Bone>
void BasicAdditiveLayer<Bone>::set_weight(float weight, std::source_location where) {
  if (detail::SkeletonCall{"Animator::Layer::set_weight", where}.finite("the weight", weight))
    state_of(this).strength = weight;
}

template <BoneType Bone>
float BasicAdditiveLayer<Bone>::weight() const {
  return state_of(this).strength;
}

template <BoneType Bone>
void BasicAdditiveLayer<Bone>::set_mask(BoneMask mask, std::source_location where) {
  const detail::SkeletonCall call{"Animator::Layer::set_mask", where};
  auto& state = state_of(this);
  if (!mask.empty() && !call.bone_count("the mask", mask.size(), state.pose.size())) return;
  if (call.all_finite("a weight in the mask", mask)) state.mask = std::move(mask);
}

template <BoneType Bone>
void BasicAdditiveLayer<Bone>::set_reference(const BasicPose<Bone>& pose, std::source_location where) {
  auto& state = state_of(this);
  if (!detail::SkeletonCall{"Animator::Layer::set_reference", where}.bone_count("the pose", pose.size(),
                                                                                state.pose.size()))
    return;
  const BasicPose<Bone>& rest = state.skeleton->rest_pose();
  auto reference = std::make_shared<BasicPose<Bone>>(pose);
  if (!detail::PoseAccess::same_morph_targets(pose, rest)) detail::PoseAccess::copy_morphs(rest, *reference);
  state.player.set_rest(std::move(reference));
  state.player.show(detail::PoseAccess::view(state.pose));
}

template <BoneType Bone>
void BasicAdditiveLayer<Bone>::set_speed(float speed, std::source_location where) {
  state_of(this).player.set_speed({"Animator::Layer::set_speed", where}, speed);
}

template <BoneType Bone>
void BasicAdditiveLayer<Bone>::seek(Seconds time, std::source_location where) {
  auto& state = state_of(this);
  state.player.seek({"Animator::Layer::seek", where}, time.count(), detail::PoseAccess::view(state.pose));
}

template <BoneType Bone>
void BasicAdditiveLayer<Bone>::set_parameter(std::string_view name, float value, std::source_location where) {
  state_of(this).player.set_parameter({"Animator::Layer::set_parameter", where}, name, value);
}

template <BoneType Bone>
CrossedMarkers BasicAdditiveLayer<Bone>::markers() const {
  return state_of(this).player.markers();
}

template <BoneType Bone>
MarkerWait BasicAdditiveLayer<Bone>::next_marker(std::string_view name, std::source_location where) {
  return state_of(this).player.next_marker({"Animator::Layer::next_marker", where}, name);
}

template <BoneType Bone>
const BasicBlendTree<Bone>& BasicAdditiveLayer<Bone>::current() const {
  return state_of(this).player.tree().tree();
}

template <BoneType Bone>
float BasicAdditiveLayer<Bone>::speed() const {
  return state_of(this).player.playhead().speed();
}

template <BoneType Bone>
float BasicAdditiveLayer<Bone>::parameter(std::string_view name) const {
  return state_of(this).player.tree().parameter(name);
}

template <BoneType Bone>
double BasicAdditiveLayer<Bone>::time() const {
  const detail::Playhead& playhead = state_of(this).player.playhead();
  return playhead.phase() * playhead.cycle();
}

template class BasicAdditiveLayer<Bone2D>;
template class BasicAdditiveLayer<Bone3D>;

}  // namespace cotween
