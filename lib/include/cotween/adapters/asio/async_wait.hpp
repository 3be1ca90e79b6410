#pragma once

#include <boost/asio/any_io_executor.hpp>
#include <boost/asio/compose.hpp>
#include <boost/asio/error.hpp>
#include <boost/asio/steady_timer.hpp>
#include <memory>
#include <mutex>
#include <optional>
#include <source_location>
#include <utility>

#include "cotween/task/scheduler.hpp"

namespace cotween {
namespace detail {

/// The job to wait for, and the way to its scheduler.
struct WatchedJob {
  Mailbox mailbox;
  Scheduler* scheduler = nullptr;  ///< Null if the wait begins on another thread.
  Handle job;
  std::source_location where;
};

/// A timer that expires when a job ends. Asio owns it through the handler, so Asio does the cancelling and the counting
/// of work, and the context and the scheduler may be destroyed in either order.
class JobAlarm {
 public:
  struct Shared;

  JobAlarm(const boost::asio::any_io_executor& executor, const WatchedJob& watched);
  JobAlarm(const JobAlarm&) = delete;
  JobAlarm& operator=(const JobAlarm&) = delete;
  ~JobAlarm();

  /// `handler` may own this alarm, and destroy it on another thread before the call returns.
  template <class Handler>
  void async_wait(Handler&& handler) {
    const std::shared_ptr<std::mutex> mutex = timer_mutex();
    const std::scoped_lock lock{*mutex};
    timer_.async_wait(std::forward<Handler>(handler));
  }

  /// Nothing until the job has ended.
  [[nodiscard]] std::optional<Outcome> outcome() const;

 private:
  [[nodiscard]] std::shared_ptr<std::mutex> timer_mutex() const;

  boost::asio::steady_timer timer_;
  std::shared_ptr<Shared> shared_;
};

using JobEnded = void(boost::system::error_code, Outcome);

/// The two steps of `async_wait`.
class WaitForJob {
 public:
  WaitForJob(boost::asio::any_io_executor executor, WatchedJob watched)
      : executor_(std::move(executor)), watched_(std::move(watched)) {}

  template <class Self>
  void operator()(Self& self) {
    self.reset_cancellation_state(boost::asio::enable_total_cancellation());
    alarm_ = std::make_shared<JobAlarm>(executor_, watched_);
    alarm_->async_wait(std::move(self));
  }

  template <class Self>
  void operator()(Self& self, boost::system::error_code) {
    const std::optional<Outcome> outcome = std::exchange(alarm_, nullptr)->outcome();
    self.complete(outcome ? boost::system::error_code{} : boost::asio::error::operation_aborted,
                  outcome.value_or(Outcome::already_ended));
  }

 private:
  boost::asio::any_io_executor executor_;
  WatchedJob watched_;
  std::shared_ptr<JobAlarm> alarm_;
};

}  // namespace detail

/// An Asio operation that completes, as `void(error_code, Outcome)`, when a task that awaited `job` would resume:
///
///     Outcome outcome = co_await async_wait(executor, scheduler, job, boost::asio::use_awaitable);
///
/// Begin it on the scheduler's thread. The handler runs on its own executor or else on `executor`, never inside this
/// call. Until then the scheduler has one more job, named "async_wait". Destroying the scheduler gives `stopped`.
/// Cancelling the wait gives `operation_aborted`, whose outcome means nothing, and leaves `job` running.
template <boost::asio::completion_token_for<detail::JobEnded> Token>
auto async_wait(const boost::asio::any_io_executor& executor, Scheduler& scheduler, Handle job, Token&& token,
                std::source_location where = std::source_location::current()) {
  return boost::asio::async_compose<Token, detail::JobEnded>(
      detail::WaitForJob{executor, {scheduler.mailbox(), &scheduler, job, where}}, token, executor);
}

/// The same from any thread. The wait begins in the next update phase, so a job that ends before gives `already_ended`.
template <boost::asio::completion_token_for<detail::JobEnded> Token>
auto async_wait(const boost::asio::any_io_executor& executor, const Mailbox& mailbox, Handle job, Token&& token,
                std::source_location where = std::source_location::current()) {
  return boost::asio::async_compose<Token, detail::JobEnded>(
      detail::WaitForJob{executor, {mailbox, nullptr, job, where}}, token, executor);
}

}  // namespace cotween
