// Starts, stops and tears down operations at random. The sanitizers find most of what can go wrong here.
// COTWEEN_STRESS_ROUNDS=20000 in the environment runs it for longer.

#include <gmock/gmock.h>

#include <atomic>
#include <boost/asio/append.hpp>
#include <boost/asio/as_tuple.hpp>
#include <boost/asio/bind_allocator.hpp>
#include <boost/asio/consign.hpp>
#include <boost/asio/deferred.hpp>
#include <boost/asio/experimental/concurrent_channel.hpp>
#include <boost/asio/local/connect_pair.hpp>
#include <boost/asio/local/stream_protocol.hpp>
#include <boost/asio/prepend.hpp>
#include <boost/asio/read.hpp>
#include <boost/asio/redirect_error.hpp>
#include <cstdlib>
#include <random>

#include "bridge.hpp"

#if BOOST_VERSION >= 108600
#include <boost/asio/bind_immediate_executor.hpp>
#endif

// Windows fills a buffer after the stop, so there a task's locals cannot be read into.
#ifndef _WIN32

namespace cotween::test {
namespace {

struct Tally {
  std::atomic<int> coroutines = 0;  ///< Begun, and not yet destroyed.
  int tasks = 0;                    ///< Likewise.
  int completed = 0;
};

/// What one job uses.
struct Props {
  Props(const net::any_io_executor& home, std::chrono::microseconds length, Tally& counts)
      : executor(home), wait(length), tally(&counts), timer(home, length), socket(home), channel(home, 1) {}

  net::any_io_executor executor;
  std::chrono::microseconds wait;
  Tally* tally;
  net::steady_timer timer;
  net::local::stream_protocol::socket socket;
  net::experimental::concurrent_channel<void(error_code, int)> channel;
  net::cancellation_signal signal;
};

net::awaitable<int> three_waits(std::chrono::microseconds wait, Tally* tally) {
  ++tally->coroutines;
  const Defer ended{[tally] { --tally->coroutines; }};
  net::steady_timer timer{co_await net::this_coro::executor};
  for (int i = 0; i < 3; ++i) {
    timer.expires_after(wait / 3);
    co_await timer.async_wait(net::use_awaitable);
  }
  co_return 3;
}

/// The part of a task's frame that an operation writes to.
struct Locals {
  std::array<char, 6> bytes{};
  error_code error;
};

template <class Result>
Task<> ignoring_result(Task<Result> task) {
  static_cast<void>(co_await std::move(task));
}

enum class Kind { timer, read, channel, spawn, count };

template <class Token>
Task<> operation(Kind kind, Props& props, Locals& locals, Token token) {
  switch (kind) {
    case Kind::timer: return ignoring_result(props.timer.async_wait(token));
    case Kind::read: return ignoring_result(net::async_read(props.socket, net::buffer(locals.bytes), token));
    case Kind::channel: return ignoring_result(props.channel.async_receive(token));
    default: return ignoring_result(net::co_spawn(props.executor, three_waits(props.wait, props.tally), token));
  }
}

/// Each combination costs compile time, so the adaptors that only pass things on are nested in the others.
Task<> adapted_operation(unsigned adaptor, Kind kind, Props& props, Locals& locals) {
  switch (adaptor % 4) {
    case 0: return operation(kind, props, locals, use_task);
    case 1: {
      const auto inner = net::bind_executor(props.executor, net::consign(use_task, std::make_shared<int>()));
      return operation(kind, props, locals, net::redirect_error(inner, locals.error));
    }
    case 2: {
      const auto inner = net::bind_allocator(std::allocator<void>{}, net::prepend(net::as_tuple(use_task), 1));
      return operation(kind, props, locals, net::bind_cancellation_slot(props.signal.slot(), net::append(inner, 2)));
    }
    default:
#if BOOST_VERSION >= 108600
      if (adaptor % 8 == 3) {
        const auto inner = net::cancel_after(adaptor % 16 == 3 ? 100us : 1h, use_task);
        return operation(kind, props, locals, net::bind_immediate_executor(props.executor, inner));
      }
#endif
      return ignoring_result(
          net::co_spawn(props.executor, three_waits(props.wait, props.tally), net::deferred)(use_task));
  }
}

/// `owned` is null if the props belong to the round.
Task<> stress_job(unsigned adaptor, Kind kind, Props* props, [[maybe_unused]] std::shared_ptr<Props> owned) {
  Tally* const tally = props->tally;
  ++tally->tasks;
  const Defer ended{[tally] { --tally->tasks; }};
  Locals locals;
  Task<> awaited = adapted_operation(adaptor, kind, *props, locals);
  try {
    co_await std::move(awaited);
    ++tally->completed;
  } catch (const boost::system::system_error& error) {
    EXPECT_TRUE(error.code() == net::error::operation_aborted ||
                error.code() == net::experimental::error::channel_cancelled)
        << error.what();
  }
}

class StressRound {
 public:
  enum class End { drain, scheduler_first, context_first, count };

