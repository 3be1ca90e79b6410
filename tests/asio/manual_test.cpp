// Runs the recipes of docs/asio.md, as they are written there.

#include <manual_includes.inc>

#include "bridge.hpp"
#include "cotween/cotween.hpp"

namespace cotween::test {
namespace manual {

#include <manual_code.inc>

std::function<bool()> keep_playing;
bool draw() { return keep_playing(); }

}  // namespace manual

namespace {

struct ManualTest : Bridge {
  /// Makes the recipes' loops end when `job` has, or else after a minute.
  void play_until_the_end_of(Handle job) {
    manual::keep_playing = [this, job, limit = std::chrono::steady_clock::now() + 60s] {
      std::this_thread::yield();
      return scheduler.running(job) && std::chrono::steady_clock::now() < limit;
    };
  }
};

TEST_F(ManualTest, EachLoopServesOneOperationAfterAnother) {
  for (const auto loop : {manual::play, manual::play_and_poll, manual::play_beside_a_thread}) {
    net::io_context fresh;
    int waits = 0;
    play_until_the_end_of(scheduler.start([&]() -> Task<> {
      for (; waits < 3; ++waits) {
        net::steady_timer timer{fresh, 1ms};
        co_await timer.async_wait(use_task);
        co_await delay(0.05);
      }
    }));
    loop(fresh, scheduler);
    scheduler.stop_all();
    EXPECT_EQ(waits, 3);
  }
}

TEST_F(ManualTest, LoadSpinsUntilALineComesOrTimeRunsOut) {
  for (const bool answers : {true, false}) {
    Connection connection{io};
    float angle = 0;
    const Handle job = scheduler.start(manual::load(&connection.client, &angle));
    scheduler.tick(0.25);
    if (answers) {
      connection.send("level\n");
      run_io();
    }
    for (int frame = 0; frame < 20; ++frame) scheduler.tick(0.25);
    run_io();
    EXPECT_FALSE(scheduler.running(job));
    EXPECT_EQ(connection.client.is_open(), answers);
    EXPECT_FLOAT_EQ(angle, answers ? 6 * 0.25f : 6 * 4.75f);
  }
}

TEST_F(ManualTest, SkipSomeGivesTheCount) {
  Connection connection{io};
  std::size_t skipped = 0;
  scheduler.start([&]() -> Task<> { skipped = co_await manual::skip_some(&connection.client); });
  connection.send("abc");
  run_io();
  scheduler.tick(0);
  EXPECT_EQ(skipped, 3U);
}

TEST_F(ManualTest, ReportWhenOpenWritesTheOutcome) {
  Connection connection{io};
  net::co_spawn(io, manual::report_when_open(scheduler, scheduler.start(delay(1)), connection.server), net::detached);
  io.poll();
  scheduler.tick(1);
  run_io();
  std::string reply(9, ' ');
  net::read(connection.client, net::buffer(reply));
  EXPECT_EQ(reply, "completed");
}

TEST_F(ManualTest, TheNetworkThreadReachesATaskThroughTheMailbox) {
  Event<int> damage;
  int taken = 0;
  const Handle job = scheduler.start([&]() -> Task<> { taken = co_await damage; });
  std::thread{manual::on_network_thread, scheduler.mailbox(), &damage, job, std::ref(io)}.join();
  scheduler.tick(0);
  run_io();
  EXPECT_EQ(taken, 25);
}

}  // namespace
}  // namespace cotween::test
