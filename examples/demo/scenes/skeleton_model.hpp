// The skeleton scene for a 3D model from a file.
#pragma once

#include "app/scene.hpp"
#include "scenes/skeleton_trio.hpp"

namespace demo {

struct ModelScene {
  /// A line between two points, each in the space of a bone.
  struct Stick {
    BoneIndex from;
    BoneIndex to;
    Vec3 from_point{};
    Vec3 to_point{};
  };

  Trio<Bone3D> trio;
  std::size_t clip = 0;
  std::vector<Stick> sticks;
  Vec3 centre;  // Of the box that holds every pose.
  Vec3 half_size;
  float top_speed = 0;  // For the plot.
  float yaw = 0;        // Of the view.
  float wanted_yaw = 0;

  explicit ModelScene(const Skeleton& skeleton);

  /// Digits, up and down choose a clip. Space fades to its start. Left and right turn the view.
  void press(Key key);
  void update(float dt);
};

void draw(const ModelScene& scene, Canvas canvas);

/// The scene for a glTF file, or why it cannot be shown.
[[nodiscard]] MadeScene make_model_scene(const std::string& file);

}  // namespace demo
