#include "scenes/skeleton_model.hpp"

#include <cmath>
#include <limits>

#ifdef DEMO_HAS_GLTF
#include <cotween/adapters/gltf.hpp>
#endif

namespace demo {
namespace {

// Only what moves is drawn: cameras, lights and the way from the origin to the hips would be clutter.
std::vector<ModelScene::Stick> sticks_of(const Skeleton& skeleton) {
  std::vector<bool> moves(skeleton.size(), skeleton.clips().empty());
  for (const Clip& clip : skeleton.clips()) {
    for (const BoneTracks3D& tracks : clip.tracks()) moves[tracks.bone] = true;
  }
  std::vector<ModelScene::Stick> sticks;
  for (BoneIndex bone = 0; bone < skeleton.size(); ++bone) {
    const BoneIndex parent = skeleton.parent(bone);
    if (parent == no_bone || !moves[parent]) continue;
    moves[bone] = true;
    if (skeleton.rest_pose()[bone].translation != Vec3{}) sticks.push_back({parent, bone});
  }
  if (!sticks.empty()) return sticks;
  // Loose objects have no limbs to draw, so each is shown by its axes.
  for (BoneIndex bone = 0; bone < skeleton.size(); ++bone) {
    if (!moves[bone]) continue;
    for (const Vec3 axis : {Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1}}) sticks.push_back({bone, bone, -axis, axis});
  }
  return sticks;
}

std::array<Vec3, 2> ends_of(const ModelScene::Stick& stick, const Animator& animator) {
  const std::vector<ModelBone3D>& bones = animator.model_pose();
  return {bones[stick.from].to_model(stick.from_point), bones[stick.to].to_model(stick.to_point)};
}

}  // namespace

ModelScene::ModelScene(const Skeleton& skeleton) : trio(skeleton), sticks(sticks_of(skeleton)) {
  constexpr float huge = std::numeric_limits<float>::max() / 4;
  Vec3 low{huge, huge, huge};
  Vec3 high = -low;
  Animator animator{skeleton};
  const auto measure = [&] {
    for (const Stick& stick : sticks) {
      for (const Vec3 end : ends_of(stick, animator)) {
        low = {std::min(low.x, end.x), std::min(low.y, end.y), std::min(low.z, end.z)};
        high = {std::max(high.x, end.x), std::max(high.y, end.y), std::max(high.z, end.z)};
      }
    }
  };
  if (skeleton.clips().empty()) measure();
  constexpr std::size_t most_measured = 32;
  for (const Clip& each : std::span(skeleton.clips()).first(std::min(skeleton.clips().size(), most_measured))) {
    animator.play(each);
    for (int step = 0; step <= 16; ++step, animator.update(each.duration() / 16)) measure();
  }
  centre = (low + high) * 0.5f;
  half_size = sticks.empty() ? Vec3{1, 1, 1} : (high - low) * 0.5f;
  top_speed = std::ceil(16 * length(half_size));
  yaw = wanted_yaw = half_size.z > half_size.x ? half_turn / 2 : 0;
}

void ModelScene::press(Key key) {
  wanted_yaw += direction(key).x * half_turn / 8;
  const std::size_t count = trio.clips().size();
  if (count == 0) return;
  if (key == Key::up || key == Key::down) {
    clip = (clip + (key == Key::up ? count - 1 : 1)) % count;
  } else if (clip_of_key(key) < count) {
    clip = clip_of_key(key);
  }
  trio.play(clip, {.loop = true, .restart = key == Key::space});
}

void ModelScene::update(float dt) {
  trio.update(dt);
  yaw = smooth(yaw, wanted_yaw, 12, dt);
}

void draw(const ModelScene& scene, Canvas canvas) {
  const Quat view_turn = Quat::from_axis_angle({0, 1, 0}, scene.yaw);
  const auto flat = [&](Vec3 point) {
    const Vec3 turned = view_turn * (point - scene.centre);
    return Vec2{turned.x, turned.y};
  };
  const float across = length(Vec2{scene.half_size.x, scene.half_size.z});
  const float margin = std::max(0.03f * length(scene.half_size), 1e-6f);
  const std::vector<Canvas> panels = draw_stage(scene.trio, canvas, scene.top_speed);
  for (std::size_t i = 0; i < panels.size(); ++i) {
    const Viewport view = Viewport::fitted(panels[i], {-across - margin, across + margin},
                                           {-scene.half_size.y - margin, scene.half_size.y + margin});
    const auto& dancer = scene.trio.dancers[i];
    for (const ModelScene::Stick& stick : scene.sticks) {
      const auto [from, to] = ends_of(stick, dancer.animator);
      view.line(flat(from), flat(to), {dancer.pen.color});
    }
  }
}

MadeScene make_model_scene([[maybe_unused]] const std::string& file) {
#ifdef DEMO_HAS_GLTF
  const Result<GltfModel> model = load_gltf(file);
  if (!model) return Error{"--gltf: " + model.error()};
  if (model->skeleton.size() == 0) return Error{"--gltf: " + file + " has no nodes, so there is nothing to show"};
  return make_scene<ModelScene>(model->skeleton);
#else
  return Error{"--gltf: the demo was built without nlohmann_json; install it (nlohmann-json3-dev) and build again"};
#endif
}

}  // namespace demo
