#include <cmath>

#include "support/world.hpp"

namespace cotween {
namespace {

struct Replace : test::World {
  /// The velocity over the next 0.1 ms.
  double measure_velocity() {
    const double before = x;
    scheduler.tick(1e-4);
    return (x - before) / 1e-4;
  }

  float x = 0;
  Vec2 pos;
};

TEST_F(Replace, TheNewerTweenStartsFromWhereTheOlderWas) {
  x = 1;
  scheduler.start(tween(x, 2.0f, 0.5));
  scheduler.tick(0.1);
  scheduler.start(tween(x, 1.0f, 0.1));
  scheduler.tick(0.05);
  EXPECT_FLOAT_EQ(x, 1.1f);
  for (int i = 0; i < 10; ++i) {
    scheduler.tick(0.05);
    EXPECT_EQ(x, 1);
  }
}

TEST_F(Replace, WaitersHearOfItWithNoTickBetween) {
  scheduler.start(note_outcome(scheduler.start(tween(x, 1.0f, 1))));
  scheduler.start(note_outcome(scheduler.start(tween(x, 0.0f, 1))));
  scheduler.tick(1);
  EXPECT_EQ(log, "replaced completed ");
  EXPECT_EQ(x, 0);
}

TEST_F(Replace, APartAndItsWholeOverlapButNeighboursDoNot) {
  const Handle across = scheduler.start(tween(pos.x, 1.0f, 1));
  const Handle up = scheduler.start(tween(pos.y, 1.0f, 1));
  scheduler.pause(up);
  EXPECT_EQ(scheduler.live(), 2U);
  const Handle whole = scheduler.start(tween(pos, {2, 2}, 1));
  EXPECT_FALSE(scheduler.running(across) || scheduler.running(up));
  scheduler.start(tween(pos.y, 1.0f, 1));
  EXPECT_FALSE(scheduler.running(whole));

  std::array<std::uint8_t, 4> bytes{};
  for (std::uint8_t& byte : bytes) scheduler.start(tween(byte, 255, 1));
  EXPECT_EQ(scheduler.live(), 5U);
  scheduler.stop_all();
}

TEST_F(Replace, EveryOverlapIsFoundAtEveryAlignment) {
  std::array<Vec3, 40> row{};
  for (Vec3& value : row) scheduler.start(tween(value, {1, 1, 1}, 1));
  for (Vec3& value : row) scheduler.start(tween(value.z, 2.0f, 1));
  EXPECT_EQ(scheduler.live(), row.size());
  scheduler.tick(1);
  EXPECT_THAT(row, ::testing::Each(Vec3{0, 0, 2}));
}

TEST_F(Replace, EndsTheWholeJobSoItsNextStepCannotFightBack) {
  scheduler.start(note_outcome(scheduler.start(guarded(then(all(tween(x, 1.0f, 1), delay(5)), "never"), "gone "))));
  scheduler.start(tween(x, 7.0f, 1));
  EXPECT_EQ(log, "gone ");
  scheduler.tick(9);
  EXPECT_EQ(log, "gone replaced ");
}

TEST_F(Replace, WithinOneJobOnlyTheOlderTweenEnds) {
  scheduler.start(then(all(then(tween(x, 100.0f, 1), "older "), tween(x, 0.0f, 1, {.delay = 0.5})), "both"));
  ticks(4, 0.25);
  EXPECT_EQ(x, 25);
  ticks(2, 0.25);
  EXPECT_EQ(log, "older both");
}

TEST_F(Replace, TasksThatFightOverAValueDoNotHangATick) {
  int rounds = 0;
  const auto fight = [&]() -> Task<> {
    for (;; ++rounds) co_await scheduler.start(tween(x, 1.0f, 1));
  };
  scheduler.start(fight);
  scheduler.start(fight);
  ticks(10, 0.1);
  EXPECT_EQ(rounds, 10);
}

TEST_F(Replace, PartWayThroughAFrameGivesTheSameValueAtAnyRate) {
  for (const int rate : {1, 7, 60}) {
    x = 0;
    scheduler.start(tween(x, 100.0f, 1));
    scheduler.start(tween(x, 0.0f, 1.4, {.delay = 0.3}));
    ticks(rate, 1.0 / rate);
    EXPECT_NEAR(x, 15, 1e-4) << rate;
    scheduler.stop_all();
  }
}

TEST_F(Replace, BeforeTheUpdatePhaseLosesNoFrameAndKeepsAnAssignedValue) {
  Slot slot{scheduler};
  slot.restart(tween(x, 100.0f, 1));
  ASSERT_TRUE(scheduler.advance(0.25));
  slot.restart(tween(x, 0.0f, 1));
  scheduler.run(Phase::update);
  EXPECT_EQ(x, 25);
  ASSERT_TRUE(scheduler.advance(0.25));
  x = 80;
  slot.restart(tween(x, 0.0f, 1));
  scheduler.run(Phase::update);
  EXPECT_EQ(x, 80);
}

TEST_F(Replace, KeepVelocityHasNoKinkForAnyEasingAndEndsOnTime) {
  for (const Ease curve : all_eases) {
    x = -1;
    scheduler.start(tween(x, 1.0f, 1));
    scheduler.tick(0.5);
    const Handle job = scheduler.start(tween(x, -1.0f, 1, {.ease = curve, .keep_velocity = true}));
    EXPECT_NEAR(measure_velocity(), 2, 0.01) << ease_name(curve);
    scheduler.tick(0.99);
    EXPECT_TRUE(scheduler.running(job));
    scheduler.tick(0.0099);
    EXPECT_EQ(x, -1);
  }
}

TEST_F(Replace, KeepVelocityWorksThroughASlotARaceAndAChangeOfSpeed) {
  const TweenOptions keep{.ease = Ease::in_out_quad, .keep_velocity = true};
  Scope scope{scheduler};
  Slot slot{scope};
  x = -1;
  slot.restart(then(tween(x, 1.0f, 1), ""));
  scheduler.tick(0.5);
  scope.set_speed(3);
  slot.restart([&]() -> Task<> {
    co_await race(tween(x, 0.0f, 300, keep), delay(3e-4));
    co_await tween(x, 0.0f, 3, keep);
  });
  // It coasts towards the first goal, which is 1 away, so its velocity is 6 / (1 + 6 t)^2.
  EXPECT_NEAR(measure_velocity(), 6 / std::pow(1 + 6 * 0.5e-4, 2), 0.005);
  EXPECT_NEAR(measure_velocity(), 6 / std::pow(1 + 6 * 1.5e-4, 2), 0.005);
}

TEST_F(Replace, KeepVelocityWithNothingToReplaceIsAPlainTween) {
  scheduler.start(tween(x, 100.0f, 1, {.keep_velocity = true}));
  scheduler.tick(0.25);
  EXPECT_EQ(x, 25);
}

TEST_F(Replace, RetargetOnEveryFrameNeverJumpsAndEndsOnTime) {
  EXPECT_FALSE(retarget(scheduler, x, 1.0f));
  scheduler.start(tween(x, 100.0f, 1));
  scheduler.tick(0.5);
  for (int frame = 1; frame <= 10; ++frame) {
    EXPECT_TRUE(retarget(scheduler, x, 200.0f));
    scheduler.tick(0.05);
    EXPECT_NEAR(x, 50 + 15 * frame, 1e-4);
  }
  EXPECT_EQ(x, 200);
  EXPECT_EQ(scheduler.live(), 0U);
}

TEST_F(Replace, RetargetIsContinuousWhereAnEasingPassesItsGoal) {
  for (const Ease curve : all_eases) {
    x = 0;
    scheduler.start(tween(x, 1.0f, 1, {.ease = curve}));
    for (int step = 1; step < 20; ++step) {
      scheduler.tick(0.05);
      const float before = x;
      retarget(scheduler, x, static_cast<float>(step % 3));
      scheduler.tick(0);
      ASSERT_NEAR(x, before, 1e-5) << ease_name(curve);
    }
    scheduler.tick(0.05);
    EXPECT_EQ(x, 1);
  }
}

TEST_F(Replace, RetargetingToTheSameGoalChangesNoBit) {
  float untouched = 0;
  scheduler.start(tween(x, 3.3f, 1, {.ease = Ease::out_elastic}));
  scheduler.start(tween(untouched, 3.3f, 1, {.ease = Ease::out_elastic}));
  for (int frame = 0; frame < 59; ++frame) {
    scheduler.tick(1.0 / 60);
    EXPECT_TRUE(retarget(scheduler, x, 3.3f));
    ASSERT_EQ(x, untouched);
  }
  scheduler.stop_all();
}

TEST_F(Replace, RetargetMovesLaterCyclesAndPartsOfAValue) {
  scheduler.start(tween(x, 100.0f, 1, {.cycles = 3, .repeat = Repeat::yoyo}));
  scheduler.start(tween(pos, {30, 30}, 3));
  scheduler.tick(1.5);
  EXPECT_TRUE(retarget(scheduler, x, 200.0f));
  EXPECT_TRUE(retarget(scheduler, pos.y, 0.0f));
  EXPECT_FALSE(retarget(scheduler, x, std::nanf("")));
  expect_one_diagnostic("retarget: the goal is NaN");
  scheduler.tick(0.25);
  EXPECT_FLOAT_EQ(x, 25);
  scheduler.tick(0.75);
  EXPECT_FLOAT_EQ(x, 100);
  EXPECT_FLOAT_EQ(pos.x, 25);
  EXPECT_FLOAT_EQ(pos.y, 5);
}

TEST_F(Replace, RetargetTurnsAnAngleTheShortWayFromWhereItIs) {
  Angle heading;
  scheduler.start(tween(heading, Angle::from_degrees(170), 1));
  scheduler.tick(0.5);
  retarget(scheduler, heading, Angle::from_degrees(-170));
  scheduler.tick(0.25);
  EXPECT_NEAR(heading.degrees(), (85 + 190) / 2.0, 1e-3);
  scheduler.stop_all();
}

TEST(FirstTween, IsSetBackWhenItBeginsAndLosesARaceInsideOneFrame) {
  float x = 0;
  Scheduler scheduler;
  scheduler.start([&]() -> Task<> {
    co_await delay(0.25);
    co_await race(tween(x, 100.0f, 1), delay(0.25));
  });
  scheduler.tick(1);
  EXPECT_EQ(x, 25);
}

}  // namespace
}  // namespace cotween
