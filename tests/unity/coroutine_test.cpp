#include <stdexcept>

#include "unity/script.hpp"

namespace cotween::unity {
namespace {

class Coroutines : public LoopTest {
 protected:
  IEnumerator instant() {
    note("instant");
    co_return;
  }

  IEnumerator waiter(std::string name, Coroutine awaited) {
    const Outcome outcome = co_await awaited;
    note(name + ":" + to_string(outcome));
  }
};

TEST_F(Coroutines, StartRunsTheBodyAtOnceAndGivesNullIfItNeverYields) {
  Coroutine routine = script.StartCoroutine(instant());
  EXPECT_EQ(log, "instant@0");
  EXPECT_TRUE(routine == nullptr && nullptr == routine && !routine && routine == Coroutine());

  routine = script.StartCoroutine(noted("yielded", NextFrame()));
  EXPECT_TRUE(routine != nullptr && loop.scheduler().running(routine));
  frames(1);
  EXPECT_TRUE(routine && !loop.scheduler().running(routine)) << "non-null after its end";
  routine = nullptr;
  EXPECT_FALSE(routine);
}

TEST_F(Coroutines, EnteringAndLeavingANestedCoroutineCostsNoFrame) {
  script.StartCoroutine([this]() -> IEnumerator {
    co_await noted("nested", NextFrame());
    note("back");
    co_await script.StartCoroutine(noted("started", NextFrame()));
    note("back");
  });
  frames(3);
  EXPECT_EQ(log, "nested@1 back@1 started@2 back@2");
}

TEST_F(Coroutines, AChildThatNeverYieldsCostsNothing) {
  script.StartCoroutine([this]() -> IEnumerator {
    co_await instant();
    co_await waiter("parent", script.StartCoroutine(instant()));
  });
  EXPECT_EQ(log, "instant@0 instant@0 parent:completed@0");
}

TEST_F(Coroutines, StoppingAParentLeavesAStartedChildRunningButNotANestedOne) {
  const Coroutine starter = script.StartCoroutine([this]() -> IEnumerator {
    co_await script.StartCoroutine(noted("started", NextFrame()));
    note("parent");
  });
  const Coroutine nester = script.StartCoroutine([this]() -> IEnumerator { co_await noted("nested", NextFrame()); });
  script.StopCoroutine(starter);
  script.StopCoroutine(nester);
  frames(2);
  EXPECT_EQ(log, "started@1");
}

TEST_F(Coroutines, OneThatStopsItselfRunsToItsNextYield) {
  Coroutine self;
  self = script.StartCoroutine([&]() -> IEnumerator {
    co_await NextFrame();
    script.StopCoroutine(self);
    note("after the stop");
    co_await NextFrame();
    note("after the yield");
  });
  frames(3);
  EXPECT_EQ(log, "after the stop@1");
}

TEST_F(Coroutines, OneCanStopThemAllAndStartAnother) {
  script.StartCoroutine([this]() -> IEnumerator {
    co_await NextFrame();
    script.StopAllCoroutines();
    script.StartCoroutine(noted("new", NextFrame()));
  });
  script.StartCoroutine(noted("old", NextFrame()));
  frames(3);
  EXPECT_EQ(log, "new@2");
}

TEST_F(Coroutines, StopAllCoroutinesAffectsOnlyTheCoroutinesOfOneBehaviour) {
  script.StartCoroutine(noted("mine", NextFrame()));
  loop.add<Script>().StartCoroutine(noted("other", NextFrame()));
  script.scope().start(noted("scope", NextFrame()));
  loop.scheduler().start(noted("scheduler", NextFrame()));
  script.Invoke([this] { note("invoked"); }, 0.15f);
  script.StopAllCoroutines();
  frames(2);
  EXPECT_EQ(log, "other@1 scope@1 scheduler@1 invoked@2");
}

TEST_F(Coroutines, DisablingStopsUpdateButNotCoroutines) {
  script.hooks = noting({"FixedUpdate", "Update", "LateUpdate"});
  script.StartCoroutine(noted("older", NextFrame()));
  script.setEnabled(false);
  script.StartCoroutine(noted("newer", NextFrame()));
  frames(2);
  EXPECT_EQ(log, "older@1 newer@1");
}

TEST_F(Coroutines, DeactivatingStopsThemForGood) {
  script.StartCoroutine(noted("stopped", NextFrame()));
  script.scope().start(noted("scope", NextFrame()));
  script.SetActive(false);
  EXPECT_EQ(script.StartCoroutine(instant()), nullptr);
  expect_diagnostic("StartCoroutine: the behaviour is inactive; call SetActive(true) first");
  script.SetActive(true);
  frames(2);
  EXPECT_EQ(log, "scope@1");
}

TEST_F(Coroutines, EveryWaiterResumesHoweverTheChildEnds) {
  const Coroutine completes = script.StartCoroutine(WaitForSeconds(0.1));
  const Coroutine stops = script.StartCoroutine(WaitForSeconds(9));
  const Coroutine throws = script.StartCoroutine([]() -> IEnumerator {
    co_await WaitForSeconds(0.3);
    throw std::runtime_error("no ammunition");
  });
  for (const Coroutine child : {completes, stops, throws}) {
    script.StartCoroutine(waiter("a", child));
    script.StartCoroutine(waiter("b", child));
  }
  frames(1);
  script.StopCoroutine(stops);
  frames(4);
  EXPECT_EQ(log, "a:completed@1 b:completed@1 a:stopped@2 b:stopped@2 a:failed@4 b:failed@4");
  expect_diagnostic("no ammunition");
}

TEST_F(Coroutines, StoppingRunsDestructors) {
  script.StopCoroutine(script.StartCoroutine([this]() -> IEnumerator {
    const Defer finally{[this] { note("finally"); }};
    co_await WaitForSeconds(9);
  }));
  EXPECT_EQ(log, "finally@0");
}

TEST_F(Coroutines, StoppingNullOrAnEndedOneDoesNothing) {
  const Coroutine ended = script.StartCoroutine(NextFrame());
  frames(1);
  script.StartCoroutine(noted("bystander", NextFrame()));
  script.StopCoroutine(nullptr);
  script.StopCoroutine(Coroutine());
  script.StopCoroutine(ended);
  frames(1);
  EXPECT_EQ(log, "bystander@2");
}

}  // namespace
}  // namespace cotween::unity
