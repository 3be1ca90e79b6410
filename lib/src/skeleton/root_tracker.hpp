#pragma once

#include "skeleton/fade.hpp"
#include "skeleton/playhead.hpp"
#include "skeleton/root_frame.hpp"
#include "skeleton/steered_tree.hpp"

namespace cotween::detail {

/// Adds up the root's motion through loops, blends and fades.
///
/// Motions that turn do not commute, so a blend of them depends on the steps in which it is taken. Here those are the
/// cells of a fixed grid, over the cycle and over the fade, and an update reports the way between two places in them.
/// So the total does not depend on the frames.
template <BoneType Bone>
class RootTracker {
 public:
  explicit RootTracker(const RootFrame<Bone>& frame) : frame_(frame) {}

  /// Just before a switch: notes the velocity, which dies away during the fade.
  void leave(const SteeredTree<Bone>& tree, const Playhead& playhead, const FadeClock& fade);

  /// Just before the two clocks advance by `dt`.
  void advance(double dt, const SteeredTree<Bone>& tree, const Playhead& playhead, const FadeClock& fade);

  [[nodiscard]] const RootFrame<Bone>& frame() const { return frame_; }
  [[nodiscard]] BasicRootMotionStep<Bone> last_step() const;

 private:
  [[nodiscard]] Travel chord(const SteeredTree<Bone>& steered, const BasicBlendTree<Bone>& tree, double from,
                             double to) const;
  [[nodiscard]] Travel travel(const SteeredTree<Bone>& tree, const Stretch& stretch) const;
  [[nodiscard]] Travel faded_in_cell(const FadeClock& fade, double elapsed) const;

  RootFrame<Bone> frame_;
  Travel last_step_;
  Travel old_velocity_;
  Travel clip_in_cell_;  // What the new clip has done since the fade's current cell began.
  int fade_cell_ = 0;
};

}  // namespace cotween::detail
