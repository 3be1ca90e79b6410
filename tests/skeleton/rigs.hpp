// Small rigs that are described once and built in 2D or 3D. A 3D bone turns about z.
#pragma once

#include <gmock/gmock.h>

#include <cmath>
#include <cotween/skeleton.hpp>
#include <vector>

#include "support/diagnostics.hpp"

namespace cotween::test {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using BothKinds = ::testing::Types<Bone2D, Bone3D>;

inline Quat about_z(float degrees) { return Quat::from_axis_angle({0, 0, 1}, to_radians(degrees)); }

template <BoneType Bone>
Bone bone_at(float x, float degrees = 0) {
  if constexpr (std::same_as<Bone, Bone2D>) {
    return {Angle::from_degrees(degrees), {x, 0}};
  } else {
    return {{x, 0, 0}, about_z(degrees)};
  }
}

inline float x_of(const Bone2D& bone) { return bone.offset.x; }
inline float x_of(const Bone3D& bone) { return bone.translation.x; }

/// From -180 to 180.
inline float degrees_of(const Bone2D& bone) { return to_degrees(wrap_angle(bone.angle.radians)); }
inline float degrees_of(const Bone3D& bone) {
  return to_degrees(wrap_angle(2 * std::atan2(bone.rotation.z, bone.rotation.w)));
}

struct Moment {
  double time = 0;
  float x = 0;
  float degrees = 0;
};

/// A clip that takes one bone through these moments.
template <BoneType Bone>
BasicClip<Bone> clip_of(const std::vector<Moment>& moments, const char* name = "", BoneIndex bone = 0,
                        Interpolation between = Interpolation::eased) {
  const auto track = [&]<class T>(T Bone::* part) {
    std::vector<TrackKey<T>> keys;
    keys.reserve(moments.size());
    for (const Moment& at : moments) keys.push_back({at.time, bone_at<Bone>(at.x, at.degrees).*part, {}, between});
    return *Track<T>::make(keys);
  };
  if constexpr (std::same_as<Bone, Bone2D>) {
    return {name, {{bone, track(&Bone::angle), track(&Bone::offset)}}};
  } else {
    return {name, {{bone, track(&Bone::translation), track(&Bone::rotation)}}};
  }
}

/// A clip of one second in which bone 0 turns steadily by `degrees`, which may be many turns.
template <BoneType Bone>
BasicClip<Bone> spinning(float from, float degrees) {
  std::vector<Moment> moments;
  moments.reserve(13);
  for (int i = 0; i <= 12; ++i) moments.push_back({i / 12.0, 0, from + degrees * static_cast<float>(i) / 12});
  return clip_of<Bone>(moments);
}

inline float degrees_apart(float a, float b) { return to_degrees(angle_between(to_radians(a), to_radians(b))); }

/// A clip of one second that holds bone 0 still.
template <BoneType Bone>
BasicClip<Bone> holding(float x, float degrees = 0) {
  return clip_of<Bone>({{0, x, degrees}, {1, x, degrees}});
}

/// Bones in a line along x, each the child of the one before and `spacing` from it.
template <BoneType Bone>
BasicSkeleton<Bone> chain(std::size_t count, float spacing = 0) {
  BasicSkeleton<Bone> skeleton;
  for (BoneIndex i = 0; i < count; ++i) {
    skeleton.add_bone("bone " + std::to_string(i), i == 0 ? no_bone : i - 1, bone_at<Bone>(i == 0 ? 0 : spacing));
  }
  return skeleton;
}

/// An animator on a chain, and what its first bone is doing.
template <BoneType Bone>
struct AnimatorFixture : ::testing::Test {
  float x() const { return x_of(animator.pose()[0]); }
  float degrees() const { return degrees_of(animator.pose()[0]); }
  void run(int frames, Seconds dt) {
    for (int i = 0; i < frames; ++i) animator.update(dt);
  }

  BasicAnimator<Bone> animator{chain<Bone>(2)};
  Diagnostics diagnostics;
};

}  // namespace cotween::test
