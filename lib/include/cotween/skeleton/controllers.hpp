#pragma once

#include <optional>
#include <source_location>
#include <type_traits>

#include "cotween/core/seconds.hpp"
#include "cotween/skeleton/skeleton.hpp"

// Rig controllers turn bones of a pose that is already animated: apply them each frame to a copy of the animator's.
// Targets are in model space. None allocates. A bone that does not fit, or a number that is not finite, changes nothing
// and gives a diagnostic.

namespace cotween {

/// Which bone to point where.
template <BoneType Bone>
struct BasicAim {
  BoneIndex bone = no_bone;    ///< Its index in the skeleton.
  BonePoint<Bone> target{};    ///< In model space.
  float weight = 1;            ///< From the pose as it is, at 0, to fully aimed, at 1. Clamped.
  BonePoint<Bone> forward{1};  ///< The direction in the bone's own space that should point at the target.
  /// The direction in the bone's own space that is up. With it the bone swivels about that axis and then tilts, as a
  /// head does, and stays upright for a target behind it. It is not along `forward`. Ignored in 2D.
  std::optional<BonePoint<Bone>> up{};
  Angle max_angle{half_turn};  ///< How far `forward` may stray from where the pose has it. Zero or more.
};

using Aim = BasicAim<Bone3D>;    ///< For 3D bones.
using Aim2D = BasicAim<Bone2D>;  ///< For 2D bones.

/// Turns a bone about its joint, to point it at the target: with no `up`, by the smallest rotation. A target on the
/// joint changes nothing. With a weight below 1 the bone changes sides when the target passes behind it; an
/// `AimTracker` does not jump.
template <class Bone>
void aim_bone(BasicPose<Bone>& pose, const BasicSkeleton<Bone>& skeleton,
              const std::type_identity_t<BasicAim<Bone>>& aim,
              std::source_location where = std::source_location::current());

/// `aim_bone` that follows its target smoothly: neither the target nor the weight can make the bone jump.
/// It smooths the turn that is added to the animation, so the animation itself is not delayed.
template <BoneType Bone>
class BasicAimTracker {
 public:
  /// Moves the added turn on by `dt`, as `smooth_damp` does, and applies it to `pose`.
  void update(BasicPose<Bone>& pose, const BasicSkeleton<Bone>& skeleton, const BasicAim<Bone>& aim,
              Seconds smooth_time, Seconds dt, std::source_location where = std::source_location::current());

 private:
  BoneRotation<Bone> turn_{};
  Velocity<BoneRotation<Bone>> velocity_{};
};

using AimTracker = BasicAimTracker<Bone3D>;    ///< For 3D bones.
using AimTracker2D = BasicAimTracker<Bone2D>;  ///< For 2D bones.

/// A limb, such as an arm, and where its end should be.
template <BoneType Bone>
struct BasicTwoBoneIk {
  BoneIndex upper = no_bone;  ///< Turns at the shoulder.
  BoneIndex lower = no_bone;  ///< Turns at the elbow. Anywhere below `upper`.
  BoneIndex end = no_bone;    ///< The wrist, anywhere below `lower`. In 2D, `no_bone` means the tip of `lower`.
  BonePoint<Bone> target{};   ///< Where the wrist should be, in model space.
  /// The elbow bends towards this point. With none, it stays on the side where the pose has it.
  std::optional<BonePoint<Bone>> pole{};
  float weight = 1;  ///< From the pose as it is, at 0, to fully solved, at 1. Clamped.
  /// Makes the elbow a hinge: it turns only about this axis of `lower`, and bends by a positive angle from straight.
  /// The shoulder rolls to meet the pole. In 2D pass z or -z; that alone then picks the side.
  std::optional<Vec3> hinge{};
};

using TwoBoneIk = BasicTwoBoneIk<Bone3D>;    ///< For 3D bones.
using TwoBoneIk2D = BasicTwoBoneIk<Bone2D>;  ///< For 2D bones.

/// Turns two bones so that the limb ends on the target, or as near as it can: straight towards one that is too far,
/// and folded towards one that is too close. No bone changes length. It is exact unless `upper` or a bone between it
/// and `lower` is scaled unevenly.
template <class Bone>
void solve_two_bone_ik(BasicPose<Bone>& pose, const BasicSkeleton<Bone>& skeleton,
                       const std::type_identity_t<BasicTwoBoneIk<Bone>>& limb,
                       std::source_location where = std::source_location::current());

}  // namespace cotween
