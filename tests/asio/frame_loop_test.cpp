#include "cotween/adapters/asio/frame_loop.hpp"

#include <gmock/gmock.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/steady_timer.hpp>
#include <limits>
#include <thread>

#include "adapters/asio/pacer.hpp"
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

}  // namespace
}  // namespace cotween
