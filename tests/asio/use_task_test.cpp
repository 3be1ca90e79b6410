#include <gmock/gmock.h>

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/consign.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/strand.hpp>
#include <boost/asio/use_awaitable.hpp>

#include "bridge.hpp"

namespace cotween::test {
namespace {

using UseTaskTest = Bridge;

/// Everything that the operation uses is in the task's frame.
Task<> read_line(tcp::socket socket, std::string* line) {
  std::string text;
  error_code error;
  co_await net::async_read_until(socket, net::dynamic_buffer(text), '\n', net::redirect_error(use_task, error));
  *line = error ? error.message() : text;
}

net::awaitable<int> answer_after(std::chrono::milliseconds wait) {
  net::steady_timer timer{co_await net::this_coro::executor, wait};
  co_await timer.async_wait(net::use_awaitable);
  if (wait < 0s) throw std::out_of_range{"negative"};
  co_return 42;
}

TEST_F(UseTaskTest, TheTaskResumesInATickAndNotWhenTheOperationCompletes) {
  Connection connection{io};
  std::string line;
  scheduler.start(read_line(std::move(connection.client), &line));
  connection.send("hello\n");
  run_io();
  EXPECT_EQ(line, "");
  scheduler.tick(0);
  EXPECT_EQ(line, "hello\n");
  EXPECT_EQ(scheduler.live(), 0U);
}

TEST_F(UseTaskTest, GivesNothingOneValueOrATuple) {
  tcp::acceptor acceptor{io, {net::ip::address_v4::loopback(), 0}};
  tcp::socket client{io};
  const auto three = [](auto handler) { handler(error_code{}, 1, "two"); };
  const Handle job = scheduler.start([&]() -> Task<> {
    co_await net::post(io, use_task);
    co_await client.async_connect(acceptor.local_endpoint(), use_task);
    const tcp::socket accepted = co_await acceptor.async_accept(use_task);
    EXPECT_EQ(accepted.remote_endpoint(), client.local_endpoint());
    const auto values =
        co_await net::async_initiate<const UseTask&, void(error_code, int, const std::string&)>(three, use_task);
    EXPECT_EQ(values, std::tuple(1, "two"));
    const int answer = co_await net::co_spawn(io.get_executor(), answer_after(0ms), use_task);
    EXPECT_EQ(answer, 42);
  });
  const IoThreads threads{io, 1};
  tick_until([&] { return !scheduler.running(job); });
}

TEST_F(UseTaskTest, AnErrorIsThrownUnlessItIsAskedFor) {
  const Diagnostics diagnostics;
  Connection connection{io};
  connection.server.close();
  std::array<char, 4> bytes{};
  error_code given;
  scheduler.start(connection.client.async_read_some(net::buffer(bytes), use_task));
  scheduler.start(net::co_spawn(io.get_executor(), answer_after(-1ms), use_task));
  scheduler.start([&]() -> Task<> {
    given = std::get<0>(co_await connection.client.async_read_some(net::buffer(bytes), net::as_tuple(use_task)));
  });
  run_io();
  scheduler.tick(0);
  EXPECT_EQ(given, net::error::eof);
  EXPECT_THAT(diagnostics.lines,
              ::testing::UnorderedElementsAre(::testing::HasSubstr("End of file"), ::testing::HasSubstr("negative")));
}

TEST_F(UseTaskTest, AnOperationBeginsOnlyWhenItIsAwaited) {
  net::steady_timer timer{io, 1h};
  const Task<> unused = timer.async_wait(use_task);
  EXPECT_EQ(timer.cancel(), 0U);
}

TEST_F(UseTaskTest, LosingARaceCancelsTheOperationAndLeavesTheSocketUsable) {
  Connection connection{io};
  std::array<char, 4> bytes{};
  std::size_t winner = 9;
  scheduler.start([&]() -> Task<> {
    winner = co_await race(connection.client.async_read_some(net::buffer(bytes), use_task), delay(1));
  });
  scheduler.tick(1);
  EXPECT_EQ(winner, 1U);
  connection.send("late");
  run_io();
  EXPECT_EQ(bytes[0], 0);
  EXPECT_EQ(connection.client.receive(net::buffer(bytes)), 4U);
}

TEST_F(UseTaskTest, AStopAtAnyStepOfAComposedOperationIsHarmless) {
  for (int steps = 0; steps < 6; ++steps) {
    Connection connection{io};
    std::string line = "untouched";
    const Handle job = scheduler.start(read_line(std::move(connection.client), &line));
    connection.send(std::string(1500, 'x') + '\n');  // It is read 512 bytes at a time.
    for (int step = 0; step < steps; ++step) {
      io.restart();
      io.poll_one();
    }
    EXPECT_TRUE(scheduler.stop(job));
    run_io();
    scheduler.tick(0);
    EXPECT_EQ(line, "untouched");
  }
}

TEST_F(UseTaskTest, NoHandlerRunsAfterAStopAndWhatWasConsignedLivesUntilTheOperationEnds) {
  net::steady_timer timer{io, 1h};
  error_code written;
  auto buffer = std::make_shared<int>();
  const std::weak_ptr<int> watch = buffer;
  const Handle job =
      scheduler.start(timer.async_wait(net::redirect_error(net::consign(use_task, std::move(buffer)), written)));
  scheduler.stop(job);
  EXPECT_FALSE(watch.expired());
  run_io();
  EXPECT_TRUE(watch.expired());
  EXPECT_FALSE(written);
}

TEST_F(UseTaskTest, AStopCancelsASpawnedCoroutineEvenAsItEnds) {
  for (const auto wait : {0ms, 3600000ms}) {
    for (int steps = 0; steps < 4; ++steps) {
      const Handle job = scheduler.start(net::co_spawn(io.get_executor(), answer_after(wait), use_task));
      for (int step = 0; step < steps; ++step) {
        io.restart();
        io.poll_one();
      }
      scheduler.stop(job);
      run_io();
    }
  }
}

TEST_F(UseTaskTest, APausedTaskKeepsItsResultUntilItIsResumed) {
  const Handle job = scheduler.start(net::post(io, use_task));
  scheduler.pause(job);
  run_io();
  scheduler.tick(1);
  EXPECT_TRUE(scheduler.running(job));
  scheduler.resume(job);
  scheduler.tick(1);
  EXPECT_FALSE(scheduler.running(job));
}

TEST_F(UseTaskTest, DestroyingTheContextFailsTheTaskAndDoesNotStrandIt) {
  const Diagnostics diagnostics;
  {
    net::io_context brief;
    net::steady_timer timer{brief, 1h};
    scheduler.start(timer.async_wait(use_task));
  }
  scheduler.tick(0);
  EXPECT_EQ(scheduler.live(), 0U);
  EXPECT_THAT(diagnostics.lines, ::testing::ElementsAre(::testing::HasSubstr("keep its io_context alive")));
}

TEST_F(UseTaskTest, DestroyingTheSchedulerCancelsItsOperations) {
  net::steady_timer timer{io, 1h};
  Scheduler{}.start(timer.async_wait(use_task));
  EXPECT_EQ(timer.cancel(), 0U);
  run_io();
}

TEST_F(UseTaskTest, TheTaskStaysOnTheSchedulersThread) {
  const IoThreads threads{io, 2};
  const auto home = std::this_thread::get_id();
  int resumed = 0;
  for (int i = 0; i < 100; ++i) {
    scheduler.start([&]() -> Task<> {
      net::steady_timer timer{io, 100us};
      co_await timer.async_wait(use_task);
      EXPECT_EQ(std::this_thread::get_id(), home);
      ++resumed;
    });
  }
  tick_until([&] { return resumed == 100; });
}

TEST_F(UseTaskTest, StopsMayRaceWithCompletionsOnOtherThreads) {
  const IoThreads threads{io, 2};
  const net::any_io_executor strand = net::make_strand(io);
  std::string line = "untouched";
  for (int round = 0; round < 300; ++round) {
    Connection connection{io};
    scheduler.start(read_line(std::move(connection.client), &line));
    scheduler.start(net::co_spawn(strand, answer_after(0ms), use_task));
    connection.send(std::string(4000, 'x') + '\n');
    if (round % 3 > 0) std::this_thread::sleep_for(round * 1us);
    scheduler.stop_all();
    scheduler.tick(0);
  }
  EXPECT_EQ(line, "untouched");
}

}  // namespace
}  // namespace cotween::test
