#include "cotween/skeleton/clip.hpp"

#include <algorithm>
#include <utility>

#include "skeleton/clip_time.hpp"
#include "skeleton/misuse.hpp"
#include "skeleton/pose_view.hpp"

namespace cotween {
namespace {

// Calls `visit` with each track and the part of the bone that it sets.
void for_each_track(const BoneTracks2D& tracks, Bone2D& bone, const auto& visit) {
  visit(tracks.angle, bone.angle);
  visit(tracks.offset, bone.offset);
  visit(tracks.length, bone.length);
}

void for_each_track(const BoneTracks3D& tracks, Bone3D& bone, const auto& visit) {
  visit(tracks.translation, bone.translation);
  visit(tracks.rotation, bone.rotation);
  visit(tracks.scale, bone.scale);
  visit(tracks.rotation_components, bone.rotation);
}

template <class T>
void set_bone_part(T& part, const T& value) {
  part = value;
}

void set_bone_part(Quat& rotation, Vec4 value) { rotation = normalized(Quat{value.x, value.y, value.z, value.w}); }

}  // namespace

template <BoneType Bone>
struct BasicClip<Bone>::Data {
  std::string name;
  std::vector<BoneTracks<Bone>> tracks;
  double duration = 0;
  BoneIndex last_bone = 0;
  std::vector<double> step_times{};  // When a track steps, in order.
};

template <BoneType Bone>
BasicClip<Bone>::BasicClip(std::string name, std::vector<BoneTracks<Bone>> tracks, Seconds min_duration,
                           std::source_location where) {
  Data data{std::move(name), std::move(tracks)};
  if (detail::SkeletonCall{"Clip", where}.not_negative("min_duration", min_duration.count())) {
    data.duration = min_duration.count();
  }
  for (const BoneTracks<Bone>& of_bone : data.tracks) {
    data.last_bone = std::max(data.last_bone, of_bone.bone);
    Bone unused;
    const auto measure = [&data](const auto& track, const auto&) {
      data.duration = std::max(data.duration, track.end_time());
      const auto keys = track.keys();
      for (std::size_t i = 1; i < keys.size(); ++i) {
        if (keys[i - 1].interpolation == Interpolation::step) data.step_times.push_back(keys[i].time.count());
      }
    };
    for_each_track(of_bone, unused, measure);
    for (const Track<float>& track : of_bone.morph_weights) measure(track, unused);
  }
  std::sort(data.step_times.begin(), data.step_times.end());
  data_ = std::make_shared<const Data>(std::move(data));
}

template <BoneType Bone>
std::string_view BasicClip<Bone>::name() const {
  return data_ ? std::string_view(data_->name) : std::string_view();
}

template <BoneType Bone>
double BasicClip<Bone>::duration() const {
  return data_ ? data_->duration : 0;
}

template <BoneType Bone>
std::span<const BoneTracks<Bone>> BasicClip<Bone>::tracks() const {
  if (!data_) return {};
  return data_->tracks;
}

template <BoneType Bone>
void BasicClip<Bone>::sample(Seconds time, BasicPose<Bone>& pose, std::source_location where) const {
  if (tracks().empty()) return;
  if (!detail::SkeletonCall{"Clip::sample", where}.bone_in_range(data_->last_bone, pose.size())) return;
  const auto step = std::lower_bound(data_->step_times.begin(), data_->step_times.end(), time.count());
  if (step != data_->step_times.end() && detail::clip_clock_reached(time.count(), *step)) time = *step;

  for (const BoneTracks<Bone>& of_bone : data_->tracks) {
    Bone bone = pose[of_bone.bone];
    for_each_track(of_bone, bone, [time](const auto& track, auto& part) {
      if (!track.keys().empty()) set_bone_part(part, track.sample(time));
    });
    pose.set(of_bone.bone, bone);
    const std::span<float> weights = detail::PoseAccess::view(pose).morph_weights_of(of_bone.bone);
    for (std::size_t i = 0; i < std::min(weights.size(), of_bone.morph_weights.size()); ++i) {
      if (!of_bone.morph_weights[i].keys().empty()) weights[i] = of_bone.morph_weights[i].sample(time);
    }
  }
}

template class BasicClip<Bone2D>;
template class BasicClip<Bone3D>;

}  // namespace cotween