  StressRound(unsigned seed, Tally& tally) : random_(seed), tally_(&tally) {}

  void run() {
    auto work = std::make_optional(net::make_work_guard(*io_));
    for (unsigned count = draw(4); count > 0; --count) threads_.emplace_back([this] { io_->run(); });
    for (int step = 0; step < 60; ++step) act();
    work.reset();
    if (end_ != End::context_first) scheduler_.reset();
    if (end_ != End::drain) io_->stop();
    for (std::thread& thread : threads_) thread.join();  // It hangs if an operation was not cancelled.
    if (end_ == End::drain) io_->run();
    jobs_.clear();
    io_.reset();
    if (!scheduler_) return;
    if (draw(2) == 0) {
      scheduler_->tick(0);
      EXPECT_EQ(scheduler_->live(), 0U);
    }
    scheduler_.reset();
  }

 private:
  struct Job {
    Handle handle;
    std::weak_ptr<Props> props;
    std::shared_ptr<Props> kept;
    net::local::stream_protocol::socket peer;
  };

  unsigned draw(auto count) { return static_cast<unsigned>(random_() % static_cast<unsigned>(count)); }

  void start() {
    const net::any_io_executor plain = io_->get_executor();
    const std::chrono::microseconds wait = draw(3) == 0 ? 1h : draw(200) * 1us;
    auto props = std::make_shared<Props>(draw(2) == 0 ? plain : net::make_strand(*io_), wait, *tally_);
    Job& job = jobs_.emplace_back(Job{{}, props, nullptr, net::local::stream_protocol::socket{plain}});
    net::local::connect_pair(props->socket, job.peer);
    Props* const used = props.get();
    if (end_ == End::context_first) job.kept = std::move(props);  // I/O objects must go before their context.
    const unsigned adaptor = draw(16);
    job.handle = scheduler_->start(stress_job(adaptor, static_cast<Kind>(draw(Kind::count)), used, std::move(props)));
  }

  void act() {
    if (jobs_.empty() || draw(4) == 0) {
      start();
      return;
    }
    Job& job = jobs_[jobs_.size() - 1 - draw(std::min<std::size_t>(jobs_.size(), 3))];
    const std::weak_ptr<Props> props = job.props;
    error_code ignored;
    switch (draw(8)) {
      case 0:
      case 1: scheduler_->stop(job.handle); break;
      case 2: job.peer.send(net::buffer("ab"), 0, ignored); [[fallthrough]];
      case 3:
        job.peer.send(net::buffer("ab"), 0, ignored);
        if (!props.expired()) props.lock()->channel.try_send(error_code{}, 1);
        break;
      case 4:
        if (!props.expired()) props.lock()->signal.emit(net::cancellation_type::terminal);
        break;
      case 5: scheduler_->tick(0.001); break;
      default: threads_.empty() ? void(io_->poll_one()) : std::this_thread::sleep_for(draw(40) * 1us);
    }
  }

  std::mt19937 random_;
  Tally* tally_;
  End end_ = static_cast<End>(draw(End::count));
  std::unique_ptr<net::io_context> io_ = std::make_unique<net::io_context>();
  std::unique_ptr<Scheduler> scheduler_ = std::make_unique<Scheduler>();
  std::vector<Job> jobs_;
  std::vector<std::thread> threads_;
};

TEST(AsioStress, NoOrderOfStartsStopsAndTeardownLeavesAnythingBehind) {
  const Diagnostics diagnostics;
  const char* const asked = std::getenv("COTWEEN_STRESS_ROUNDS");
  const auto rounds = static_cast<unsigned>(asked ? std::strtoul(asked, nullptr, 10) : 400);
  Tally tally;
  for (unsigned seed = 0; seed < rounds; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    StressRound{seed, tally}.run();
    ASSERT_EQ(tally.tasks, 0);
    ASSERT_EQ(tally.coroutines, 0);
    ASSERT_THAT(diagnostics.lines, ::testing::IsEmpty());
  }
  EXPECT_GT(tally.completed, 0);
}

}  // namespace
}  // namespace cotween::test

#endif
