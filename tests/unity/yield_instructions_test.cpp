#include <cmath>

#include "unity/script.hpp"

namespace cotween::unity {
namespace {

using Yield = LoopTest;

TEST_F(Yield, AFrameRunsInUnitysOrder) {
  loop.add<Script>(noting({"Start", "FixedUpdate", "Update", "LateUpdate"}));
  script.StartCoroutine(noted("end", WaitForEndOfFrame()));
  script.StartCoroutine(noted("timed", WaitForSeconds(0.01f)));
  script.StartCoroutine(noted("null", NextFrame()));
  script.StartCoroutine(noted("polled", WaitUntil([] { return Time::frameCount() > 0; })));
  script.StartCoroutine(noted("fixed", WaitForFixedUpdate(), 2));
  loop.frame(0.05);
  EXPECT_EQ(take_log(),
            "Start@1 FixedUpdate@1 fixed@1 FixedUpdate@1 fixed@1 Update@1 timed@1 null@1 polled@1 "
            "LateUpdate@1 end@1");
  loop.frame(0.005);
  EXPECT_EQ(take_log(), "Update@2 LateUpdate@2");
}

TEST_F(Yield, NextFrameIsTheNextFrameWhereverTheCoroutineWasStarted) {
  frames(1);
  for (const char* message : {"FixedUpdate", "Update", "LateUpdate"}) {
    once_in(message, [this, message] { script.StartCoroutine(noted(message, NextFrame())); });
  }
  loop.add<Script>().hooks["Start"] = [this](Script& self) { self.StartCoroutine(noted("Start", NextFrame())); };
  script.StartCoroutine([this]() -> IEnumerator {
    co_await WaitForEndOfFrame();
    script.StartCoroutine(noted("end", NextFrame()));
  });
  frames(3);
  EXPECT_EQ(log, "Start@3 FixedUpdate@3 Update@3 LateUpdate@3 end@3");
}

TEST_F(Yield, TiesResumeInTheOrderTheyYielded) {
  script.StartCoroutine(noted("old", NextFrame(), 2));
  once_in("Update", [this] { script.StartCoroutine(noted("new", NextFrame())); });
  frames(2);
  EXPECT_EQ(take_log(), "old@1 new@2 old@2");

  script.StartCoroutine(noted("long", WaitForSeconds(0.19f)));
  script.StartCoroutine(noted("short", WaitForSeconds(0.11f)));
  frames(2);
  EXPECT_EQ(take_log(), "long@4 short@4");
}

TEST_F(Yield, WaitForSecondsDropsItsOvershoot) {
  script.StartCoroutine(noted("unity", WaitForSeconds(0.25f), 3));
  frames(10);
  EXPECT_EQ(log, "unity@3 unity@6 unity@9");
}

TEST_F(Yield, AHundredShortWaitsTakeLongerThanAHundredDelays) {
  script.StartCoroutine(noted("unity", WaitForSeconds(0.025f), 100));
  script.StartCoroutine(noted("native", delay(0.025f), 100));
  frames(300, 1.0 / 60);
  EXPECT_THAT(log, testing::HasSubstr("native@150"));
  EXPECT_THAT(log, testing::Not(testing::HasSubstr("native@151")));
  EXPECT_THAT(log, testing::EndsWith("unity@198 unity@200"));
}

TEST_F(Yield, AUnityWaitClearsTheLeftoverOfADelay) {
  script.StartCoroutine([this]() -> IEnumerator {
    co_await delay(0.01);
    co_await WaitForSeconds(0.15);
    note("waited");
    co_await delay(0.14);
    note("delayed");
  });
  frames(6);
  EXPECT_EQ(log, "waited@3 delayed@5");
}

TEST_F(Yield, FloatDurationsEndOnTheFrameThatTheyName) {
  script.StartCoroutine(noted("tenth", WaitForSeconds(0.1f), 2));
  frames(11, 0.02f);
  EXPECT_EQ(log, "tenth@5 tenth@10");
}

TEST_F(Yield, OnlyTheRealtimeWaitIgnoresTheTimeScale) {
  script.StartCoroutine(noted("game", WaitForSeconds(0.2f)));
  script.StartCoroutine(noted("real", WaitForSecondsRealtime(0.25f), 2));
  loop.scheduler().set_time_scale(0);
  frames(10);
  loop.scheduler().set_time_scale(0.5);
  frames(10);
  EXPECT_EQ(log, "real@3 real@6 game@14");
}

TEST_F(Yield, ZeroNegativeAndSatisfiedWaitsCostOneFrame) {
  loop.scheduler().set_time_scale(0);
  once_in("Update", [this] {
    script.StartCoroutine(noted("zero", WaitForSeconds(0), 2));
    script.StartCoroutine(noted("negative", WaitForSeconds(-1)));
    script.StartCoroutine(noted("real", WaitForSecondsRealtime(-1)));
    script.StartCoroutine(noted("until", WaitUntil([] { return Time::frameCount() == 1; })));
    script.StartCoroutine(noted("while", WaitWhile([] { return false; })));
  });
  frames(4);
  EXPECT_EQ(log, "zero@2 negative@2 real@2 until@2 while@2 zero@3");
}

TEST_F(Yield, PolledWaitsSeeWhatUpdateDidInTheSameFrame) {
  bool open = false;
  script.hooks["Update"] = [&open](Script&) { open = Time::frameCount() == 3; };
  script.StartCoroutine(noted("until", WaitUntil([&open] { return open; })));
  script.StartCoroutine(noted("while", WaitWhile([&open] { return !open; })));
  frames(5);
  EXPECT_EQ(log, "until@3 while@3");
}

TEST_F(Yield, OneWaitObjectServesManyCoroutinesManyTimes) {
  const WaitForSecondsRealtime shared(0.2f);
  const auto twice = [&]() -> IEnumerator {
    co_await shared;
    co_await shared;
    note("done");
  };
  frames(5);
  script.StartCoroutine(twice());
  frames(1);
  script.StartCoroutine(twice());
  frames(6);
  EXPECT_EQ(log, "done@9 done@10");
}

TEST_F(Yield, EndOfFrameFromEndOfFrameIsTheNextFrame) {
  once_in("Update", [this] { script.StartCoroutine(noted("end", WaitForEndOfFrame(), 2)); });
  frames(3);
  EXPECT_EQ(log, "end@1 end@2");
}

TEST_F(Yield, ALengthThatIsNotFiniteFailsTheCoroutine) {
  for (const float length : {NAN, Mathf::Infinity, Mathf::NegativeInfinity}) {
    EXPECT_EQ(script.StartCoroutine(noted("never", WaitForSeconds(length))), nullptr);
    expect_diagnostic("WaitForSeconds");
  }
}

struct WaitForPolls : CustomYieldInstruction {
  explicit WaitForPolls(int count) : left(count) {}
  bool keepWaiting() override { return left-- > 0; }
  int left;
};

TEST_F(Yield, ACustomWaitIsKeptIfTemporaryAndSharedIfNot) {
  WaitForPolls shared{100};
  script.StartCoroutine([&]() -> IEnumerator {
    co_await WaitForPolls(2);
    note("temporary");
    co_await shared;
    note("shared");
  });
  frames(4);
  shared.left = 0;
  frames(2);
  EXPECT_EQ(log, "temporary@2 shared@5");
}

TEST_F(Yield, UnityWaitsAreJobs) {
  script.StartCoroutine([this]() -> IEnumerator {
    const std::size_t winner = co_await race(WaitForSeconds(1), WaitUntil([] { return Time::frameCount() == 2; }));
    note(std::to_string(winner));
    co_await all(WaitForSeconds(0.15f), NextFrame(), WaitForEndOfFrame());
    note("all");
  });
  frames(5);
  EXPECT_EQ(log, "1@2 all@4");
}

}  // namespace
}  // namespace cotween::unity
