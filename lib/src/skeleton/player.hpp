#pragma once

#include <memory>
#include <string_view>

#include "cotween/skeleton/skeleton.hpp"
#include "skeleton/box.hpp"
#include "skeleton/fade.hpp"
#include "skeleton/marker_tracker.hpp"
#include "skeleton/misuse.hpp"
#include "skeleton/playhead.hpp"
#include "skeleton/root_tracker.hpp"
#include "skeleton/tree_sampler.hpp"

namespace cotween::detail {

/// Plays one clip or blend tree at a time, and fades between them. An animator has one, and so has each of its layers.
/// The owner keeps the pose that is `shown`, and passes the same one to each call.
template <BoneType Bone>
class Player {
 public:
  /// What a clip has no track for stays as in `rest`.
  explicit Player(std::shared_ptr<const BasicPose<Bone>> rest);

  /// Null, with a diagnostic, if there is none.
  [[nodiscard]] static const BasicClip<Bone>* find_clip(const SkeletonCall& call, const BasicSkeleton<Bone>& skeleton,
                                                        std::string_view name);

  Playback play(const SkeletonCall& call, const BasicBlendTree<Bone>& tree, const PlayOptions& options,
                const PoseView<Bone>& shown);
  /// False if it was refused.
  bool seek(const SkeletonCall& call, double seconds, const PoseView<Bone>& shown);
  void set_speed(const SkeletonCall& call, float speed);
  void set_parameter(const SkeletonCall& call, std::string_view name, float value);
  [[nodiscard]] MarkerWait next_marker(const SkeletonCall& call, std::string_view name);

  /// A pose of the same shape.
  void set_rest(std::shared_ptr<const BasicPose<Bone>> rest);
  /// Null leaves the root's motion in the pose.
  void set_root(const RootFrame<Bone>* frame);

  void advance(double dt);
  void show(const PoseView<Bone>& shown);

  [[nodiscard]] const BasicPose<Bone>& rest() const { return *rest_; }
  [[nodiscard]] const SteeredTree<Bone>& tree() const { return tree_; }
  [[nodiscard]] const Playhead& playhead() const { return playhead_; }
  [[nodiscard]] const FadeClock& fade() const { return fade_.clock(); }
  [[nodiscard]] const CrossedMarkers& markers() const { return markers_.crossed(); }
  [[nodiscard]] BasicRootMotionStep<Bone> root_motion() const {
    return root_ ? root_->last_step() : BasicRootMotionStep<Bone>{};
  }

 private:
  void sample(double ahead, const Scratch<Bone>& scratch, const PoseView<Bone>& out);
  void meet_new_clip();
  void note_velocity();
  void reopen_playback();

  std::shared_ptr<const BasicPose<Bone>> rest_;
  SteeredTree<Bone> tree_;
  Playhead playhead_;
  const ClipKeys<Bone>* shown_as_is_ = nullptr;  // The clip, while the shown pose is that and nothing else.
  Box<RootTracker<Bone>> root_;
  MarkerTracker markers_;
  TreeSampler<Bone> sampler_;
  typename Scratch<Bone>::Spill spill_;
  Fade<Bone> fade_;
  PlaybackSource playback_;
};

}  // namespace cotween::detail
