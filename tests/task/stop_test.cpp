#include <memory>
#include <thread>

#include "support/world.hpp"

namespace cotween {
namespace {

using Stop = test::World;

TEST_F(Stop, RunsDestructorsInnermostFirstBeforeItReturns) {
  const Handle job = scheduler.start(guarded(all(guarded(guarded(delay(1), "a"), "b"), guarded(delay(2), "c")), "d"));
  EXPECT_TRUE(scheduler.stop(job));
  EXPECT_EQ(log, "abcd");
  EXPECT_FALSE(scheduler.stop(job));
}

TEST_F(Stop, ATaskThatStopsItselfRunsToItsNextAwaitWhichNeverBegins) {
  Handle self;
  const auto child = [&]() -> Task<> {
    log += "never";
    co_return;
  };
  self = scheduler.start([&]() -> Task<> {
    const Defer guard{[&] { log += "d"; }};
    co_await next_frame();
    scheduler.stop(self);
    log += "a";
    co_await child();
    log += "never";
  });
  scheduler.tick(0.1);
  EXPECT_EQ(log, "ad");
  EXPECT_EQ(scheduler.live(), 0U);
}

TEST_F(Stop, StaleDefaultAndForeignHandlesDoNothing) {
  Scheduler other;
  const Handle stale = scheduler.start(delay(1));
  const Handle foreign = other.start(delay(1));
  EXPECT_FALSE(scheduler.stop(foreign));
  scheduler.stop(stale);
  const Handle heir = scheduler.start(delay(1));
  for (const Handle handle : {stale, foreign, Handle{}}) {
    EXPECT_FALSE(scheduler.stop(handle));
    scheduler.pause(handle);
    scheduler.start(note_outcome(handle));
  }
  EXPECT_EQ(log, "already_ended already_ended already_ended ");
  EXPECT_TRUE(scheduler.running(heir));
  EXPECT_FALSE(scheduler.paused(heir));
}

TEST_F(Stop, AStartedChildOutlivesItsParentAndAnAwaitedOneDoesNot) {
  const Handle parent = scheduler.start([&]() -> Task<> {
    scheduler.start(then(delay(1), "started"));
    co_await then(delay(1), "awaited");
  });
  scheduler.stop(parent);
  scheduler.tick(1);
  EXPECT_EQ(log, "started");
}

TEST_F(Stop, WaitersResumeInTheFrameOfCompletionAndAfterAStop) {
  const Handle ends = scheduler.start(next(Phase::late));
  const Handle stops = scheduler.start(delay(9));
  for (const Handle job : {ends, stops, ends, stops}) scheduler.start(note_outcome(job));
  scheduler.stop(stops);
  EXPECT_EQ(log, "");
  scheduler.tick(0.1);
  EXPECT_EQ(log, "stopped stopped completed completed ");
}

TEST_F(Stop, AJobThatEndedInsideStartKeepsItsOutcome) {
  scheduler.start(note_outcome(scheduler.start([]() -> Task<> { co_return; })));
  EXPECT_EQ(log, "completed ");
}

TEST_F(Stop, AJobThatAwaitsItselfFails) {
  Handle self;
  self = scheduler.start([&]() -> Task<> {
    co_await next_frame();
    co_await self;
  });
  scheduler.tick(0.1);
  expect_one_diagnostic("its own handle");
  EXPECT_EQ(scheduler.live(), 0U);
}

TEST_F(Stop, RestartEndsTheOldJobFirstAndRefusesWhatItsDestructorsStart) {
  Slot slot{scheduler};
  const Handle old = slot.restart([&]() -> Task<> {
    const Defer guard{[&] { scheduler.start(note_outcome(slot.restart(then(next_frame(), "never")))); }};
    co_await delay(1);
  });
  scheduler.start(note_outcome(old));
  slot.restart([&]() -> Task<> {
    log += "new ";
    co_await delay(1);
  });
  scheduler.tick(0.1);
  EXPECT_EQ(log, "stopped new replaced ");
  EXPECT_TRUE(slot.running());
}

TEST_F(Stop, ARefusedRestartLeavesTheOldJobRunning) {
  Slot slot{scheduler};
  const Handle old = slot.restart(delay(1));
  slot.restart(delay(-1));
  expect_one_diagnostic("-1 s");
  EXPECT_TRUE(scheduler.running(old));
}

TEST_F(Stop, ATaskCanRestartItsOwnSlotFromInsideRestart) {
  Slot slot{scheduler};
  slot.restart([&]() -> Task<> {
    slot.restart(then(delay(1), "second"));
    co_await then(delay(1), "first");
  });
  EXPECT_TRUE(slot.running());
  scheduler.tick(1);
  EXPECT_EQ(log, "second");
}

TEST_F(Stop, ADestructorMayDestroyTheSlotThatIsRestarting) {
  auto slot = std::make_unique<Slot>(scheduler);
  slot->restart([&]() -> Task<> {
    const Defer guard{[&] { slot.reset(); }};
    co_await delay(1);
  });
  scheduler.start(note_outcome(slot->restart(delay(1))));
  EXPECT_EQ(log, "stopped ");
  EXPECT_EQ(scheduler.live(), 0U);
}

TEST_F(Stop, ADestructorMayStopItsOwnScope) {
  Scope scope{scheduler};
  const Handle first = scope.start([&]() -> Task<> {
    const Defer guard{[&] {
      log += "a";
      scope.stop_all();
    }};
    co_await delay(9);
  });
  scope.start(guarded(delay(9), "b"));
  scheduler.start(delay(9));
  scheduler.stop(first);
  EXPECT_EQ(log, "ab");
  EXPECT_EQ(scheduler.live(), 1U);
}

TEST_F(Stop, AHandleStoredAfterAStopSurvivesTheOldJobsDestructor) {
  Handle stored = scheduler.start([&]() -> Task<> {
    const Defer clear{[&] { stored = {}; }};
    co_await delay(9);
  });
  scheduler.start([&]() -> Task<> {
    co_await next_frame();
    scheduler.stop(stored);
    stored = scheduler.start(delay(9));
  });
  ticks(2, 0.1);
  EXPECT_TRUE(scheduler.running(stored));
}

TEST_F(Stop, OwnersMayBeDestroyedInAnyOrder) {
  std::string order = "abc";
  do {
    log.clear();
    auto own = std::make_unique<Scheduler>();
    auto scope = std::make_unique<Scope>(*own);
    auto slot = std::make_unique<Slot>(*scope);
    slot->restart(guarded(delay(1e5), "g"));
    own->tick(1);
    for (const char next : order) {
      if (next == 'a') own.reset();
      if (next == 'b') scope.reset();
      if (next == 'c') slot.reset();
      EXPECT_EQ(log, "g") << order;
      if (slot) slot->restart(guarded(delay(1), "never"));
    }
  } while (std::next_permutation(order.begin(), order.end()));
}

TEST_F(Stop, NothingStartsWhileTheSchedulerIsDestroyedEvenByItsOwnTask) {
  auto own = std::make_unique<Scheduler>();
  Scheduler* const raw = own.get();
  own->start([&]() -> Task<> {
    const Defer guard{[&] {
      for (int i = 0; i < 3; ++i) raw->start(guarded(delay(1), "never"));
    }};
    co_await delay(9);
  });
  own->start([&]() -> Task<> {
    co_await next_frame();
    own.reset();
    log += "ran on";
  });
  own->start(then(next_frame(), "never"));
  own->tick(0.1);
  EXPECT_EQ(log, "ran on");
}

TEST_F(Stop, ATemporaryLambdaLivesAsLongAsItsJob) {
  auto number = std::make_shared<int>(42);
  const std::weak_ptr<int> watch = number;
  scheduler.start([this, owned = std::move(number)]() -> Task<> {
    co_await delay(1);
    log += std::to_string(*owned);
  });
  EXPECT_FALSE(watch.expired());
  scheduler.tick(1);
  EXPECT_EQ(log, "42");
  EXPECT_TRUE(watch.expired());
}

Task<int> at_once(int value) { co_return value; }

Task<> nest(int depth, int* destroyed) {
  const Defer guard{[=] { EXPECT_EQ((*destroyed)++, depth); }};
  if (depth == 0) {
    co_await delay(1);
  } else if (depth % 2 == 0) {
    co_await nest(depth - 1, destroyed);
  } else {
    co_await race(nest(depth - 1, destroyed), delay(2));
  }
}

TEST_F(Stop, NeitherAMillionChildrenNorDeepNestingOverflowsTheStack) {
  int sum = 0;
  scheduler.start([&]() -> Task<> {
    for (int i = 0; i < 1'000'000; ++i) sum += co_await at_once(1);
  });
  EXPECT_EQ(sum, 1'000'000);
  int destroyed = 0;
  scheduler.stop(scheduler.start(nest(100'000, &destroyed)));
  EXPECT_EQ(destroyed, 100'001);
}

TEST_F(Stop, ASchedulerMayMoveToAnotherThreadAndOutliveIt) {
  std::thread{[&] { scheduler.start(then(delay(1), "a")); }}.join();
  scheduler.start(then(delay(0.5), "b"));
  std::thread{[&] { scheduler.tick(0.5); }}.join();
  scheduler.tick(0.5);
  EXPECT_EQ(log, "ba");
}

}  // namespace
}  // namespace cotween
