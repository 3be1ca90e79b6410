// The game's state is which gait is wanted and whether a punch is under way. Asking for the clip that is playing
// changes nothing, so the scene simply asks on every frame. The aim is laid over the animated pose by a tracker.
#pragma once

#include "scenes/skeleton_figure.hpp"
#include "scenes/skeleton_trio.hpp"

namespace demo {

// Logic

struct SkeletonScene {
  struct Aimer {
    AimTracker2D arm;
    AimTracker2D forearm;
    Pose2D pose;
    std::vector<ModelBone2D> bones;
  };

  Trio<Bone2D> trio{figure::make()};
  std::array<Aimer, 3> aimers;
  std::size_t gait = figure::idle;
  Playback punch;
  bool aiming = false;
  Vec2 target{0.9f, 1.7f};

  SkeletonScene() { aim(0); }

  void press(Key key) {
    const std::size_t clip = key == Key::space ? figure::punch : clip_of_key(key);
    if (clip == figure::punch) {
      punch = trio.play(clip, {.restart = true});
    } else if (clip < figure::punch) {
      gait = clip;
      trio.play(gait, {.loop = true});  // This interrupts a punch.
    } else if (key == Key::a) {
      aiming = !aiming;
    } else if (direction(key) != Vec2{}) {
      aiming = true;
      target += direction(key) * 0.2f;
      target = {std::clamp(target.x, -0.9f, 0.9f), std::clamp(target.y, 0.1f, 1.9f)};
    }
  }

  void update(float dt) {
    if (punch.ready()) trio.play(gait, {.loop = true});
    trio.update(dt);
    aim(dt);
  }

  void aim(float dt) {
    const float weight = aiming ? 1 : 0;
    for (std::size_t i = 0; i < aimers.size(); ++i) {
      Aimer& aimer = aimers[i];
      aimer.pose = trio.dancers[i].animator.pose();
      aimer.arm.update(aimer.pose, trio.skeleton(), {figure::arm, target, weight}, 0.06, dt);
      aimer.forearm.update(aimer.pose, trio.skeleton(), {figure::forearm, target, weight}, 0.06, dt);
      trio.skeleton().to_model_space(aimer.pose, aimer.bones);
    }
  }
};

// Drawing

inline void draw(const SkeletonScene& scene, Canvas canvas) {
  const std::vector<Canvas> panels = draw_stage(scene.trio, canvas, 20);
  for (std::size_t i = 0; i < panels.size(); ++i) {
    const Viewport view = Viewport::fitted(panels[i], {-1, 1}, {-0.05f, 1.9f});
    const Pen pen{scene.trio.dancers[i].pen.color};
    const std::vector<ModelBone2D>& bones = scene.aimers[i].bones;
    for (BoneIndex bone = 0; bone < bones.size(); ++bone) {
      const bool far_side = scene.trio.skeleton().name(bone).starts_with("far ");
      if (bone != figure::head) view.line(bones[bone].position, bones[bone].tip, far_side ? Pen{ink::dim} : pen);
    }
    view.circle(bones[figure::head].tip, 0.15f, pen);
    if (scene.aiming) view.label(scene.target, "×", ink::white, Emphasis::bold);
  }
}

}  // namespace demo
