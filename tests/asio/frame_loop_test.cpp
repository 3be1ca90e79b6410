#include "cotween/adapters/asio/frame_loop.hpp"

#include <gmock/gmock.h>

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/steady_timer.hpp>
#include <limits>
#include <thread>

#include "adapters/asio/pacer.hpp"
#include "cotween/adapters/asio/use_task.hpp"
#include "cotween/tween/tween.hpp"
#include "support/diagnostics.hpp"

namespace cotween {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

TEST(Pacer, LateFramesDoNotDelayTheOnesAfterThem) {
  detail::Pacer pacer{60, 0.25};
  pacer.restart(1000);
  double sum = 0;
  for (int frame = 1; frame <= 60 * 3600; ++frame) {
    ASSERT_NEAR(pacer.due(), 1000 + frame / 60.0, 1e-9);
    sum += pacer.begin_frame(pacer.due() + 0.001 * (frame % 8));
  }
  EXPECT_NEAR(sum, 3600, 1e-6);
}

TEST(Pacer, AStallSkipsFramesAndItsDtIsCapped) {
  struct Row {
    double fps, begins, dt, next;
  };
  for (const Row row : {Row{100, 0.104, 0.104, 0.11}, Row{100, 0.109, 0.109, 0.12}, Row{100, 86400, 0.25, 86400.01},
                        Row{1, 1.1, 1.1, 2}, Row{1, 60, 2, 61}}) {
    detail::Pacer pacer{row.fps, 0.25};
    EXPECT_DOUBLE_EQ(pacer.begin_frame(row.begins), row.dt);
    EXPECT_DOUBLE_EQ(pacer.due(), row.next);
  }
}

TEST(Pacer, ANewRateCountsFromTheLastFrame) {
  detail::Pacer pacer{10, 0.25};
  pacer.begin_frame(0.13);
  pacer.set_fps(4);
  EXPECT_DOUBLE_EQ(pacer.due(), 0.38);
}

/// A loop that records each dt, and then calls `after`. A busy machine only makes its frames later.
struct FrameLoopTest : ::testing::Test {
  boost::asio::io_context io;
  std::vector<double> dts;
  std::function<void()> after = [this] { loop->stop(); };
  std::unique_ptr<FrameLoop> loop;

  void start(FrameLoopOptions options) {
    const auto frame = [this](double dt) {
      dts.push_back(dt);
      after();
    };
    loop = std::make_unique<FrameLoop>(io.get_executor(), frame, options);
    loop->start();
  }
};

TEST_F(FrameLoopTest, TicksASchedulerInRealTimeUntilItIsStopped) {
  Scheduler scheduler;
  FrameLoop ticking{io.get_executor(), scheduler, {.fps = 200}};
  scheduler.start([&]() -> Task<> {
    co_await delay(50ms);
    ticking.stop();
  });
  const auto began = std::chrono::steady_clock::now();
  ticking.start();
  EXPECT_TRUE(ticking.running());
  io.run();
  EXPECT_FALSE(ticking.running());
  EXPECT_GE(scheduler.time(), 0.0499);
  EXPECT_LE(scheduler.time(), Seconds{std::chrono::steady_clock::now() - began}.count());
  EXPECT_LE(scheduler.frame(), 10U);
}

TEST_F(FrameLoopTest, DoesNotBurstAfterAStall) {
  after = [this] {
    if (dts.size() == 1) std::this_thread::sleep_for(80ms);
    if (dts.size() == 8) loop->stop();
  };
  start({.fps = 200, .max_dt = 30ms});
  io.run();
  EXPECT_DOUBLE_EQ(dts.at(1), 0.03);
  EXPECT_THAT(dts, ::testing::Each(::testing::Ge(0.00249)));
}

TEST_F(FrameLoopTest, AFrameThatIsAlreadyDueDoesNotRunAfterAStop) {
  for (const bool destroy : {false, true}) {
    boost::asio::steady_timer earlier{io, 0s};
    earlier.async_wait([&](boost::system::error_code) { destroy ? loop.reset() : loop->stop(); });
    start({.fps = 1000});
    std::this_thread::sleep_for(3ms);
    io.restart();
    io.run();
    EXPECT_TRUE(dts.empty());
  }
}

TEST_F(FrameLoopTest, AFrameMayRestartItsLoopAndDestroyIt) {
  after = [this] {
    loop->stop();
    loop->start();
    loop->start();
    if (dts.size() == 3) loop.reset();
  };
  start({.fps = 1000});
  io.run();
  EXPECT_EQ(dts.size(), 3U);
}

TEST_F(FrameLoopTest, TimeSpentStoppedIsInNoDt) {
  start({.fps = 1000});
  loop->stop();
  std::this_thread::sleep_for(20ms);
  const auto began = std::chrono::steady_clock::now();
  loop->start();
  io.run();
  EXPECT_LE(dts.at(0), Seconds{std::chrono::steady_clock::now() - began}.count());
}

TEST_F(FrameLoopTest, ANewRateEndsALongWait) {
  start({.fps = 1e-300});
  EXPECT_EQ(io.poll(), 0U);
  loop->set_fps(1000);
  io.run();
  EXPECT_EQ(dts.size(), 1U);
}

TEST_F(FrameLoopTest, AnExceptionStopsTheLoopAndLeavesThroughRun) {
  after = [] { throw std::runtime_error{"in a frame"}; };
  start({.fps = 1000});
  EXPECT_THROW(io.run(), std::runtime_error);
  EXPECT_FALSE(loop->running());
  EXPECT_EQ(io.run(), 0U);
}

TEST_F(FrameLoopTest, BadArgumentsAreReportedAndChangeNothing) {
  const test::Diagnostics diagnostics;
  start({.fps = 0, .max_dt = -1});
  loop->set_fps(std::numeric_limits<double>::quiet_NaN());
  EXPECT_EQ(loop->fps(), 60);
  FrameLoop empty{io.get_executor(), nullptr};
  empty.start();
  EXPECT_FALSE(empty.running());
  EXPECT_THAT(diagnostics.lines, ElementsAre(HasSubstr("fps is 0"), HasSubstr("max_dt is -1"),
                                             HasSubstr("set_fps: fps is NaN"), HasSubstr("function is empty")));
  EXPECT_THAT(diagnostics.lines.at(2), HasSubstr("frame_loop_test.cpp:"));
}

/// A loop that sleeps, and has nothing to do. A busy machine only makes things later.
struct SleepingLoop : ::testing::Test {
  /// Runs the first frame, and then sleeps for a while.
  void doze() {
    loop.start();
    io.run_one();
    io.run_for(60ms);
    ASSERT_EQ(frames, 1);
  }
  template <class Job>
  Task<> stop_after(Job job) {
    co_await std::forward<Job>(job);
    loop.stop();
  }

