#include <array>
#include <vector>

#include "cotween/cotween.hpp"
#include "cotween/skeleton.hpp"
#include "script.hpp"

namespace same_bits {
namespace {

using namespace cotween;

constexpr std::uint64_t pinned_hash = 0x449bf2330cd25887;

class Maths : Script {
 public:
  std::uint64_t run() {
    curves();
    smoothers();
    crossfade();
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

  Clip clip(std::size_t bones) {
    std::vector<BoneTracks3D> tracks;
    for (BoneIndex bone = 0; bone < bones; ++bone) {
      const auto moves = Track<Vec3>::make({{0, point(), Ease::in_out_sine}, {0.7, point()}, {1, point()}});
      const auto turns = Track<Quat>::make({{0, turn()}, {0.4, turn()}, {1, turn()}});
      tracks.push_back({.bone = bone, .translation = *moves, .rotation = *turns});
    }
    return {"", tracks};
  }

  void crossfade() {
    Skeleton skeleton;
    for (BoneIndex bone = 0; bone < 21; ++bone) skeleton.add_bone("", bone == 0 ? no_bone : bone / 2);
    const std::array clips{clip(21), clip(21), clip(15)};
    Animator animator{skeleton};
    for (std::size_t frame = 0; frame < 300; ++frame) {
      if (frame % 9 == 0) {
        animator.play(clips[frame / 9 % 3], {.loop = true, .fade = 0.3, .mode = static_cast<FadeMode>(draw(2))});
      }
      animator.update(number(0.002f, 0.05f));
      add_each(animator.model_pose());
    }
  }
};

}  // namespace

Part maths_part() {
  return {.name = "maths", .pinned_hash = pinned_hash, .run = [] { return Maths{}.run(); }};
}

}  // namespace same_bits
