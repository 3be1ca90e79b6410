#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "cotween/skeleton/clip.hpp"
#include "skeleton/key_group.hpp"
#include "skeleton/lazy.hpp"
#include "skeleton/track_packer.hpp"

namespace cotween::detail {

/// What the copies of a clip share: its tracks, in the form that is quickest to sample.
///
/// Linear, step and flat hermite tracks are packed as bare numbers. Those that stand still are also laid out like a
/// pose, and only copied. The rest (easings, mixed interpolations, ends that wrap) stay `Track`s, and are called loose.
template <BoneType Bone>
class ClipKeys {
 public:
  ClipKeys(std::string name, const std::vector<BoneTracks<Bone>>& tracks, double min_duration);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] double duration() const { return duration_; }
  [[nodiscard]] bool fits(std::size_t bone_count) const { return entries_.empty() || last_bone_ < bone_count; }
  [[nodiscard]] BoneIndex last_bone() const { return last_bone_; }

  /// Writes what the clip animates into a pose that it fits.
  void sample(double time, const PoseView<Bone>& pose) const;
  /// The same for a pose that already holds this clip at another time, so that only what moves is written.
  void resample(double time, const PoseView<Bone>& pose) const;
  /// One bone of `sample`, to rounding.
  [[nodiscard]] Bone sample_bone(double time, BoneIndex bone, Bone rest) const;

  /// The tracks that the clip was made from. They are rebuilt on the first call.
  [[nodiscard]] const std::vector<BoneTracks<Bone>>& tracks() const;

 private:
  /// One of the `BoneTracks` that were given. Its packed tracks end where the next entry's begin.
  struct Entry {
    BoneIndex bone;
    std::uint32_t morph_count;
    std::uint32_t first_packed;
  };
  struct Packed {
    std::uint32_t part;  // Counts the tracks of a `BoneTracks`, morph weights last.
    bool hidden;         // By a later track for the same numbers.
    TrackSeat seat{};
  };
  struct Loose {
    std::size_t entry;
    BoneTracks<Bone> tracks{};
    BoneTracks<Bone> hidden{};
  };
  struct StillBlock {
    PoseBlock<Bone> numbers;  // NaN where the clip has no still track.
    std::size_t block;
  };
  class Builder;

  [[nodiscard]] double snapped_to_step(double time) const;
  [[nodiscard]] std::span<const Packed> packed_of(std::size_t entry) const;
  [[nodiscard]] std::vector<BoneTracks<Bone>> rebuild() const;

  std::vector<KeyGroup> groups_;
  std::size_t moving_groups_ = 0;  // They come first. The others only keep the keys.
  std::vector<StillBlock> still_;
  std::vector<Loose> loose_;
  std::vector<double> step_times_;  // When a track jumps, in order.
  double duration_;
  BoneIndex last_bone_ = 0;
  std::string name_;
  std::vector<Entry> entries_;
  std::vector<Packed> packed_;
  Lazy<std::vector<BoneTracks<Bone>>> tracks_;
};

struct ClipAccess {
  /// Null for the default clip.
  template <class Bone>
  static const ClipKeys<Bone>* keys(const BasicClip<Bone>& clip) {
    return clip.keys_.get();
  }
  /// Null if there are none.
  template <class Bone>
  static const SharedMarkers& markers(const BasicClip<Bone>& clip) {
    return clip.markers_;
  }
};

}  // namespace cotween::detail
