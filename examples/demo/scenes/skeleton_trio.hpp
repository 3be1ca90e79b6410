// One skeleton, three times over. Each gets the same calls to `play`, and only the fade differs.
#pragma once

#include <cotween/skeleton.hpp>

#include "scenes/common.hpp"

namespace demo {

// Logic

template <BoneType Bone>
struct Trio {
  static constexpr double fade_time = 0.3;

  struct Dancer {
    std::string_view name;
    Pen pen;
    PlayOptions options;
    BasicAnimator<Bone> animator;
    float speed = 0;  // Of the fastest joint. A pop shows as a spike.
    History speeds{};
  };

  std::array<Dancer, 3> dancers;

  explicit Trio(const BasicSkeleton<Bone>& rig)
      : dancers{{{"no fade", {ink::red, 'n'}, {}, BasicAnimator<Bone>{rig}},
                 {"crossfade", {ink::yellow, 'c'}, {.fade = fade_time}, BasicAnimator<Bone>{rig}},
                 {"inertialization",
                  {ink::cyan, 'i'},
                  {.fade = fade_time, .mode = FadeMode::inertial},
                  BasicAnimator<Bone>{rig}}}} {
    for (Dancer& dancer : dancers) {
      if (!clips().empty()) dancer.animator.play(clips()[0], {.loop = true});
      shown_.push_back(dancer.animator.model_pose());
    }
  }

  const BasicSkeleton<Bone>& skeleton() const { return dancers[0].animator.skeleton(); }
  const std::vector<BasicClip<Bone>>& clips() const { return skeleton().clips(); }

  Playback play(std::size_t clip, PlayOptions options) {
    Playback playback;
    for (Dancer& dancer : dancers) {
      options.fade = dancer.options.fade;
      options.mode = dancer.options.mode;
      playback = dancer.animator.play(clips()[clip], options);
    }
    return playback;
  }

  void update(float dt) {
    for (std::size_t i = 0; i < dancers.size(); ++i) {
      Dancer& dancer = dancers[i];
      dancer.animator.update(dt);
      const auto& joints = dancer.animator.model_pose();
      dancer.speed = 0;
      for (BoneIndex bone = 0; bone < joints.size(); ++bone) {
        dancer.speed = std::max(dancer.speed, length(joints[bone].position - shown_[i][bone].position) / dt);
      }
      dancer.speeds.add(dancer.speed, dt);
      shown_[i] = joints;
    }
  }

 private:
  std::vector<std::vector<ModelBone<Bone>>> shown_;  // Each dancer's joints in the last frame.
};

/// The clip that a digit chooses, counting from 0. Past every clip for other keys.
constexpr std::size_t clip_of_key(Key key) {
  if (key < Key::one || key > Key::nine) return static_cast<std::size_t>(-1);
  return static_cast<std::size_t>(key) - static_cast<std::size_t>(Key::one);
}

// Drawing

/// Draws the list of clips and the plot, up to `top_speed`, and gives a panel for each dancer.
template <BoneType Bone>
std::vector<Canvas> draw_stage(const Trio<Bone>& trio, Canvas canvas, float top_speed) {
  const Canvas list = canvas.take_top(1);
  const auto& clips = trio.clips();
  const auto current = static_cast<std::size_t>(
      std::find(clips.begin(), clips.end(), trio.dancers[0].animator.current()) - clips.begin());
  int x = clips.empty() ? list.text(1, 0, "this model has no clips", ink::dim) : 1;
  for (std::size_t i = clips.size() > 4 && current > 1 ? current - 1 : 0; i < clips.size() && x < list.width(); ++i) {
    const std::string label = std::to_string(i + 1) + " " + std::string(clips[i].name());
    x = i == current ? list.text(x, 0, "[" + label + "] ", ink::white, Emphasis::bold)
                     : list.text(x, 0, " " + label + "  ", ink::dim);
  }

  Canvas top = canvas.take_top(canvas.height() * 2 / 3);
  std::vector<Canvas> panels;
  std::vector<Series> lines;
  for (const auto& dancer : trio.dancers) {
    Canvas inside = top.take_left(top.width() / static_cast<int>(3 - panels.size())).panel(dancer.name);
    const Canvas bar = inside.take_bottom(1);
    if (dancer.animator.fading()) {
      bar.meter(1, 0, bar.width() - 2, static_cast<float>(dancer.animator.fade_progress()), dancer.pen.color);
    }
    panels.push_back(inside);
    lines.push_back({dancer.name, dancer.pen, dancer.speeds.points()});
  }
  Canvas heading = canvas.take_top(1);
  heading.take_left(29).text(1, 0, "speed of the fastest joint");
  legend(heading, lines);
  plot(canvas, trio.dancers[0].speeds.window(), {0, top_speed}, lines);
  return panels;
}

}  // namespace demo
