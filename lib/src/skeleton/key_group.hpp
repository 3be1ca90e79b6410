#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "cotween/math/track.hpp"
#include "skeleton/pose_view.hpp"

namespace cotween::detail {

/// What the numbers of a track mean.
enum class KeyKind : std::uint8_t {
  flat,        ///< A translation, a scale or a length.
  rotation,    ///< A unit quaternion, which moves by slerp.
  angle,       ///< A 2D heading.
  components,  ///< A quaternion whose numbers move separately, and are then normalised.
  morph,       ///< The weight of a morph target.
};

/// Tracks of one kind with keys at the same times, so that one search serves them all.
///
/// A frame holds every track's value at one of the times. Rotations have all their x, then all their y, z and w, so
/// that vectors load them with no shuffling; other tracks have their numbers side by side. In a hermite group the
/// values are followed by the in tangents and the out tangents.
struct KeyGroup {
  KeyKind kind = KeyKind::flat;
  Interpolation interpolation = Interpolation::eased;  ///< `eased` is always linear.
  std::uint8_t slerp_terms = 0;                        ///< Enough for the widest turn between two frames.
  std::size_t width = 0;                               ///< The numbers in a frame's values.
  double frames_per_second = 0;                        ///< On average. It gives the search its first guess.
  std::vector<double> times;
  std::vector<float> frames;  ///< With `key_padding` spare numbers, since a vector may read past the last track.

  /// Where the numbers go, counted in floats from a pose's first block: one place for each rotation, and otherwise for
  /// each number. For morph weights, the bone and the target of each.
  std::vector<std::uint32_t> places;

  [[nodiscard]] std::size_t stride() const { return interpolation == Interpolation::hermite ? 3 * width : width; }
};

inline constexpr std::size_t key_padding = 16;
inline constexpr std::size_t max_slerp_terms = 24;

/// The last frame that is not after a time, and the part of the way from it to the next.
struct FramePlace {
  std::size_t frame;
  double fraction;
};

/// As `Track` finds it, for a track whose ends are clamped.
[[nodiscard]] FramePlace find_frame(const KeyGroup& group, double time);

/// Writes the group's values at `time` into a pose that has all of its bones.
template <class Bone>
void sample_group(const KeyGroup& group, double time, const PoseView<Bone>& pose);

/// Copies the numbers of `over` that are not NaN.
template <class Bone>
void overlay_block(const PoseBlock<Bone>& over, PoseBlock<Bone>& out);

}  // namespace cotween::detail
