#pragma once

#include <boost/asio/cancellation_signal.hpp>
#include <boost/asio/execution/blocking.hpp>
#include <boost/asio/prefer.hpp>
#include <boost/asio/query.hpp>
#include <boost/asio/require.hpp>
#include <concepts>
#include <memory>
#include <mutex>
#include <type_traits>
#include <utility>

#include "cotween/task/event.hpp"
#include "cotween/task/mailbox.hpp"

// A stop is immediate, but Asio's cancellation is not: a cancelled operation still runs its remaining steps, later and
// perhaps on another thread, when the task's socket and buffers may be gone. So each step passes through a gate, which
// the stop shuts.

namespace cotween::detail {

/// What a task shares with the Asio operation that it awaits.
class Operation : public std::enable_shared_from_this<Operation> {
 public:
  /// Make it inside the task. `finished` must live until `abandon`.
  explicit Operation(Event<>& finished);

  /// Calls `step()` unless the task has left, which it cannot do meanwhile. Gives whether it did.
  template <std::invocable Step>
  bool pass(Step&& step) {
    const std::scoped_lock lock{gate_};
    if (!finished_) return false;
    std::forward<Step>(step)();
    return true;
  }

  /// The handler has been called or destroyed: the task resumes in the next tick. For any thread.
  void finish();
  /// The task is leaving: cancels the operation, unless it has finished. For the scheduler's thread.
  void abandon();

  boost::asio::cancellation_slot slot() { return cancel_.slot(); }

 private:
  std::recursive_mutex gate_;
  Event<>* finished_;  // Null once the task has left.
  bool pending_ = true;
  Mailbox mailbox_;
  boost::asio::cancellation_signal cancel_;
};

/// `Executor`, except that what it runs must pass the operation's gate.
template <class Executor>
class Gated {
 public:
  Gated(Executor inner, std::weak_ptr<Operation> operation) noexcept
      : inner_(std::move(inner)), operation_(std::move(operation)) {}

  template <class Function>
  void execute(Function&& function) const {
    inner_.execute([self = *this, step = std::forward<Function>(function)]() mutable {
      std::shared_ptr<Operation> operation = self.operation_.lock();
      if (!operation || operation->pass(std::move(step))) return;
      // `co_spawn` has queued its half of the cancellation here, with a plain pointer into the signal.
      const auto queue = boost::asio::prefer(self.inner_, boost::asio::execution::blocking.never);
      queue.execute([kept = std::move(operation)] {});
    });
  }

  template <class Property>
    requires boost::asio::can_query_v<const Executor&, Property>
  decltype(auto) query(const Property& property) const {
    return boost::asio::query(inner_, property);
  }

  template <class Property>
    requires boost::asio::can_require_v<const Executor&, Property>
  auto require(const Property& property) const {
    return around(boost::asio::require(inner_, property));
  }

  template <class Property>
    requires boost::asio::can_prefer_v<const Executor&, Property>
  auto prefer(const Property& property) const {
    return around(boost::asio::prefer(inner_, property));
  }

  friend bool operator==(const Gated& a, const Gated& b) noexcept {
    return a.inner_ == b.inner_ && !a.operation_.owner_before(b.operation_) && !b.operation_.owner_before(a.operation_);
  }

 private:
  template <class Other>
  Gated<Other> around(Other inner) const {
    return {std::move(inner), operation_};
  }

  Executor inner_;
  std::weak_ptr<Operation> operation_;  // Weak, because what an operation puts in the signal may hold an executor.
};

}  // namespace cotween::detail
