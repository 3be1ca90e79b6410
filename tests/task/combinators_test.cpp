#include <memory>
#include <stdexcept>

#include "support/world.hpp"

namespace cotween {
namespace {

using Combine = test::World;

Task<int> give_after(double seconds, int value) {
  co_await delay(seconds);
  co_return value;
}

Task<> throw_after(double seconds) {
  co_await delay(seconds);
  throw std::runtime_error{"out of arrows"};
}

Task<> two_delays(double each) {
  co_await delay(each);
  co_await delay(each);
}

Task<> note_winner(Task<std::size_t> contest, std::string* log) { *log += std::to_string(co_await std::move(contest)); }

TEST_F(Combine, AllGivesEveryResultInOrder) {
  scheduler.start([&]() -> Task<> {
    const auto [first, nothing, third] = co_await all(give_after(2, 7), delay(1), give_after(0.5, 9));
    std::vector<Task<int>> tasks;
    for (int i = 3; i > 0; --i) tasks.push_back(give_after(i, i));
    const std::vector<int> results = co_await all(tasks);
    co_await all(std::vector<Task<>>{});
    log = std::to_string(first) + std::to_string(third);
    for (const int result : results) log += std::to_string(result);
  });
  scheduler.tick(4.99);
  EXPECT_EQ(log, "");
  scheduler.tick(0.01);
  EXPECT_EQ(log, "79321");
}

TEST_F(Combine, RaceStopsTheLosersBeforeItsTaskGoesOn) {
  scheduler.start(note_winner(race(guarded(delay(2), "a"), delay(1), guarded(delay(3), "b")), &log));
  scheduler.tick(5);
  EXPECT_THAT(log, ::testing::AnyOf("ab1", "ba1"));
}

TEST_F(Combine, TheLowestIndexWinsATieHoweverLateItsLastWaitBegan) {
  scheduler.start(note_winner(race(two_delays(0.5), delay(1)), &log));
  scheduler.start(note_winner(race(delay(0.3f), delay(0.3)), &log));
  scheduler.start(note_winner(race(scheduler.start(two_delays(0.5)), delay(1)), &log));
  scheduler.start(note_winner(race(two_delays(0.501), delay(1)), &log));
  scheduler.tick(2);
  EXPECT_EQ(log.size(), 4U);
  EXPECT_EQ(std::count(log.begin(), log.end(), '0'), 3) << log;
}

TEST_F(Combine, BranchesAfterOneThatWinsAtOnceNeverBegin) {
  scheduler.start(note_winner(race(delay(1), until([] { return true; }), guarded(delay(1), "never")), &log));
  EXPECT_EQ(log, "1");
}

TEST_F(Combine, AnEmptyRaceOrAUsedTaskFailsTheJob) {
  scheduler.start(note_outcome(scheduler.start(race(std::vector<Task<>>{}))));
  expect_one_diagnostic("the range is empty");
  scheduler.start(note_outcome(scheduler.start(Task<>{})));
  expect_one_diagnostic("the task is empty");
  EXPECT_EQ(log, "failed failed ");
}

TEST_F(Combine, AnExceptionStopsTheSiblingsAndTravelsToTheAwaitingTask) {
  scheduler.start([&]() -> Task<> {
    try {
      co_await all(guarded(delay(9), "sibling "), race(delay(9), throw_after(1)));
    } catch (const std::runtime_error& error) {
      log += error.what();
    }
  });
  scheduler.tick(1);
  EXPECT_EQ(log, "sibling out of arrows");
}

TEST_F(Combine, AnExceptionAtTheTopFailsOnlyThatJob) {
  scheduler.start(note_outcome(scheduler.start(throw_after(1))));
  scheduler.start(then(delay(1), "other "));
  scheduler.tick(1);
  expect_one_diagnostic("out of arrows");
  scheduler.tick(0);
  EXPECT_EQ(log, "other failed ");
}

TEST_F(Combine, ABranchMayStopItsOwnJob) {
  Handle self;
  const auto stopper = [&]() -> Task<> {
    co_await delay(1);
    scheduler.stop(self);
    log += "s";
  };
  self = scheduler.start(guarded(all(stopper, guarded(delay(9), "b")), "p"));
  scheduler.tick(1);
  EXPECT_EQ(log, "bsp");
}

TEST_F(Combine, TimeoutGivesTheResultOnlyInTime) {
  scheduler.start([&]() -> Task<> {
    const std::optional<int> quick = co_await timeout(give_after(1, 5), 1);
    const std::optional<int> slow = co_await timeout(give_after(2, 5), 1);
    const bool in_time = co_await timeout(two_delays(0.5), 1);
    log = std::to_string(quick.value_or(0)) + std::to_string(slow.value_or(0)) + (in_time ? "y" : "n");
  });
  scheduler.tick(3);
  EXPECT_EQ(log, "50y");
}

TEST_F(Combine, StaggerSpacesTheStartsAndEndsWithTheLast) {
  const std::vector<const char*> marks{"a", "b", "c"};
  scheduler.start(then(stagger(marks, 0.25, [&](const char* mark) { return then(delay(1), mark); }), "!"));
  for (const char* expected : {"", "", "", "a", "ab", "abc!"}) {
    scheduler.tick(0.25);
    EXPECT_EQ(log, expected);
  }
  scheduler.start(stagger(marks, -1, [&](const char*) { return delay(1); }));
  expect_one_diagnostic("stagger");
}

TEST_F(Combine, AnEventGivesItsValueToThoseWaitingAndNeverRunsThemInsideEmit) {
  Event<std::string> spoken;
  const auto listen = [&]() -> Task<> {
    const std::string word = co_await spoken;
    log += word;
  };
  EXPECT_EQ(spoken.emit("unheard"), 0U);
  scheduler.start(listen);
  scheduler.stop(scheduler.start(listen));
  scheduler.start(listen);
  EXPECT_EQ(spoken.emit("hi"), 2U);
  EXPECT_EQ(log, "");
  scheduler.tick(0);
  EXPECT_EQ(log, "hihi");
}

TEST_F(Combine, AnEventCarriesTheLeftover) {
  Event<> go;
  scheduler.start([&]() -> Task<> {
    co_await go;
    co_await then(delay(0.5), "a");
  });
  scheduler.start([&]() -> Task<> {
    co_await delay(0.5);
    go.emit();
  });
  scheduler.tick(1);
  EXPECT_EQ(log, "a");
}

TEST_F(Combine, DestroyingAnEventStopsItsWaiters) {
  auto event = std::make_unique<Event<>>();
  scheduler.start(note_outcome(scheduler.start(*event)));
  event.reset();
  scheduler.tick(0);
  EXPECT_EQ(log, "stopped ");
}

TEST_F(Combine, EventsPassedBackAndForthDoNotHangATick) {
  std::array<Event<>, 2> events;
  int passes = 0;
  const auto player = [&](std::size_t side) -> Task<> {
    for (;; ++passes) {
      co_await events[side];
      events[1 - side].emit();
    }
  };
  scheduler.start(player(0));
  scheduler.start(player(1));
  events[0].emit();
  ticks(2, 0.1);
  EXPECT_NEAR(passes, 2000, 2);
}

TEST_F(Combine, TheLowestIndexWinsATieThatARaceInsideItHasToSettleFirst) {
  const auto longer = []() -> Task<> {
    co_await delay(0.75);
    co_await delay(0.25);
    co_await delay(1);
  };
  scheduler.start(note_winner(race(race(longer(), delay(1)), two_delays(0.5)), &log));
  scheduler.tick(2);
  EXPECT_EQ(log, "0");
}

TEST_F(Combine, WaitersThatWerePausedResumeInTheOrderTheyBeganToWait) {
  const Handle awaited = scheduler.start(delay(2));
  const auto waiter = [&](const char* name, bool late) -> Task<> {
    if (late) co_await delay(0.5);
    co_await awaited;
    log += name;
  };
  Scope scope{scheduler};
  scope.start(waiter("a", true));
  scheduler.tick(1);
  scope.start(waiter("b", false));
  scope.pause();
  scheduler.tick(1);
  scope.resume();
  scheduler.tick(1);
  EXPECT_EQ(log, "ab");
}

TEST_F(Combine, AHugeRaceWhoseTiesArriveLastToFirstGoesToTheFirst) {
  // It takes minutes if each tie looks at all the branches below it.
  constexpr std::size_t count = 60'000;
  std::vector<Event<>> events(count);
  std::vector<Task<>> branches;
  branches.reserve(count);
  for (Event<>& event : events) branches.push_back(as_task(event));
  std::size_t winner = count;
  scheduler.start([&]() -> Task<> { winner = co_await race(std::move(branches)); });
  scheduler.start([&]() -> Task<> {
    co_await delay(0.5);
    for (std::size_t i = count; i-- > 0;) events[i].emit();
  });
  scheduler.tick(1);
  EXPECT_EQ(winner, 0U);
}

}  // namespace
}  // namespace cotween
