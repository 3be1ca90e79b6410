#include <cmath>
#include <thread>
#include <vector>

#include "unity/script.hpp"

namespace cotween::unity {
namespace {

using Clocks = LoopTest;
using testing::ElementsAre;
using testing::FloatEq;

TEST_F(Clocks, HaveUnitysDefaults) {
  once_in("Start", [this] {
    EXPECT_EQ(Time::fixedDeltaTime(), 0.02f);
    EXPECT_EQ(Time::maximumDeltaTime(), 1.0f / 3);
    EXPECT_EQ(Time::timeScale(), 1);
    note("checked");
  });
  frames(1);
  EXPECT_EQ(log, "checked@1");
}

TEST_F(Clocks, AFixedStepHasItsOwnTimeAndDelta) {
  std::vector<float> seen;
  const auto read = [&seen] {
    seen.insert(seen.end(), {Time::time(), Time::deltaTime(), Time::inFixedTimeStep() ? 1.0f : 0.0f});
  };
  script.hooks["FixedUpdate"] = script.hooks["Update"] = [&read](Script&) { read(); };
  script.StartCoroutine([&read]() -> IEnumerator {
    co_await WaitForFixedUpdate();
    read();
  });
  loop.frame(0.05);
  EXPECT_EQ(seen, (std::vector<float>{0.02f, 0.02f, 1, 0.02f, 0.02f, 1, 0.04f, 0.02f, 1, 0.05f, 0.05f, 0}));
}

TEST_F(Clocks, AFrameAsLongAsTheFixedStepHasExactlyOne) {
  int steps = 0;
  script.hooks["FixedUpdate"] = [&steps](Script&) { ++steps; };
  script.hooks["Update"] = [&steps](Script&) { EXPECT_EQ(steps, Time::frameCount()); };
  frames(500, 0.02f);
}

TEST_F(Clocks, TheMaximumDeltaAndTheScaleApplyToGameTimeOnly) {
  std::vector<float> seen;
  once_in("Start", [] { Time::setTimeScale(0.6); });
  script.hooks["Update"] = [&seen](Script&) {
    seen.insert(seen.end(), {Time::deltaTime(), Time::time(), Time::unscaledDeltaTime(), Time::realtimeSinceStartup()});
  };
  loop.frame(0.1);
  loop.frame(2);
  EXPECT_THAT(seen, testing::Pointwise(FloatEq(), {0.1f, 0.1f, 0.1f, 0.1f, 0.2f, 0.3f, 2.0f, 2.1f}));
}

TEST_F(Clocks, AtScaleZeroUpdateRunsWithNoDeltaAndNoFixedStep) {
  loop.scheduler().set_time_scale(0);
  script.hooks = noting({"FixedUpdate"});
  script.hooks["Update"] = [this](Script&) { note(Time::deltaTime() == 0 ? "still" : "moving"); };
  frames(2);
  EXPECT_EQ(log, "still@1 still@2");
}

TEST_F(Clocks, SettersChangeTheLoopAndRefuseBadValues) {
  once_in("Update", [] {
    Time::setFixedDeltaTime(10ms);
    Time::setMaximumDeltaTime(0.5);
    Time::setTimeScale(2);
    Time::setTimeScale(NAN);
    EXPECT_FLOAT_EQ(Time::fixedUnscaledDeltaTime(), 0.005f);
  });
  frames(1);
  expect_diagnostic("time_test.cpp");
  const Scheduler& scheduler = loop.scheduler();
  EXPECT_THAT((std::vector{scheduler.fixed_dt(), scheduler.max_dt(), scheduler.time_scale()}),
              ElementsAre(0.01, 0.5, 2));
}

TEST_F(Clocks, BetweenTheFramesOfSeveralLoopsTheyGiveADiagnostic) {
  const PlayerLoop other;
  frames(1);
  EXPECT_EQ(Time::deltaTime(), 0);
  expect_diagnostic("Time::deltaTime: no PlayerLoop is running on this thread");
  Time::setTimeScale(0);
  expect_diagnostic("time_test.cpp");
  EXPECT_EQ(loop.scheduler().time_scale(), 1);
}

TEST_F(Clocks, BetweenFramesTheyAreThoseOfTheThreadsOnlyLoop) {
  frames(1);
  EXPECT_EQ(Time::deltaTime(), 0.1f);
  Time::setTimeScale(0);
  EXPECT_EQ(loop.scheduler().time_scale(), 0);
}

#ifndef __wasi__
TEST_F(Clocks, ALoopBelongsToTheThreadThatRanItsLastFrame) {
  PlayerLoop traveller;
  std::thread{[&] {
    traveller.frame(0.25);
    EXPECT_EQ(Time::deltaTime(), 0.25f);
  }}.join();
  frames(1);
  EXPECT_EQ(Time::deltaTime(), 0.1f);
}
#endif

TEST_F(Clocks, UnscaledTimeFollowsTheFixedSteps) {
  std::vector<float> seen;
  script.hooks["FixedUpdate"] = [&seen](Script&) { seen.push_back(Time::unscaledTime()); };
  loop.frame(0.07);
  Time::setTimeScale(0.5);
  loop.frame(0.07);  // Game time goes from 0.07 to 0.105.
  EXPECT_THAT(seen, testing::Pointwise(FloatEq(), {0.02f, 0.04f, 0.06f, 0.09f, 0.13f}));
}

TEST_F(Clocks, TheMaximumDeltaIsAtLeastTheFixedStep) {
  Time::setFixedDeltaTime(0.5);
  EXPECT_EQ(Time::maximumDeltaTime(), 0.5f);
  Time::setMaximumDeltaTime(0.1);
  EXPECT_EQ(Time::maximumDeltaTime(), 0.5f);
  loop.scheduler().set_fixed_dt(0.75);
  frames(1, 2);
  EXPECT_EQ(Time::deltaTime(), 0.75f);
}

TEST_F(Clocks, TwoLoopsDoNotDisturbEachOther) {
  PlayerLoop other;
  auto& guest = other.add<Script>();
  for (int i = 0; i < 50; ++i) other.frame(0.01);
  guest.hooks["Update"] = [this](Script&) {
    note("guest");
    Time::setTimeScale(0);
  };
  const auto instant = [this](const char* name) -> IEnumerator {
    note(name);
    co_return;
  };
  const auto visit = [&] {
    other.frame(0.01);
    guest.StartCoroutine(instant("started"));
    other.scheduler().start(instant("native"));
    note("home");
  };
  once_in("Update", visit);
  script.Invoke(visit, 0.2);
  frames(2);
  EXPECT_EQ(log, "guest@51 started@51 native@51 home@1 guest@52 started@52 native@52 home@2");
  EXPECT_EQ(loop.scheduler().time_scale(), 1);
}

TEST_F(Clocks, ATaskOfAPlainSchedulerReadsThatScheduler) {
  Scheduler scheduler;
  std::vector<float> seen;
  scheduler.start([&seen]() -> IEnumerator {
    co_await WaitForFixedUpdate();
    seen.push_back(Time::deltaTime());
    co_await WaitForSeconds(0.5);
    seen.push_back(Time::deltaTime());
  });
  for (int i = 0; i < 4; ++i) scheduler.tick(0.25);
  EXPECT_THAT(seen, ElementsAre(0.02f, 0.25f));
}

TEST_F(Clocks, SmoothDampTakesItsDeltaFromTime) {
  once_in("Update", [this] {
    const float moved = 1 - 2 / 2.715f;  // omega dt = 1
    float speed = 0;
    float turn = 0;
    Vector3 velocity;
    EXPECT_NEAR(Mathf::SmoothDamp(0, 1, speed, 0.2f), moved, 1e-6);
    EXPECT_NEAR(Mathf::SmoothDampAngle(0, 361, turn, 0.2f), moved, 1e-6);
    EXPECT_NEAR(Vector3::SmoothDamp({}, {0, 0, 50}, velocity, 0.2f, 5).z, moved, 1e-6);
    note("checked");
  });
  frames(1);
  EXPECT_EQ(log, "checked@1");
}

}  // namespace
}  // namespace cotween::unity
