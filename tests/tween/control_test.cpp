#include <cmath>
#include <stdexcept>

#include "support/world.hpp"

namespace cotween {
namespace {

struct Control : test::World {
  float x = 0;
  Vec2 offset;
};

TEST_F(Control, ReverseSurvivesAPause) {
  const Handle job = scheduler.start(tween(x, 100.0f, 1));
  scheduler.tick(0.7);
  EXPECT_TRUE(reverse_tween(scheduler, x));
  scheduler.tick(0.3);
  scheduler.pause(job);
  EXPECT_TRUE(reverse_tween(scheduler, job));
  scheduler.resume(job);
  scheduler.tick(0.1);
  EXPECT_FLOAT_EQ(x, 50);
}

TEST_F(Control, AReversedTweenCompletesExactlyAtItsStartEvenAfterARetarget) {
  x = 0.1f;
  scheduler.start(then(tween(x, 100.1f, 1), "done"));
  scheduler.tick(0.25);
  retarget(scheduler, x, 250.1f);
  scheduler.tick(0.25);
  EXPECT_FLOAT_EQ(x, 100.1f);
  reverse_tween(scheduler, x);
  scheduler.tick(0.25);
  EXPECT_FLOAT_EQ(x, 50.1f);
  scheduler.tick(0.25);
  EXPECT_EQ(x, 0.1f);
  EXPECT_EQ(log, "done");
}

TEST_F(Control, ATweenThatIsReversedAtItsStartStaysThereThroughAPause) {
  const Handle job = scheduler.start(tween(x, 100.0f, 1));
  reverse_tween(scheduler, x);
  scheduler.pause(job);
  scheduler.tick(0.25);
  scheduler.resume(job);
  scheduler.tick(0.25);
  EXPECT_EQ(x, 0);
  EXPECT_FALSE(scheduler.running(job));
}

TEST_F(Control, FinishWritesTheEndAndLetsTheTaskGoOn) {
  scheduler.start(then(tween(x, 100.0f, 9), "next"));
  EXPECT_TRUE(finish_tween(scheduler, x));
  EXPECT_EQ(x, 100);
  EXPECT_FALSE(finish_tween(scheduler, x));
  scheduler.tick(0);
  EXPECT_EQ(log, "next");

  const Handle delayed = scheduler.start(tween(x, 5.0f, 1, {.delay = 9}));
  EXPECT_TRUE(finish_tween(scheduler, delayed));
  EXPECT_EQ(x, 5);
  EXPECT_FALSE(scheduler.running(delayed));

  scheduler.start(tween(x, 9.0f, 1, {.cycles = endless, .repeat = Repeat::yoyo}));
  scheduler.tick(1.25);
  finish_tween(scheduler, x);
  EXPECT_EQ(x, 5);
}

TEST_F(Control, SeekWritesAtOnceAndMovesTheDeadline) {
  const Handle job = scheduler.start(tween(x, 100.0f, 1, {.ease = Ease::in_quad, .cycles = 2}));
  EXPECT_TRUE(seek_tween(scheduler, x, 0.75f));
  EXPECT_EQ(x, 25);
  scheduler.tick(0.25);
  EXPECT_EQ(tween_progress(scheduler, job), 0.875f);
  EXPECT_FALSE(seek_tween(scheduler, x, std::nanf("")));
  expect_one_diagnostic("seek_tween");
  scheduler.tick(0.25);
  EXPECT_FALSE(is_tweening(scheduler, x));
  EXPECT_EQ(tween_progress(scheduler, x), std::nullopt);
}

TEST_F(Control, StopTweenStopsTheJobOfEachTweenOnAValue) {
  scheduler.start(guarded(tween(offset.x, 1.0f, 1), "x"));
  scheduler.start(guarded(tween(offset.y, 1.0f, 1), "y"));
  EXPECT_TRUE(stop_tween(scheduler, offset));
  EXPECT_EQ(log, "xy");
  EXPECT_FALSE(stop_tween(scheduler, offset));
}

TEST_F(Control, RelativeTweensReadTheirStartLateAndSpinWholeTurns) {
  Angle wheel;
  scheduler.start(tween_by(x, 10.0f, 1, {.delay = 1}));
  scheduler.start(tween_by(wheel, 2 * full_turn, 8));
  x = 5;
  scheduler.tick(1.5);
  EXPECT_EQ(x, 10);
  EXPECT_NEAR(wheel.degrees(), 135, 1e-3);
  scheduler.stop_all();
}

TEST_F(Control, ATweenAtSpeedLastsItsDistanceOverItsSpeed) {
  const Handle job = scheduler.start(tween_at_speed(offset, {30, 40}, 25));
  scheduler.tick(1);
  EXPECT_EQ(offset, (Vec2{15, 20}));
  scheduler.tick(1);
  EXPECT_FALSE(scheduler.running(job));
}

TEST_F(Control, CustomEasingsApply) {
  std::array<float, 3> values{};
  scheduler.start(tween(values[0], 100.0f, 1, {.ease = Steps{4}}));
  scheduler.start(tween(values[1], 100.0f, 1, {.ease = [](float t) { return t * t; }}));
  scheduler.start(tween(values[2], 100.0f, 1, {.ease = CubicBezier{0.25f, 0.25f, 0.75f, 0.75f}}));
  scheduler.tick(0.6);
  EXPECT_THAT(values, ::testing::Pointwise(::testing::FloatNear(1e-3f), {50.0f, 36.0f, 60.0f}));
  scheduler.stop_all();
}

TEST_F(Control, VelocityHandsOverInBothDirections) {
  EXPECT_EQ(tween_velocity(scheduler, x), 0);
  const Handle job = scheduler.start(tween(offset, {100, -10}, 2, {.ease = Ease::in_quad}));
  scheduler.tick(0.5);
  EXPECT_EQ(tween_velocity(scheduler, offset), (Vec2{25, -2.5f}));
  scheduler.set_speed(job, 2);
  EXPECT_EQ(tween_velocity(scheduler, offset.y), -5);

  double wide = 0;
  scheduler.start(tween(wide, 1.0, 1, {.ease = Ease::out_cubic}).with_velocity(-8));
  EXPECT_EQ(tween_velocity(scheduler, wide), -8);
  scheduler.tick(0.3);
  const double claimed = tween_velocity(scheduler, wide);
  const double before = wide;
  scheduler.tick(1e-3);
  EXPECT_NEAR((wide - before) / 1e-3, claimed, 0.03);
  scheduler.stop_all();
}

TEST_F(Control, ASetterGetsEachValueAndCanBeRetargetedByHandle) {
  std::vector<int> seen{10};
  const Handle job = scheduler.start(tween_with([&] { return seen.back(); }, [&](int v) { seen.push_back(v); }, 50, 1));
  ticks(2, 0.25);
  EXPECT_TRUE(retarget(scheduler, job, 10));
  ticks(2, 0.25);
  seen.erase(std::unique(seen.begin(), seen.end()), seen.end());
  EXPECT_THAT(seen, ::testing::ElementsAre(10, 20, 30, 20, 10));
}

TEST_F(Control, ASetterMayStopItsOwnJobOrThrow) {
  Handle self;
  const auto stopper = [&](float value) {
    if (value > 0) scheduler.stop(self);
    x = value;
  };
  self = scheduler.start(guarded(tween_with(stopper, 0.0f, 4.0f, 1), "stopped "));
  scheduler.start([&]() -> Task<> {
    try {
      co_await tween_with(
          [](float value) {
            if (value > 1) throw std::range_error{"too far"};
          },
          0.0f, 4.0f, 1);
    } catch (const std::range_error& error) {
      log += error.what();
    }
  });
  ticks(2, 0.25);
  EXPECT_EQ(x, 1);
  EXPECT_EQ(log, "stopped too far");
}

TEST_F(Control, APunchPeaksAtItsStrengthSwingsBackAndEndsAtZero) {
  scheduler.start(punch(x, 8.0f, 1));
  scheduler.tick(0.125);
  EXPECT_FLOAT_EQ(x, 8);
  scheduler.tick(0.25);
  EXPECT_LT(x, -1);
  scheduler.tick(0.625);
  EXPECT_EQ(x, 0);
}

TEST_F(Control, AShakeIsSeededBoundedAndEndsAtZero) {
  Vec2 same;
  Vec2 other;
  scheduler.start(shake(offset, {2, 5}, 1, {.frequency = 30, .seed = 1}));
  scheduler.start(shake(same, {2, 5}, 1, {.frequency = 30, .seed = 1}));
  scheduler.start(shake(other, {2, 5}, 1, {.frequency = 30, .seed = 2}));
  float furthest = 0;
  float apart = 0;
  for (int frame = 0; frame < 30; ++frame) {
    scheduler.tick(1.0 / 30);
    ASSERT_EQ(offset, same);
    ASSERT_TRUE(std::abs(offset.x) <= 2 && std::abs(offset.y) <= 5);
    furthest = std::max(furthest, std::abs(offset.y));
    apart = std::max(apart, length(offset - other));
  }
  EXPECT_GT(furthest, 1);
  EXPECT_GT(apart, 1);
  EXPECT_EQ(offset, Vec2{});
}

TEST_F(Control, RetriggeringNeverJumpsOrBuildsUpAndStoppingGivesZero) {
  Slot slot{scheduler};
  for (int frame = 0; frame < 200; ++frame) {
    const float before = x;
    if (frame % 2 == 0) {
      slot.restart(punch(x, 8.0f, 0.5));
    } else {
      scheduler.start(shake(x, 8.0f, 0.5));
    }
    ASSERT_EQ(x, before);
    scheduler.tick(0.02);
    ASSERT_LE(std::abs(x), 8);
  }
  EXPECT_NE(x, 0);
  scheduler.stop_all();
  EXPECT_EQ(x, 0);

  slot.restart(race(punch(x, 8.0f, 1), delay(0.1)));
  scheduler.tick(0.2);
  EXPECT_EQ(x, 0);
}

}  // namespace
}  // namespace cotween
