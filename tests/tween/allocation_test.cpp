#include "support/allocation_counter.hpp"
#include "support/world.hpp"

namespace cotween {
namespace {

struct Warm : test::World {
  void SetUp() override {
    if (!detail::frames_are_pooled()) GTEST_SKIP() << "the frame pool is bypassed under AddressSanitizer";
  }

  /// How often `round` allocates once it has run a few times.
  static std::size_t allocations_of(int rounds, const std::function<void()>& round) {
    for (int i = 0; i < 20; ++i) round();
    const std::size_t before = test::allocation_count;
    for (int i = 0; i < rounds; ++i) round();
    return test::allocation_count - before;
  }

  float x = 0;
  Vec3 pos;
  Quat facing;
};

TEST_F(Warm, AStopWithNoTickLeavesNothingBehind) {
  const auto round = [&] {
    Scope scope{scheduler};
    scope.start(then(delay(1e5), ""));
    scope.start(then(next_frame(), ""));
    scope.start(tween(x, 1.0f, 1));
    scope.start(tween(x, 1.0f, 1, {.cycles = 2}));
  };
  EXPECT_EQ(allocations_of(20'000, round), 0U);
}

TEST_F(Warm, StartingSteeringAndEndingDoNotAllocate) {
  Slot slot{scheduler};
  Event<> event;
  float goal = 0;
  const auto round = [&] {
    goal += 1;
    const Handle job = slot.restart(
        [&]() -> Task<> {
          co_await race(tween(x, goal, 1, {.keep_velocity = true}), delay(0.1), event);
          co_await all(tween(pos, {goal, 0, 0}, 0.5), tween(facing, Quat{1, 0, 0, 0}, 0.1), next(Phase::late));
        },
        "a name too long for a short string");
    scheduler.start(then(job, ""));
    ticks(3, 0.05);
    retarget(scheduler, pos, {0, goal, 0});
    scheduler.pause(job);
    scheduler.tick(0.05);
    scheduler.resume(job);
    scheduler.tick(0.05);
  };
  EXPECT_EQ(allocations_of(200, round), 0U);
}

TEST_F(Warm, CyclesSettersAndShakesDoNotAllocate) {
  std::array<float, 64> crowd{};
  double wide = 0;
  const auto round = [&] {
    for (float& value : crowd)
      scheduler.start(tween(value, 1.0f, 0.02 + 0.001 * static_cast<double>(&crowd.back() + 1 - &value)));
    const Handle job = scheduler.start(tween_with([&](double value) { wide = value; }, 0.0, 1.0, 0.1, {.cycles = 2}));
    scheduler.start(shake(pos, {1, 1, 1}, 0.3));
    scheduler.start(tween(x, 1.0f, 0.1, {.ease = CubicBezier{0.4f, 0, 0.2f, 1}, .delay = 0.05}));
    scheduler.tick(0.1);
    retarget(scheduler, job, 2, {.min_time_left = 0.15});
    ticks(2, 0.1);
  };
  EXPECT_EQ(allocations_of(100, round), 0U);
  scheduler.stop_all();
}

TEST_F(Warm, ALargeSchedulerGivesItsMemoryBackAsItIsDestroyed) {
  std::vector<double> values(5000);
  const auto allocations_for_a_new_one = [&] {
    const std::size_t before = test::allocation_count;
    Scheduler large;
    for (double& value : values) large.start(tween(value, 1.0, 1));
    return test::allocation_count - before;
  };
  allocations_for_a_new_one();
  EXPECT_GT(allocations_for_a_new_one(), 4500U);
}

}  // namespace
}  // namespace cotween
