#pragma once

#include <concepts>
#include <source_location>
#include <span>
#include <string_view>
#include <vector>

#include "cotween/core/seconds.hpp"
#include "cotween/skeleton/blend_tree.hpp"
#include "cotween/skeleton/fade.hpp"
#include "cotween/skeleton/playback.hpp"
#include "cotween/skeleton/playhead.hpp"
#include "cotween/skeleton/skeleton.hpp"

namespace cotween {

/// Plays one clip or blend tree at a time on a skeleton, and fades between them. It starts in the rest pose.
///
/// It keeps its own copy of the skeleton and a share of each clip, so it may outlive both. It copies and moves.
/// A misuse changes nothing, and gives a diagnostic.
template <BoneType Bone>
class BasicAnimator {
 public:
  explicit BasicAnimator(BasicSkeleton<Bone> skeleton);

  /// Switches to a clip or a blend tree, which plays from now on while the current pose, blended or not, fades away.
  /// With no fade, `pose()` changes at once.
  ///
  /// Asking for the current one, even if it has finished, changes nothing and gives the same `Playback` as before,
  /// unless `restart` is set. So this can be called every frame.
  Playback play(const BasicBlendTree<Bone>& clip, const PlayOptions& options = {},
                std::source_location where = std::source_location::current());

  /// The same for the skeleton's first clip with this name.
  Playback play(std::string_view name, const PlayOptions& options = {},
                std::source_location where = std::source_location::current());

  /// A number is not a clip, and 0 would be taken for a null name. Pass `skeleton().clips()[index]`.
  Playback play(std::integral auto index, const PlayOptions& options = {}) = delete;

  /// Advances the clip and the fade by `dt` of game time, zero or more, and computes the poses. Never allocates.
  void update(Seconds dt, std::source_location where = std::source_location::current());

  /// Steers every `BlendTree::along` with this name, from the next update on. The pose follows `value` with no fade, so
  /// smooth a value that jumps.
  void set_parameter(std::string_view name, float value, std::source_location where = std::source_location::current());
  /// Zero until it is set.
  [[nodiscard]] float parameter(std::string_view name) const { return playhead_.parameter(name); }

  /// Each bone relative to its parent.
  [[nodiscard]] const BasicPose<Bone>& pose() const { return pose_; }
  /// Each bone in model space.
  [[nodiscard]] const std::vector<ModelBone<Bone>>& model_pose() const { return model_pose_; }
  /// The weight of each morph target of the mesh on `bone`. Empty if it has none.
  [[nodiscard]] std::span<const float> morph_weights(BoneIndex bone) const { return pose_.morph_weights(bone); }

  [[nodiscard]] const BasicSkeleton<Bone>& skeleton() const { return skeleton_; }

  /// What was last played. It compares with a clip, and has a `name()`.
  [[nodiscard]] const BasicBlendTree<Bone>& current() const { return playhead_.tree(); }
  /// How far through its cycle that is, from 0 to 1, and the same in seconds.
  [[nodiscard]] double phase() const { return playhead_.phase(); }
  [[nodiscard]] double time() const { return playhead_.phase() * playhead_.cycle(); }

  [[nodiscard]] bool fading() const { return fade_.active(); }
  /// The part of the fade's time that has passed. 1 when there is no fade.
  [[nodiscard]] double fade_progress() const { return fade_.progress(); }

 private:
  void meet_new_clip();
  void measure_velocity(double step, const detail::Fade<Bone>* fade, std::vector<Velocity<Bone>>& out);
  void show();

  BasicSkeleton<Bone> skeleton_;
  detail::Playhead<Bone> playhead_;
  detail::Fade<Bone> fade_;
  detail::PlaybackSource playback_;
  BasicPose<Bone> target_;  // The clip's own pose.
  BasicPose<Bone> pose_;
  std::vector<ModelBone<Bone>> model_pose_;

  // Room to work in, so that a switch need not allocate either.
  BasicPose<Bone> earlier_;
  BasicPose<Bone> later_;
  std::vector<Velocity<Bone>> old_velocity_;
  std::vector<Velocity<Bone>> new_velocity_;
};

using Animator = BasicAnimator<Bone3D>;
using Animator2D = BasicAnimator<Bone2D>;

}  // namespace cotween
