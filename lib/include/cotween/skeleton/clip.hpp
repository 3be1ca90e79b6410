#pragma once

#include <memory>
#include <source_location>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "cotween/core/seconds.hpp"
#include "cotween/math/track.hpp"
#include "cotween/skeleton/markers.hpp"
#include "cotween/skeleton/pose.hpp"

namespace cotween {

/// What a clip does to one 2D bone. A track with no keys leaves its part of the bone alone.
struct BoneTracks2D {
  BoneIndex bone = no_bone;  ///< Its index in the skeleton.
  ///@{
  /// Each writes the member of `Bone2D` that has its name.
  Track<Angle> angle{};
  Track<Vec2> offset{};
  Track<float> length{};
  ///@}
  /// One for each morph target of the mesh on this bone. Tracks for targets that a pose lacks are passed over.
  std::vector<Track<float>> morph_weights{};
};

/// What a clip does to one 3D bone. A track with no keys leaves its part of the bone alone.
struct BoneTracks3D {
  BoneIndex bone = no_bone;  ///< Its index in the skeleton.
  ///@{
  /// Each writes the member of `Bone3D` that has its name.
  Track<Vec3> translation{};
  Track<Quat> rotation{};
  Track<Vec3> scale{};
  ///@}
  /// In place of `rotation`: x, y, z and w move separately and are then normalised, as in glTF's cubic splines.
  Track<Vec4> rotation_components{};
  /// One for each morph target of the mesh on this bone. Tracks for targets that a pose lacks are passed over.
  std::vector<Track<float>> morph_weights{};
};

/// What a clip for bones of this kind is made from.
template <BoneType Bone>
using BoneTracks = std::conditional_t<std::same_as<Bone, Bone2D>, BoneTracks2D, BoneTracks3D>;

namespace detail {

template <BoneType Bone>
class ClipKeys;
struct ClipAccess;

}  // namespace detail

/// A named animation. It never changes, and copies share their keys, so it is cheap to pass and safe on any thread.
template <BoneType Bone>
class BasicClip {
 public:
  /// A clip that moves nothing: played, it is the rest pose.
  BasicClip() = default;

  /// The clip runs from time 0 to its last key, or to `min_duration` if that is later. A `min_duration` that is
  /// negative or not finite is ignored, with a diagnostic.
  // NOLINTNEXTLINE(performance-unnecessary-value-param): callers move their tracks in
  BasicClip(std::string name, std::vector<BoneTracks<Bone>> tracks, Seconds min_duration = 0,
            std::source_location where = std::source_location::current());

  /// What `Animator::play` finds it by. It lives as long as any copy of the clip.
  [[nodiscard]] std::string_view name() const;
  /// In seconds.
  [[nodiscard]] double duration() const;
  /// The tracks that it was made from. A clip keeps its keys packed, so the first call rebuilds these, which then stay.
  [[nodiscard]] std::span<const BoneTracks<Bone>> tracks() const;

  /// A copy that has these markers, in place of any others, and shares the keys. A marker outside the clip's time gives
  /// an unchanged copy and a diagnostic.
  [[nodiscard]] BasicClip with_markers(std::vector<ClipMarker> markers,
                                       std::source_location where = std::source_location::current()) const;
  /// In order of time.
  [[nodiscard]] std::span<const ClipMarker> markers() const;

  /// Writes the parts that the clip animates into `pose`, and leaves the others. A step key that `time` misses by under
  /// a millionth counts as reached. A pose that lacks one of the clip's bones is left alone, with a diagnostic.
  void sample(Seconds time, BasicPose<Bone>& pose, std::source_location where = std::source_location::current()) const;

  /// Whether one is a copy of the other, with equal markers. Two clips that were made from equal keys differ.
  [[nodiscard]] bool operator==(const BasicClip& other) const;

 private:
  friend struct detail::ClipAccess;

  std::shared_ptr<const detail::ClipKeys<Bone>> keys_;
  detail::SharedMarkers markers_;
};

using Clip = BasicClip<Bone3D>;    ///< For 3D bones.
using Clip2D = BasicClip<Bone2D>;  ///< For 2D bones.

namespace detail {

template <BoneType Bone>
const BasicClip<Bone>* find_clip(const std::vector<BasicClip<Bone>>& clips, std::string_view name) {
  for (const BasicClip<Bone>& clip : clips) {
    if (clip.name() == name) return &clip;
  }
  return nullptr;
}

}  // namespace detail
}  // namespace cotween
