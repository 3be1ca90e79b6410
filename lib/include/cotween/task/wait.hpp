#pragma once

#include <coroutine>
#include <cstdint>
#include <exception>
#include <type_traits>
#include <utility>

#include "cotween/core/diagnostic.hpp"
#include "cotween/task/handle.hpp"
#include "cotween/task/timing.hpp"

// How a coroutine talks to its scheduler. It never calls the scheduler: it leaves a request in the `Context` and
// suspends, and the scheduler serves the request from its own loop. So the stack does not grow with nesting, and a task
// that was stopped while it ran can be destroyed before what it awaits has begun.

namespace cotween::detail {

class Core;
class Wait;
struct Node;

enum class Request : std::uint8_t { next_frame, wait, finish };

/// The part of a scheduler that its coroutines see.
struct Context {
  Request request = Request::finish;
  float dt = 0;                          ///< For the task that is being resumed.
  Wait* awaited = nullptr;               ///< With `Request::wait`.
  std::exception_ptr exception;          ///< On its way to the task that is resumed next.
  Outcome outcome = Outcome::completed;  ///< Of the animation that such a task was waiting for.

  void rethrow_if_failed() {
    if (exception) std::rethrow_exception(std::exchange(exception, nullptr));
  }
};

/// One link of a chain of nested tasks: the start of every promise.
struct Frame {
  Context* context = nullptr;
  Frame* parent = nullptr;
  const char* function = "";

  /// A promise's place in its frame depends only on its alignment, so the handle need not be stored.
  std::coroutine_handle<> coroutine() { return std::coroutine_handle<Frame>::from_promise(*this); }
};

enum class Step : std::uint8_t {
  waiting,
  ready,    ///< The task goes on at once.
  refused,  ///< The job ends as failed. A diagnostic has been made.
};

/// Something that a task can wait for. A wait may be destroyed once it has begun, unless it is a `Listener`.
class Wait {
 public:
  /// Makes a diagnostic and gives false if the arguments are bad. Changes nothing.
  virtual bool accept(Core&) const { return true; }
  virtual Step begin(Core& core, Node& node) = 0;

  /// What `co_await` gives. Waits with a result hide this.
  void result(Context& context) { context.rethrow_if_failed(); }

 protected:
  ~Wait() = default;
};

/// Calls `action`, and gives what it throws.
template <class Action>
  requires std::is_invocable_v<Action&>
std::exception_ptr caught(Action action) noexcept {
#ifdef __cpp_exceptions
  try {
    action();
  } catch (...) {
    return std::current_exception();
  }
#else
  action();
#endif
  return nullptr;
}

/// A member of a ring, which it leaves when it is destroyed. A copy is in no ring.
class Link {
 public:
  Link() = default;
  Link(const Link&) noexcept {}
  Link& operator=(const Link&) = delete;
  ~Link() { leave(); }

  [[nodiscard]] bool alone() const { return next_ == this; }
  [[nodiscard]] Link& next() const { return *next_; }
  [[nodiscard]] Link& previous() const { return *previous_; }
  void join_before(Link& other) noexcept;
  void leave() noexcept;

 private:
  Link* previous_ = this;
  Link* next_ = this;
};

/// A wait that stays in its task's frame, in a ring of those that wait for the same thing.
class Listener : public Wait, public Link {
 public:
  Core* core = nullptr;
  Node* node = nullptr;
  double since = 0;           ///< The real time at which it began.
  bool follows_time = false;  ///< Endless motion will end it, so a skip goes on for its sake.

  /// What the inspector calls it, if its `WaitKind` says too little.
  [[nodiscard]] virtual const char* name() const { return ""; }

  void listen(Core& scheduler, Node& waiter, WaitKind kind, Link& ring);

 protected:
  Listener() = default;
  Listener(const Listener&) = default;
  ~Listener() = default;
};

/// Turns a job into its wait, through `static auto make(job)`. Each kind of job specialises it.
template <class Job>
struct WaitFor {};

template <class Job>
concept HasWait = requires { &WaitFor<std::remove_cvref_t<Job>>::template make<Job>; };

template <class W>
concept AnyWait = std::is_base_of_v<Wait, W>;

template <AnyWait W>
struct WaitFor<W> {
  template <class Job>
  static W make(Job&& job) {
    return std::forward<Job>(job);
  }
};

template <AnyWait W>
using ResultOf = decltype(std::declval<W&>().result(std::declval<Context&>()));

/// g++ 12 destroys the captures of a temporary lambda twice when it stands inside a `co_await` expression.
template <class Callable>
constexpr void reject_fragile_closure() {
#if defined(__GNUC__) && !defined(__clang__) && __GNUC__ < 13
  static_assert(std::is_lvalue_reference_v<Callable> || std::is_trivially_destructible_v<Callable>,
                "g++ 12 destroys a temporary lambda's captures twice inside co_await: store the lambda in a variable "
                "first and pass that, or capture by reference");
#endif
}

template <AnyWait W>
class Awaiter {
 public:
  template <HasWait Job>
  Awaiter(Context& context, Job&& job)
      : context_(&context), wait_(WaitFor<std::remove_cvref_t<Job>>::make(std::forward<Job>(job))) {}

  bool await_ready() const noexcept { return false; }
  void await_suspend(std::coroutine_handle<>) noexcept {
    context_->request = Request::wait;
    context_->awaited = &wait_;
  }
  ResultOf<W> await_resume() { return wait_.result(*context_); }

 private:
  Context* context_;
  W wait_;
};

/// A large wait with no result, which is not used once it has begun. A temporary one is awaited where it lies: it lasts
/// as long as the `co_await` expression.
template <class W>
concept AwaitedInPlace = AnyWait<W> && requires { typename W::AwaitInPlace; };

class InPlaceAwaiter {
 public:
  InPlaceAwaiter(Context& context, Wait& wait) : context_(&context), wait_(&wait) {}

  bool await_ready() const noexcept { return false; }
  void await_suspend(std::coroutine_handle<>) noexcept {
    context_->request = Request::wait;
    context_->awaited = wait_;
  }
  void await_resume() { context_->rethrow_if_failed(); }

 private:
  Context* context_;
  Wait* wait_;
};

/// What `next_frame()` gives. It is empty, and has its own awaiter, because it is by far the commonest wait.
struct [[nodiscard("this does nothing until you co_await it")]] NextFrame {};

class NextFrameAwaiter {
 public:
  explicit NextFrameAwaiter(Context& context) : context_(&context) {}

  bool await_ready() const noexcept { return false; }
  void await_suspend(std::coroutine_handle<>) noexcept { context_->request = Request::next_frame; }
  float await_resume() const noexcept { return context_->dt; }

 private:
  Context* context_;
};

}  // namespace cotween::detail
