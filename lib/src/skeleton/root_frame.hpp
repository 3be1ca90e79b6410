#pragma once

#include "cotween/skeleton/root_motion.hpp"
#include "cotween/skeleton/skeleton.hpp"
#include "math/wide.hpp"
#include "skeleton/pose_view.hpp"

namespace cotween::detail {

/// A rigid motion of the model: a move, and then a turn about the one axis that it turns about.
struct Travel {
  WideVec move{};
  double turn = 0;

  /// These two weigh and add the numbers, which blends short motions.
  Travel operator*(double k) const { return {move * k, turn * k}; }
  Travel operator+(const Travel& other) const { return {move + other.move, turn + other.turn}; }
};

/// Chains motions that turn about one axis.
struct TravelAxis {
  WideVec unit;

  [[nodiscard]] WideVec turned(const WideVec& v, double radians) const;
  /// `first`, and then `second` from where that leads.
  [[nodiscard]] Travel chain(const Travel& first, const Travel& second) const;
  /// What leads from the end of `from` to the end of `to`.
  [[nodiscard]] Travel between(const Travel& from, const Travel& to) const;
  /// `travel`, a whole number of times.
  [[nodiscard]] Travel repeated(Travel travel, double times) const;
};

/// Splits what a clip does to the root bone into a motion of the whole model, and what is left in the pose.
template <BoneType Bone>
class RootFrame {
 public:
  RootFrame(const BasicSkeleton<Bone>& skeleton, const BasicRootMotionOptions<Bone>& options);

  /// False if a scale of zero above the root has flattened its space.
  [[nodiscard]] bool usable() const;
  [[nodiscard]] BoneIndex bone() const { return bone_; }
  [[nodiscard]] const TravelAxis& axis() const { return axis_; }

  /// The model's motion between two phases of a clip, with a turn of at most half a circle.
  [[nodiscard]] Travel travel(const ClipKeys<Bone>& clip, double from, double to) const;

  /// Moves the root of a pose that `clip` gave back to where the clip starts, in all that is extracted.
  void take_motion_out(const ClipKeys<Bone>& clip, const PoseView<Bone>& pose) const;

 private:
  [[nodiscard]] WideVec position(const Bone& root) const;
  [[nodiscard]] WideVec extracted(const WideVec& position) const;
  [[nodiscard]] double turn(const Bone& start, const Bone& root) const;
  [[nodiscard]] Travel travel(const Bone& start, const Bone& root) const;

  BoneIndex bone_;
  Bone rest_;
  RootMotionPart height_;
  RootMotionPart turn_;
  WideVec up_;
  TravelAxis axis_;
  ModelBone3D parent_;  // The space of the root's translation or offset.
  Vec3 own_axis_;       // `axis_` in that space, reversed if it is mirrored.
};

}  // namespace cotween::detail
