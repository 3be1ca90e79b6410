#include <cmath>

#include "support/world.hpp"

namespace cotween {
namespace {

struct TweenTime : test::World {
  float x = 0;
  float y = 0;
};

static_assert(detail::Packed<float> && detail::Packed<Vec2> && detail::Packed<Color> && !detail::Packed<Quat>);
static_assert(std::is_trivially_copyable_v<TweenOptions>);

TEST_F(TweenTime, FollowsEveryEasingAndEndsExactly) {
  std::array<Vec3, ease_count> values{};
  std::array<int, ease_count> counts{};
  for (std::size_t i = 0; i < ease_count; ++i) {
    values[i] = {1, 2, 3};
    scheduler.start(tween(values[i], {0.1f, 12, -7}, 1, {.ease = all_eases[i]}));
    scheduler.start(tween(counts[i], -500, 1, {.ease = all_eases[i]}));
  }
  for (int frame = 1; frame < 16; ++frame) {
    scheduler.tick(1.0 / 16);
    for (std::size_t i = 0; i < ease_count; ++i) {
      const float blend = ease(all_eases[i], static_cast<float>(frame) / 16);
      ASSERT_EQ(values[i].y, 2 + 10 * blend) << ease_name(all_eases[i]);
      ASSERT_EQ(values[i].z, 3 - 10 * blend);
      ASSERT_NEAR(counts[i], -500 * blend, 0.5001);
    }
  }
  scheduler.tick(1.0 / 16);
  EXPECT_THAT(values, ::testing::Each(Vec3{0.1f, 12, -7}));
  EXPECT_THAT(counts, ::testing::Each(-500));
  EXPECT_EQ(scheduler.live(), 0U);
}

TEST_F(TweenTime, ThousandsOfTweensKeepTheirOwnValuesWhileOthersStop) {
  std::vector<float> values(2000);
  std::vector<Handle> jobs;
  jobs.reserve(values.size());
  for (std::size_t i = 0; i < values.size(); ++i) {
    jobs.push_back(scheduler.start(tween(values[i], static_cast<float>(4 * i), 1)));
  }
  scheduler.tick(0.25);
  for (std::size_t i = 0; i < values.size(); i += 3) scheduler.stop(jobs[i]);
  scheduler.tick(0.25);
  for (std::size_t i = 0; i < values.size(); ++i) ASSERT_EQ(values[i], i % 3 == 0 ? i : 2 * i);
}

TEST_F(TweenTime, ADelayedTweenHoldsNothingAndReadsItsStartWhenItBegins) {
  scheduler.start(tween(x, 20.0f, 1, {.delay = 2}));
  scheduler.start(note_outcome(scheduler.start(tween(x, 10.0f, 1))));
  scheduler.tick(2.5);
  EXPECT_EQ(x, 15);
  EXPECT_EQ(log, "completed ");
}

TEST_F(TweenTime, ADelayedTweenOfNoDurationSetsItsValueOnTime) {
  const Handle job = scheduler.start(tween(x, 1.0f, 0, {.delay = 2}));
  ticks(3, 0.5);
  EXPECT_EQ(x, 0);
  scheduler.tick(0.5);
  EXPECT_EQ(x, 1);
  EXPECT_FALSE(scheduler.running(job));
}

TEST_F(TweenTime, ATweenOfNoLengthWritesAtOnceAndResumesInTheNextFrame) {
  scheduler.start(then(tween(x, 1.0f, 0), "a"));
  const Handle forever = scheduler.start(tween(y, 2.0f, 0, {.cycles = endless}));
  EXPECT_EQ(x, 1);
  EXPECT_EQ(log, "");
  scheduler.tick(0.1);
  EXPECT_EQ(log, "a");
  EXPECT_EQ(y, 2);
  EXPECT_TRUE(scheduler.running(forever));
}

TEST_F(TweenTime, OneLongTickPlaysASequenceInOrder) {
  x = 0.2f;
  scheduler.set_time_scale(15);
  scheduler.start([&]() -> Task<> {
    co_await tween(x, 1.2f, 0.2);
    y = x;
    co_await tween(x, 1.0f, 0.1);
  });
  scheduler.tick(1.0 / 30);
  EXPECT_EQ(y, 1.2f);
  EXPECT_EQ(x, 1);
  EXPECT_EQ(scheduler.live(), 0U);
}

TEST_F(TweenTime, AHundredShortTweensLoseNoTime) {
  scheduler.start([&]() -> Task<> {
    for (int i = 1; i <= 100; ++i) co_await tween(x, static_cast<float>(i), 0.018);
  });
  for (int frame = 1; frame <= 112; ++frame) {
    scheduler.tick(0.016);
    ASSERT_NEAR(x, frame * 0.016 / 0.018, 1e-4);
  }
  EXPECT_EQ(scheduler.live(), 1U);
  scheduler.tick(0.016);
  EXPECT_EQ(scheduler.live(), 0U);
}

TEST_F(TweenTime, ALoopOfTinyTweensIsCutOffWithADiagnostic) {
  int rounds = 0;
  scheduler.start([&]() -> Task<> {
    for (;; ++rounds) co_await tween_by(x, 1.0f, 1e-9);
  });
  scheduler.tick(1);
  EXPECT_EQ(rounds, 1000);
  expect_one_diagnostic("tween_by: the task caught up");
}

TEST_F(TweenTime, ATweenThatLosesARaceIsLeftAtThatMoment) {
  for (const int rate : {1, 7, 60}) {
    double wide = x = 0;
    scheduler.start(race(all(tween(x, 100.0f, 1), tween(wide, 100.0, 1)), delay(0.3)));
    ticks(rate, 1.0 / rate);
    EXPECT_FLOAT_EQ(x, 30) << rate;
    EXPECT_NEAR(wide, 30, 1e-12) << rate;
  }
}

TEST_F(TweenTime, CyclesRestartReturnOrGoOn) {
  float z = 0;
  scheduler.start(tween(x, 100.0f, 1, {.cycles = 3, .repeat = Repeat::yoyo}));
  scheduler.start(tween(y, 100.0f, 1, {.cycles = 3, .repeat = Repeat::incremental}));
  scheduler.start(tween(z, 100.0f, 1, {.cycles = 3}));
  for (const auto& [time, yoyo, restart] :
       {std::array{0.99, 99.0, 99.0}, {1, 100, 0}, {1.01, 99, 1}, {2, 0, 0}, {2.2, 20, 20}, {3, 100, 100}}) {
    scheduler.tick(time - scheduler.time());
    EXPECT_NEAR(x, yoyo, 1e-4) << time;
    EXPECT_NEAR(y, 100 * time, 1e-4) << time;
    EXPECT_NEAR(z, restart, 1e-4) << time;
  }
  EXPECT_EQ(scheduler.live(), 0U);
}

TEST_F(TweenTime, AnEvenYoyoEndsExactlyWhereItBeganAndAnEndlessOneKeepsTimeForAWeek) {
  scheduler.start(tween(x, 45.0f, 0.3, {.ease = Ease::out_back, .cycles = 4, .repeat = Repeat::yoyo}).from(-170.1f));
  EXPECT_EQ(x, -170.1f);
  scheduler.start(tween(y, 100.0f, 1, {.cycles = endless, .repeat = Repeat::yoyo}));
  scheduler.tick(7 * 24 * 3600 + 1.25);
  EXPECT_EQ(x, -170.1f);
  EXPECT_FLOAT_EQ(y, 75);
}

TEST_F(TweenTime, PauseSpeedAndRealTimeApply) {
  scheduler.set_time_scale(0);
  const Handle job = scheduler.start(tween(x, 100.0f, 1, {.time_base = TimeBase::real}));
  scheduler.start(tween(y, 100.0f, 1));
  scheduler.tick(0.25);
  scheduler.pause(job);
  x = -1;
  scheduler.tick(3);
  EXPECT_EQ(x, -1);
  scheduler.set_speed(job, 2);
  scheduler.resume(job);
  scheduler.tick(0.25);
  EXPECT_EQ(x, 75);
  scheduler.tick(0.125);
  EXPECT_FALSE(scheduler.running(job));
  EXPECT_EQ(y, 0);
}

TEST_F(TweenTime, APauseInsideAFrameHoldsTheValueOfThatMoment) {
  const Handle job = scheduler.start(tween(x, 100.0f, 1));
  scheduler.start([&]() -> Task<> {
    co_await delay(0.25);
    scheduler.pause(job);
    y = x;
    co_await delay(1);
    scheduler.resume(job);
  });
  scheduler.tick(1.5);
  EXPECT_EQ(y, 25);
  EXPECT_EQ(x, 50);
}

TEST_F(TweenTime, AStoppedTweenNeverWritesAgain) {
  const Handle job = scheduler.start(tween(x, 100.0f, 1));
  scheduler.tick(0.3);
  scheduler.stop(job);
  x = -5;
  scheduler.tick(0.1);
  EXPECT_EQ(x, -5);
}

TEST_F(TweenTime, ATaskThatStopsItselfDoesNotDisturbATweenThatEndsWithIt) {
  Handle self;
  self = scheduler.start([&]() -> Task<> {
    co_await tween(x, 10.0f, 1);
    scheduler.stop(self);
  });
  scheduler.start(tween(y, 10.0f, 1));
  scheduler.tick(1);
  EXPECT_EQ(x + y, 20);
  EXPECT_EQ(scheduler.live(), 0U);
}

TEST_F(TweenTime, BadArgumentsFailTheJobAndHarmNoOtherTween) {
  const float nan = std::nanf("");
  scheduler.start(tween(x, 100.0f, 1));
  const std::vector<std::pair<Tween<float>, std::string>> faults{
      {tween(x, 1.0f, -0.5), "tween: the duration is -0.5 s; pass zero or more. The tween was not started."},
      {tween(x, 1.0f, 1, {.delay = nan}), "the delay is NaN"},
      {tween(x, nan, 1), "a value is NaN"},
      {tween(x, 1.0f, 1).from(nan), "a value is NaN"},
      {tween(x, 1.0f, 1).with_velocity(nan), "a value is NaN"},
      {tween_by(x, INFINITY, 1), "tween_by: a value is NaN or infinite"},
      {tween(x, 1.0f, 1, {.cycles = 0}), "cycles is 0"},
      {tween(x, 1.0f, 1, {.ease = Steps{0}}), "too few steps"},
      {tween_at_speed(x, 1.0f, 0), "the speed is 0"}};
  for (const auto& [fault, message] : faults) {
    log.clear();
    scheduler.start(note_outcome(scheduler.start(fault)));
    EXPECT_EQ(log, "failed ");
    expect_one_diagnostic(message);
  }
  scheduler.tick(nan);
  expect_one_diagnostic("tick");
  scheduler.tick(0.5);
  EXPECT_EQ(x, 50);
}

TEST_F(TweenTime, AValueThatIsNotFiniteRecovers) {
  x = std::nanf("");
  scheduler.start(tween(x, 3.0f, 1));
  scheduler.tick(0.5);
  EXPECT_EQ(x, 3);
}

TEST_F(TweenTime, APauseInsideTheFrameAtWhoseEndItBeganDoesNotMoveItsStart) {
  Handle job;
  scheduler.start([&]() -> Task<> {
    co_await delay(0.25);
    scheduler.pause(job);
    scheduler.resume(job);
  });
  scheduler.advance(1);
  job = scheduler.start(tween(x, 100.0f, 1));
  scheduler.run(Phase::update);
  EXPECT_EQ(x, 0);
  scheduler.tick(0.5);
  EXPECT_EQ(x, 50);
}

TEST_F(TweenTime, ALoserIsSetBackEvenIfItsSpeedChangedBeforeTheUpdatePhase) {
  const Handle job = scheduler.start(race(tween(x, 100.0f, 2), delay(0.5)));
  scheduler.advance(1);
  scheduler.set_speed(job, 2);
  scheduler.run(Phase::update);
  EXPECT_EQ(x, 25);
}

}  // namespace
}  // namespace cotween
