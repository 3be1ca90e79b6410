#include "cotween/skeleton/clip.hpp"

#include <algorithm>
#include <utility>

#include "skeleton/clip_keys.hpp"
#include "skeleton/clip_time.hpp"
#include "skeleton/misuse.hpp"

namespace cotween {

template <BoneType Bone>
// NOLINTNEXTLINE(performance-unnecessary-value-param): a caller that moves its large keys in has them freed
// NOLINTNEXTLINE(performance-unnecessary-value-param)
BasicClip<Bone>::BasicClip(std::string name, std::vector<BoneTracks<Bone>> tracks, Seconds min_duration,
                           std::source_location where) {
  const bool usable = detail::SkeletonCall{"Clip", where}.not_negative("min_duration", min_duration.count());
  keys_ = std::make_shared<const detail::ClipKeys<Bone>>(std::move(name), tracks, usable ? min_duration.count() : 0);
}

template <BoneType Bone>
std::string_view BasicClip<Bone>::name() const {
  return keys_ ? std::string_view(keys_->name()) : std::string_view();
}

template <BoneType Bone>
double BasicClip<Bone>::duration() const {
  return keys_ ? keys_->duration() : 0;
}

template <BoneType Bone>
std::span<const BoneTracks<Bone>> BasicClip<Bone>::tracks() const {
  if (!keys_) return {};
  return keys_->tracks();
}

template <BoneType Bone>
BasicClip<Bone> BasicClip<Bone>::with_markers(std::vector<ClipMarker> markers, std::source_location where) const {
  std::vector<ClipMarker> sorted;
  sorted.reserve(markers.size());
  for (ClipMarker& marker : markers) {
    const double time = marker.time.count();
    // A file's duration is a float, so the round number that was meant may lie just past it.
    if (!(time >= 0 && detail::clip_clock_reached(duration(), time))) {
      detail::SkeletonCall{"Clip::with_markers", where}.refuse(
          "the marker \"" + marker.name + "\" is at " + detail::number_text(time) +
          " s; pass a time from 0 to the clip's " + detail::number_text(duration()) + " s");
      return *this;
    }
    marker.time = std::min(time, duration());
    const auto place = std::ranges::upper_bound(sorted, marker.time, {}, &ClipMarker::time);
    sorted.insert(place, std::move(marker));
  }
  BasicClip marked = *this;
  marked.markers_ = sorted.empty() ? nullptr : std::make_shared<const std::vector<ClipMarker>>(std::move(sorted));
  return marked;
}

template <BoneType Bone>
std::span<const ClipMarker> BasicClip<Bone>::markers() const {
  if (!markers_) return {};
  return *markers_;
}

template <BoneType Bone>
void BasicClip<Bone>::sample(Seconds time, BasicPose<Bone>& pose, std::source_location where) const {
  if (!keys_) return;
  if (keys_->fits(pose.size())) {
    keys_->sample(time.count(), detail::PoseAccess::view(pose));
  } else {
    detail::SkeletonCall{"Clip::sample", where}.bone_in_range(keys_->last_bone(), pose.size());
  }
}

template <BoneType Bone>
bool BasicClip<Bone>::operator==(const BasicClip& other) const {
  return keys_ == other.keys_ &&
         (markers_ == other.markers_ || (markers_ && other.markers_ && *markers_ == *other.markers_));
}

template class BasicClip<Bone2D>;
template class BasicClip<Bone3D>;

}  // namespace cotween
