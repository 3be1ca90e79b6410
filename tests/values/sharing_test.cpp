#include <cmath>

#include "cotween/springs.hpp"
#include "support/world.hpp"

namespace cotween {
namespace {

struct Sharing : test::World {
  ~Sharing() override { scheduler.stop_all(); }

  template <class Job>
  Task<> note(Job job) {
    const Outcome outcome = co_await std::move(job);
    log += std::string{to_string(outcome)} + ' ';
  }

  float x = 0;
};

TEST_F(Sharing, AValueIsItsBasePlusItsLayersOnEveryEasing) {
  for (const Ease curve : all_eases) {
    Vec2 point{1, 1};
    Vec2 base = point;
    double wide = 1;
    float kick = 0;
    Vec2 noise{};
    const TweenOptions eased{.ease = curve};
    scheduler.start(all(punch(point.y, 2.0f, 0.6).additive(), shake(point, {1, 3}, 0.4).additive(),
                        punch(wide, 2, 0.6).additive()));
    scheduler.start(all(tween(point, {5, 9}, 1, eased), tween(wide, 9, 1, eased)));
    scheduler.start(all(tween(base, {5, 9}, 1, eased), punch(kick, 2.0f, 0.6), shake(noise, {1, 3}, 0.4)));
    for (int frame = 1; frame <= 20; ++frame) {
      scheduler.tick(0.05);
      ASSERT_NEAR(length(point - (base + noise + Vec2{0, kick})), 0, 1e-5) << ease_name(curve);
      ASSERT_NEAR(wide, base.y + kick, 1e-5);
      ASSERT_TRUE(frame < 13 || point == base);
    }
    ASSERT_EQ(scheduler.live(), 0U);
  }
}

TEST_F(Sharing, AShakeLeavesTheBaseBitForBitAndTheProgramMayAddToIt) {
  x = 0.1f;
  int whole = 7;
  const Handle job = scheduler.start(all(shake(x, 1000.0f, 1).additive(), shake(whole, 50, 1).additive()));
  ticks(7, 0.03);
  EXPECT_NE(x, 0.1f);
  whole += 5;
  ticks(2, 0.03);
  scheduler.stop(job);
  EXPECT_EQ(x, 0.1f);
  EXPECT_EQ(whole, 12);

  scheduler.start(punch(x, 1.0f, 1).additive());
  for (int frame = 0; frame < 10; ++frame) {
    x += 2;
    scheduler.tick(0.1);
  }
  EXPECT_NEAR(x, 20.1, 1e-4);
}

TEST_F(Sharing, ALayerThatEndsLeavesWhatItAddedAndTheBaseGoesOnToItsGoal) {
  float sprung = 0;
  Angle angle{};
  scheduler.start(all(tween(x, 100.0f, 1), spring_to(sprung, 1.0f, Damp{0.5f}), tween(angle, {1}, 1)));
  scheduler.start(all(tween_by(x, 10.0f, 0.5).additive(), tween_by(sprung, 10.0f, 0.5).additive()));
  const Handle endless_one = scheduler.start(tween_by(angle, 0.2f, 1).additive());
  scheduler.tick(0.5);
  scheduler.stop(endless_one);
  EXPECT_FLOAT_EQ(x, 60);
  EXPECT_NEAR(sprung, 11 - 3 * std::exp(-2), 1e-5);
  scheduler.tick(0.25);
  EXPECT_FLOAT_EQ(x, 80);
  EXPECT_NEAR(angle.radians, 0.8, 1e-6);
  scheduler.tick(9);
  EXPECT_EQ(x + sprung + angle.radians, 102);
}

TEST_F(Sharing, WhatALayerAddedOutlastsItsSchedulerThoughAnotherIsPausedMeanwhile) {
  {
    Handle other;
    Scheduler own;
    own.start([&]() -> Task<> {
      const Defer pause_other{[&] { own.pause(other); }};
      co_await tween_by(x, 8, 1).additive();
    });
    other = own.start(tween_by(x, 64, 1).additive());
    own.tick(0.5);
    ASSERT_EQ(x, 36);
  }
  EXPECT_EQ(x, 36);
}

TEST_F(Sharing, RotationsCompose) {
  Quat q{};
  scheduler.start(tween(q, Quat::from_axis_angle({1, 0, 0}, 1), 1));
  scheduler.start(tween_by(q, {0, 2, 0}, 2).additive());
  scheduler.tick(0.5);
  EXPECT_NEAR(angle_between(q, Quat::from_axis_angle({0, 1, 0}, 0.5f) * Quat::from_axis_angle({1, 0, 0}, 0.5f)), 0,
              1e-5);
  scheduler.tick(2);
  EXPECT_NEAR(angle_between(q, Quat::from_axis_angle({0, 1, 0}, 2) * Quat::from_axis_angle({1, 0, 0}, 1)), 0, 1e-5);
}

TEST_F(Sharing, ARestartedLayerDoesNotJumpAndOnlyStopReachesIt) {
  x = 5;
  Slot slot{scheduler};
  slot.restart(punch(x, 8.0f, 1).additive());
  scheduler.tick(0.125);
  slot.restart(punch(x, 8.0f, 1).additive().locked());
  EXPECT_FLOAT_EQ(x, 13);
  EXPECT_THAT(to_string(scheduler.jobs()[0]), ::testing::HasSubstr("locked additive punch"));
  EXPECT_FALSE(retarget(scheduler, x, 1.0f));
  EXPECT_TRUE(stop_tween(scheduler, x));
  EXPECT_EQ(x, 5);
}

TEST_F(Sharing, APlainShakeOnAValueThatIsNotZeroIsReported) {
  x = 5;
  scheduler.start(shake(x, 1.0f, 1));
  expect_one_diagnostic("add .additive()");
  scheduler.tick(0.01);
  scheduler.start(punch(x, 1.0f, 1));
}

TEST_F(Sharing, OrContinueEndsTheAnimationAlone) {
  auto value = std::make_unique<Animated<float>>();
  scheduler.start([&]() -> Task<> {
    for (int round = 0; round < 3; ++round) co_await note(tween(x, 1.0f, 1).or_continue());
    co_await note(spring_to(*value, 1).or_continue());
    co_await note(tween(x, 2.0f, 0).or_continue());
  });
  scheduler.start(tween(x, 0.0f, 0));
  EXPECT_EQ(log, "");
  scheduler.tick(0.1);
  stop_tween(scheduler, x);
  ticks(2, 1);
  value.reset();
  ticks(2, 0.1);
  EXPECT_EQ(log, "replaced stopped completed stopped completed ");
}

TEST_F(Sharing, ADialogSurvivesAHoverOnAnyFrame) {
  for (int frame = 0; frame < 40; ++frame) {
    std::vector<float> scales(3);
    log.clear();
    const auto pop = [](float& scale) { return tween(scale, 1.0f, 0.2, {.ease = Ease::out_back}).or_continue(); };
    scheduler.start(then(all(tween(x, 1.0f, 0.3).from(0), stagger(scales, 0.05, pop)), "asked"));
    ticks(frame, 0.01);
    scheduler.start(tween(scales[1], 1.1f, 0.1));
    ticks(50, 0.01);
    EXPECT_THAT(log, testing::HasSubstr("asked")) << frame;
    EXPECT_EQ(x, 1);
    EXPECT_EQ(scales[2], 1);
  }
}

TEST_F(Sharing, AScopeCanMakeThatTheRule) {
  Scope scope{scheduler};
  scope.set_when_replaced(WhenReplaced::continue_job);
  scope.start(then(all(tween(x, 1.0f, 1), delay(0.5)), "went on"));
  scheduler.start(tween(x, 0.0f, 1));
  scheduler.tick(0.5);
  EXPECT_EQ(log, "went on");
}

TEST_F(Sharing, ALockedAnimationTurnsNewerOnesAway) {
  Vec2 point{};
  scheduler.start(tween(point.x, 8.0f, 1));
  const Handle holder = scheduler.start(tween(point.y, 8.0f, 1).locked());
  scheduler.pause(holder);
  scheduler.start(note_outcome(scheduler.start(tween(point, {}, 1).from({9, 9}))));
  scheduler.start(note(spring_to(point.y, 0.0f).or_continue()));
  scheduler.resume(holder);
  scheduler.tick(0.5);
  EXPECT_EQ(point, (Vec2{4, 4}));
  EXPECT_EQ(log, "replaced replaced ");
  EXPECT_TRUE(scheduler.stop(holder));
}

TEST_F(Sharing, SettersWithEqualKeysReplaceEachOtherKeepVelocityAndCanBeSteered) {
  const auto get = [&] { return x; };
  const auto set = [&](float value) { x = value; };
  const TweenKey key{&log};
  const Handle older = scheduler.start(tween_with(get, set, 100.0f, 1).with_key(key));
  const Handle apart = scheduler.start(tween_with([](float) {}, 0.0f, 1.0f, 9).with_key(TweenKey{0}));
  scheduler.tick(0.5);
  scheduler.start(tween_with(get, set, 0.0f, 1, {.keep_velocity = true}).with_key(key));
  EXPECT_FALSE(scheduler.running(older));
  EXPECT_FLOAT_EQ(tween_velocity<float>(scheduler, key), 100);
  EXPECT_TRUE(retarget(scheduler, key, 7));
  EXPECT_TRUE(finish_tween(scheduler, key));
  EXPECT_EQ(x, 7);
  EXPECT_TRUE(scheduler.running(apart));
}

TEST_F(Sharing, DelayedTweensCanBeStoppedByTheirValue) {
  scheduler.start(tween(x, 1.0f, 1, {.delay = 1}));
  scheduler.start(tween_by(x, 1.0f, 1, {.delay = 2}).additive());
  EXPECT_FALSE(stop_tween(scheduler, x));
  EXPECT_TRUE(stop_tween_and_delayed(scheduler, x));
  EXPECT_EQ(scheduler.live(), 0U);
}

TEST_F(Sharing, ASpinnerThatIsTurnedRoundSpinsOn) {
  Angle wheel{};
  scheduler.start(tween_by(wheel, full_turn, 4, {.cycles = endless}));
  scheduler.start(tween_by(x, 10.0f, 1, {.cycles = endless, .repeat = Repeat::incremental}));
  scheduler.tick(2.5);
  EXPECT_TRUE(turn_endless_tween(scheduler, wheel) && turn_endless_tween(scheduler, x));
  scheduler.tick(3.25);
  EXPECT_NEAR(wheel.degrees(), -67.5, 1e-3);
  EXPECT_NEAR(x, -7.5, 1e-4);
  scheduler.start(tween(x, 0.0f, 1));
  EXPECT_FALSE(turn_endless_tween(scheduler, x));
}

TEST_F(Sharing, ASlotKeepsItsPauseAndSpeedThroughRestarts) {
  Slot slot{scheduler};
  slot.set_speed(2);
  slot.pause();
  slot.restart(tween(x, 100.0f, 1));
  scheduler.tick(1);
  slot.resume();
  scheduler.tick(0.25);
  EXPECT_EQ(x, 50);
  slot.restart(tween(x, 0.0f, 1));
  scheduler.tick(0.25);
  EXPECT_EQ(x, 25);
}

}  // namespace
}  // namespace cotween
