#include <gmock/gmock.h>

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/consign.hpp>
#include <boost/asio/io_context_strand.hpp>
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

TEST_F(UseTaskTest, AHandlerMayStopASpawnAtAnyStep) {
  for (int steps = 0; steps < 4; ++steps) {
    Handle job;
    std::function<void(int)> stop_after = [&](int left) {
      net::post(io, [&, left] { left == 0 ? void(scheduler.stop(job)) : stop_after(left - 1); });
    };
    stop_after(steps);
    job = scheduler.start(net::co_spawn(io, answer_after(1h), use_task));
    EXPECT_NO_THROW(run_io());
    EXPECT_FALSE(scheduler.running(job));
  }
}

net::awaitable<void> call_in_asio(std::function<void()> work) {
  work();
  co_return;
}

TEST_F(UseTaskTest, ASpawnThatIsStoppedFirstNeverBeginsAndOneMayStopItself) {
  scheduler.stop(scheduler.start(net::co_spawn(io, call_in_asio([] { ADD_FAILURE(); }), use_task)));
  Handle job;
  job = scheduler.start(net::co_spawn(io, call_in_asio([&] { EXPECT_TRUE(scheduler.stop(job)); }), use_task));
  EXPECT_NO_THROW(run_io());
  EXPECT_EQ(scheduler.live(), 0U);
}

TEST_F(UseTaskTest, ASpawnNeedsNoStrandToBeStoppedFromAnotherThread) {
  const IoThreads threads{io, 2};
  for (int round = 0; round < 20000; ++round) {
    const Handle job = scheduler.start(net::co_spawn(io, answer_after(round % 2 == 0 ? 0ms : 1h), use_task));
    if (round % 64 == 0) std::this_thread::yield();
    ASSERT_TRUE(scheduler.stop(job));
    scheduler.tick(0);
  }
}

TEST_F(UseTaskTest, ASpawnKeepsItsStrandItsFunctionAndItsOwnExecutorType) {
  const net::any_io_executor strand = net::make_strand(io);
  const auto on_strand = [strand, name = std::string(40, 'x')]() -> net::awaitable<std::string> {
    const net::any_io_executor executor = co_await net::this_coro::executor;
    co_await net::post(executor, net::use_awaitable);
    co_return executor == strand ? name : "elsewhere";
  };
  const auto typed = []() -> net::awaitable<int, net::io_context::executor_type> { co_return 7; };
  std::string text;
  scheduler.start([&]() -> Task<> {
    text = co_await net::co_spawn(strand, on_strand, use_task);
    text += std::to_string(co_await net::co_spawn(io, typed, use_task));
  });
  for (int frame = 0; frame < 2; ++frame) {
    run_io();
    scheduler.tick(0);
  }
  EXPECT_EQ(text, std::string(40, 'x') + '7');
}

TEST_F(UseTaskTest, AStrandInTheTasksFrameMayOutliveItsContext) {
  for (const auto wait : {3600000ms, 0ms}) {
    auto brief = std::make_unique<net::io_context>();
    error_code caught;
    int answer = 0;
    scheduler.start([&]() -> Task<> {
      try {
        answer = co_await net::co_spawn(net::make_strand(*brief), answer_after(wait), use_task);
      } catch (const boost::system::system_error& error) {
        caught = error.code();
      }
    });
    wait == 0ms ? brief->run() : brief->poll();
    brief.reset();
    scheduler.tick(0);
    EXPECT_EQ(caught == net::error::operation_aborted, wait != 0ms);
    EXPECT_EQ(answer, wait == 0ms ? 42 : 0);
  }
}

TEST_F(UseTaskTest, WithABoundSlotBothTheStopAndTheSignalCancel) {
  for (const bool stop : {true, false}) {
    Connection connection{io};
    net::cancellation_signal signal;
    error_code error;
    const Handle job = scheduler.start([&]() -> Task<> {
      std::array<char, 4> bytes{};
      co_await connection.client.async_read_some(
          net::buffer(bytes), net::bind_cancellation_slot(signal.slot(), net::redirect_error(use_task, error)));
    });
    stop ? void(scheduler.stop(job)) : signal.emit(net::cancellation_type::total);
    run_io();
    connection.send("late");
    scheduler.tick(0);
    signal.emit(net::cancellation_type::terminal);  // Too late, and harmless.
    EXPECT_EQ(error == net::error::operation_aborted, !stop);
    std::array<char, 4> unread{};
    EXPECT_EQ(connection.client.receive(net::buffer(unread)), 4U);
    EXPECT_EQ(scheduler.live(), 0U);
  }
}

TEST_F(UseTaskTest, ABoundExecutorRunsTheStepsUntilTheStop) {
  const auto check = [&](const auto& strand) {
    for (const bool stop : {false, true}) {
      int steps = 0;
      const auto one_step = [&](auto handler) {
        const auto executor = net::get_associated_executor(handler);
        net::post(executor, [&, done = std::move(handler)]() mutable {
          steps += strand.running_in_this_thread() ? 1 : 100;
          std::move(done)();
        });
      };
      auto token = net::bind_executor(strand, use_task);
      const Handle job = scheduler.start(net::async_initiate<decltype(token), void()>(one_step, token));
      if (stop) scheduler.stop(job);
      run_io();
      scheduler.tick(0);
      EXPECT_EQ(steps, stop ? 0 : 1);
      EXPECT_EQ(scheduler.live(), 0U);
    }
  };
  check(net::make_strand(io));
  check(net::io_context::strand{io});
}

#if BOOST_VERSION >= 108600
TEST_F(UseTaskTest, ADeadlineCancelsTheOperationAndEndsWithIt) {
  const Diagnostics diagnostics;
  net::steady_timer slow{io, 1h};
  net::steady_timer quick{io, 0s};
  net::steady_timer alarm{io};
  const auto in_an_hour = std::chrono::steady_clock::now() + 1h;
  scheduler.stop(scheduler.start(slow.async_wait(net::cancel_after(1h, use_task))));
  scheduler.stop(scheduler.start(slow.async_wait(net::cancel_at(alarm, in_an_hour, use_task))));
  run_io();
  scheduler.start(quick.async_wait(net::cancel_at(in_an_hour, use_task)));
  scheduler.start(quick.async_wait(net::cancel_after(alarm, 1h, use_task)));
  run_io();
  scheduler.tick(0);
  EXPECT_THAT(diagnostics.lines, ::testing::IsEmpty());
  scheduler.start(slow.async_wait(net::cancel_after(1ms, use_task)));
  scheduler.start(net::co_spawn(io, answer_after(1h), net::cancel_after(1ms, use_task)));
  run_io();
  scheduler.tick(0);
  EXPECT_EQ(diagnostics.lines.size(), 2U);
  EXPECT_EQ(scheduler.live(), 0U);
}
#endif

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
