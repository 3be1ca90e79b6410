#include "cotween/skeleton/animator.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "skeleton/misuse.hpp"

namespace cotween {
namespace {

// Velocities are measured over this many seconds, not over the last frame, so that they are the same at any frame rate.
constexpr double velocity_probe = 1e-3;

bool check_play_options(const detail::SkeletonCall& call, const PlayOptions& options) {
  const std::string_view bad_easing = options.ease.error();
  return call.not_negative("the fade time", options.fade.count()) && call.not_negative("the speed", options.speed) &&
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

// Of two neighbouring estimates, the nearer to zero. A step key or the seam of a loop spoils only one of them.
float calmer_rate(float a, float b) { return std::clamp(0.0f, std::min(a, b), std::max(a, b)); }

}  // namespace

template <BoneType Bone>
BasicAnimator<Bone>::BasicAnimator(BasicSkeleton<Bone> skeleton)
    : skeleton_(std::move(skeleton)),
      fade_(skeleton_.size()),
      target_(skeleton_.rest_pose()),
      earlier_(target_),
      later_(target_),
      old_velocity_(skeleton_.size()),
      new_velocity_(skeleton_.size()) {
  show();
}

template <BoneType Bone>
Playback BasicAnimator<Bone>::play(const BasicBlendTree<Bone>& clip, const PlayOptions& options,
                                   std::source_location where) {
  const detail::SkeletonCall call{"Animator::play", where};
  if (!check_play_options(call, options)) return {};
  if (!options.restart && clip == current()) return playback_.ticket();
  if (const std::string why = detail::Playhead<Bone>::misfit(clip, skeleton_.size()); !why.empty()) {
    call.refuse(why);
    return {};
  }

  if (options.mode == FadeMode::inertial && options.fade.count() > 0) {
    // The old motion is measured over its past, which is what was seen, if it has enough of one.
    measure_velocity(playhead_.age() >= 2 * velocity_probe ? -velocity_probe : velocity_probe, &fade_, old_velocity_);
  }
  playback_.renew();
  playhead_.start(clip, options, skeleton_.rest_pose());
  fade_.freeze(pose_, options);
  meet_new_clip();
  show();
  return playback_.ticket();
}

template <BoneType Bone>
Playback BasicAnimator<Bone>::play(std::string_view name, const PlayOptions& options, std::source_location where) {
  if (const BasicClip<Bone>* clip = skeleton_.find_clip(name)) return play(*clip, options, where);
  detail::SkeletonCall{"Animator::play", where}.refuse(no_such_clip(name, skeleton_.clips()));
  return {};
}

template <BoneType Bone>
void BasicAnimator<Bone>::update(Seconds dt, std::source_location where) {
  if (!detail::SkeletonCall{"Animator::update", where}.not_negative("dt", dt.count())) return;
  if (playhead_.advance(dt.count())) playback_.settle(PlayOutcome::finished);
  std::swap(earlier_, target_);
  playhead_.sample(0, skeleton_.rest_pose(), target_);
  fade_.advance(dt.count(), earlier_, target_);
  show();
}

template <BoneType Bone>
void BasicAnimator<Bone>::set_parameter(std::string_view name, float value, std::source_location where) {
  if (!detail::SkeletonCall{"Animator::set_parameter", where}.finite("the value", value)) return;
  playhead_.set_parameter(name, value);
  // So that it does not matter whether this comes just before `play` or just after.
  if (playhead_.age() == 0) meet_new_clip();
}

// Finds where the new clip begins, and for an inertial fade how far and how fast the old pose is from there.
template <BoneType Bone>
void BasicAnimator<Bone>::meet_new_clip() {
  playhead_.sample(0, skeleton_.rest_pose(), target_);
  if (!fade_.inertial()) return;
  measure_velocity(velocity_probe, nullptr, new_velocity_);
  fade_.carry(old_velocity_, target_, new_velocity_);
}

template <BoneType Bone>
void BasicAnimator<Bone>::measure_velocity(double step, const detail::Fade<Bone>* fade,
                                           std::vector<Velocity<Bone>>& out) {
  for (int probe = 0; probe < 3; ++probe) {
    std::swap(earlier_, later_);
    playhead_.sample(probe * step, skeleton_.rest_pose(), later_);
    if (fade) fade->apply(probe * step, later_);
    if (probe == 0) continue;
    for (BoneIndex bone = 0; bone < out.size(); ++bone) {
      const Velocity<Bone> rate =
          detail::scaled(ValueTraits<Bone>::difference(earlier_[bone], later_[bone]), static_cast<float>(1 / step));
      for (std::size_t i = 0; i < rate.size(); ++i)
        out[bone][i] = probe == 1 ? rate[i] : calmer_rate(out[bone][i], rate[i]);
    }
  }
}

template <BoneType Bone>
void BasicAnimator<Bone>::show() {
  pose_ = target_;
  fade_.apply(0, pose_);
  skeleton_.to_model_space(pose_, model_pose_);
}

template class BasicAnimator<Bone2D>;
template class BasicAnimator<Bone3D>;

}  // namespace cotween
