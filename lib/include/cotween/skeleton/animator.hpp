#pragma once

#include <concepts>
#include <memory>
#include <source_location>
#include <span>
#include <string_view>
#include <vector>

#include "cotween/core/seconds.hpp"
#include "cotween/skeleton/additive_layer.hpp"
#include "cotween/skeleton/blend_tree.hpp"
#include "cotween/skeleton/markers.hpp"
#include "cotween/skeleton/playback.hpp"
#include "cotween/skeleton/root_motion.hpp"
#include "cotween/skeleton/skeleton.hpp"

namespace cotween {

/// Plays one clip or blend tree at a time on a skeleton, and fades between them. It starts in the rest pose.
///
/// It shares a copy of the skeleton with the other animators that were made from it, and keeps a share of each clip, so
/// it may outlive both. It copies and moves. A misuse changes nothing, and gives a diagnostic.
template <BoneType Bone>
class BasicAnimator {
 public:
  using Layer = BasicAdditiveLayer<Bone>;                  ///< What `layer` gives.
  using RootMotionOptions = BasicRootMotionOptions<Bone>;  ///< What `extract_root_motion` takes.
  using RootMotionStep = BasicRootMotionStep<Bone>;        ///< What `root_motion` gives.

  /// Later changes to `skeleton` do not reach this animator.
  explicit BasicAnimator(const BasicSkeleton<Bone>& skeleton);

  BasicAnimator(const BasicAnimator& other);
  BasicAnimator(BasicAnimator&& other) noexcept;
  BasicAnimator& operator=(const BasicAnimator& other);
  BasicAnimator& operator=(BasicAnimator&& other) noexcept;
  ~BasicAnimator();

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

  /// Advances the clip, the fade and the layers by `dt` of game time, zero or more, and computes the poses. Never
  /// allocates.
  void update(Seconds dt, std::source_location where = std::source_location::current());

  /// Changes the speed of what is playing, until the next switch. Zero holds it, and below zero it plays backwards.
  /// A clip that had finished, and now leaves its end, gets a new `Playback`.
  void set_speed(float speed, std::source_location where = std::source_location::current());
  /// From `PlayOptions`, or from a later `set_speed`.
  [[nodiscard]] float speed() const;

  /// Jumps to a time of what is playing, zero or more, and changes the poses at once. Past the end, a loop wraps and
  /// any other clip stops there. The jump crosses no marker and gives no root motion, and a fade goes on.
  void seek(Seconds time, std::source_location where = std::source_location::current());

  /// Steers every `BlendTree::along` and `across` with this name, from the next update on. The pose follows `value`
  /// with no fade, so smooth a value that jumps.
  void set_parameter(std::string_view name, float value, std::source_location where = std::source_location::current());
  /// Zero until it is set.
  [[nodiscard]] float parameter(std::string_view name) const;

  /// The markers that the last update crossed, in order. In a blend tree they are those of the heaviest clip.
  [[nodiscard]] CrossedMarkers markers() const;
  /// Waits for an update to cross a marker with this name, in what is playing now.
  [[nodiscard]] MarkerWait next_marker(std::string_view name,
                                       std::source_location where = std::source_location::current());

  /// The additive layer with this name, which the first call makes. Layers are added in the order that they were made.
  /// The reference lasts until the animator is destroyed or assigned to, and follows it when it moves.
  Layer& layer(std::string_view name);

  /// Takes a bone's travel out of the pose, from the next update on, and gives it as `root_motion()`.
  void extract_root_motion(const RootMotionOptions& options,
                           std::source_location where = std::source_location::current());
  /// Leaves all motion in the pose again, from the next update on.
  void stop_root_motion();
  /// How the last update moved the model. The steps add up to the same total at any frame rate.
  [[nodiscard]] RootMotionStep root_motion() const;

  /// Each bone relative to its parent.
  [[nodiscard]] const BasicPose<Bone>& pose() const { return pose_; }
  /// Each bone in model space.
  [[nodiscard]] const std::vector<ModelBone<Bone>>& model_pose() const { return model_pose_; }
  /// The weight of each morph target of the mesh on `bone`. Empty if it has none.
  [[nodiscard]] std::span<const float> morph_weights(BoneIndex bone) const { return pose_.morph_weights(bone); }

  /// Its own copy, as the skeleton was when the animator was made.
  [[nodiscard]] const BasicSkeleton<Bone>& skeleton() const;

  /// What was last played. It compares with a clip, and has a `name()`.
  [[nodiscard]] const BasicBlendTree<Bone>& current() const;
  /// How far through its cycle that is, from 0 to 1.
  [[nodiscard]] double phase() const;
  /// The same in seconds.
  [[nodiscard]] double time() const;

  /// Whether an earlier pose still shows.
  [[nodiscard]] bool fading() const;
  /// The part of the fade's time that has passed. 1 when there is no fade.
  [[nodiscard]] double fade_progress() const;

 private:
  struct State;

  [[nodiscard]] State& state();
  [[nodiscard]] const State& state() const;
  [[nodiscard]] BasicPose<Bone>& pose_under_layers();
  void finish_pose();

  std::unique_ptr<State> state_;  // Null after a move, which leaves an animator with no bones.
  BasicPose<Bone> pose_;
  std::vector<ModelBone<Bone>> model_pose_;
};

using Animator = BasicAnimator<Bone3D>;    ///< For 3D bones.
using Animator2D = BasicAnimator<Bone2D>;  ///< For 2D bones.

}  // namespace cotween
