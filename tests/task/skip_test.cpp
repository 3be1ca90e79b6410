#include <memory>
#include <stdexcept>

#include "support/world.hpp"

namespace cotween {
namespace {

struct Skipping : test::World {
  /// Counts its frames, and adds up their dt.
  Task<> count_frames(int most, std::optional<Phase> phase = {}) {
    while (frames < most) {
      const float dt = phase ? co_await next(*phase) : co_await next_frame();
      ++frames;
      seconds += dt;
    }
  }
  template <class Action>
  Task<> after(double wait, Action action) {
    co_await delay(wait);
    action();
    co_await delay(1);
    log += "end ";
  }

  int frames = 0;
  double seconds = 0;
  float x = 0;
  float y = 0;
  Event<> event;
  Handle job;
};

TEST_F(Skipping, RunsTheCodeInOrderAndLeavesTheClocksAndOtherJobs) {
  scheduler.start(tween(y, 100.0f, 4));
  const auto story = [&]() -> Task<> {
    co_await all(then(tween(x, 8.0f, 3), "c"), then(delay(2, TimeBase::real), "b"), then(delay(1.5), "a"));
    log += is_skipping() ? "!" : "?";
  };
  job = scheduler.start(story);
  scheduler.start(note_outcome(job));
  scheduler.tick(1);
  scheduler.set_time_scale(0);
  EXPECT_TRUE(scheduler.skip(job));
  EXPECT_EQ(log, "abc!");
  EXPECT_EQ(x, 8);
  EXPECT_EQ(y, 25);
  EXPECT_EQ(scheduler.time(), 1);
  EXPECT_EQ(scheduler.frame(), 1U);
  EXPECT_FALSE(is_skipping());
  EXPECT_FALSE(scheduler.skip(job));
  scheduler.set_time_scale(1);
  scheduler.tick(1);
  EXPECT_EQ(log, "abc!completed ");
  EXPECT_EQ(y, 50);
}

TEST_F(Skipping, FrameWaitsGetSixtiethsAndFixedWaitsTheirOwnStepAtAnySpeed) {
  for (const double speed : {1.0, 0.0, 0.25, 3.0}) {
    for (const std::optional<Phase> phase : {std::optional<Phase>{}, {Phase::fixed}, {Phase::end_of_frame}}) {
      seconds = frames = 0;
      job = scheduler.start(race(count_frames(1000, phase), delay(2.001)));
      scheduler.set_speed(job, speed);
      EXPECT_TRUE(scheduler.skip(job));
      EXPECT_EQ(frames, phase == Phase::fixed ? 100 : 120);
      EXPECT_NEAR(seconds, 2, 1e-5);
    }
  }
}

TEST_F(Skipping, APolledWaitIsAskedAtEachStepAndSeesTheSkipsTime) {
  scheduler.tick(5);
  EXPECT_TRUE(scheduler.skip(scheduler.start(until([&] { return ++frames > 0 && scheduler.time() > 5.99; }))));
  EXPECT_EQ(frames, 61);
  EXPECT_EQ(scheduler.time(), 5);
}

TEST_F(Skipping, AJobThatItStartsBeginsAtTheMomentOfTheCall) {
  const auto child = [&]() -> Task<> {
    log += is_skipping() ? "!" : "?";
    seconds = scheduler.time();
    co_await tween(y, 100.0f, 1);
  };
  EXPECT_TRUE(scheduler.skip(scheduler.start(after(3, [&] { scheduler.start(child); }))));
  EXPECT_EQ(log, "?end ");
  EXPECT_EQ(seconds, 0);
  EXPECT_EQ(y, 0);
  scheduler.tick(0.25);
  EXPECT_EQ(y, 25);
}

TEST_F(Skipping, StopsAsSoonAsOnlyEndlessMotionAndOutsideWaitsAreLeft) {
  const Handle other = scheduler.start(delay(1));
  job = scheduler.start(all(tween(x, 100.0f, 1, {.cycles = endless}), then(delay(2.25), "a"), event, other));
  EXPECT_FALSE(scheduler.skip(job));
  EXPECT_EQ(log, "a");
  EXPECT_NEAR(x, 25, 1e-4);
  scheduler.tick(0.5);
  EXPECT_NEAR(x, 75, 1e-4);
  EXPECT_TRUE(scheduler.running(other));
  scheduler.stop_all();
}

TEST_F(Skipping, GivesUpAfterTenMinutes) {
  EXPECT_TRUE(scheduler.skip(scheduler.start(delay(600))));
  job = scheduler.start(all(tween(x, 1000.0f, 1000), then(delay(700), "a")));
  EXPECT_FALSE(scheduler.skip(job));
  EXPECT_NEAR(x, 600, 1e-3);
  scheduler.tick(99);
  EXPECT_EQ(log, "");
  scheduler.tick(1);
  EXPECT_EQ(log, "a");
  EXPECT_TRUE(scheduler.skip(job));

  EXPECT_FALSE(scheduler.skip(scheduler.start(count_frames(1 << 30))));
  EXPECT_EQ(frames, 36'000);
  scheduler.tick(1);
  EXPECT_EQ(frames, 36'001);
}

TEST_F(Skipping, GivesUpAfter100000ResumptionsWhichNestedSkipsShare) {
  const auto spin = [&]() -> Task<> {
    for (;; ++frames) co_await delay(1e-9);
  };
  EXPECT_FALSE(scheduler.skip(job = scheduler.start(spin)));
  EXPECT_EQ(frames, 100'000);
  const auto nest = [&]() -> Task<> {
    for (;; scheduler.skip(job)) co_await delay(1e-9);
  };
  EXPECT_FALSE(scheduler.skip(scheduler.start(nest)));
  EXPECT_EQ(frames, 199'999);
}

TEST_F(Skipping, TheLowestIndexWinsATieAndALoserKeepsItsValueOfThatMoment) {
  const auto two_steps = [&]() -> Task<> {
    co_await delay(0.3);
    co_await delay(0.4);
    event.emit();
  };
  const auto story = [&]() -> Task<> {
    log += std::to_string(co_await race(two_steps, delay(0.7), tween(x, 100.0f, 1)));
    const auto [winner, done] = co_await all(race(event, delay(0.7)), two_steps);
    log += std::to_string(winner);
  };
  EXPECT_TRUE(scheduler.skip(scheduler.start(story)));
  EXPECT_EQ(log, "00");
  EXPECT_NEAR(x, 70, 1e-4);
}

TEST_F(Skipping, DoesNothingToAJobThatIsPausedOrOnTheCallStack) {
  const auto try_skip = [&] { log += scheduler.skip(job) ? "skipped " : "no "; };
  job = scheduler.start(all(after(1, try_skip), tween(x, 100.0f, 4)));
  scheduler.pause(job);
  try_skip();
  scheduler.resume(job);
  scheduler.tick(1);
  EXPECT_EQ(x, 25);
  scheduler.stop(job);

  job = {};
  job = scheduler.start(tween_with([&](float) { try_skip(); }, 0.0f, 1.0f, 1));
  scheduler.tick(0.5);
  EXPECT_EQ(log, "no no no no ");
  EXPECT_TRUE(scheduler.stop(job));
}

TEST_F(Skipping, WorksFromATaskADestructorASetterAndAnObserver) {
  struct Skipper : Observer {
    void on_end(const JobLabel& label, Outcome) override {
      if (label.name == "trigger") scheduler->skip(*job);
    }
    Scheduler* scheduler = nullptr;
    Handle* job = nullptr;
  } observer;
  observer.scheduler = &scheduler;
  observer.job = &job;
  scheduler.set_observer(&observer);
  const auto skip = [&] { scheduler.skip(job); };
  const auto from_frame_loop = [&]() -> Task<> {
    co_await next_frame();
    skip();
    EXPECT_FALSE(is_skipping());
    EXPECT_EQ(delta_time(), 0.5f);
    co_await next_frame();
  };
  const auto from_unwinding = [&]() -> Task<> {
    co_await next(Phase::fixed);
    try {
      const Defer guard{skip};
      throw std::runtime_error{"planned"};
    } catch (const std::runtime_error& error) {
      EXPECT_STREQ(error.what(), "planned");
    }
  };
  for (int caller = 0; caller < 5; ++caller) {
    log.clear();
    x = y = 0;
    job = scheduler.start(all(then(tween(x, 8.0f, 3), "b"), then(delay(0.4), "a"), count_frames(frames + 9), event));
    scheduler.start(tween(y, 100.0f, 1));
    if (caller == 0) scheduler.start(after(0.25, skip));
    if (caller == 1) scheduler.start(from_frame_loop);
    if (caller == 2) scheduler.start(from_unwinding);
    if (caller == 3) scheduler.start(tween_with([&](float t) { t > 0 ? skip() : void(); }, 0.0f, 1.0f, 1));
    if (caller == 4) scheduler.start(delay(0.25), "trigger");
    scheduler.tick(0.5);
    EXPECT_EQ(log, "ab") << caller;
    EXPECT_EQ(x, 8) << caller;
    EXPECT_EQ(y, 50) << caller;
    event.emit();
    scheduler.tick(0);
    EXPECT_FALSE(scheduler.running(job)) << caller;
    scheduler.stop_all();
  }
}

TEST_F(Skipping, ASkipFromInsideAFrameLeavesTheRestOfThatFrameToItsJobAndItsChildren) {
  job = scheduler.start(
      all(tween(x, 100.0f, 1, {.cycles = endless}), after(2.5, [&] { scheduler.start(tween(y, 8.0f, 1)); })));
  scheduler.start(after(0.25, [&] { EXPECT_FALSE(scheduler.skip(job)); }));
  scheduler.tick(0.5);
  EXPECT_NEAR(x, 75, 1e-3);
  EXPECT_EQ(y, 2);
  scheduler.stop_all();
}

TEST_F(Skipping, TheJobMayStopPauseOrFailItself) {
  EXPECT_TRUE(scheduler.skip(job = scheduler.start(after(1, [&] { scheduler.stop(job); }))));
  EXPECT_TRUE(scheduler.skip(scheduler.start(after(1, [] { throw std::runtime_error{"lost the plot"}; }))));
  expect_one_diagnostic("lost the plot");
  EXPECT_TRUE(scheduler.skip(scheduler.start(tween_with(
      [](float t) {
        if (t > 0.5f) throw std::runtime_error{"bad setter"};
      },
      0.0f, 1.0f, 1))));
  expect_one_diagnostic("bad setter");
  EXPECT_TRUE(scheduler.skip(scheduler.start(race(after(1, [&] { scheduler.tick(1); }), delay(1.5)))));
  expect_one_diagnostic("from inside");
  EXPECT_EQ(log, "");

  job = scheduler.start(all(after(1, [&] { scheduler.pause(job); }), then(delay(1), "tied "), tween(x, 100.0f, 4)));
  EXPECT_FALSE(scheduler.skip(job));
  scheduler.tick(5);
  EXPECT_EQ(log, "");
  EXPECT_NEAR(x, 25, 1e-4);
  scheduler.resume(job);
  scheduler.tick(1);
  EXPECT_EQ(log, "tied end ");
  EXPECT_NEAR(x, 50, 1e-4);
}

TEST_F(Skipping, TheJobMayDestroyItsSlotItsScopeOrItsScheduler) {
  for (int victim = 0; victim < 3; ++victim) {
    for (int caller = 0; caller < 3; ++caller) {
      auto own = std::make_unique<Scheduler>();
      auto scope = std::make_unique<Scope>(*own);
      auto slot = std::make_unique<Slot>(*scope);
      const auto destroy = [&] {
        if (victim == 0) slot.reset();
        if (victim == 1) scope.reset();
        if (victim == 2) own.reset();
      };
      job = slot->restart(all(after(1, destroy), guarded(tween(x, 1.0f, 2), "gone ")));
      EXPECT_TRUE((caller == 0 && slot->skip()) || (caller == 1 && scope->skip()) || (caller == 2 && own->skip(job)));
      EXPECT_EQ(std::exchange(log, ""), "gone ");
    }
  }
}

TEST_F(Skipping, AScopesJobsKeepTheirOrderAndThoseThatStartOnItAreSkippedToo) {
  Scope scope{scheduler};
  const auto parent = [&]() -> Task<> {
    co_await delay(0.5);
    co_await scope.start(then(tween(x, 5.0f, 1), "b"));
    event.emit();
  };
  scope.start(then(as_task(event), "c"));
  scheduler.set_speed(scope.start(then(delay(1), "d")), 0.5);
  scope.start(then(delay(1), "a"));
  scope.start(parent);
  scheduler.start(then(as_task(event), "outsider"));
  EXPECT_TRUE(scope.skip());
  EXPECT_EQ(log, "abcd");
  EXPECT_EQ(x, 5);
  scheduler.tick(0);
  EXPECT_EQ(log, "abcdoutsider");

  scheduler.pause(scope.start(delay(1)));
  job = scope.start(delay(1));
  EXPECT_FALSE(scope.skip());
  EXPECT_EQ(scheduler.live(), 1U);
  EXPECT_FALSE(Slot{scheduler}.skip());
}

TEST_F(Skipping, AJobThatSkipsItsScopeAsItStartsIsNotResumedInThatSkip) {
  Scope scope{scheduler};
  Event<> event;
  scope.start([&]() -> Task<> {
    co_await delay(1);
    event.emit();
  });
  scope.start(race(then(as_task(event), "woken "), [&]() -> Task<> {
    scope.skip();
    log += "skipped ";
    co_await delay(5);
  }));
  scheduler.tick(0.1);
  EXPECT_EQ(log, "skipped woken ");
  EXPECT_EQ(scheduler.live(), 0U);
}

TEST_F(Skipping, AMarkedJobIsSkippedForAsLongAsASkippedOneAwaitsIt) {
  const Handle play = scheduler.start(tween(x, 100.0f, 4));
  detail::skip_with_waiters(detail::core_of(scheduler), play);
  EXPECT_TRUE(scheduler.skip(scheduler.start(all(timeout(play, 1), delay(2)))));
  EXPECT_NEAR(x, 25, 1e-4);
  scheduler.tick(1);
  EXPECT_NEAR(x, 50, 1e-4);
  EXPECT_TRUE(scheduler.skip(scheduler.start(note_outcome(play))));
  EXPECT_EQ(log, "completed ");
  EXPECT_EQ(x, 100);
}

}  // namespace
}  // namespace cotween
