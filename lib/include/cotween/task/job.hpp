#pragma once

#include <type_traits>
#include <utility>

#include "cotween/task/task.hpp"
#include "cotween/task/waits.hpp"

COTWEEN_BEGIN_COROUTINES

namespace cotween {
namespace detail {

/// A callable that gives a job.
template <class F>
concept JobMaker = std::is_invocable_v<F&> && !Pollable<F> && HasWait<std::invoke_result_t<F&>>;

/// The closure is a parameter, so it outlives the coroutine that refers to its captures.
template <JobMaker F>
Task<ResultOf<WaitOf<std::invoke_result_t<F&>>>> make_and_await(F make) {
  co_return co_await make();
}

template <JobMaker F>
struct WaitFor<F> {
  template <class Job>
  static auto make(Job&& callable) {
    return Call{detail::make_and_await<std::decay_t<F>>(std::forward<Job>(callable))};
  }
};

}  // namespace detail

/// Anything that can be awaited, started or combined: a `Task`, a tween, a wait, an `Event`, a `Handle`, an object with
/// `bool ready() const`, or a callable that gives one of these. A callable is kept alive until its job ends.
template <class T>
concept Job = detail::HasWait<T>;

/// What `co_await` gives for a job.
template <Job J>
using JobResult = detail::ResultOf<detail::WaitOf<J>>;

namespace detail {

template <Job J>
WaitOf<J> wait_for(J&& job) {
  static_assert(!std::is_lvalue_reference_v<J> || !is_task<std::remove_cvref_t<J>>,
                "this uses the task up: pass std::move(task)");
  return WaitFor<std::remove_cvref_t<J>>::make(std::forward<J>(job));
}

template <AnyWait W>
Task<> await_and_discard(W wait) {
  co_await std::move(wait);
}

/// A wait that may be destroyed once it has begun. Its result is lost.
template <AnyWait W>
auto detached(W wait) {
  if constexpr (std::is_base_of_v<Listener, W>) {
    return Call<void>{detail::await_and_discard(std::move(wait))};
  } else {
    return wait;
  }
}

template <class... Arguments>
constexpr void reject_job() {
  static_assert(never<Arguments...>,
                "this is not a job: pass a task, a tween, a wait such as delay(seconds), or a callable that returns "
                "one of them");
}

}  // namespace detail

/// Any job as a `Task<>`, so that jobs of different types can share a container or a return type.
template <Job J>
Task<> as_task(J&& job) {
  detail::check_awaited_job<J>();
  return detail::await_and_discard(detail::wait_for(std::forward<J>(job)));
}

}  // namespace cotween

COTWEEN_END_COROUTINES
