#include <cmath>

#include "support/world.hpp"

namespace cotween {
namespace {

struct Retarget : test::World {
  ~Retarget() override { scheduler.stop_all(); }

  /// The degrees that `wheel` turns forwards, and back, until its tween ends.
  std::pair<double, double> turning_of(const Angle& wheel) {
    std::pair<double, double> turned;
    while (is_tweening(scheduler, wheel)) {
      const Angle before = wheel;
      scheduler.tick(1.0 / 60);
      const double step = to_degrees(shortest_turn(before.radians, wheel.radians));
      (step > 0 ? turned.first : turned.second) += std::abs(step);
    }
    return turned;
  }

  float x = 0;
};

TEST_F(Retarget, GoesAlongWhatIsLeftOfTheCurveOrSpreadsTheChangeEvenly) {
  for (const Ease curve : all_eases) {
    x = 0;
    scheduler.start(tween(x, 100.0f, 1, {.ease = curve}));
    scheduler.tick(0.05);
    const float then = ease(curve, 0.05f);
    retarget(scheduler, x, 30.0f);
    for (int step = 2; step <= 20; ++step) {
      scheduler.tick(0.05);
      const float phase = static_cast<float>(step) / 20;
      const float along = 100 * then + (30 - 100 * then) * (ease(curve, phase) - then) / (1 - then);
      const float even = 100 * ease(curve, phase) - 70 * (phase - 0.05f) / 0.95f;
      ASSERT_NEAR(x, curve < Ease::in_back ? along : even, 1e-3) << ease_name(curve);
    }
    EXPECT_EQ(x, 30);
  }
}

TEST_F(Retarget, WithAlmostNoCurveLeftSpreadsTheChangeEvenly) {
  scheduler.start(tween(x, 100.0f, 1, {.ease = Ease::out_quint}));
  scheduler.tick(0.9);
  retarget(scheduler, x, 0.0f);
  scheduler.tick(0.05);
  EXPECT_NEAR(x, 50, 1e-2);
}

TEST_F(Retarget, ARotationKeepsItsWholeTurns) {
  Angle wheel;
  Quat drum;
  scheduler.start(tween_by(wheel, 5 * full_turn, 4, {.ease = Ease::out_cubic}));
  scheduler.start(tween_by(drum, {0, 0, 5 * full_turn}, 4, {.ease = Ease::out_cubic}));
  ticks(12, 1.0 / 60);
  retarget(scheduler, wheel, Angle::from_degrees(1));
  retarget(scheduler, drum, Quat::from_axis_angle({0, 0, 1}, to_radians(1)));
  ticks(20, 1.0 / 60);
  EXPECT_NEAR(angle_between(drum, Quat::from_axis_angle({0, 0, 1}, wheel.radians)), 0, 1e-4);
  const double done = 1800 * (1 - std::pow(0.95, 3));
  const double by_now = done + (1801 - done) * (1 - std::pow((1 - 32 / 240.0) / 0.95, 3));
  const auto [forwards, back] = turning_of(wheel);
  EXPECT_NEAR(by_now + forwards, 1801, 0.01);
  EXPECT_LT(back, 0.001);
}

TEST_F(Retarget, AReversedSpinUnwindsItsTurns) {
  Angle wheel;
  scheduler.start(tween_by(wheel, 4 * full_turn, 4));
  scheduler.tick(1);
  retarget(scheduler, wheel, Angle::from_degrees(30));
  scheduler.tick(1);
  reverse_tween(scheduler, wheel);
  EXPECT_NEAR(turning_of(wheel).second, 730, 0.01);
}

TEST_F(Retarget, ATweenAtSpeedKeepsItsSpeed) {
  const Handle job = scheduler.start(tween_at_speed(x, 10.0f, 10, {.cycles = 2, .repeat = Repeat::yoyo}));
  scheduler.tick(0.9);
  retarget(scheduler, x, 100.0f);
  scheduler.tick(1.1);
  EXPECT_NEAR(x, 20, 1e-3);
  retarget(scheduler, x, 40.0f);
  scheduler.tick(1);
  EXPECT_NEAR(x, 30, 1e-3);
  scheduler.tick(2);
  EXPECT_NEAR(x, 30, 1e-3);
  scheduler.tick(2.99);
  EXPECT_TRUE(scheduler.running(job));
  scheduler.tick(0.011);
  EXPECT_FALSE(scheduler.running(job));
}

TEST_F(Retarget, ATweenAtSpeedCanChaseAGoalThatRunsAwayAndThenTurnBack) {
  scheduler.start(tween_at_speed(x, 1.0f, 10));
  for (int frame = 1; frame <= 6000; ++frame) {
    scheduler.tick(0.01);
    ASSERT_NEAR(x, 0.1 * frame, 1e-3 + 2e-5 * frame);
    retarget(scheduler, x, x + 1);
  }
  reverse_tween(scheduler, x);
  scheduler.tick(10);
  EXPECT_NEAR(x, 500, 0.2);
}

TEST_F(Retarget, AReversedTweenCompletesOnTheNewGoal) {
  for (const Repeat repeat : {Repeat::restart, Repeat::yoyo, Repeat::incremental}) {
    for (const int cycles : {1, 3}) {
      x = 0;
      const Handle job = scheduler.start(tween(x, 100.0f, 1, {.cycles = cycles, .repeat = repeat}));
      scheduler.tick(cycles - 0.5);
      reverse_tween(scheduler, x);
      scheduler.tick(0.1);
      const float before = x;
      EXPECT_TRUE(retarget(scheduler, x, 200.0f));
      scheduler.tick(0);
      EXPECT_NEAR(x, before, 1e-4);
      scheduler.tick(cycles - 0.6);
      EXPECT_EQ(x, 200);
      EXPECT_FALSE(scheduler.running(job));
    }
  }
}

TEST_F(Retarget, ASeekUsesThePlainCurveToTheNewGoal) {
  scheduler.start(tween(x, 100.0f, 1, {.ease = Ease::in_quad}));
  scheduler.tick(0.5);
  retarget(scheduler, x, 200.0f);
  seek_tween(scheduler, x, 0.75f);
  EXPECT_EQ(x, 112.5f);
}

TEST_F(Retarget, ALeastTimeLeftPutsOffTheEndOfThisCycleOnly) {
  const Handle job = scheduler.start(tween(x, 100.0f, 1, {.cycles = 2}));
  scheduler.tick(0.5);
  retarget(scheduler, x, 150.0f, {.min_time_left = 0.25});
  scheduler.tick(0.499);
  EXPECT_NEAR(x, 149.8, 1e-3);
  retarget(scheduler, job, 249.8, {.min_time_left = 0.25});
  scheduler.tick(0.125);
  EXPECT_NEAR(x, 199.8, 2e-3);
  scheduler.tick(0.625);
  EXPECT_NEAR(x, 124.9, 1e-3);
  scheduler.tick(0.5);
  EXPECT_FALSE(scheduler.running(job));

  scheduler.start(tween(x, 0.0f, 1));
  EXPECT_FALSE(retarget(scheduler, x, 1.0f, {.min_time_left = -1}));
  expect_one_diagnostic("retarget: min_time_left is -1 s");
}

TEST_F(Retarget, AnyNumberServesANumberAndOtherTypesAreReported) {
  double wide = 0;
  int whole = 0;
  const Handle single = scheduler.start(tween(x, 1.0f, 1));
  const Handle both = scheduler.start(all(tween(wide, 1.0, 1), tween(whole, 1, 1, {.delay = 0.5})));
  EXPECT_TRUE(retarget(scheduler, single, 200));
  EXPECT_TRUE(retarget(scheduler, both, 6.6f));
  EXPECT_TRUE(retarget(scheduler, both, 3.0));
  EXPECT_FALSE(retarget(scheduler, single, Vec2{1, 2}));
  expect_one_diagnostic("retarget: the goal fits none of the tweens");
  EXPECT_FALSE(retarget(scheduler, scheduler.start(delay(1)), Vec2{1, 2}));
  scheduler.tick(2);
  EXPECT_EQ(x, 200);
  EXPECT_EQ(wide, 3);
  EXPECT_EQ(whole, 7);
}

TEST_F(Retarget, BeforeTheUpdatePhaseCannotFlingALoserOfThatFrame) {
  scheduler.start(race(tween(x, 1.0f, 1, {.ease = Ease::out_back}), delay(0.5)));
  scheduler.advance(0.999);
  retarget(scheduler, x, 100.0f);
  scheduler.run(Phase::update);
  EXPECT_NEAR(x, 1, 0.11);
}

}  // namespace
}  // namespace cotween
