#pragma once

#include <span>

#include "skeleton/pose_view.hpp"

// A blend turns each bone by the short arc between two poses. As those move, they may pass half a turn apart. The short
// arc then changes sides, and the bone would jump. These functions see that happen, and keep the bone on its old side.
namespace cotween::detail {

/// What a blend remembers about one bone.
template <BoneType Bone>
struct Arc {
  /// The short arc from the first pose to the second, at the last sample, in the bone's own space.
  BoneRotation<Bone> turn{};
  /// What `side` and `surplus` turn about. Unused in 2D.
  Velocity<BoneRotation<Bone>> axis{};
  /// 1 or -1 while the blend goes the long way round, and otherwise 0.
  float side = 0;
  /// Radians that are left from further whole turns, as under a spin. They go as the weight nears an end.
  float surplus = 0;
};

/// How a blend spreads its turn over the weights.
enum class ArcPace {
  nlerp,
  even,
  /// For a fade: as `nlerp`, but the first pose counts as at most half a turn behind. So the fade never has further to
  /// go than that, and `side` counts whole turns.
  trailing,
};

/// The weights of one sample.
struct ArcWeights {
  float weight;
  float last_weight;
  std::span<const float> mask;  ///< Empty for all ones.
  ArcPace pace;
};

/// Brings `arcs` up to date with the two poses. True if any bone is off the short arc, so that the blend needs
/// `leave_short_arcs`. A change of over a third of a turn between two samples is a cut, and forgets the side.
template <class Bone>
bool follow_arcs(const ConstPoseView<Bone>& from, const ConstPoseView<Bone>& to, const ArcWeights& weights,
                 std::span<Arc<Bone>> arcs);

/// Turns the bones of a pose that was blended by the short arcs to where they belong.
template <class Bone>
void leave_short_arcs(std::span<Arc<Bone>> arcs, const ArcWeights& weights, const PoseView<Bone>& blended);

/// `blend`, with no jumps.
template <class Bone>
void blend_along_arcs(const ConstPoseView<Bone>& from, const ConstPoseView<Bone>& to, const ArcWeights& weights,
                      std::span<Arc<Bone>> arcs, const PoseView<Bone>& out);

}  // namespace cotween::detail
