// A stick figure that faces right, and its clips.
#pragma once

#include <cotween/skeleton.hpp>

#include "scenes/common.hpp"

namespace demo::figure {

// The bones, in the order that `make` adds them.
enum : BoneIndex {
  hips,
  spine,
  head,
  far_arm,
  far_forearm,
  arm,
  forearm,
  far_thigh,
  far_shin,
  far_foot,
  thigh,
  shin,
  foot
};

/// The clips, in the skeleton's order.
enum : std::size_t { idle, walk, run, punch };

/// An angle that goes `reach` degrees either side of `middle`, and peaks at the phase `peak` of a cycle.
struct Swing {
  float middle = 0;
  float reach = 0;
  float peak = 0;
};

struct Gait {
  const char* name;
  double cycle;
  float stride;  // How far one cycle goes.
  float height;
  float bob;
  Swing spine, arm, forearm, thigh, shin;
};

/// One cycle, from a function of the phase.
template <Interpolable T>
Track<T> cycle_of(double seconds, const std::invocable<float> auto& value_at) {
  constexpr int steps = 32;
  std::vector<TrackKey<T>> keys;
  for (int i = 0; i <= steps; ++i) keys.push_back({seconds * i / steps, value_at(static_cast<float>(i) / steps)});
  return *Track<T>::make(std::move(keys));
}

inline Clip2D clip_of(const Gait& gait) {
  const auto wave = [](float phase) { return heading(full_turn * phase).x; };
  std::vector<BoneTracks2D> tracks{{.bone = hips, .offset = cycle_of<Vec2>(gait.cycle, [&](float phase) {
                                                    return Vec2{gait.stride * phase,
                                                                gait.height - gait.bob * wave(2 * phase)};
                                                  })}};
  const auto swing = [&](BoneIndex bone, Swing by, float lag) {
    const auto angle = [&](float phase) {
      return Angle::from_degrees(by.middle + by.reach * wave(phase - by.peak - lag));
    };
    tracks.push_back({bone, cycle_of<Angle>(gait.cycle, angle)});
  };
  swing(spine, gait.spine, 0);
  for (const bool far_side : {false, true}) {
    const float lag = far_side ? 0.5f : 0;
    swing(far_side ? far_arm : arm, gait.arm, lag);
    swing(far_side ? far_forearm : forearm, gait.forearm, lag);
    swing(far_side ? far_thigh : thigh, gait.thigh, lag);
    swing(far_side ? far_shin : shin, gait.shin, lag);
  }
  Clip2D clip{gait.name, std::move(tracks)};
  if (gait.stride == 0) return clip;
  // Each footstep is named after the bone that lands.
  return clip.with_markers({{0.1 * gait.cycle, "foot"}, {0.6 * gait.cycle, "far foot"}});
}

/// A pose for an additive layer: the rest pose, but bent forwards with the head held up.
inline Clip2D lean_clip() {
  const auto at = [](float degrees) { return *Track<Angle>::make({{0, Angle::from_degrees(degrees)}}); };
  return {"lean", {{spine, at(90 - 30)}, {head, at(20)}}};
}

inline Clip2D punch_clip() {
  // On guard, drawn back, landed, and on guard again.
  const auto strike = [](BoneIndex bone, float guard, float drawn, float landed) {
    return BoneTracks2D{bone, *Track<Angle>::make({{0, Angle::from_degrees(guard), Ease::in_out_sine},
                                                   {0.25, Angle::from_degrees(drawn), Ease::in_out_sine},
                                                   {0.45, Angle::from_degrees(landed), Ease::in_out_cubic},
                                                   {0.8, Angle::from_degrees(guard)}})};
  };
  return {"punch",
          {{.bone = hips, .offset = *Track<Vec2>::make({{0, {0, 0.82f}}})},
           strike(spine, 85, 98, 70),
           strike(arm, 205, 140, 288),
           strike(forearm, 125, 130, 5),
           strike(far_arm, 225, 235, 170),
           strike(far_forearm, 110, 100, 130),
           strike(thigh, -108, -105, -115),
           strike(shin, -12, -18, -3),
           strike(far_thigh, -55, -60, -50),
           strike(far_shin, -35, -25, -40)}};
}

inline Skeleton2D make() {
  Skeleton2D skeleton;
  const auto add = [&skeleton](const std::string& name, BoneIndex parent, float degrees, float length) {
    return skeleton.add_bone(name, parent, {.angle = Angle::from_degrees(degrees), .length = length});
  };
  add("hips", no_bone, 0, 0);
  add("spine", hips, 90, 0.6f);
  add("head", spine, 0, 0.2f);
  for (const std::string side : {"far ", ""}) add(side + "forearm", add(side + "arm", spine, 180, 0.33f), 0, 0.33f);
  for (const std::string side : {"far ", ""}) {
    add(side + "foot", add(side + "shin", add(side + "thigh", hips, -90, 0.45f), 0, 0.45f), 90, 0.13f);
  }
  for (const Gait& gait : {
           Gait{"idle", 3, 0, 0.89f, 0.005f, {89, 2}, {180, 9}, {14, 4}, {-86, 5}, {-8, 0}},
           Gait{"walk", 1.1, 1.5f, 0.86f, 0.03f, {86, 0}, {180, 28, 0.5f}, {22, 14, 0.55f}, {-84, 26}, {-26, 24, 0.2f}},
           Gait{"run", 0.7, 2.3f, 0.87f, -0.05f, {72, 0}, {185, 50, 0.5f}, {90, 15, 0.5f}, {-72, 42}, {-60, 48, 0.17f}},
       }) {
    skeleton.add_clip(clip_of(gait));
  }
  skeleton.add_clip(punch_clip());
  return skeleton;
}

}  // namespace demo::figure
