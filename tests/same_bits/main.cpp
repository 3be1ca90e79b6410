// Hashes a long scripted run on each vector target, and fails unless every hash is the pinned one.
// A change that is meant to alter results must pin the new hash.

#include <cinttypes>
#include <cstdio>
#include <vector>

#include "cotween/cotween.hpp"
#include "cotween/skeleton.hpp"
#include "math/lane_target.hpp"

namespace {

using namespace cotween;

constexpr std::uint64_t pinned_hash = 0x5e3ed779a079ebf7;

/// Draws inside braces run from left to right. Those in a call's arguments have no fixed order, so there are none.
class Script {
 public:
  std::uint64_t run() {
    curves();
    tweens();
    smoothers();
    crossfade();
    return hash_;
  }

 private:
  std::uint32_t draw(std::uint32_t limit) {
    state_ = state_ * 6364136223846793005U + 1442695040888963407U;
    return static_cast<std::uint32_t>(state_ >> 33U) % limit;
  }
  float number(float low, float high) {
    return low + (high - low) * (static_cast<float>(draw(1U << 24U)) / (1U << 24U));
  }
  Vec3 point() { return {number(-50, 50), number(-50, 50), number(-50, 50)}; }
  Quat turn() { return Quat::from_rotation_vector(point() / 20.0f); }

  /// FNV-1a.
  template <class T>
  void add(const T& value) {
    const auto* const bytes = reinterpret_cast<const unsigned char*>(&value);
    for (std::size_t i = 0; i < sizeof value; ++i) hash_ = (hash_ ^ bytes[i]) * 0x100000001b3U;
  }
  void add_each(const auto& values) {
    for (const auto& value : values) add(value);
  }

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

  TweenOptions options() {
    return {.ease = all_eases[draw(ease_count)],
            .delay = draw(4) == 0 ? number(0, 0.3f) : 0,
            .cycles = draw(5) == 0 ? 3 : 1,
            .repeat = static_cast<Repeat>(draw(3)),
            .time_base = static_cast<TimeBase>(draw(2)),
            .keep_velocity = draw(5) == 0};
  }

  template <class T>
  void disturb(Scheduler& scheduler, T& value, const T& goal) {
    const float duration = number(0.05f, 2);
    switch (draw(8)) {
      case 0: retarget(scheduler, value, goal); break;
      case 1: reverse_tween(scheduler, value); break;
      case 2: scheduler.start(race(tween(value, goal, duration, options()), delay(0.4))); break;
      default: scheduler.start(tween(value, goal, duration, options()));
    }
  }

  void tweens() {
    std::vector<float> floats(600);
    std::vector<Vec3> points(100);
    std::array<Quat, 10> turns{};
    std::array<double, 10> wides{};
    std::array<Vec2, 2> offsets{};
    Scheduler scheduler;
    scheduler.set_time_scale(0.8);
    for (std::size_t frame = 0; frame < 600; ++frame) {
      for (int i = 0; i < 20; ++i) {
        float& value = floats[draw(600)];
        disturb(scheduler, value, number(-100, 100));
      }
      disturb(scheduler, points[frame % points.size()], point());
      disturb(scheduler, turns[frame % turns.size()], turn());
      disturb(scheduler, wides[frame % wides.size()], static_cast<double>(number(-1, 1)) / 3);
      if (frame % 23 == 0) scheduler.start(shake(offsets[0], {3, 4}, 0.6));
      if (frame % 31 == 0) scheduler.start(punch(offsets[1], {3, 4}, 0.6));
      scheduler.tick(number(0.002f, 0.05f));
      add_each(floats);
      add_each(points);
      add_each(turns);
      add_each(wides);
      add_each(offsets);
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

  std::uint64_t state_ = 1;
  std::uint64_t hash_ = 0xcbf29ce484222325U;
};

}  // namespace

int main() {
  bool all_equal = true;
  for (const detail::LaneTarget target : detail::all_lane_targets) {
    if (!detail::use_lane_target(target)) continue;
    const std::uint64_t hash = Script{}.run();
    std::printf("%-9s 0x%016" PRIx64 "%s\n", std::string{detail::lane_target_name(target)}.c_str(), hash,
                hash == pinned_hash ? "" : "  is not the pinned hash");
    all_equal = all_equal && hash == pinned_hash;
  }
  return all_equal ? 0 : 1;
}
