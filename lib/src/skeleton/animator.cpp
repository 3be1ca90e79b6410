#include "cotween/skeleton/animator.hpp"

#include <list>
#include <utility>

#include "skeleton/additive_layer.hpp"
#include "skeleton/model_space.hpp"
#include "skeleton/player.hpp"
#include "skeleton/rig_space.hpp"
#include "skeleton/shared_skeleton.hpp"

namespace cotween {

using detail::PoseAccess;

template <BoneType Bone>
struct BasicAnimator<Bone>::State {
  struct Layers {
    BasicPose<Bone> under;  // A fade starts from this pose, since the layers go on through it.
    std::list<detail::LayerState<Bone>> each{};
  };

  explicit State(const BasicSkeleton<Bone>& rig)
      : skeleton(detail::SharedSkeleton<Bone>::of(rig)), player({skeleton, &skeleton->rest_pose()}) {}

  std::shared_ptr<const BasicSkeleton<Bone>> skeleton;
  detail::Box<Layers> layers;
  detail::Player<Bone> player;
};

template <BoneType Bone>
BasicAnimator<Bone>::BasicAnimator(const BasicSkeleton<Bone>& skeleton)
    : state_(std::make_unique<State>(skeleton)), pose_(skeleton.rest_pose()), model_pose_(skeleton.size()) {
  finish_pose();
}

template <BoneType Bone>
BasicAnimator<Bone>::BasicAnimator(const BasicAnimator& other)
    : state_(std::make_unique<State>(other.state())), pose_(other.pose_), model_pose_(other.model_pose_) {}

template <BoneType Bone>
BasicAnimator<Bone>::BasicAnimator(BasicAnimator&& other) noexcept = default;

template <BoneType Bone>
BasicAnimator<Bone>& BasicAnimator<Bone>::operator=(const BasicAnimator& other) {
  if (this == &other) return *this;
  state() = other.state();
  pose_ = other.pose_;
  model_pose_ = other.model_pose_;
  return *this;
}

template <BoneType Bone>
BasicAnimator<Bone>& BasicAnimator<Bone>::operator=(BasicAnimator&& other) noexcept {
  state_ = std::move(other.state_);
  pose_ = std::move(other.pose_);
  model_pose_ = std::exchange(other.model_pose_, {});
  return *this;
}

template <BoneType Bone>
BasicAnimator<Bone>::~BasicAnimator() = default;

template <BoneType Bone>
auto BasicAnimator<Bone>::state() -> State& {
  if (!state_) state_ = std::make_unique<State>(BasicSkeleton<Bone>{});
  return *state_;
}

template <BoneType Bone>
auto BasicAnimator<Bone>::state() const -> const State& {
  if (state_) return *state_;
  static const State no_bones{BasicSkeleton<Bone>{}};
  return no_bones;
}

template <BoneType Bone>
BasicPose<Bone>& BasicAnimator<Bone>::pose_under_layers() {
  return state().layers ? state_->layers->under : pose_;
}

template <BoneType Bone>
void BasicAnimator<Bone>::finish_pose() {
  if (state_->layers) {
    pose_ = state_->layers->under;
    for (detail::LayerState<Bone>& layer : state_->layers->each) layer.add_to(PoseAccess::view(pose_));
  }
  detail::to_model_space(PoseAccess::view(std::as_const(pose_)),
                         detail::SharedSkeleton<Bone>::parents(*state_->skeleton), model_pose_);
}

template <BoneType Bone>
Playback BasicAnimator<Bone>::play(const BasicBlendTree<Bone>& clip, const PlayOptions& options,
                                   std::source_location where) {
  const bool switches = options.restart || !(clip == current());
  Playback playback =
      state().player.play({"Animator::play", where}, clip, options, PoseAccess::view(pose_under_layers()));
  if (switches && !fading() && playback.result() != PlayOutcome::refused) finish_pose();
  return playback;
}

template <BoneType Bone>
Playback BasicAnimator<Bone>::play(std::string_view name, const PlayOptions& options, std::source_location where) {
  const auto* const clip = detail::Player<Bone>::find_clip({"Animator::play", where}, skeleton(), name);
  return clip ? play(*clip, options, where) : Playback{};
}

template <BoneType Bone>
void BasicAnimator<Bone>::update(Seconds dt, std::source_location where) {
  if (!detail::SkeletonCall{"Animator::update", where}.not_negative("dt", dt.count()) || !state_) return;
  state_->player.advance(dt.count());
  state_->player.show(PoseAccess::view(pose_under_layers()));
  if (state_->layers) {
    for (detail::LayerState<Bone>& layer : state_->layers->each) layer.update(dt.count());
  }
  finish_pose();
}

template <BoneType Bone>
void BasicAnimator<Bone>::set_speed(float speed, std::source_location where) {
  state().player.set_speed({"Animator::set_speed", where}, speed);
}

template <BoneType Bone>
void BasicAnimator<Bone>::seek(Seconds time, std::source_location where) {
  if (state().player.seek({"Animator::seek", where}, time.count(), PoseAccess::view(pose_under_layers())))
    finish_pose();
}

template <BoneType Bone>
void BasicAnimator<Bone>::set_parameter(std::string_view name, float value, std::source_location where) {
  state().player.set_parameter({"Animator::set_parameter", where}, name, value);
}

template <BoneType Bone>
MarkerWait BasicAnimator<Bone>::next_marker(std::string_view name, std::source_location where) {
  return state().player.next_marker({"Animator::next_marker", where}, name);
}

template <BoneType Bone>
BasicAdditiveLayer<Bone>& BasicAnimator<Bone>::layer(std::string_view name) {
  if (!state().layers) state_->layers = detail::Box<typename State::Layers>({pose_});
  for (detail::LayerState<Bone>& layer : state_->layers->each) {
    if (layer.name == name) return layer;
  }
  return state_->layers->each.emplace_back(name, state_->skeleton);
}

template <BoneType Bone>
void BasicAnimator<Bone>::extract_root_motion(const BasicRootMotionOptions<Bone>& options, std::source_location where) {
  const detail::SkeletonCall call{"Animator::extract_root_motion", where};
  if (!call.bone_in_range(options.bone, skeleton().size()) || !call.direction("up", detail::in_space(options.up)))
    return;
  const detail::RootFrame<Bone> frame{skeleton(), options};
  if (frame.usable()) {
    state().player.set_root(&frame);
  } else {
    call.refuse("a bone above the root has a scale of zero at rest; pass a bone that is not below it");
  }
}

template <BoneType Bone>
void BasicAnimator<Bone>::stop_root_motion() {
  state().player.set_root(nullptr);
}

template <BoneType Bone>
BasicRootMotionStep<Bone> BasicAnimator<Bone>::root_motion() const {
  return state().player.root_motion();
}

template <BoneType Bone>
CrossedMarkers BasicAnimator<Bone>::markers() const {
  return state().player.markers();
}

template <BoneType Bone>
float BasicAnimator<Bone>::speed() const {
  return state().player.playhead().speed();
}

template <BoneType Bone>
float BasicAnimator<Bone>::parameter(std::string_view name) const {
  return state().player.tree().parameter(name);
}

template <BoneType Bone>
const BasicSkeleton<Bone>& BasicAnimator<Bone>::skeleton() const {
  return *state().skeleton;
}

template <BoneType Bone>
const BasicBlendTree<Bone>& BasicAnimator<Bone>::current() const {
  return state().player.tree().tree();
}

template <BoneType Bone>
double BasicAnimator<Bone>::phase() const {
  return state().player.playhead().phase();
}

template <BoneType Bone>
double BasicAnimator<Bone>::time() const {
  return phase() * state().player.playhead().cycle();
}

template <BoneType Bone>
bool BasicAnimator<Bone>::fading() const {
  return state().player.fade().active();
}

template <BoneType Bone>
double BasicAnimator<Bone>::fade_progress() const {
  return state().player.fade().progress();
}

template class BasicAnimator<Bone2D>;
template class BasicAnimator<Bone3D>;

}  // namespace cotween
