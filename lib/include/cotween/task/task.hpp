#pragma once

#include <concepts>
#include <coroutine>
#include <optional>
#include <source_location>
#include <type_traits>
#include <utility>
#include <vector>

#include "cotween/task/frame_pool.hpp"
#include "cotween/task/wait.hpp"

namespace cotween {
namespace detail {

template <class T>
concept TaskValue = !std::is_reference_v<T>;

template <TaskValue T>
class Promise;
template <TaskValue T>
class Call;

}  // namespace detail

/// A coroutine that a scheduler runs, and that gives a `T` to the task that awaits it. Nothing runs until it is
/// awaited or started, and either uses it up. Take parameters by value: a reference may dangle by the next frame.
template <detail::TaskValue T = void>
class [[nodiscard("a task does nothing until you co_await it or pass it to start()")]] Task {
 public:
  using promise_type = detail::Promise<T>;

  /// An empty task, which is refused if it is awaited or started.
  Task() = default;
  Task(Task&& other) noexcept : promise_(std::exchange(other.promise_, nullptr)) {}
  Task& operator=(Task&& other) noexcept {
    Task old{std::move(other)};
    std::swap(promise_, old.promise_);
    return *this;
  }
  ~Task() {
    if (promise_) promise_->coroutine().destroy();
  }

 private:
  friend promise_type;
  friend class detail::Call<T>;

  explicit Task(promise_type* promise) : promise_(promise) {}

  promise_type* promise_ = nullptr;
};

namespace detail {

template <class T>
inline constexpr bool is_task = false;
template <class T>
inline constexpr bool is_task<Task<T>> = true;

template <class Job>
constexpr void check_awaited_job() {
  if constexpr (std::is_invocable_v<std::remove_cvref_t<Job>&>) detail::reject_fragile_closure<Job>();
}

template <class T>
constexpr void reject_awaited() {
  if constexpr (std::is_null_pointer_v<T>) {
    static_assert(never<T>, "to wait for a frame, write co_await next_frame(), or in a Unity script NextFrame()");
  } else if constexpr (std::is_integral_v<T>) {
    static_assert(never<T>,
                  "a number cannot be awaited: `yield return 0` is co_await NextFrame() or next_frame(), and to wait "
                  "for a time, write co_await delay(seconds)");
  } else if constexpr (std::is_pointer_v<T> && HasWait<std::remove_pointer_t<T>>) {
    static_assert(never<T>, "this is a pointer to a job: await the job itself, and make it with no `new`");
  } else {
    static_assert(never<T>,
                  "a task can co_await only a task, tween, wait, event or handle; to wait for a time, write "
                  "co_await delay(seconds)");
  }
}

template <HasWait Job>
using WaitOf = decltype(WaitFor<std::remove_cvref_t<Job>>::make(std::declval<Job>()));

class PromiseBase : public Frame, public Pooled {
 public:
  std::suspend_always initial_suspend() noexcept { return {}; }
  std::suspend_always final_suspend() noexcept {
    context->request = Request::finish;
    return {};
  }
  void unhandled_exception() noexcept { context->exception = std::current_exception(); }

  template <class Job>
  auto await_transform(Job&& job) {
    if constexpr (std::is_same_v<std::remove_cvref_t<Job>, NextFrame>) {
      return NextFrameAwaiter{*context};
    } else if constexpr (AwaitedInPlace<Job> && !std::is_const_v<Job>) {
      return InPlaceAwaiter{*context, job};
    } else if constexpr (HasWait<Job>) {
      detail::check_awaited_job<Job>();
      return Awaiter<WaitOf<Job>>{*context, std::forward<Job>(job)};
    } else {
      detail::reject_awaited<std::decay_t<Job>>();
      return std::suspend_never{};
    }
  }

  template <class T>
  std::suspend_never yield_value(T&&) {
    static_assert(never<T>, "a task does not co_yield: write co_await, as in co_await next_frame()");
    return {};
  }
};

template <TaskValue T>
class Returns : public PromiseBase {
 public:
  template <std::convertible_to<T> Value = T>
  void return_value(Value&& value) {
    value_.emplace(std::forward<Value>(value));
  }
  T take_value() { return std::move(*value_); }  // NOLINT(bugprone-unchecked-optional-access): it has returned

 private:
  std::optional<T> value_;
};

/// A frame is not aligned for such a value, so it goes on the heap.
template <TaskValue T>
  requires(alignof(T) > 2 * sizeof(void*))
class Returns<T> : public PromiseBase {
 public:
  template <std::convertible_to<T> Value = T>
  void return_value(Value&& value) {
    value_.emplace_back(std::forward<Value>(value));
  }
  T take_value() { return std::move(value_.front()); }

 private:
  std::vector<T> value_;
};

template <>
class Returns<void> : public PromiseBase {
 public:
  void return_void() noexcept {}
  void take_value() {}
};

template <TaskValue T>
class Promise : public Returns<T> {
 public:
  Task<T> get_return_object(std::source_location where = std::source_location::current()) noexcept {
    this->function = where.function_name();
    return Task<T>{this};
  }
};

/// The wait for a nested task. From `begin` to its result the scheduler owns the frame, so that it can destroy a chain
/// of any depth in a loop.
class AnyCall : public Wait {
 public:
  bool accept(Core& core) const final;
  Step begin(Core& core, Node& node) final;

  /// Gives up the frame, which is null for an empty task.
  Frame* release() { return begun_ = std::exchange(waiting_, nullptr); }

 protected:
  explicit AnyCall(Frame* frame) : waiting_(frame) {}
  AnyCall(AnyCall&& other) noexcept : waiting_(std::exchange(other.waiting_, nullptr)) {}
  ~AnyCall() {
    if (waiting_) waiting_->coroutine().destroy();
  }

  [[nodiscard]] Frame* begun() const { return begun_; }

 private:
  Frame* waiting_;
  Frame* begun_ = nullptr;
};

template <TaskValue T>
class Call final : public AnyCall {
 public:
  explicit Call(Task<T> task) : AnyCall(std::exchange(task.promise_, nullptr)) {}

  T result(Context& context) {
    const Task<T> finished{static_cast<Promise<T>*>(begun())};
    context.rethrow_if_failed();
    return finished.promise_->take_value();
  }
};

template <class T>
struct WaitFor<Task<T>> {
  template <class Job>
  static Call<T> make(Job&& task) {
    return Call<T>{std::move(task)};  // NOLINT(bugprone-move-forwarding-reference): awaiting a task uses it up
  }
};

}  // namespace detail
}  // namespace cotween
