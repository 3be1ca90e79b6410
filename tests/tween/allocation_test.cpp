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

}  // namespace
}  // namespace cotween
