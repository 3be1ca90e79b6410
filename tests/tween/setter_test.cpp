// Setters run users' code in the middle of the engine's work.

#include <memory>

#include "support/world.hpp"

namespace cotween {
namespace {

using Setters = test::World;

TEST_F(Setters, RunOldestFirstWhateverTheirEasings) {
  for (const char name : std::string{"abcdefgh"}) {
    const TweenOptions options{.ease = all_eases[static_cast<std::size_t>(name) % 3], .cycles = 1 + name % 2};
    scheduler.start(tween_with([this, name](float) { log += name; }, 0.0f, 1.0f, 1, options));
  }
  scheduler.tick(0.5);
  EXPECT_EQ(log, "abcdefghabcdefgh");
  scheduler.stop_all();
}

TEST_F(Setters, OneThatDestroysItsOwnerAsItIsReplacedIsTheLastToWrite) {
  struct Owner {
    explicit Owner(Scheduler& scheduler) : scope(scheduler), slot(scope) {}
    float x = 0;
    float y = 0;
    Scope scope;
    Slot slot;
  };
  enum class Way { by_slot, by_value };
  for (const Way way : {Way::by_slot, Way::by_value}) {
    auto owner = std::make_unique<Owner>(scheduler);
    bool is_replacing = false;
    int late_calls = 0;
    const auto destroy = [&](float) {
      if (is_replacing) owner.reset();
    };
    const auto set_y = [&, raw = owner.get()](float y) { owner ? void(raw->y = y) : void(++late_calls); };
    Task<> job = all(tween_with(destroy, 0.0f, 1.0f, 1), tween(owner->x, 1.0f, 1), tween_with(set_y, 0.0f, 1.0f, 1));
    way == Way::by_slot ? owner->slot.restart(std::move(job)) : owner->scope.start(std::move(job));
    scheduler.start([&]() -> Task<> {
      co_await delay(0.25);
      is_replacing = true;
      way == Way::by_slot ? owner->slot.restart(delay(1)) : owner->scope.start(tween(owner->x, 0.0f, 1));
    });
    scheduler.tick(0.5);
    EXPECT_FALSE(owner);
    EXPECT_EQ(late_calls, 0);
    EXPECT_EQ(scheduler.live(), 0U);
  }
}

TEST_F(Setters, OneThatKeepsStartingItselfIsCutOffInEachFrame) {
  for (const double duration : {0.0, 1.0}) {
    Slot slot{scheduler};
    int calls = 0;
    std::function<void(float)> set = [&](float) {
      ++calls;
      for (int again = 0; again < 2; ++again) slot.restart(tween_with(set, 0.0f, 1.0f, duration));
    };
    set(0);
    ticks(3, 0.1);
    EXPECT_THAT(calls, ::testing::AllOf(::testing::Gt(100), ::testing::Lt(1000)));
    EXPECT_THAT(said(), ::testing::HasSubstr("keeps starting another tween at once"));
  }
}

TEST_F(Setters, OneThatSteersItselfReturns) {
  Handle job;
  int calls = 0;
  const auto set = [&](float) {
    ++calls;
    seek_tween(scheduler, job, 0.5f);
    retarget(scheduler, job, calls);
  };
  job = scheduler.start(tween_with(set, 0.0f, 1.0f, 1));
  scheduler.start([&]() -> Task<> {
    co_await delay(0.05);
    reverse_tween(scheduler, job);
  });
  ticks(2, 0.1);
  EXPECT_TRUE(scheduler.stop(job));
}

TEST_F(Setters, OneMayStartAnyNumberOfOthers) {
  int begun = 0;
  const auto count = [&](float) { ++begun; };
  const auto spawn = [&](float) {
    for (int i = 0; i < 500; ++i) scheduler.start(tween_with(count, 0.0f, 1.0f, 0));
  };
  scheduler.start(tween_with(spawn, 0.0f, 1.0f, 0));
  EXPECT_EQ(begun, 500);
}

TEST_F(Setters, OneThatSteersALaterOneIsSeenInTheSameFrame) {
  float later = 0;
  Handle job;
  scheduler.start(tween_with([&](float) { seek_tween(scheduler, job, 0.75f); }, 0.0f, 1.0f, 1));
  job = scheduler.start(tween_with([&](float value) { later = value; }, 0.0f, 100.0f, 1));
  scheduler.tick(0.25);
  EXPECT_EQ(later, 75);
  scheduler.stop_all();
}

TEST_F(Setters, ATaskThatIsResumedPartWayThroughAFrameHearsAnEventAtThatMoment) {
  for (const int rate : {2, 30, 144}) {
    float x = 0;
    Event<> event;
    const Handle waiter = scheduler.start([&]() -> Task<> {
      co_await event;
      co_await tween(x, 100.0f, 1);
    });
    scheduler.pause(waiter);
    event.emit();
    scheduler.start([&]() -> Task<> {
      co_await delay(0.105);
      scheduler.resume(waiter);
    });
    ticks(rate / 2, 1.0 / rate);
    EXPECT_NEAR(x, 39.5, 1e-3) << rate;
    scheduler.stop_all();
  }
}

}  // namespace
}  // namespace cotween
