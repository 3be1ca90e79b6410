#pragma once

#include <algorithm>
#include <boost/asio/any_io_executor.hpp>
#include <boost/asio/post.hpp>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <utility>

#include "task/core.hpp"
#include "task/inbox.hpp"

namespace cotween::detail {

/// A stretch of time in which a frame loop leaves its scheduler alone. It is for the loop's executor.
class Nap {
 public:
  /// `on_mail` is posted to the executor when work is posted to the scheduler. It may arrive after the nap has ended.
  Nap(Core& core, Sleeper& sleeper, const boost::asio::any_io_executor& executor, std::function<void()> on_mail,
      double length)
      : core_(core), bell_(std::make_shared<Bell>()), length_(length) {
    bell_->executor.emplace(executor);
    bell_->on_mail = std::move(on_mail);
    core.sleep.begin(sleeper);
    auto ring = [bell = bell_] { bell->ring(); };
    Inbox::of(core.mailbox).set_bell(std::make_unique<LetterOf<decltype(ring)>>(ring));
    if (Inbox::of(core.mailbox).any_waits()) ring();
  }
  Nap(const Nap&) = delete;
  Nap& operator=(const Nap&) = delete;
  ~Nap() {
    core_->sleep.end();
    Inbox::of(core_->mailbox).set_bell(nullptr);
    const std::scoped_lock lock{bell_->mutex};
    bell_->executor.reset();
  }

  /// Lets the scheduler's clocks catch up, but not past the planned end. Gives the seconds that they did.
  double pass(double seconds) {
    const double passed = std::clamp(seconds, 0.0, length_);
    core_->sleep.pass(passed);
    return passed;
  }

 private:
  /// Another thread may be ringing it while the nap ends, and the executor's context after that.
  struct Bell {
    std::mutex mutex;
    std::optional<boost::asio::any_io_executor> executor;
    std::function<void()> on_mail;

    void ring() {
      const std::scoped_lock lock{mutex};
      if (executor) boost::asio::post(*executor, on_mail);
    }
  };

  CoreRef core_;
  std::shared_ptr<Bell> bell_;
  double length_;
};

}  // namespace cotween::detail
