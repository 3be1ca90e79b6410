#include <array>
#include <vector>

#include "cotween/cotween.hpp"
#include "cotween/skeleton.hpp"
#include "cotween/skeleton/skin.hpp"
#include "script.hpp"

namespace same_bits {
namespace {

using namespace cotween;

constexpr std::uint64_t pinned_hash = 0x31752bcbc6dea6d9;

class Maths : Script {
 public:
  std::uint64_t run() {
    curves();
    smoothers();
    skeleton();
    return hash();
  }

 private:
  void curves() {
    const auto path = Path<Vec3>::catmull_rom({point(), point(), point(), point(), point()});
    for (int i = 0; i < 500; ++i) {
      const float t = number(0, 1);
      for (const Ease curve : all_eases) add(std::array{ease(curve, t), Easing{curve}.slope(t)});
      add(CubicBezier{number(0, 1), number(-1, 2), number(0, 1), number(-1, 2)}(t));
      const Vec3 at = point();
      add(std::array{perlin(at.x, at.y, at.z), perlin(at.x, {.seed = 7, .octaves = 4})});
      add(path->sample_at_distance(t * path->length()));
      add(lerp_oklab({t, 0.2f, 0.9f}, {0.8f, t, 0.1f}, 0.4f));
      const std::array ends{turn(), turn()};
      add(slerp(ends[0], ends[1], t));
    }
  }

  void smoothers() {
    constexpr std::size_t count = 37;
    std::array<std::array<float, count>, 5> states{};
    std::array<float, count> targets{};
    std::array<float, count> speeds{};
    std::array<Damp, count> damps{};
    std::array<Spring, count> springs{};
    for (std::size_t i = 0; i < count; ++i) {
      speeds[i] = number(1, 40);
      damps[i] = {.smooth_time = number(0.05f, 1), .max_speed = number(20, 900)};
      springs[i] = {.stiffness = number(10, 400), .damping = number(1, 60)};
    }
    std::array<Vec3, 4> moving{};
    Quat facing;
    for (std::size_t frame = 0; frame < 600; ++frame) {
      const float dt = number(0.002f, 0.1f);
      targets[frame % count] = number(-100, 100);
      smooth_each(states[0], targets, speeds, dt);
      smooth_damp_each(states[1], targets, states[2], damps, dt);
      spring_each(states[3], targets, states[4], springs, dt);
      moving[0] = spring(moving[0], point(), moving[1], springs[frame % count], dt);
      moving[2] = smooth(move_towards(moving[2], moving[0], dt), moving[1], 3, dt);
      facing = smooth_damp(rotate_towards(facing, Quat{}, dt), turn(), moving[3], 0.3, dt);
      add(states);
      add(moving);
      add(facing);
    }
  }

  /// Linear, step, cubic and eased tracks, on shared times and on their own.
  Clip clip(std::size_t bones) {
    std::vector<BoneTracks3D> tracks;
    for (BoneIndex bone = 0; bone < bones; ++bone) {
      const auto how = static_cast<Interpolation>(bone % 3);
      const Ease curve = bone % 5 == 0 ? Ease::in_out_sine : Ease::linear;
      const Vec3 slope = how == Interpolation::hermite ? point() : Vec3{};
      const auto moves = Track<Vec3>::make(
          {{0, point(), curve, how, slope, slope}, {0.7, point(), {}, how, slope, slope}, {1, point(), {}, how}});
      const auto turns = Track<Quat>::make({{0, turn()}, {bone % 2 == 0 ? 0.4 : 0.6, turn()}, {1, turn()}});
      const auto size = Track<Vec3>::make({{0, Vec3{1, 1, 1} + point() / 500.0f}});
      const auto weight = Track<float>::make({{0, number(0, 1)}, {1, number(0, 1)}});
      tracks.push_back(
          {.bone = bone, .translation = *moves, .rotation = *turns, .scale = *size, .morph_weights = {*weight}});
    }
    return {"", tracks};
  }

  void skeleton() {
    Skeleton skeleton;
    std::vector<BoneIndex> joints;
    std::vector<std::array<float, 16>> binds(21);
    for (BoneIndex bone = 0; bone < binds.size(); ++bone) {
      joints.push_back(skeleton.add_bone("", bone % 3 == 0 && bone > 0 ? bone / 2 : bone - 1));
      for (float& each : binds[bone]) each = number(-2, 2);
    }
    skeleton.set_morph_weights(4, {0.5f});
    const std::array clips{clip(21), clip(21), clip(15)};
    const std::array<BlendTree, 3> trees{
        clips[0], clips[2], *BlendTree::across("x", "y", {{{0, 0}, clips[0]}, {{1, 0}, clips[1]}, {{0, 1}, clips[2]}})};
    Animator animator{skeleton};
    animator.extract_root_motion({.bone = 0});
    animator.layer("").play(clips[1], {.loop = true, .speed = -0.7f});
    animator.set_parameter("x", 0.3f);
    std::vector<std::array<float, 16>> matrices;
    for (std::size_t frame = 0; frame < 300; ++frame) {
      if (frame % 9 == 0) {
        animator.play(trees[frame / 9 % 3], {.loop = true, .fade = 0.3, .mode = static_cast<FadeMode>(draw(2))});
      }
      animator.set_parameter("y", number(0, 1));
      animator.layer("").set_weight(number(-1, 2));
      animator.update(number(0.002f, 0.05f));
      compute_joint_matrices(animator.model_pose(), joints, binds, matrices);
      add_each(animator.model_pose());
      add_each(animator.morph_weights(4));
      add_each(matrices);
      add(animator.root_motion());
    }
  }
};

}  // namespace

Part maths_part() {
  return {.name = "maths", .pinned_hash = pinned_hash, .run = [] { return Maths{}.run(); }};
}

}  // namespace same_bits
