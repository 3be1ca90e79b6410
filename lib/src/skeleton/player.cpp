#include "skeleton/player.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "skeleton/clip_keys.hpp"
#include "skeleton/clip_time.hpp"

namespace cotween::detail {
namespace {

// The first scratch poses are for measuring a velocity. The levels of the tree take those after them.
constexpr std::size_t probe_count = 3;

bool check_play_options(const SkeletonCall& call, const PlayOptions& options) {
  const std::string_view bad_easing = options.ease.error();
  return call.not_negative("the fade time", options.fade.count()) && call.finite("the speed", options.speed) &&
         call.not_negative("the start time", options.start.count()) &&
         (bad_easing.empty() || call.refuse(std::string(bad_easing)));
}

template <BoneType Bone>
std::string no_such_clip(std::string_view name, const std::vector<BasicClip<Bone>>& clips) {
  constexpr std::size_t most_listed = 12;
  std::string message = "the skeleton has no clip called \"" + std::string(name) + "\"; ";
  if (clips.empty()) return message + "add it with add_clip before making the animator, or pass the clip itself";
  message += "pass one of ";
  for (std::size_t i = 0; i < std::min(clips.size(), most_listed); ++i) {
    message.append(i == 0 ? "\"" : ", \"").append(clips[i].name()).append("\"");
  }
  return clips.size() > most_listed ? message + " or " + std::to_string(clips.size() - most_listed) + " more" : message;
}

}  // namespace

template <BoneType Bone>
Player<Bone>::Player(std::shared_ptr<const BasicPose<Bone>> rest) : rest_(std::move(rest)), fade_(*rest_) {
  spill_.reserve(PoseAccess::view(*rest_), probe_count);
}

template <BoneType Bone>
Playback Player<Bone>::play(const SkeletonCall& call, const BasicBlendTree<Bone>& tree, const PlayOptions& options,
                            const PoseView<Bone>& shown) {
  if (!check_play_options(call, options)) return {};
  if (!options.restart && tree == tree_.tree()) return playback_.ticket();
  if (const std::string why = SteeredTree<Bone>::misfit(tree, shown.size); !why.empty()) {
    call.refuse(why);
    return {};
  }
  if (const BlendNode<Bone>* const node = TreeAccess::node(tree)) spill_.reserve(shown, probe_count + node->depth);

  if (root_) root_->leave(tree_, playhead_, fade_.clock());
  if (options.mode == FadeMode::inertial && options.fade.count() > 0) note_velocity();
  fade_.freeze(shown, options);
  playback_.renew();
  markers_.end_waits(MarkerOutcome::interrupted);
  markers_.jump(MarkerTracker::Start::counts);
  sampler_.prepare(tree, shown.size);
  tree_.set_tree(tree);
  shown_as_is_ = nullptr;
  playhead_.start(options, tree_.cycle());
  show(shown);
  return playback_.ticket();
}

template <BoneType Bone>
const BasicClip<Bone>* Player<Bone>::find_clip(const SkeletonCall& call, const BasicSkeleton<Bone>& skeleton,
                                               std::string_view name) {
  const BasicClip<Bone>* const clip = skeleton.find_clip(name);
  if (!clip) call.refuse(no_such_clip(name, skeleton.clips()));
  return clip;
}

template <BoneType Bone>
void Player<Bone>::advance(double dt) {
  if (fade_.pending() && dt > 0) meet_new_clip();
  if (root_) root_->advance(dt, tree_, playhead_, fade_.clock());
  const Stretch stretch = playhead_.advance(dt);
  fade_.advance(dt);
  const BasicClip<Bone>& heaviest = tree_.heaviest_clip();
  markers_.cross(ClipAccess::markers(heaviest), heaviest.duration(), playhead_, stretch);
  if (playhead_.at_end()) {
    playback_.settle(PlayOutcome::finished);
    markers_.end_waits(MarkerOutcome::missed);
  }
}

template <BoneType Bone>
void Player<Bone>::show(const PoseView<Bone>& shown) {
  if (shown_as_is_) {
    shown_as_is_->resample(playhead_.phase() * shown_as_is_->duration(), shown);
    return;
  }
  const Scratch<Bone> scratch{shown, spill_};
  sample(0, scratch, shown);
  if (fade_.clock().active()) {
    fade_.apply(0, shown);
  } else if (!root_) {
    shown_as_is_ = ClipAccess::keys(TreeAccess::clip(tree_.tree()));  // Null for a blend.
  }
}

template <BoneType Bone>
void Player<Bone>::set_parameter(const SkeletonCall& call, std::string_view name, float value) {
  if (!call.finite("the value", value)) return;
  tree_.set_parameter(name, value);
  playhead_.set_cycle(tree_.cycle());
}

template <BoneType Bone>
void Player<Bone>::set_speed(const SkeletonCall& call, float speed) {
  if (!call.finite("the speed", speed)) return;
  playhead_.set_speed(speed);
  reopen_playback();
}

template <BoneType Bone>
bool Player<Bone>::seek(const SkeletonCall& call, double seconds, const PoseView<Bone>& shown) {
  if (!call.not_negative("the time", seconds)) return false;
  playhead_.seek(seconds);
  const bool at_an_end = playhead_.phase() == 0 || playhead_.phase() == 1;
  markers_.jump(at_an_end ? MarkerTracker::Start::counts : MarkerTracker::Start::passed);
  sampler_.forget_arcs();
  reopen_playback();
  show(shown);
  return true;
}

template <BoneType Bone>
MarkerWait Player<Bone>::next_marker(const SkeletonCall& call, std::string_view name) {
  if (!tree_.has_marker(name)) {
    call.refuse("what is playing has no marker called \"" + std::string(name) +
                "\"; first play a clip that was given it by with_markers");
    return {};
  }
  MarkerWait wait = markers_.wait_for(name);
  if (playback_.ticket().ready()) markers_.end_waits(MarkerOutcome::missed);
  return wait;
}

template <BoneType Bone>
void Player<Bone>::set_rest(std::shared_ptr<const BasicPose<Bone>> rest) {
  shown_as_is_ = nullptr;
  rest_ = std::move(rest);
}

template <BoneType Bone>
void Player<Bone>::set_root(const RootFrame<Bone>* frame) {
  shown_as_is_ = nullptr;
  root_ = frame ? Box<RootTracker<Bone>>(RootTracker<Bone>(*frame)) : Box<RootTracker<Bone>>();
}

template <BoneType Bone>
void Player<Bone>::sample(double ahead, const Scratch<Bone>& scratch, const PoseView<Bone>& out) {
  sampler_.sample({tree_, PoseAccess::view(*rest_), root_ ? &root_->frame() : nullptr, scratch, probe_count},
                  playhead_.phase(ahead), out);
}

// A clip that has finished and is then moved off its end will finish again.
template <BoneType Bone>
void Player<Bone>::reopen_playback() {
  if (playback_.ticket().ready() && !playhead_.at_end()) playback_.renew();
}

template <BoneType Bone>
void Player<Bone>::meet_new_clip() {
  const Scratch<Bone> scratch{PoseAccess::view(*rest_), spill_};
  // The latest comes first, so that the tree's arcs end where they were.
  for (std::size_t probe = fade_.clock().inertial() ? probe_count : 1; probe-- > 0;) {
    sample(static_cast<double>(probe) * velocity_probe, scratch, scratch[probe]);
  }
  fade_.meet({{scratch[0], scratch[1], scratch[2]}, velocity_probe});
}

template <BoneType Bone>
void Player<Bone>::note_velocity() {
  if (fade_.pending()) {
    if (fade_.clock().inertial()) return;  // No time has passed, so the velocity that it noted still holds.
    meet_new_clip();
  }
  // The old motion is measured over its past, which is what was seen, if it has enough of one.
  const double step = playhead_.age() >= 2 * velocity_probe ? -velocity_probe : velocity_probe;
  const Scratch<Bone> scratch{PoseAccess::view(*rest_), spill_};
  for (std::size_t probe = 0; probe < probe_count; ++probe) {
    sample(static_cast<double>(probe) * step, scratch, scratch[probe]);
    fade_.apply(static_cast<double>(probe) * step, scratch[probe]);
  }
  fade_.note_velocity({{scratch[0], scratch[1], scratch[2]}, step});
}

template class Player<Bone2D>;
template class Player<Bone3D>;

}  // namespace cotween::detail
