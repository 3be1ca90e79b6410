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

// A game's own names, which the base class must not hide.
enum class Stage { intro, boss };
struct Where {};
int send(int count) { return count + 1; }
int wake(int count) { return count + 1; }
int retire(int count) { return count + 1; }
int schedule(int count) { return count + 1; }

struct Director : MonoBehaviour {
  Stage stage = Stage::intro;
  Where where;
  int calls = send(wake(retire(schedule(0))));
};

TEST(Namespaces, AScriptSeesTheGamesOwnNames) {
  PlayerLoop loop;
  EXPECT_EQ(loop.add<Director>().calls, 4);
}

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
