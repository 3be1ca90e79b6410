#include "unity/near.hpp"
#include "unity/script.hpp"

namespace cotween::unity {
namespace {

using Mixing = LoopTest;

TEST_F(Mixing, UnitysTypesTweenLinearlyByDefault) {
  Vector2 flat;
  Vector3 point;
  Quaternion rotation = Quaternion::Euler(0, 350, 0);
  script.StartCoroutine(
      all(tween(flat, {4, 8}, 1), tween(point, Vec3{4, 8, 12}, 1), tween(rotation, Quaternion::Euler(0, 30, 0), 1)));
  loop.frame(0.25);
  EXPECT_TRUE(is_near(flat, {1, 2}));
  EXPECT_TRUE(is_near(point, {1, 2, 3}));
  EXPECT_TRUE(is_same_turn(rotation, Quaternion::identity));
  frames(3, 0.25);
  EXPECT_TRUE(point.Equals({4, 8, 12}) && rotation.Equals(Quaternion::Euler(0, 30, 0)));
}

TEST_F(Mixing, TweensWriteBetweenUpdateAndTheCoroutines) {
  float x = 0;
  script.hooks["Update"] = [&x](Script&) { EXPECT_EQ(x, 0); };
  script.StartCoroutine([&]() -> IEnumerator {
    co_await NextFrame();
    note(x == 1 ? "written" : "stale");
  });
  script.scope().start(tween(x, 4.0f, 1));
  loop.frame(0.25);
  EXPECT_EQ(log, "written@1");
}

TEST_F(Mixing, TweensAndSlotsSurviveStopAllCoroutinesAndEndOnDestruction) {
  float scoped = 0;
  float slotted = 0;
  float routine = 0;
  Slot slot{script.scope()};
  script.scope().start(tween(scoped, 4.0f, 1));
  slot.restart(tween(slotted, 4.0f, 1));
  script.StartCoroutine(tween(routine, 4.0f, 1));
  loop.frame(0.25);
  script.StopAllCoroutines();
  loop.frame(0.25);
  Destroy(script);
  loop.frame(0.25);
  EXPECT_THAT((std::array{scoped, slotted, routine}), testing::ElementsAre(2, 2, 1));
  EXPECT_EQ(loop.scheduler().live(), 0U);
}

TEST_F(Mixing, OnlyADeferClearsAFlagWhenTheAwaitedTweenIsReplaced) {
  float x = 0;
  bool plain = true;
  bool deferred = true;
  script.StartCoroutine([&]() -> IEnumerator {
    const Defer clear{[&deferred] { deferred = false; }};
    co_await tween(x, 1.0f, 1);
    plain = false;
  });
  script.scope().start(tween(x, 0.0f, 1));
  frames(20);
  EXPECT_TRUE(plain && !deferred);
}

TEST_F(Mixing, ACurveEasesATweenThatACoroutineHandleSteers) {
  const AnimationCurve curve = AnimationCurve::EaseInOut(0, 0, 1, 1);
  float x = 0;
  const Coroutine routine = script.StartCoroutine(tween(x, 32.0f, 1, {.ease = curve}));
  loop.frame(0.25);
  EXPECT_FLOAT_EQ(x, 5);
  EXPECT_TRUE(finish_tween(script.scheduler(), routine));
  EXPECT_EQ(x, 32);
}

}  // namespace
}  // namespace cotween::unity
