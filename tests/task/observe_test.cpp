#include <memory>
#include <stdexcept>
#include <thread>

#include "support/world.hpp"

namespace cotween {
namespace {

using Observe = test::World;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

struct Recorder : Observer {
  void on_start(const JobLabel& job) override { text += "+" + std::string{job.name} + " "; }
  void on_end(const JobLabel& job, Outcome outcome) override {
    text += std::string{job.name} + ":" + to_string(outcome) + " ";
  }
  void on_replace(const Replacement& change) override {
    text += std::string{change.older_job.name} + ">" + std::string{change.newer_job.name} + "@" +
            std::to_string(change.newer.line() - change.older.line()) + " ";
  }
  void on_diagnostic(const Diagnostic& diagnostic) override { text += "!" + diagnostic.call + " "; }

  std::string text;
};

TEST_F(Observe, HearsStartsEndsReplacementsAndMisuse) {
  Recorder recorder;
  scheduler.set_observer(&recorder);
  float x = 0;
  Slot slot{scheduler};
  slot.restart(delay(1), "a");
  slot.restart(tween(x, 1.0f, 1), "b");

  scheduler.start(tween(x, 2.0f, 1), "c");
  scheduler.tick(-1);
  scheduler.tick(1);
  EXPECT_EQ(recorder.text, "+a a>b@1 a:replaced +b +c b>c@2 b:replaced !tick c:completed ");
}

TEST_F(Observe, AnObserverMayDieFirstOrStopTheJobItHearsOf) {
  struct Veto : Observer {
    void on_start(const JobLabel& job) override { scheduler->stop(job.handle); }
    Scheduler* scheduler = nullptr;
  };
  auto veto = std::make_unique<Veto>();
  veto->scheduler = &scheduler;
  scheduler.set_observer(veto.get());
  scheduler.start(guarded(delay(1), "never"));
  veto.reset();
  scheduler.start(then(delay(1), "free"));
  scheduler.tick(1);
  EXPECT_EQ(log, "free");
}

struct Door {
  Task<> slide() { co_await tween(x, 1.0f, 4); }
  Task<> open() { co_await all(slide(), delay(2), delay(0.5), next(Phase::fixed)); }
  float x = 0;
};

TEST_F(Observe, JobsShowNamesTaskChainsAndProgress) {
  Door door;
  scheduler.set_fixed_dt(100);
  const Handle job = scheduler.start(door.open(), "front door");
  scheduler.start(job);
  scheduler.tick(1);
  scheduler.pause(job);

  const std::vector<JobInfo> jobs = scheduler.jobs();
  ASSERT_EQ(jobs.size(), 2U);
  EXPECT_EQ(jobs[0].handle, job);
#ifdef _WIN32
  const std::string digits = "\\d+";
#else
  const std::string digits = "[0-9]+";
#endif
  EXPECT_THAT(to_string(jobs[0]),
              ::testing::MatchesRegex("#" + digits + "\\." + digits + " front door \\(observe_test.cpp:" + digits +
                                      "\\), paused\n"
                                      "  cotween::Door::open: all 25%\n"
                                      "    cotween::Door::slide: tween 25% \\(observe_test.cpp:" +
                                      digits +
                                      "\\)\n"
                                      "    delay 50%\n"
                                      "    frame, fixed"));
  EXPECT_EQ(jobs[1].branches[0].awaited, job);
  scheduler.stop_all();
}

TEST_F(Observe, JobsShowTheirScopeHowLongTheyHaveWaitedAndTheirValue) {
  Vec2 pos{};
  Quat turn{};
  int score = 0;
  Event<> event;
  std::optional<Scope> scope{std::in_place, scheduler, "menu"};
  scheduler.tick(10);
  const Handle other = scheduler.start(event);
  scope->start(all(event, other, until([] { return false; }), delay(8), tween(pos, {8, 16}, 2, {.cycles = 3}),
                   tween(turn, Quat{0, 0, 1, 0}, 6), tween(score, 12, 6), tween(pos, {}, 1, {.delay = 9})));
  ticks(3, 1);

  const std::vector<JobInfo> jobs = scheduler.jobs();
  EXPECT_EQ(jobs[0].scope, 0U);
  EXPECT_EQ(jobs[1].scope_name, "menu");
  const std::vector<BranchInfo>& branches = jobs[1].branches;
  ASSERT_EQ(branches.size(), 9U);
  for (const BranchInfo& branch : branches) EXPECT_NEAR(branch.waited, 3, 1e-9) << to_string(branch);
  EXPECT_THAT(branches[4].where.file_name(), HasSubstr("observe_test.cpp"));
  EXPECT_THAT(branches[5].value, ElementsAre(4, 8));
  EXPECT_EQ(branches[5].target, &pos);
  EXPECT_THAT(branches[6].value, ElementsAre(turn.x, turn.y, turn.z, turn.w));
  EXPECT_THAT(branches[7].value, ElementsAre(6));
  EXPECT_TRUE(branches[8].value.empty());

  scope.emplace(scheduler).start(delay(1));
  EXPECT_NE(scheduler.jobs()[1].scope, jobs[1].scope);
  EXPECT_EQ(scheduler.jobs()[1].scope_name, "");
}

TEST_F(Observe, ALambdaIsListedOnce) {
  scheduler.start([]() -> Task<> { co_await delay(1); });
  EXPECT_THAT(scheduler.jobs()[0].branches[0].tasks, ElementsAre(HasSubstr("lambda")));
}

TEST_F(Observe, ABranchThatPostedWorkWakesTiesWithOneThatWasWokenBeforeTheFrame) {
  for (const std::size_t posted : {0U, 1U}) {
    std::array<Event<>, 2> events;
    std::size_t winner = 2;
    scheduler.start([&]() -> Task<> { winner = co_await race(events[0], events[1]); });
    events[1 - posted].emit();
    scheduler.mailbox().post([&] { events[posted].emit(); });
    scheduler.tick(0.1);
    EXPECT_EQ(winner, 0U) << posted;
  }
}

TEST_F(Observe, PostedWorkRunsInOrderInTheNextUpdate) {
  const Mailbox mailbox = scheduler.mailbox();
  std::vector<int> seen;
  std::thread{[&] {
    for (int i = 0; i < 3; ++i) mailbox.post([&seen, i] { seen.push_back(i); });
    mailbox.post([] { throw std::runtime_error{"lost parcel"}; });
  }}.join();
  EXPECT_TRUE(seen.empty());
  scheduler.tick(0);
  EXPECT_THAT(seen, ElementsAre(0, 1, 2));
  EXPECT_THAT(said(), HasSubstr("lost parcel"));
}

TEST_F(Observe, AMailboxOutlivesItsSchedulerAndDestroysUnreadWork) {
  auto own = std::make_unique<Scheduler>();
  const Mailbox mailbox = own->mailbox();
  const auto token = std::make_shared<int>();
  EXPECT_TRUE(mailbox.post([token] {}));
  own.reset();
  EXPECT_FALSE(mailbox.post([token] {}));
  EXPECT_EQ(token.use_count(), 1);
}

}  // namespace
}  // namespace cotween
