#include "cotween/animated.hpp"
#include "support/world.hpp"

namespace cotween {
namespace {

struct NextWake : test::World {
  /// -1 for never.
  double wake() const { return scheduler.next_wake().value_or(-1).count(); }

  float x = 0;
  Event<> event;
};

TEST_F(NextWake, IsTheRealTimeUntilTheFirstDeadline) {
  EXPECT_EQ(wake(), -1);
  scheduler.start(event);
  EXPECT_EQ(wake(), -1);
  const Handle job = scheduler.start(tween(x, 1.0f, 1, {.delay = 9}));
  scheduler.tick(1);
  EXPECT_EQ(wake(), 8);
  scheduler.set_time_scale(2);
  scheduler.set_speed(job, 2);
  EXPECT_EQ(wake(), 2);
  scheduler.set_max_dt(0.5);
  EXPECT_EQ(wake(), 0.5);
  scheduler.start(delay(3, TimeBase::real));
  scheduler.pause(job);
  EXPECT_EQ(wake(), 3);
  scheduler.resume(job);
  scheduler.set_time_scale(0);
  EXPECT_EQ(wake(), 3);
}

TEST_F(NextWake, IsZeroWhileAnythingMovesOrPollsUnlessItIsPausedOrItsClockStands) {
  const auto check = [&](auto job, double at_scale_zero) {
    const Handle handle = scheduler.start(std::move(job));
    EXPECT_EQ(wake(), 0);
    scheduler.set_time_scale(0);
    EXPECT_EQ(wake(), at_scale_zero);
    scheduler.set_time_scale(1);
    scheduler.pause(handle);
    EXPECT_EQ(wake(), -1);
    scheduler.tick(0.1);
    scheduler.resume(handle);
    EXPECT_EQ(wake(), 0);
    scheduler.stop(handle);
    EXPECT_EQ(wake(), -1);
  };
  check(tween(x, 1.0f, 1), -1);
  check(tween_with([](float) {}, 0.0f, 1.0f, 1), -1);
  check(tween(x, 1.0f, 1, {.time_base = TimeBase::real}), 0);
  check(next_frame(), 0);
  check(next(Phase::late), 0);
  check(until([] { return false; }), 0);
}

TEST_F(NextWake, IsZeroWhileAnythingIsDueToResume) {
  const auto expect_one_frame = [&] {
    EXPECT_EQ(wake(), 0);
    scheduler.tick(0);
    EXPECT_EQ(wake(), -1);
    EXPECT_EQ(scheduler.live(), 0U);
  };
  scheduler.start(event);
  event.emit();
  expect_one_frame();
  scheduler.mailbox().post([] {});
  expect_one_frame();
  const Handle job = scheduler.start(delay(1));
  scheduler.start(job);
  scheduler.stop(job);
  expect_one_frame();
  Animated<float> value;
  scheduler.start(tween(value, 1.0f, 1));
  value = 2;
  expect_one_frame();
}

TEST_F(NextWake, AFixedWaitNeedsAFrameAtItsStep) {
  scheduler.set_fixed_dt(0.5);
  scheduler.tick(0.125);
  scheduler.start(next(Phase::fixed));
  EXPECT_EQ(wake(), 0.375);
}

TEST_F(NextWake, TickingByItWastesNoFrame) {
  const auto story = [&]() -> Task<> {
    for (int i = 0; i < 50; ++i)
      co_await delay(0.1f * static_cast<float>(i + 1), i % 2 == 0 ? TimeBase::game : TimeBase::real);
  };
  scheduler.set_time_scale(0.7);
  scheduler.start(story);
  while (const std::optional<Seconds> dt = scheduler.next_wake()) scheduler.tick(*dt);
  EXPECT_EQ(scheduler.frame(), 50U);
  EXPECT_EQ(scheduler.live(), 0U);
}

}  // namespace
}  // namespace cotween
