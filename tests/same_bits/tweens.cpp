#include <array>
#include <vector>

#include "cotween/cotween.hpp"
#include "script.hpp"

namespace same_bits {
namespace {

using namespace cotween;

constexpr std::uint64_t pinned_hash = 0x15b64b1e18992358;

class Tweens : Script {
 public:
  std::uint64_t run() {
    tweens();
    return hash();
  }

 private:
  TweenOptions options() {
    const Easing curve = all_eases[draw(ease_count)];
    return {.ease = draw(8) == 0 ? CubicBezier{number(0, 1), number(-0.5f, 1), number(0, 1), number(0, 1.5f)} : curve,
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
      case 3: scheduler.set_speed(scheduler.start(tween(value, goal, duration, options())), 0.7); break;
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
};

}  // namespace

Part tweens_part() {
  return {.name = "tweens", .pinned_hash = pinned_hash, .run = [] { return Tweens{}.run(); }};
}

}  // namespace same_bits
