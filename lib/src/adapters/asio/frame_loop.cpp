#include "cotween/adapters/asio/frame_loop.hpp"

#include <boost/asio/steady_timer.hpp>
#include <chrono>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <utility>

#include "adapters/asio/nap.hpp"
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
class FrameLoop::State final : public std::enable_shared_from_this<State>, private detail::Sleeper {
  using Clock = std::chrono::steady_clock;

 public:
  State(const boost::asio::any_io_executor& executor, std::function<void(double)> frame, detail::Pacer pacer)
      : timer_(executor), frame_(std::move(frame)), pacer_(pacer) {}

  void sleep_when_idle(const Scheduler& scheduler) { core_.emplace(detail::core_of(scheduler)); }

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
    end_nap(0);
    running_ = false;
    ++wait_number_;
    timer_.cancel();
  }

  void set_fps(double fps) {
    if (fps == pacer_.fps()) return;
    pacer_.set_fps(fps);
    if (!nap_) wait();
  }

  void wake() {
    wants_frame_ = true;
    if (end_nap(1 / pacer_.fps())) wait();
  }

  [[nodiscard]] bool running() const { return running_; }
  [[nodiscard]] double fps() const { return pacer_.fps(); }

 private:
  [[nodiscard]] double now() const { return std::chrono::duration<double>(Clock::now() - epoch_).count(); }

  /// Whatever is starting counts from now, so the first frame after it is a whole period away.
  void on_roused() override {
    end_nap(0);
    wait();
  }

  /// The last `kept` seconds are left for the next frame's dt. Gives false if the loop was not asleep.
  bool end_nap(double kept) {
    if (!nap_) return false;
    pacer_.restart(pacer_.last() + nap_->pass(now() - pacer_.last() - kept));
    nap_.reset();
    return true;
  }

  void wait_or_sleep() {
    if (!running_ || !core_ || wants_frame_) {
      wait();
      return;
    }
    detail::Core& core = **core_;
    const double length = core.sleep.next_wake().value_or(std::numeric_limits<double>::infinity()).count();
    if (pacer_.last() + length > pacer_.due()) {
      const auto on_mail = [weak = weak_from_this()] {
        if (const std::shared_ptr<State> state = weak.lock()) state->wake();
      };
      nap_.emplace(core, static_cast<Sleeper&>(*this), timer_.get_executor(), on_mail, length);
    }
    wait_until(nap_ ? pacer_.last() + length : pacer_.due());
  }

  void wait() { wait_until(pacer_.due()); }

  void wait_until(double time) {
    if (!running_ || in_frame_) return;
    constexpr double century = 3.2e9;  // The clock's count overflows after three.
    const std::chrono::duration<double> due{time < century ? time : century};
    timer_.expires_at(epoch_ + std::chrono::ceil<Clock::duration>(due));
    // A wait that has expired can no longer be cancelled, so its number tells whether it still counts.
    timer_.async_wait([weak = weak_from_this(), number = ++wait_number_](boost::system::error_code error) {
      if (error) return;
      const std::shared_ptr<State> state = weak.lock();
      if (state && number == state->wait_number_) state->run_frame();
    });
  }

  void run_frame() {
    end_nap(1 / pacer_.fps());
    wants_frame_ = false;
    bool returned = false;
    in_frame_ = true;
    const Defer go_on{[&] {
      in_frame_ = false;
      running_ = running_ && returned;
      wait_or_sleep();
    }};
    frame_(pacer_.begin_frame(now()));
    returned = true;
  }

  boost::asio::steady_timer timer_;
  std::function<void(double)> frame_;
  detail::Pacer pacer_;
  Clock::time_point epoch_ = Clock::now();
  std::optional<detail::CoreRef> core_;  ///< Only if it sleeps when idle.
  std::optional<detail::Nap> nap_;
  std::uint64_t wait_number_ = 0;
  bool wants_frame_ = false;
  bool running_ = false;
  bool in_frame_ = false;
};

FrameLoop::FrameLoop(const boost::asio::any_io_executor& executor, std::function<void(double)> frame,
                     FrameLoopOptions options, Where where)
    : state_(std::make_shared<State>(executor, std::move(frame), pacer_for(options, where))) {
  if (options.when_idle != WhenIdle::sleep) return;
  report({Diagnostic::Kind::misuse, "FrameLoop",
          "it cannot sleep without a scheduler; pass that before the frame function. It keeps ticking.", where});
}

FrameLoop::FrameLoop(const boost::asio::any_io_executor& executor, Scheduler& scheduler, FrameLoopOptions options,
                     Where where)
    : FrameLoop(executor, scheduler, [&scheduler, where](double dt) { scheduler.tick(dt, where); }, options, where) {}

FrameLoop::FrameLoop(const boost::asio::any_io_executor& executor, Scheduler& scheduler,
                     std::function<void(double)> frame, FrameLoopOptions options, Where where)
    : state_(std::make_shared<State>(executor, std::move(frame), pacer_for(options, where))) {
  if (options.when_idle == WhenIdle::sleep) state_->sleep_when_idle(scheduler);
}

FrameLoop::~FrameLoop() { state_->stop(); }

void FrameLoop::start(Where where) { state_->start(where); }

void FrameLoop::stop() { state_->stop(); }

bool FrameLoop::running() const { return state_->running(); }

void FrameLoop::wake() { state_->wake(); }

void FrameLoop::set_fps(double fps, Where where) {
  if (accept_fps(fps, "FrameLoop::set_fps", "The rate is unchanged.", where)) state_->set_fps(fps);
}

double FrameLoop::fps() const { return state_->fps(); }

}  // namespace cotween
