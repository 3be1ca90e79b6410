#include <cmath>
#include <stdexcept>

#include "unity/script.hpp"

namespace cotween::unity {
namespace {

using Invoking = LoopTest;

struct Turret : MonoBehaviour {
  void Fire() { ++shots; }
  void Reload() { ++reloads; }
  int shots = 0;
  int reloads = 0;
};

TEST_F(Invoking, CallsOnceAfterGameTimeEvenWhenInactive) {
  loop.scheduler().set_time_scale(0.5);
  script.Invoke([this] { note("late"); }, 0.2f);
  script.Invoke([this] { note("soon"); }, 0);
  script.SetActive(false);
  EXPECT_EQ(log, "");
  frames(9);
  EXPECT_EQ(log, "soon@1 late@4");
  EXPECT_FALSE(script.IsInvoking());
}

TEST_F(Invoking, RepeatsWithNoDrift) {
  script.InvokeRepeating([this] { note("r"); }, 0.1f, 0.25f);
  frames(11);
  EXPECT_EQ(log, "r@1 r@4 r@6 r@9 r@11");
}

TEST_F(Invoking, FloatRatesStayOnTheirFrames) {
  int calls = 0;
  script.InvokeRepeating([&calls] { EXPECT_EQ(Time::frameCount(), 5 * ++calls); }, 0.1f, 0.1f);
  frames(1000, 0.02f);
  EXPECT_EQ(calls, 200);
}

TEST_F(Invoking, RepeatsAtMostOnceInAFrame) {
  script.InvokeRepeating([this] { note("r"); }, 0, 1e-9);
  frames(3);
  EXPECT_EQ(log, "r@1 r@2 r@3");
}

TEST_F(Invoking, CancelsByMethod) {
  auto& turret = loop.add<Turret>();
  turret.InvokeRepeating(&Turret::Fire, 0, 0.1);
  turret.Invoke(&Turret::Fire, 0.5);
  turret.Invoke(&Turret::Reload, 0.5);
  frames(2);
  turret.CancelInvoke(&Turret::Fire);
  EXPECT_TRUE(!turret.IsInvoking(&Turret::Fire) && turret.IsInvoking(&Turret::Reload));
  frames(9);
  EXPECT_EQ(turret.shots, 2);
  EXPECT_EQ(turret.reloads, 1);
}

TEST_F(Invoking, CancelsByLambdaByHandleOrAltogether) {
  const auto a = [this] { note("a"); };
  const auto b = [this] { note("b"); };
  script.Invoke(a, 0.1);
  const Handle first = script.Invoke(b, 0.1);
  const Handle second = script.Invoke(b, 0.2);
  script.Invoke(b, 0.3);
  script.CancelInvoke(a);
  script.CancelInvoke(first);
  EXPECT_TRUE(!script.IsInvoking(first) && script.IsInvoking(second));
  frames(2);
  script.CancelInvoke();
  frames(2);
  EXPECT_EQ(log, "b@2");
}

TEST_F(Invoking, ACallMayCancelItself) {
  script.InvokeRepeating(
      [this] {
        EXPECT_TRUE(script.IsInvoking());
        script.CancelInvoke();
        EXPECT_FALSE(script.IsInvoking());
        note("once");
      },
      0, 0.1);
  script.Invoke([this] { note("never"); }, 0.2);
  frames(3);
  script.Invoke([this] { note(script.IsInvoking() ? "pending" : "last"); }, 0);
  frames(1);
  EXPECT_EQ(log, "once@1 last@4");
}

TEST_F(Invoking, AnExceptionDoesNotEndTheRepeats) {
  script.InvokeRepeating([] { throw std::runtime_error("jammed"); }, 0.1, 0.1);
  for (int i = 0; i < 2; ++i) {
    frames(1);
    expect_diagnostic("jammed");
  }
}

TEST_F(Invoking, BadTimesAreRefused) {
  const auto nothing = [] {};
  script.InvokeRepeating(nothing, 0, -1);
  expect_diagnostic("the repeat rate is -1");
  script.InvokeRepeating(nothing, 0, NAN);
  expect_diagnostic("the repeat rate is NaN");
  script.Invoke(nothing, NAN);
  expect_diagnostic("Invoke");
  EXPECT_FALSE(script.IsInvoking(nothing));
}

TEST_F(Invoking, AHandleIsKnownOnlyToItsOwnBehaviourAndUntilItsLastCall) {
  Handle once;
  once = script.Invoke([&] { note(script.IsInvoking(once) ? "listed" : "over"); }, 0.1);
  EXPECT_TRUE(script.IsInvoking(once) && !loop.add<Script>().IsInvoking(once));
  EXPECT_FALSE(script.IsInvoking(Handle{script.StartCoroutine(NextFrame())}));
  frames(1);
  EXPECT_EQ(log, "over@1");
}

}  // namespace
}  // namespace cotween::unity
