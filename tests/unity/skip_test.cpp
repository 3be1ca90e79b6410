#include "unity/script.hpp"

namespace cotween::unity {
namespace {

struct SkippedCoroutine : LoopTest {
  /// The two ways in which scripts fade.
  IEnumerator fade_by_delta() {
    for (float t = 0; t < 0.99f; t += Time::unscaledDeltaTime() / 2 + Time::deltaTime() / 2) {
      ++steps;
      co_await NextFrame();
    }
  }
  IEnumerator fade_by_time() {
    log += is_skipping() ? "silent " : "loud ";
    const float end = Time::time() + 0.99f;
    while (Time::time() < end) {
      ++steps;
      co_await NextFrame();
    }
  }
  IEnumerator cutscene() {
    co_await WaitForSeconds(0.51f);
    note("seconds");
    co_await WaitForSecondsRealtime(0.26f);
    note("real");
    co_await NextFrame();
    note("null");
    co_await WaitForFixedUpdate();
    note(Time::inFixedTimeStep() && Time::deltaTime() == 0.02f ? "fixed" : "not fixed");
    co_await WaitForEndOfFrame();
    note("end");
    const int frame = Time::frameCount();
    co_await WaitUntil([frame] { return Time::frameCount() >= frame + 3; });
    note("until");
    co_await fade_by_delta();
    note("nested");
    co_await script.StartCoroutine(fade_by_time());
    note("awaited");
  }

  int steps = 0;
};

TEST_F(SkippedCoroutine, TakesTheStepsOfOneThatPlaysAt60Hz) {
  const std::string first = "seconds@31 real@47 null@48 fixed@50 end@50 until@53 nested@113";
  const Coroutine skipped = script.StartCoroutine(cutscene());
  Time::setTimeScale(0);
  EXPECT_TRUE(loop.scheduler().skip(skipped));
  EXPECT_EQ(take_log(), first + "silent  awaited@173");
  EXPECT_EQ(std::exchange(steps, 0), 120);
  EXPECT_EQ(Time::time(), 0);
  EXPECT_EQ(Time::frameCount(), 0);

  Time::setTimeScale(1);
  script.StartCoroutine(cutscene());
  frames(180, 1.0 / 60);
  EXPECT_EQ(take_log(), first + "loud  awaited@173");
  EXPECT_EQ(steps, 120);
}

TEST_F(SkippedCoroutine, LeavesACoroutineOrAnInvocationThatItOnlyStarts) {
  const auto story = [&]() -> IEnumerator {
    co_await WaitForSeconds(5);
    script.StartCoroutine(noted("child", WaitForSeconds(0.25f)));
    script.InvokeRepeating([&] { note("call"); }, 0.15f, 0.2f);
    co_await WaitForSeconds(5);
  };
  const Coroutine skipped = script.StartCoroutine(story);
  once_in("Update", [&] { EXPECT_TRUE(loop.scheduler().skip(skipped)); });
  frames(5);
  EXPECT_EQ(take_log(), "call@3 child@4 call@5");
}

}  // namespace
}  // namespace cotween::unity
