#include <atomic>
#include <boost/asio/bind_cancellation_slot.hpp>
#include <boost/asio/bind_executor.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/deferred.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/use_future.hpp>

#include "bridge.hpp"
#include "cotween/task/slot.hpp"

namespace cotween::test {
namespace {

struct AsyncWaitTest : Bridge {
  std::string heard;
  std::function<void(error_code, Outcome)> hear = [this](error_code error, Outcome outcome) {
    heard += error == net::error::operation_aborted ? "aborted" : to_string(outcome);
  };
  net::any_io_executor executor = io.get_executor();

  /// What the handlers hear from now until the context has no work left.
  std::string hear_all() {
    run_io();
    return std::exchange(heard, {});
  }
};

TEST_F(AsyncWaitTest, GivesEachOutcome) {
  const Diagnostics expected;
  Slot slot{scheduler};
  const auto outcome_of = [&](Handle job, const std::function<void()>& event) {
    async_wait(executor, scheduler, job, hear);
    event();
    scheduler.tick(1);
    EXPECT_EQ(heard, "") << "the handler ran outside its executor";
    return hear_all();
  };
  EXPECT_EQ(outcome_of(slot.restart(delay(1)), [] {}), "completed");
  EXPECT_EQ(outcome_of(slot.restart(delay(9)), [&] { slot.stop(); }), "stopped");
  EXPECT_EQ(outcome_of(slot.restart(delay(9)), [&] { slot.restart(delay(1)); }), "replaced");
  EXPECT_EQ(outcome_of(slot.restart(delay(9)), [&] { scheduler.stop_all(); }), "stopped");
  EXPECT_EQ(outcome_of(slot.restart(delay(-1)), [] {}), "failed");
  EXPECT_EQ(outcome_of(Handle{}, [] {}), "already_ended");
  EXPECT_EQ(scheduler.live(), 0U);
}

TEST_F(AsyncWaitTest, TheHandlerRunsOnItsOwnExecutor) {
  net::io_context other;
  async_wait(executor, scheduler, Handle{}, net::bind_executor(other, hear));
  io.poll();
  EXPECT_EQ(heard, "");
  other.run();
  EXPECT_EQ(heard, "already_ended");
}

TEST_F(AsyncWaitTest, WorksWithCoroutinesDeferredAndUseTask) {
  const Handle job = scheduler.start(delay(1));
  const auto in_asio = [&]() -> net::awaitable<void> {
    const Outcome outcome = co_await async_wait(executor, scheduler, job, net::use_awaitable);
    heard += to_string(outcome);
  };
  net::co_spawn(executor, in_asio(), net::detached);
  auto later = async_wait(executor, scheduler, job, net::deferred);
  EXPECT_EQ(scheduler.live(), 1U);
  std::move(later)(hear);
  scheduler.start(async_wait(executor, scheduler, job, use_task));
  io.poll();
  scheduler.tick(1);
  EXPECT_EQ(hear_all(), "completedcompleted");
  scheduler.tick(0);
  EXPECT_EQ(scheduler.live(), 0U);
}

TEST_F(AsyncWaitTest, CancellingTheWaitLeavesTheJobRunning) {
  const Handle job = scheduler.start(delay(9));
  for (const auto type : {net::cancellation_type::terminal, net::cancellation_type::total}) {
    net::cancellation_signal signal;
    async_wait(executor, scheduler, job, net::bind_cancellation_slot(signal.slot(), hear));
    signal.emit(type);
    EXPECT_EQ(hear_all(), "aborted");
    signal.emit(type);  // Too late, and harmless.
    scheduler.tick(0);
    EXPECT_TRUE(scheduler.running(job));
    EXPECT_EQ(scheduler.live(), 1U);
  }
}

TEST_F(AsyncWaitTest, TheSchedulerMayBeDestroyedFirst) {
  auto brief = std::make_unique<Scheduler>();
  const Mailbox mailbox = brief->mailbox();
  const Handle job = brief->start(delay(9));
  async_wait(executor, *brief, job, hear);
  async_wait(executor, mailbox, job, hear);
  brief.reset();
  async_wait(executor, mailbox, job, hear);
  EXPECT_EQ(hear_all(), "stoppedstoppedstopped");
}

TEST_F(AsyncWaitTest, TheContextMayBeDestroyedFirst) {
  const Handle job = scheduler.start(delay(1));
  async_wait(net::io_context{}.get_executor(), scheduler, job, hear);
  scheduler.tick(0.5);
  EXPECT_EQ(scheduler.live(), 1U);
  scheduler.tick(0.5);
  EXPECT_EQ(heard, "");
}

TEST_F(AsyncWaitTest, OtherThreadsPostWorkAndWaitThroughTheMailbox) {
  const Mailbox mailbox = scheduler.mailbox();
  const IoThreads threads{io, 2};
  std::atomic<int> ended = 0;
  int posted = 0;
  for (int i = 0; i < 200; ++i) {
    net::post(io, [&, job = scheduler.start(delay(0.001 * (i % 5)))] {
      mailbox.post([&] { ++posted; });
      async_wait(executor, mailbox, job, [&](error_code error, Outcome outcome) {
        EXPECT_TRUE(!error && (outcome == Outcome::completed || outcome == Outcome::already_ended));
        ++ended;
      });
    });
    scheduler.tick(0.001);
  }
  tick_until([&] { return ended == 200; });
  EXPECT_EQ(posted, 200);
  EXPECT_EQ(scheduler.live(), 0U);
}

TEST_F(AsyncWaitTest, AThreadCanBlockOnAFuture) {
  const IoThreads threads{io, 1};
  std::future<Outcome> outcome = async_wait(executor, scheduler.mailbox(), scheduler.start(delay(1)), net::use_future);
  scheduler.tick(1);
  EXPECT_EQ(outcome.get(), Outcome::completed);
}

}  // namespace
}  // namespace cotween::test
