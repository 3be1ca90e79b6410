#pragma once

#include <concepts>
#include <source_location>
#include <type_traits>
#include <utility>

#include "cotween/task/wait.hpp"

namespace cotween {
namespace detail {

class Inbox;

class Letter {
 public:
  virtual ~Letter() = default;
  virtual std::exception_ptr run() = 0;

  Letter* next = nullptr;
  std::source_location where;
};

template <std::invocable F>
class LetterOf final : public Letter {
 public:
  explicit LetterOf(F work) : work_(std::move(work)) {}
  std::exception_ptr run() override {
    return detail::caught([this] { static_cast<void>(work_()); });
  }

 private:
  F work_;
};

}  // namespace detail

/// The way in to a scheduler from other threads; see `Scheduler::mailbox`. Any thread may copy it and post to it, and
/// it may outlive the scheduler.
class Mailbox {
 public:
  Mailbox(const Mailbox& other) noexcept;
  Mailbox& operator=(Mailbox other) noexcept;
  ~Mailbox();

  /// Runs `work()` on the scheduler's thread at the start of the next update phase, in the order of posting.
  /// Gives false if the scheduler is gone. Work that never runs is destroyed. An exception becomes a diagnostic.
  template <class F>
    requires std::invocable<std::decay_t<F>&>
  bool post(F&& work, std::source_location where = std::source_location::current()) const {
    static_assert(
        std::is_void_v<std::invoke_result_t<std::decay_t<F>&>> || !requires {
          typename std::invoke_result_t<std::decay_t<F>&>::promise_type;
        }, "posted work that returns a task would drop it: call scheduler.start(...) inside the work");
    return deliver(new detail::LetterOf<std::decay_t<F>>(std::forward<F>(work)), where);
  }

 private:
  friend class detail::Inbox;

  explicit Mailbox(detail::Inbox* inbox) noexcept : inbox_(inbox) {}
  bool deliver(detail::Letter* letter, std::source_location where) const;

  detail::Inbox* inbox_;
};

}  // namespace cotween
