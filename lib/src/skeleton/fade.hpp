#pragma once

#include <array>
#include <vector>

#include "cotween/skeleton/playback.hpp"
#include "skeleton/arcs.hpp"
#include "skeleton/pose_view.hpp"

namespace cotween::detail {

/// How far a fade has got.
class FadeClock {
 public:
  FadeClock() = default;
  explicit FadeClock(const PlayOptions& options)
      : length_(options.fade.count()), ease_(options.ease), mode_(options.mode) {}

  void advance(double dt);

  [[nodiscard]] bool active() const { return length_ > 0; }
  [[nodiscard]] bool inertial() const { return active() && mode_ == FadeMode::inertial; }
  [[nodiscard]] double length() const { return length_; }
  [[nodiscard]] double elapsed() const { return elapsed_; }
  [[nodiscard]] double progress() const { return active() ? elapsed_ / length_ : 1; }
  /// The new clip's share at a time of an active fade.
  [[nodiscard]] float weight(double elapsed) const;

 private:
  double length_ = 0;  // Zero when there is no fade.
  double elapsed_ = 0;
  Easing ease_;
  FadeMode mode_ = FadeMode::crossfade;
};

/// A motion at three times, `step` seconds apart. The first is now.
template <BoneType Bone>
struct Probes {
  std::array<ConstPoseView<Bone>, 3> poses;
  double step;

  [[nodiscard]] Velocity<Bone> bone_velocity(BoneIndex bone) const;
  [[nodiscard]] float morph_velocity(std::size_t index) const;
};

/// What is left of the old pose after a switch. It turns the pose of the new clip into the pose that is shown.
///
/// A fade is *pending* from the switch until time first passes, and only then *meets* the new clip. So it does not
/// matter whether a parameter, a speed or a seek comes just before `play` or just after.
template <BoneType Bone>
class Fade {
 public:
  explicit Fade(const BasicPose<Bone>& shape);

  /// Before `freeze`, for an inertial fade. It spoils the fade that is running.
  void note_velocity(const Probes<Bone>& shown);
  /// Begins a fade from `shown`. With no fade time, ends any fade.
  void freeze(const ConstPoseView<Bone>& shown, const PlayOptions& options);

  [[nodiscard]] bool pending() const { return pending_; }
  /// A crossfade reads only the first pose.
  void meet(const Probes<Bone>& target);

  void advance(double dt) { clock_.advance(dt); }

  /// Changes `pose`, which is the new clip's `ahead` seconds from now, to what is shown then.
  void apply(double ahead, const PoseView<Bone>& pose);

  [[nodiscard]] const FadeClock& clock() const { return clock_; }

 private:
  [[nodiscard]] Velocity<Bone> rate(BoneIndex bone) const { return std::bit_cast<Velocity<Bone>>(arcs_[bone]); }
  void set_rate(BoneIndex bone, const Velocity<Bone>& rate) { arcs_[bone] = std::bit_cast<Arc<Bone>>(rate); }
  void add_gap(double elapsed, const PoseView<Bone>& pose) const;

  // Every animator has this room ready, and it is over a third of its memory, so the two modes share it:
  //
  //             crossfade       inertial, pending    inertial, met
  //   old_      the old pose    the old pose         the gap from the new clip to the old pose, at the switch
  //   arcs_     the arcs        the old velocity     the gap's rate
  BasicPose<Bone> old_;
  std::vector<Arc<Bone>> arcs_;
  std::vector<float> morph_rates_;
  FadeClock clock_;
  bool pending_ = false;
};

}  // namespace cotween::detail
