#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "cotween/skeleton/playback.hpp"
#include "cotween/skeleton/pose.hpp"

namespace cotween::detail {

/// What is left of the old pose after a switch. It turns the pose of the new clip into the pose that is shown.
template <BoneType Bone>
class Fade {
 public:
  using Change = Velocity<Bone>;

  explicit Fade(std::size_t bone_count) : frozen_(bone_count), gaps_(bone_count), gap_rates_(bone_count) {}

  /// Begins a fade from `shown`. With no fade time, ends any fade.
  void freeze(const BasicPose<Bone>& shown, const PlayOptions& options);

  /// Gives an inertial fade that has just begun its gap to the new clip.
  void carry(std::span<const Change> shown_velocity, const BasicPose<Bone>& target,
             std::span<const Change> target_velocity);

  /// Moves on by `dt`, in which the new clip's pose went from `before` to `now`.
  void advance(double dt, const BasicPose<Bone>& before, const BasicPose<Bone>& now);

  /// Changes `pose`, which is the new clip's `ahead` seconds from now, to what is shown then.
  void apply(double ahead, BasicPose<Bone>& pose) const;

  [[nodiscard]] bool active() const { return length_ > 0; }
  [[nodiscard]] bool inertial() const { return active() && mode_ == FadeMode::inertial; }
  [[nodiscard]] double progress() const { return active() ? elapsed_ / length_ : 1; }

 private:
  double length_ = 0;  // Zero when there is no fade.
  double elapsed_ = 0;
  FadeMode mode_ = FadeMode::crossfade;
  Easing ease_;
  BasicPose<Bone> frozen_;
  std::vector<Change> gaps_;  // From the new clip to the old pose, at the switch.
  std::vector<Change> gap_rates_;
};

}  // namespace cotween::detail
