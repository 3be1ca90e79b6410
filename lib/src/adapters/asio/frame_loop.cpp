#include "cotween/adapters/asio/frame_loop.hpp"

#include <boost/asio/steady_timer.hpp>
#include <chrono>
#include <cstdint>
#include <string>
#include <utility>

#include "adapters/asio/pacer.hpp"
#include "cotween/task/defer.hpp"

namespace cotween {
namespace {

bool accept_fps(double fps, const char* call, const char* instead, std::source_location where) {
  if (fps > 0 && std::isfinite(fps)) return true;
  report({Diagnostic::Kind::misuse, call,
          "fps is " + detail::number_text(fps) + "; pass a finite rate above zero. " + instead, where});
  return false;
}

detail::Pacer pacer_for(FrameLoopOptions options, std::source_location where) {
  const FrameLoopOptions defaults;
  if (!accept_fps(options.fps, "FrameLoop", "The default is used.", where)) options.fps = defaults.fps;
  const double max_dt = options.max_dt.count();
  if (max_dt >= 0) return {options.fps, max_dt};
  report({Diagnostic::Kind::misuse, "FrameLoop",
          "max_dt is " + detail::number_text(max_dt) + "; pass zero or more seconds. The default is used.", where});
  return {options.fps, defaults.max_dt.count()};
}

}  // namespace

/// Shared with the frame that is running, which may destroy the `FrameLoop`.
class FrameLoop::State : public std::enable_shared_from_this<State> {
  using Clock = std::chrono::steady_clock;

 public:
  State(const boost::asio::any_io_executor& executor, std::function<void(double)> frame, detail::Pacer pacer)
      : timer_(executor), frame_(std::move(frame)), pacer_(pacer) {}

  void start(Where where) {
    if (!frame_) {
      report({Diagnostic::Kind::misuse, "FrameLoop::start",
              "the frame function is empty; give the loop a function or a scheduler. It was not started.", where});
    } else if (!std::exchange(running_, true)) {
      pacer_.restart(now());
      wait();
    }
  }

  void stop() {
    running_ = false;
    ++wait_number_;
    timer_.cancel();
  }

  void set_fps(double fps) {
    if (fps == pacer_.fps()) return;
    pacer_.set_fps(fps);
    wait();
  }

  [[nodiscard]] bool running() const { return running_; }
  [[nodiscard]] double fps() const { return pacer_.fps(); }

 private:
  [[nodiscard]] double now() const { return std::chrono::duration<double>(Clock::now() - epoch_).count(); }

  void wait() {
    if (!running_ || in_frame_) return;
    constexpr double century = 3.2e9;  // The clock's count overflows after three.
    const std::chrono::duration<double> due{pacer_.due() < century ? pacer_.due() : century};
    timer_.expires_at(epoch_ + std::chrono::ceil<Clock::duration>(due));
    // A wait that has expired can no longer be cancelled, so its number tells whether it still counts.
    timer_.async_wait([weak = weak_from_this(), number = ++wait_number_](boost::system::error_code error) {
      if (error) return;
      const std::shared_ptr<State> state = weak.lock();
      if (state && number == state->wait_number_) state->run_frame();
    });
  }

  void run_frame() {
    bool returned = false;
    in_frame_ = true;
    const Defer go_on{[&] {
      in_frame_ = false;
      running_ = running_ && returned;
      wait();
    }};
    frame_(pacer_.begin_frame(now()));
    returned = true;
  }

  boost::asio::steady_timer timer_;
  std::function<void(double)> frame_;
  detail::Pacer pacer_;
  Clock::time_point epoch_ = Clock::now();
  std::uint64_t wait_number_ = 0;
  bool running_ = false;
  bool in_frame_ = false;
};

FrameLoop::FrameLoop(const boost::asio::any_io_executor& executor, std::function<void(double)> frame,
                     FrameLoopOptions options, Where where)
    : state_(std::make_shared<State>(executor, std::move(frame), pacer_for(options, where))) {}

FrameLoop::FrameLoop(const boost::asio::any_io_executor& executor, Scheduler& scheduler, FrameLoopOptions options,
                     Where where)
    : FrameLoop(executor, [&scheduler, where](double dt) { scheduler.tick(dt, where); }, options, where) {}

FrameLoop::~FrameLoop() { state_->stop(); }

void FrameLoop::start(Where where) { state_->start(where); }

void FrameLoop::stop() { state_->stop(); }

bool FrameLoop::running() const { return state_->running(); }

void FrameLoop::set_fps(double fps, Where where) {
  if (accept_fps(fps, "FrameLoop::set_fps", "The rate is unchanged.", where)) state_->set_fps(fps);
}

double FrameLoop::fps() const { return state_->fps(); }

}  // namespace cotween
