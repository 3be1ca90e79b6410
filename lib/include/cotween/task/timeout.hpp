#pragma once

#include <optional>
#include <source_location>
#include <type_traits>
#include <utility>

#include "cotween/task/combinators.hpp"

COTWEEN_BEGIN_COROUTINES

namespace cotween {
namespace detail {

template <AnyWait W>
using InTime = std::conditional_t<std::is_void_v<ResultOf<W>>, bool, std::optional<Kept<W>>>;

template <AnyWait W>
Task<InTime<W>> race_the_clock(W wait, Delay limit) {
  std::optional<Kept<W>> result;
  Task<std::size_t> both = detail::run_group<WaitKind::race>(detail::keeping(std::move(wait), result), limit);
  const std::size_t winner = co_await std::move(both);
  if constexpr (std::is_void_v<ResultOf<W>>) {
    co_return winner == 0;
  } else {
    co_return result;
  }
}

}  // namespace detail

/// Runs `job`, and stops it if it has not ended after `limit`. Gives its result as an optional, or for a job with no
/// result, whether it ended in time. A job that ends exactly at the limit is in time.
template <Job J>
auto timeout(J&& job, Seconds limit, TimeBase base = TimeBase::game,
             std::source_location where = std::source_location::current()) {
  detail::check_awaited_job<J>();
  return detail::race_the_clock(detail::wait_for(std::forward<J>(job)),
                                detail::Delay{limit, base, detail::Leftover::carry, "timeout", where});
}

/// Only explains the order of the arguments.
template <Job J>
auto timeout(Seconds, J&&) {
  static_assert(detail::never<J>, "the job comes first: write timeout(job, seconds)");
  return next_frame();
}

}  // namespace cotween

COTWEEN_END_COROUTINES
