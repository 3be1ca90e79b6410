#include <array>
#include <vector>

#include "cotween/springs.hpp"
#include "script.hpp"

namespace same_bits {
namespace {

using namespace cotween;

class Values : Script {
 public:
  std::uint64_t run() {
    std::vector<float> floats(100);
    std::vector<Animated<Vec3>> points(20);
    std::array<Quat, 5> turns{};
    Scheduler scheduler;
    for (std::size_t frame = 0; frame < 400; ++frame) {
      for (int i = 0; i < 3; ++i) disturb(scheduler, floats[draw(100)]);
      const Vec3 goal = point();
      scheduler.start(spring_to(points[frame % points.size()], goal, any_spring()));
      scheduler.start(punch(points[draw(20)], {1, 2, 3}, 0.3).additive());
      if (frame % 7 == 0) points.emplace_back();
      const Quat facing = turn();
      scheduler.start(spring_to(turns[frame % turns.size()], facing, any_spring()));
      scheduler.tick(number(0.002f, 0.05f));
      add_each(floats);
      add_each(std::vector<Vec3>(points.begin(), points.end()));
      add_each(turns);
    }
    return hash();
  }

 private:
  Spring any_spring() { return {number(20, 400), number(2, 50)}; }

  void disturb(Scheduler& scheduler, float& value) {
    const float goal = number(-100, 100);
    const Spring law = any_spring();
    const auto moving = [&scheduler, goal] { return goal * static_cast<float>(scheduler.time()); };
    switch (draw(6)) {
      case 0: retarget(scheduler, value, goal); break;
      case 1: scheduler.start(fling(value, goal * 8, {.min = -100, .max = 100, .spring = law})); break;
      case 2: scheduler.start(follow(value, moving, law)); break;
      case 3: scheduler.start(tween_by(value, goal, 0.4, {.ease = Ease::out_sine}).additive()); break;
      case 4: scheduler.start(tween(value, goal, 0.6, {.keep_velocity = true})); break;
      default: scheduler.start(spring_to(value, goal, law));
    }
  }
};

}  // namespace

Part values_part() {
  return {.name = "values", .pinned_hash = 0xe7011f65b583a639, .run = [] { return Values{}.run(); }};
}

}  // namespace same_bits