  boost::asio::io_context io;
  Scheduler scheduler;
  int frames = 0;
  double ticked = 0;
  FrameLoop loop{io.get_executor(),
                 scheduler,
                 [this](double dt) {
                   ++frames;
                   ticked += dt;
                   scheduler.tick(dt);
                 },
                 {.fps = 200, .max_dt = 0.1, .when_idle = WhenIdle::sleep}};
};

TEST_F(SleepingLoop, SleepsThroughADelayThatIsLongerThanMaxDt) {
  const auto began = std::chrono::steady_clock::now();
  scheduler.start(stop_after(delay(0.3)));
  loop.start();
  io.run();
  EXPECT_GE(std::chrono::steady_clock::now() - began, 299ms);
  EXPECT_LE(frames, 3);
}

TEST_F(SleepingLoop, AnAnimationThatStartsOnWakingPlaysFromItsBeginningAndDelaysKeepTheirTime) {
  float x = 0;
  scheduler.start(delay(1000));
  doze();
  scheduler.start(tween(x, 1000.0f, 1000));
  EXPECT_GE(scheduler.jobs()[0].branches[0].waited, 0.06);
  const auto began = std::chrono::steady_clock::now();
  ticked = 0;
  while (frames < 3) io.run_one();
  EXPECT_NEAR(x, ticked, 1e-5);
  EXPECT_LT(ticked, std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count() + 0.05);
}

TEST_F(SleepingLoop, WakesForWorkFromAnotherThreadAndSleepsAgain) {
  doze();
  double woken_at = 0;
  std::thread{[&] { scheduler.mailbox().post([&] { woken_at = scheduler.real_time(); }); }}.join();
  while (frames < 2) io.run_one();
  EXPECT_GE(woken_at, 0.06);
  io.run_for(30ms);
  EXPECT_EQ(frames, 2);
}

TEST_F(SleepingLoop, NoWorkIsLostAsItFallsAsleep) {
  constexpr int rounds = 200;
  std::atomic<int> done = 0;
  loop.set_fps(20'000);
  loop.start();
  std::thread poster{[&, mailbox = scheduler.mailbox()] {
    for (int i = 0; i < rounds; ++i) {
      mailbox.post([&] { ++done == rounds ? loop.stop() : void(); });
      while (done <= i) std::this_thread::yield();
    }
  }};
  io.run();
  poster.join();
  EXPECT_EQ(done, rounds);
}

TEST_F(SleepingLoop, WakesForAnEventAResumeATimeScaleAnOperationOrACall) {
  Event<> event;
  boost::asio::steady_timer timer{io, 1h};
  scheduler.set_time_scale(0);
  scheduler.start(event);
  scheduler.start(timer.async_wait(boost::asio::as_tuple(use_task)));
  EXPECT_EQ(to_string(scheduler.jobs()[1].branches[0]), "Asio operation");
  const Handle paused = scheduler.start(next_frame());
  scheduler.pause(paused);
  scheduler.start(delay(1e-3));
  doze();
  const std::vector<std::function<void()>> prompts{[&] { event.emit(); }, [&] { timer.cancel(); },
                                                   [&] { scheduler.resume(paused); },
                                                   [&] { scheduler.set_time_scale(1); }};
  for (const auto& prompt : prompts) {
    const std::size_t live = scheduler.live();
    prompt();
    while (scheduler.live() == live) ASSERT_GT(io.run_one_for(60s), 0U);
  }
  const int before = frames;
  loop.wake();
  while (frames == before) ASSERT_GT(io.run_one_for(60s), 0U);
  loop.stop();
  io.run();
}

TEST_F(SleepingLoop, NeedsItsScheduler) {
  const test::Diagnostics diagnostics;
  const FrameLoop blind{io.get_executor(), [](double) {}, {.when_idle = WhenIdle::sleep}};
  EXPECT_THAT(diagnostics.lines, ElementsAre(HasSubstr("cannot sleep without a scheduler")));
}

}  // namespace
}  // namespace cotween
