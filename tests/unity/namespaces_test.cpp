// A user's file: both namespaces, and the C library's names, in the global scope.

#include <gtest/gtest.h>
#include <math.h>  // NOLINT(modernize-deprecated-headers): it has a global `lerp`
#include <time.h>  // NOLINT(modernize-deprecated-headers): it has a global `time`

#include <cotween/cotween.hpp>
#include <cotween/unity.hpp>

using namespace cotween;
using namespace cotween::unity;

namespace {

struct Bilingual : MonoBehaviour {
  Color color = Color::black;
  Vector3 position;
  Vec3 plain;
  Quaternion rotation;
  Slot slot{scope()};

  Task<float> Both() {
    co_await WaitForSeconds(100ms);
    co_await delay(100ms);
    co_await NextFrame();
    const float time = Time::time();
    co_return time + co_await next_frame();
  }

  IEnumerator Run() {
    const float seconds = co_await Both();
    color = Color::Lerp(color, Color{1, 1, 1}, lerp(0.0f, seconds, 1.0f));
    position = lerp(position, Vector3::one * 4, 0.5f);
    plain = lerp(plain, position, 0.5f);
    rotation = slerp(rotation, Quaternion::Euler(0, 90, 0), fabsf(-1.0f));
  }
};

TEST(Namespaces, BothCompileBesideMathH) {
  PlayerLoop loop;
  auto& script = loop.add<Bilingual>();
  const Handle job = script.StartCoroutine(script.Run());
  while (loop.scheduler().running(job)) loop.frame(0.125);
  EXPECT_EQ(script.color.r, 0.5f);
  EXPECT_EQ(script.plain, (Vec3{1, 1, 1}));
  EXPECT_TRUE(script.rotation * Vector3::forward == Vector3::right);
}

}  // namespace
