// The game's state is which gait is wanted and whether a punch is under way. Asking for the clip that is playing
// changes nothing, so the scene simply asks on every frame. The clips' root motion moves the figure, and their markers
// leave its footprints. The lean is an additive layer, and the aim is laid over the animated pose by a tracker.
#pragma once

#include <cmath>
#include <deque>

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

  struct Walker {
    double x = 0;
    std::deque<double> footprints;  // The last few.
    int steps = 0;
    float since_step = 1;
  };

  Trio<Bone2D> trio{figure::make()};
  std::array<Aimer, 3> aimers;
  std::array<Walker, 3> walkers;
  std::size_t gait = figure::idle;
  Playback punch;
  bool aiming = false;
  bool leaning = false;
  float lean = 0;
  Vec2 target{0.9f, 1.7f};

  SkeletonScene() {
    for (auto& dancer : trio.dancers) {
      dancer.animator.extract_root_motion({.bone = figure::hips});
      dancer.animator.layer("lean").play(figure::lean_clip());
    }
    aim(0);
  }

  void press(Key key) {
    const std::size_t clip = key == Key::space ? figure::punch : clip_of_key(key);
    if (clip == figure::punch) {
      punch = trio.play(clip, {.restart = true});
    } else if (clip < figure::punch) {
      gait = clip;
      trio.play(gait, {.loop = true});  // This interrupts a punch.
    } else if (key == Key::a) {
      aiming = !aiming;
    } else if (key == Key::l) {
      leaning = !leaning;
    } else if (direction(key) != Vec2{}) {
      aiming = true;
      target += direction(key) * 0.2f;
      target = {std::clamp(target.x, -0.9f, 0.9f), std::clamp(target.y, 0.1f, 1.9f)};
    }
  }

  void update(float dt) {
    if (punch.ready()) trio.play(gait, {.loop = true});
    lean = smooth(lean, leaning ? 1.0f : 0.0f, 8, dt);
    for (auto& dancer : trio.dancers) dancer.animator.layer("lean").set_weight(lean);
    trio.update(dt);
    for (std::size_t i = 0; i < walkers.size(); ++i) walk(walkers[i], trio.dancers[i].animator, dt);
    aim(dt);
  }

  static void walk(Walker& walker, const Animator2D& animator, float dt) {
    walker.x += animator.root_motion().translation.x;
    walker.since_step += dt;
    for (const ClipMarker& marker : animator.markers()) {
      const BoneIndex foot = animator.skeleton().find_bone(marker.name);
      walker.footprints.push_back(walker.x + animator.model_pose()[foot].position.x);
      if (walker.footprints.size() > 8) walker.footprints.pop_front();
      walker.since_step = 0;
      ++walker.steps;
    }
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

/// The view follows the figure, so the ground slides by.
inline void draw_ground(const SkeletonScene::Walker& walker, const Viewport& view) {
  constexpr float level = -0.1f;
  constexpr float spacing = 0.5f;
  const auto first = static_cast<int>(view.x().low / spacing) - 1;
  for (int mark = first; mark <= -first; ++mark) {
    const float x = static_cast<float>(mark) * spacing - static_cast<float>(std::fmod(walker.x, spacing));
    view.line({x, level}, {x + spacing / 4, level}, Pen{ink::dim});
  }
  for (const double& print : walker.footprints) {
    const bool fresh = &print == &walker.footprints.back() && walker.since_step < 0.15f;
    view.label({static_cast<float>(print - walker.x), level}, fresh ? "*" : "^", ink::white,
               fresh ? Emphasis::bold : Emphasis::none);
  }
}

inline void draw(const SkeletonScene& scene, Canvas canvas) {
  const std::vector<Canvas> panels = draw_stage(scene.trio, canvas, 20);
  for (std::size_t i = 0; i < panels.size(); ++i) {
    const Viewport view = Viewport::fitted(panels[i], {-1, 1}, {-0.15f, 1.9f});
    const SkeletonScene::Walker& walker = scene.walkers[i];
    draw_ground(walker, view);
    const Pen pen{scene.trio.dancers[i].pen.color};
    const std::vector<ModelBone2D>& bones = scene.aimers[i].bones;
    for (BoneIndex bone = 0; bone < bones.size(); ++bone) {
      const bool far_side = scene.trio.skeleton().name(bone).starts_with("far ");
      if (bone != figure::head) view.line(bones[bone].position, bones[bone].tip, far_side ? Pen{ink::dim} : pen);
    }
    view.circle(bones[figure::head].tip, 0.15f, pen);
    panels[i].text(0, 0, std::to_string(static_cast<long>(walker.x)) + " m", ink::dim);
    panels[i].text(0, 1, std::to_string(walker.steps) + (walker.steps == 1 ? " step" : " steps"), ink::dim);
    if (scene.aiming) view.label(scene.target, "×", ink::white, Emphasis::bold);
  }
}

}  // namespace demo
