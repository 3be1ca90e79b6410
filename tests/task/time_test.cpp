#include <algorithm>
#include <cmath>
#include <limits>
#include <random>

#include "support/world.hpp"

namespace cotween {
namespace {

using Time = test::World;
constexpr double week = 7 * 24 * 3600.0;

TEST_F(Time, StartRunsTheJobUpToItsFirstSuspension) {
  const Handle job = scheduler.start([&]() -> Task<> {
    log += "a";
    co_await next_frame();
    log += "b";
  });
  EXPECT_EQ(log, "a");
  EXPECT_EQ(scheduler.live(), 1U);
  scheduler.tick(0.1);
  EXPECT_EQ(log, "ab");
  EXPECT_FALSE(scheduler.running(job));
  EXPECT_EQ(scheduler.live(), 0U);
}

TEST_F(Time, PhasesRunInOrderWithinOneFrame) {
  scheduler.start(then(next(Phase::end_of_frame), "e"));
  scheduler.start(then(next(Phase::late), "l"));
  scheduler.start(then(next(Phase::update), "u"));
  scheduler.start([&]() -> Task<> {
    for (;;) {
      const float dt = co_await next(Phase::fixed);
      EXPECT_EQ(dt, 0.02f);
      EXPECT_EQ(delta_time(), 0.02f);
      log += "f";
    }
  });
  scheduler.tick(0.05);
  EXPECT_EQ(log, "ffule");
  scheduler.tick(0.01);
  EXPECT_EQ(log, "ffulef");
}

TEST_F(Time, FloatTicksOfTheFixedStepGiveOneStepInEveryFrame) {
  int steps = 0;
  scheduler.start([&]() -> Task<> {
    for (;; ++steps) co_await next(Phase::fixed);
  });
  for (int frame = 1; frame <= 500; ++frame) {
    scheduler.tick(0.02f);
    ASSERT_EQ(steps, frame);
  }
  scheduler.tick(week);
  EXPECT_EQ(steps, 600);
  expect_one_diagnostic("more than 100 fixed steps");
  scheduler.tick(0.02);
  EXPECT_EQ(steps, 601);
}

TEST_F(Time, NextFrameMeansALaterFrameEvenInsideOne) {
  ASSERT_TRUE(scheduler.advance(0.1));
  scheduler.start(then(next_frame(), "n"));
  scheduler.start(then(next(Phase::update), "u"));
  scheduler.run(Phase::update);
  EXPECT_EQ(log, "u");
  scheduler.run(Phase::update);
  expect_one_diagnostic("call advance first");
  scheduler.tick(0.1);
  EXPECT_EQ(log, "un");
}

TEST_F(Time, DeadlinesEndInOrderOfTimeAndThenFrameWaitsInOrderOfWaiting) {
  scheduler.set_time_scale(2);
  scheduler.start(then(next_frame(), "1"));
  scheduler.start(then(delay(0.5), "b"));
  scheduler.start(then(delay(0.375, TimeBase::real), "e"));
  scheduler.start(then(delay(0.25, TimeBase::real), "c"));
  scheduler.start(then(next_frame(), "2"));
  scheduler.start(then(delay(0.5), "d"));
  scheduler.start(then(delay(0.25), "a"));
  scheduler.tick(1);
  EXPECT_EQ(log, "abcde12");
}

TEST_F(Time, ACrowdOfDeadlinesEndsInOrderHoweverManyTie) {
  for (const unsigned moments : {2U, 9U, 50U, 1000U}) {
    std::mt19937 random{moments};
    std::vector<std::pair<double, int>> ended;
    std::vector<float> values(600);
    const auto note_end = [](auto wait, double length, int number, auto* ends) -> Task<> {
      co_await std::move(wait);
      ends->emplace_back(length, number);
    };
    for (int number = 0; float& value : values) {
      const double length = static_cast<double>(1 + random() % moments) / 1024;
      scheduler.start(random() % 2 == 0 ? note_end(delay(length), length, number, &ended)
                                        : note_end(tween(value, 1, length), length, number, &ended));
      ++number;
    }
    scheduler.tick(1);
    EXPECT_EQ(ended.size(), values.size());
    EXPECT_TRUE(std::ranges::is_sorted(ended)) << moments;
  }
}

TEST_F(Time, ALoopOfDelaysKeepsItsPaceAtAnyFrameRate) {
  for (const int rate : {30, 60, 144}) {
    Scheduler own;
    int rounds = 0;
    own.start([&]() -> Task<> {
      for (;; ++rounds) co_await delay(0.1);
    });
    for (int frame = 0; frame < 60.05 * rate; ++frame) own.tick(1.0 / rate);
    EXPECT_EQ(rounds, 600) << rate;
  }
}

TEST_F(Time, LeftoverCarriesThroughNestingCombinatorsHandlesAndTimeBases) {
  scheduler.set_time_scale(0.5);
  const auto story = [&]() -> Task<> {
    co_await then(delay(0.125), "a");                      // 0.25 real
    co_await all(delay(0.125), delay(0.0625));             // 0.5
    co_await race(delay(1), delay(0.25, TimeBase::real));  // 0.75
    co_await scheduler.start(delay(0.125));                // 1
    co_await delay(0.125);                                 // 1.25
    log += "z";
  };
  scheduler.start(story);
  scheduler.tick(1.24);
  EXPECT_EQ(log, "a");
  scheduler.tick(0.01);
  EXPECT_EQ(log, "az");
}

TEST_F(Time, FrameWaitsClearTheLeftover) {
  scheduler.start([&]() -> Task<> {
    co_await delay(0.1);
    co_await next(Phase::late);
    co_await delay(0.1);
    log += "a";
  });
  scheduler.tick(1);
  scheduler.tick(0.09);
  EXPECT_EQ(log, "");
  scheduler.tick(0.01);
  EXPECT_EQ(log, "a");
}

TEST_F(Time, LoopsOfEmptyOrTinyDelaysNeverHangATick) {
  int empty = 0;
  int tiny = 0;
  scheduler.start([&]() -> Task<> {
    for (;; ++empty) co_await delay(0);
  });
  scheduler.start([&]() -> Task<> {
    for (;; ++tiny) co_await scheduler.start(delay(1e-9));
  });
  for (int frame = 1; frame <= 3; ++frame) {
    scheduler.tick(0.016);
    EXPECT_EQ(empty, frame);
    EXPECT_EQ(tiny, 1000 * frame);
    expect_one_diagnostic("caught up 1000 times");
  }
}

TEST_F(Time, ALoopOnJobsThatNeverRunDoesNotHangATick) {
  auto scope = std::make_unique<Scope>(scheduler);
  Slot orphan{*scope};
  scope.reset();
  const Handle job = scheduler.start([&]() -> Task<> {
    for (;;) co_await orphan.restart(delay(1));
  });
  expect_one_diagnostic("check the outcome");
  scheduler.tick(0.1);
  expect_one_diagnostic("check the outcome");
  EXPECT_TRUE(scheduler.stop(job));
}

TEST_F(Time, FloatRoundingCostsNoFrameEvenAfterAWeek) {
  for (const double uptime : {0.0, week}) {
    scheduler.tick(uptime);
    const Handle job = scheduler.start(delay(0.1f));
    ticks(4, static_cast<double>(0.02f));
    EXPECT_TRUE(scheduler.running(job));
    scheduler.tick(0.02f);
    EXPECT_FALSE(scheduler.running(job));
  }
}

TEST_F(Time, TheSlackIsAMillionthAndUnderATenthOfAMillisecond) {
  const Handle brief = scheduler.start(delay(1));
  scheduler.tick(1 - 2e-6);
  EXPECT_TRUE(scheduler.running(brief));
  const Handle slow = scheduler.start(delay(1000));
  scheduler.tick(1000 - 2e-4);
  EXPECT_TRUE(scheduler.running(slow));
  scheduler.tick(1.5e-4);
  EXPECT_FALSE(scheduler.running(slow));
}

TEST_F(Time, ScaleAndLimitApplyToGameTimeOnly) {
  scheduler.set_max_dt(0.25);
  scheduler.set_time_scale(2);
  scheduler.start(then(delay(0.6), "game"));
  scheduler.start(then(delay(1, TimeBase::real), "real"));
  scheduler.tick(1s);
  EXPECT_EQ(log, "real");
  EXPECT_EQ(scheduler.time(), 0.5);
  EXPECT_EQ(scheduler.delta_time(), 0.5f);
  EXPECT_EQ(scheduler.real_time(), 1);
  EXPECT_EQ(scheduler.frame(), 1U);
}

TEST_F(Time, SpeedsMultiplyAndApplyFromTheMomentTheyAreSet) {
  Scope scope{scheduler};
  float seen = 0;
  const Handle job = scope.start([&]() -> Task<> {
    co_await delay(4);
    seen = co_await next_frame();
  });
  scheduler.tick(1);
  scope.set_speed(2);
  scheduler.set_speed(job, 3);
  scheduler.tick(0.49);
  scheduler.tick(0.01);
  EXPECT_EQ(seen, 0);
  scheduler.tick(0.25);
  EXPECT_EQ(seen, 1.5f);
}

TEST_F(Time, APausedJobKeepsItsTimeAndItsPlaceInLine) {
  Scope scope{scheduler};
  const Handle job = scope.start(all(then(delay(1, TimeBase::real), "d"), then(next_frame(), "p")));
  scope.pause();
  scheduler.pause(job);
  scheduler.tick(5);
  scope.resume();
  scheduler.tick(5);
  EXPECT_TRUE(scheduler.paused(job));
  scheduler.start(then(next_frame(), "q"));
  scheduler.resume(job);
  scheduler.tick(0.99);
  EXPECT_EQ(log, "pq");
  scheduler.tick(0.01);
  EXPECT_EQ(log, "pqd");
}

TEST_F(Time, UntilIsFreeWhenTrueAndPolledOtherwise) {
  bool open = true;
  scheduler.start(then(until([&] { return open; }), "a"));
  open = false;
  scheduler.start(then(until([&] { return open; }), "b"));
  ticks(3, 0.1);
  EXPECT_EQ(log, "a");
  open = true;
  scheduler.tick(0.1);
  EXPECT_EQ(log, "ab");
}

TEST_F(Time, BadNumbersChangeNothingAndNameTheCallThePlaceAndTheFix) {
  const Handle job = scheduler.start(delay(1));
  for (const double bad : {-0.5, std::nan(""), std::numeric_limits<double>::infinity()}) {
    scheduler.tick(bad);
    expect_one_diagnostic("time_test.cpp:" + std::to_string(__LINE__ - 1) + ": tick: dt is");
    scheduler.set_speed(job, bad);
    expect_one_diagnostic("set_speed");
    scheduler.set_time_scale(bad);
    expect_one_diagnostic("zero or more");
    scheduler.set_fixed_dt(bad);
    expect_one_diagnostic("above zero");
    scheduler.start(note_outcome(scheduler.start(then(delay(bad), "never"))));
    expect_one_diagnostic("delay: the duration is");
  }
  EXPECT_EQ(log, "failed failed failed ");
  EXPECT_EQ(scheduler.frame(), 0U);
  scheduler.tick(0.99);
  EXPECT_TRUE(scheduler.running(job));
  scheduler.tick(0.01);
  EXPECT_FALSE(scheduler.running(job));
}

TEST_F(Time, TickInsideATaskAndDeltaTimeOutsideOneAreRefused) {
  scheduler.start([&]() -> Task<> {
    scheduler.tick(1);
    co_return;
  });
  expect_one_diagnostic("inside one of this scheduler's jobs");
  EXPECT_EQ(scheduler.time(), 0);
  EXPECT_EQ(delta_time(), 0);
  expect_one_diagnostic("no task is running");
}

}  // namespace
}  // namespace cotween
