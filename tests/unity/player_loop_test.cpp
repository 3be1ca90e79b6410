#include <cmath>
#include <memory>
#include <stdexcept>

#include "unity/script.hpp"

namespace cotween::unity {
namespace {

using Lifecycle = LoopTest;

TEST_F(Lifecycle, MessagesComeInUnitysOrder) {
  auto& subject = loop.add<Script>(noting({"Awake", "OnEnable", "Start", "Update", "OnDisable", "OnDestroy", "~"}));
  EXPECT_EQ(take_log(), "Awake@0 OnEnable@0");
  frames(2);
  subject.setEnabled(false);
  subject.SetActive(false);
  subject.setEnabled(true);
  frames(1);
  subject.SetActive(true);
  frames(1);
  Destroy(subject);
  frames(1);
  EXPECT_EQ(log, "Start@1 Update@1 Update@2 OnDisable@2 OnEnable@3 Update@4 OnDisable@5 OnDestroy@5 ~@5");
}

TEST_F(Lifecycle, OneThatDisablesItselfInAwakeStartsOnceEnabled) {
  Script::Hooks hooks = noting({"OnEnable", "Start", "OnDisable"});
  hooks["Awake"] = [](Script& self) { self.setEnabled(false); };
  auto& sleeper = loop.add<Script>(hooks);
  frames(2);
  loop.add<Script>().hooks["Start"] = [&sleeper](Script&) { sleeper.setEnabled(true); };
  frames(1);
  EXPECT_EQ(log, "OnEnable@3 Start@3");
}

TEST_F(Lifecycle, DestroyTakesEffectAfterTheFramesUpdates) {
  const BehaviourRef<Script> victim = loop.add<Script>(noting({"Update", "LateUpdate", "OnDestroy"}));
  victim->StartCoroutine(noted("null", NextFrame(), 9));
  victim->StartCoroutine(noted("end", WaitForEndOfFrame()));
  once_in("Update", [&] {
    Destroy(victim);
    Destroy(victim);
    EXPECT_TRUE(victim);
  });
  frames(2);
  EXPECT_EQ(log, "Update@1 null@1 LateUpdate@1 OnDestroy@1");
  EXPECT_TRUE(victim == nullptr && !victim && victim.get() == nullptr);
  Destroy(victim);
  Destroy(nullptr);
  EXPECT_EQ(loop.size(), 1U);
  EXPECT_EQ(loop.scheduler().live(), 0U);
}

TEST_F(Lifecycle, DestroyAtTheEndOfAFrameTakesEffectInThatFrame) {
  auto& victim = loop.add<Script>(noting({"OnDestroy"}));
  victim.StartCoroutine([&]() -> IEnumerator {
    co_await WaitForEndOfFrame();
    Destroy(victim);
  });
  frames(1);
  EXPECT_EQ(log, "OnDestroy@1");
}

TEST_F(Lifecycle, ADelayedDestroyCountsGameTimeAndCannotBeCalledOff) {
  auto& victim = loop.add<Script>(noting({"OnDestroy"}));
  loop.scheduler().set_time_scale(0.5);
  Destroy(&victim, 9);
  Destroy(&victim, 0.2f);
  Destroy(&script, NAN);
  expect_diagnostic("Destroy");
  victim.CancelInvoke();
  victim.scope().stop_all();
  victim.SetActive(false);
  frames(6);
  EXPECT_EQ(log, "OnDestroy@4");
  EXPECT_EQ(loop.size(), 1U);
  EXPECT_EQ(loop.scheduler().live(), 0U);
}

TEST_F(Lifecycle, JobsStopBeforeTheDestructorRuns) {
  auto& victim = loop.add<Script>(noting({"OnDisable", "OnDestroy", "~"}));
  const auto guarded = [this](const char* name) -> IEnumerator {
    const Defer guard{[this, name] { note(name); }};
    co_await WaitForSeconds(9);
  };
  victim.StartCoroutine(guarded("coroutine"));
  victim.scope().start(guarded("scope"));
  auto& companion = loop.add<Script>();
  companion.hooks["OnDestroy"] = [&](Script&) { victim.scope().start(guarded("straggler")); };
  Destroy(companion);
  Destroy(victim);
  frames(1);
  EXPECT_EQ(log, "coroutine@1 OnDisable@1 OnDestroy@1 scope@1 straggler@1 ~@1");
}

TEST_F(Lifecycle, NoCoroutineOrInvocationStartsOnADyingBehaviour) {
  loop.add<Script>().hooks = {{"Start", [](Script& self) { Destroy(self); }},
                              {"OnDestroy", [this](Script& self) {
                                 self.StartCoroutine(noted("never", NextFrame()));
                                 self.Invoke([this] { note("never"); }, 0);
                               }}};
  frames(3);
  expect_diagnostic("is being destroyed");
  EXPECT_EQ(log, "");
}

TEST_F(Lifecycle, OneAddedDuringAFrameWakesAtOnceAndStartsAfterThatRound) {
  once_in("Start", [this] { loop.add<Script>(noting({"Start"}, "early")); });
  once_in("Update", [this] {
    for (int i = 0; i < 100; ++i) loop.add<Script>();
    loop.add<Script>(noting({"Awake", "Start", "Update", "LateUpdate"}));
  });
  frames(2);
  EXPECT_EQ(log, "earlyStart@1 Awake@1 Start@1 LateUpdate@1 Update@2 LateUpdate@2");
  EXPECT_EQ(loop.size(), 103U);
}

TEST_F(Lifecycle, OneAddedInAnyRoundStartsInThatFrame) {
  for (const char* round : {"FixedUpdate", "LateUpdate"}) {
    once_in(round, [this, round] { loop.add<Script>(noting({"Start"}, round)); });
  }
  script.Invoke([this] { loop.add<Script>(noting({"Start"}, "Invoke")); }, 0);
  frames(1);
  EXPECT_EQ(log, "FixedUpdateStart@1 InvokeStart@1 LateUpdateStart@1");
}

TEST_F(Lifecycle, OneThatIsDestroyedAsItWakesNeverStarts) {
  Script::Hooks hooks = noting({"Start", "OnDestroy"});
  hooks["Awake"] = [](Script& self) { Destroy(self); };
  once_in("Update", [&] { loop.add<Script>(hooks); });
  frames(2);
  EXPECT_EQ(log, "OnDestroy@1");
}

TEST_F(Lifecycle, DestroyInAFixedStepTakesEffectBeforeTheNext) {
  Script::Hooks hooks = noting({"Update", "OnDestroy"});
  hooks["FixedUpdate"] = [this](Script& self) {
    note("step");
    Destroy(self);
  };
  loop.add<Script>(hooks);
  frames(1, 0.06);
  EXPECT_EQ(log, "step@1 OnDestroy@1");
}

struct Breeder : MonoBehaviour {
  Breeder(PlayerLoop* home, int generations) : loop(home), left(generations) {}
  void Start() override {
    if (left != 0) loop->add<Breeder>(loop, left - 1);
  }
  PlayerLoop* loop;
  int left;
};

TEST_F(Lifecycle, AChainOfStartsRunsInOneFrameUnlessItIsEndless) {
  loop.add<Breeder>(&loop, 500);
  frames(1);
  EXPECT_EQ(loop.size(), 502U);
  loop.add<Breeder>(&loop, -1);
  for (const std::size_t expected : {502U + 1002U, 502U + 2003U}) {
    frames(1);
    expect_diagnostic("give the chain an end");
    EXPECT_EQ(loop.size(), expected);
  }
}

TEST_F(Lifecycle, AnOnDestroyThatAddsAndDestroysItsOwnKindLetsTheFrameReturn) {
  Script::Hooks hooks;
  hooks["OnDestroy"] = [&](Script&) { Destroy(loop.add<Script>(hooks)); };
  auto& first = loop.add<Script>(hooks);
  Destroy(first);
  frames(2);
  EXPECT_EQ(loop.size(), 2U);
  hooks.clear();
  frames(1);
  EXPECT_EQ(loop.size(), 1U);
}

struct Domino : MonoBehaviour {
  explicit Domino(Domino* next) : older(next) {}
  void OnDestroy() override { Destroy(older); }
  Domino* older;
};

TEST_F(Lifecycle, ALongChainOfDestroysFallsInOneFrame) {
  Domino* newest = nullptr;
  for (int i = 0; i < 20'000; ++i) newest = &loop.add<Domino>(newest);
  Destroy(newest);
  frames(1);
  EXPECT_EQ(loop.size(), 1U);
}

TEST_F(Lifecycle, OnDestroyMayAddAndDestroyOthers) {
  auto& earlier = loop.add<Script>(noting({"OnDestroy"}, "earlier"));
  auto& first = loop.add<Script>();
  first.hooks["OnDestroy"] = [&](Script& self) {
    Destroy(earlier);
    Destroy(self);
    loop.add<Script>(noting({"Start"}, "heir"));
  };
  once_in("Update", [&] { Destroy(first); });
  frames(2);
  EXPECT_EQ(log, "earlierOnDestroy@1 heirStart@2");
  EXPECT_EQ(loop.size(), 2U);
}

TEST_F(Lifecycle, AnExceptionInAMessageIsReportedAndTheFrameGoesOn) {
  once_in("Update", [] { throw std::runtime_error("no target"); });
  loop.add<Script>(noting({"Update"}));
  frames(1);
  expect_diagnostic("Update: it threw \"no target\"");
  EXPECT_EQ(log, "Update@1");
}

TEST_F(Lifecycle, ABadOrNestedFrameIsRefused) {
  loop.add<Script>(noting({"Update"}));
  loop.frame(NAN);
  expect_diagnostic("player_loop_test.cpp");
  once_in("Update", [this] { loop.frame(0.1); });
  frames(1);
  expect_diagnostic("PlayerLoop::frame: it was called from inside the loop");
  EXPECT_EQ(log, "Update@1");
}

TEST_F(Lifecycle, DiagnosticsGoToTheSchedulersObserver) {
  struct Counter : Observer {
    void on_diagnostic(const Diagnostic&) override { ++count; }
    int count = 0;
  } counter;
  loop.scheduler().set_observer(&counter);
  script.SetActive(false);
  script.StartCoroutine(NextFrame());
  EXPECT_EQ(counter.count, 1);
}

TEST_F(Lifecycle, ClosingALoopRetiresEveryBehaviourBeforeDeletingAny) {
  BehaviourRef<MonoBehaviour> survivor;
  {
    PlayerLoop level;
    survivor = BehaviourRef<Script>(level.add<Script>(noting({"OnDestroy", "~"}, "a")));
    level.add<Script>(noting({"OnDestroy", "~"}, "b"));
    level.add<Script>().hooks["OnDestroy"] = [&](Script&) { level.add<Script>(noting({"Awake", "OnDestroy"})); };
    level.scheduler().start([this]() -> IEnumerator {
      const Defer guard{[this] { note("job"); }};
      co_await WaitForSeconds(9);
    });
  }
  EXPECT_EQ(log, "aOnDestroy@0 bOnDestroy@0 job@0 b~@0 a~@0");
  EXPECT_FALSE(survivor);
}

TEST_F(Lifecycle, ALoopMayBeDestroyedFromInsideItsOwnFrame) {
  auto level = std::make_unique<PlayerLoop>();
  level->add<Script>().hooks["Update"] = [&](Script&) {
    level.reset();
    note("quit");
  };
  level->add<Script>(noting({"Update", "OnDestroy"})).StartCoroutine(noted("never", NextFrame()));
  level->frame(0.1);
  EXPECT_EQ(log, "quit@1 OnDestroy@1");
}

struct EagerScript : MonoBehaviour {
  explicit EagerScript(std::unique_ptr<int> given) : number(*given) {
    if (number < 0) throw std::invalid_argument("negative");
    slot.restart(WaitForSeconds(9));
  }
  int number;
  Slot slot{scope()};
};

TEST_F(Lifecycle, ScopeWorksInMemberInitialisers) {
  auto& eager = loop.add<EagerScript>(std::make_unique<int>(7));
  eager.StopAllCoroutines();
  EXPECT_TRUE(eager.number == 7 && eager.slot.running());
  EXPECT_THROW(loop.add<EagerScript>(std::make_unique<int>(-1)), std::invalid_argument);
  EXPECT_EQ(loop.size(), 2U);
}

TEST_F(Lifecycle, ABehaviourOutsideALoopIsReportedAndInert) {
  EagerScript stray{std::make_unique<int>(7)};
  expect_diagnostic("make it with loop.add<T>()");
  EXPECT_FALSE(stray.slot.running());
  EXPECT_EQ(stray.StartCoroutine(NextFrame()), nullptr);
  stray.Invoke([] {}, 1);
  EXPECT_FALSE(stray.IsInvoking());
  stray.SetActive(false);
  Destroy(stray, 1);
}

TEST(BehaviourRefDeathTest, UsingANullReferenceNamesTheFix) {
  const BehaviourRef<Script> missing;
  EXPECT_DEATH(missing->StopAllCoroutines(), "destroyed; test it first");
}

}  // namespace
}  // namespace cotween::unity
