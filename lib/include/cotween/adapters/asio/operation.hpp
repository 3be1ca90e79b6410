#pragma once

#include <atomic>
#include <boost/asio/any_io_executor.hpp>
#include <boost/asio/cancellation_signal.hpp>
#include <concepts>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "cotween/task/event.hpp"
#include "cotween/task/mailbox.hpp"

// A stop is immediate, but Asio's cancellation is not: a cancelled operation still runs its remaining steps, later and
// perhaps on another thread, when the task's socket and buffers may be gone. So each step passes through a gate, which
// the stop shuts. Every cancellation takes the same gate, and so never meets a step.

namespace cotween::detail {

/// A copy of an executor, which is never destroyed if its context goes first. A strand's last copy touches the context,
/// and a task's frame may hold one: the temporary in `co_await co_spawn(make_strand(io), ...)`.
class PinnedExecutor {
 public:
  explicit PinnedExecutor(boost::asio::any_io_executor executor);
  PinnedExecutor(PinnedExecutor&&) noexcept;
  PinnedExecutor& operator=(PinnedExecutor&&) = delete;
  ~PinnedExecutor();

 private:
  struct Pin;

  std::unique_ptr<Pin> pin_;
};

/// What a task shares with the Asio operation that it awaits.
class Operation : public std::enable_shared_from_this<Operation> {
 public:
  using Cancellation = boost::asio::cancellation_type;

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

  /// Passes the first step, which starts the operation.
  template <std::invocable Step>
  void begin(Step&& step) {
    beginner_ = std::this_thread::get_id();
    pass(std::forward<Step>(step));
    beginner_ = std::thread::id{};
  }

  /// Pins an executor that the first step uses, until the task leaves. Does nothing in later steps.
  template <class Executor>
  void pin(const Executor& executor) {
    if (beginner_.load() == std::this_thread::get_id()) pin_erased(executor);
  }

  /// The handler has been called: the task resumes in the next tick. For any thread.
  void complete();
  /// The same for a handler that was destroyed uncalled, as it is with its context.
  void drop();
  /// The task is leaving: cancels the operation, unless it has finished. For the scheduler's thread.
  void abandon();

  /// Cancels the operation, unless it has finished or the task has left. For any thread.
  void cancel(Cancellation type);
  [[nodiscard]] bool was_cancelled(Cancellation type);
  boost::asio::cancellation_slot slot() { return signal_.slot(); }
  /// In place of `slot`, for an operation that cannot be cancelled at once: `receiver` also gets what it has missed.
  void send_cancellations_to(std::function<void(Cancellation)> receiver);

  /// Makes what is emitted on `source` cancel the operation too.
  template <class Slot>
  void cancel_on(Slot source) {
    if (!source.is_connected()) return;
    source.assign([weak = weak_from_this()](Cancellation type) {
      if (const std::shared_ptr<Operation> operation = weak.lock()) operation->cancel(type);
    });
  }

  /// `disarm` is called when the operation completes or is abandoned, and not if it is dropped. For the first step.
  void add_deadline(std::function<void()> disarm) { deadlines_.push_back(std::move(disarm)); }

 private:
  void pin_erased(const boost::asio::any_io_executor& executor);
  void emit(Cancellation type);
  void disarm_deadlines();

  std::recursive_mutex gate_;
  Event<>* finished_;  // Null once the task has left.
  bool pending_ = true;
  Cancellation emitted_ = Cancellation::none;
  Mailbox mailbox_;
  std::atomic<std::thread::id> beginner_{std::thread::id{}};  // The thread that is in `begin`.
  std::vector<PinnedExecutor> pinned_;
  std::vector<std::function<void()>> deadlines_;
  boost::asio::cancellation_signal signal_;
};

}  // namespace cotween::detail
