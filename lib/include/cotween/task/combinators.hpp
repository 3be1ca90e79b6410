#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "cotween/task/group.hpp"
#include "cotween/task/job.hpp"

COTWEEN_BEGIN_COROUTINES

namespace cotween {

/// Stands in the results of `all` for a job that gives nothing.
struct Done {
  friend constexpr bool operator==(Done, Done) = default;
};

namespace detail {

template <class R>
concept Range = requires(R& range) { std::begin(range) != std::end(range); };

template <Range R>
using Element = std::remove_cvref_t<decltype(*std::begin(std::declval<R&>()))>;

template <class R>
concept JobRange = Range<R> && !Job<R> && Job<Element<R>>;

template <AnyWait W>
using Kept = std::conditional_t<std::is_void_v<ResultOf<W>>, Done, ResultOf<W>>;

template <AnyWait W>
Task<> await_and_keep(W wait, std::optional<Kept<W>>* result) {
  result->emplace(co_await std::move(wait));
}

/// A branch that leaves its result in `result`.
template <AnyWait W>
auto keeping(W wait, std::optional<Kept<W>>& result) {
  if constexpr (std::is_void_v<ResultOf<W>>) {
    result.emplace();
    return detail::detached(std::move(wait));
  } else {
    return Call<void>{detail::await_and_keep(std::move(wait), &result)};
  }
}

template <WaitKind Kind>
using GroupResult = std::conditional_t<Kind == WaitKind::race, std::size_t, void>;

template <WaitKind Kind, AnyWait... Ws>
Task<GroupResult<Kind>> run_group(Ws... waits) {
  const std::array<Wait*, sizeof...(Ws)> branches{&waits...};
  const std::size_t winner = co_await Group{Kind, branches.data(), branches.size()};
  co_return static_cast<GroupResult<Kind>>(winner);
}

template <WaitKind Kind, AnyWait W>
Task<GroupResult<Kind>> run_range(std::vector<W> waits) {
  std::vector<Wait*> branches;
  branches.reserve(waits.size());
  for (W& wait : waits) branches.push_back(&wait);
  const std::size_t winner = co_await Group{Kind, branches.data(), branches.size()};
  co_return static_cast<GroupResult<Kind>>(winner);
}

template <std::size_t... Is, AnyWait... Ws>
Task<std::tuple<Kept<Ws>...>> collect(std::index_sequence<Is...>, Ws... waits) {
  std::tuple<std::optional<Kept<Ws>>...> results;
  Task<> group = detail::run_group<WaitKind::all>(detail::keeping(std::move(waits), std::get<Is>(results))...);
  co_await std::move(group);
  // NOLINTNEXTLINE(bugprone-unchecked-optional-access): every branch has ended
  co_return std::tuple<Kept<Ws>...>{std::move(*std::get<Is>(results))...};
}

template <AnyWait W>
Task<std::vector<ResultOf<W>>> collect_range(std::vector<W> waits) {
  std::vector<std::optional<ResultOf<W>>> kept(waits.size());
  std::vector<Call<void>> branches;
  branches.reserve(waits.size());
  for (std::size_t i = 0; i < waits.size(); ++i) branches.push_back(detail::keeping(std::move(waits[i]), kept[i]));
  co_await detail::run_range<WaitKind::all>(std::move(branches));
  std::vector<ResultOf<W>> results;
  results.reserve(kept.size());
  for (auto& result : kept) {
    if (result) results.push_back(std::move(*result));
  }
  co_return results;
}

/// The waits of a range of jobs, each passed through `adapt`. Jobs that cannot be copied are moved out of the range.
template <JobRange R, class Adapt>
auto waits_of(R& jobs, Adapt adapt) {
  using Maker = WaitFor<Element<R>>;
  std::vector<decltype(adapt(std::declval<WaitOf<Element<R>>>()))> waits;
  for (auto&& job : jobs) {
    if constexpr (std::is_copy_constructible_v<Element<R>>) {
      waits.push_back(adapt(Maker::make(job)));
    } else {
      waits.push_back(adapt(Maker::make(std::move(job))));
    }
  }
  return waits;
}

template <JobRange R>
auto detached_waits_of(R& jobs) {
  return detail::waits_of(jobs, [](auto wait) { return detail::detached(std::move(wait)); });
}

}  // namespace detail

/// Runs the jobs side by side as parts of the awaiting task, and ends when all have. Gives a tuple of their results,
/// with `Done` for a job that has none, or nothing if none has. An exception in one stops the others.
template <Job... Jobs>
auto all(Jobs&&... jobs) {
  (detail::check_awaited_job<Jobs>(), ...);
  if constexpr ((std::is_void_v<JobResult<Jobs>> && ...)) {
    return detail::run_group<WaitKind::all>(detail::detached(detail::wait_for(std::forward<Jobs>(jobs)))...);
  } else {
    return detail::collect(std::index_sequence_for<Jobs...>{}, detail::wait_for(std::forward<Jobs>(jobs))...);
  }
}

/// The same for a range of jobs, whose tasks it uses up. Gives a vector of their results, if they have any.
template <detail::JobRange R>
auto all(R&& jobs) {
  if constexpr (std::is_void_v<JobResult<detail::Element<R>>>) {
    return detail::run_range<WaitKind::all>(detail::detached_waits_of(jobs));
  } else {
    return detail::collect_range(detail::waits_of(jobs, [](auto wait) { return wait; }));
  }
}

/// Runs the jobs side by side until one ends, stops the others, and gives the winner's index: the lowest, in a tie.
/// A tween that loses is left at its value for that moment. A `Handle` that loses is no longer awaited, and runs on.
template <Job... Jobs>
  requires(sizeof...(Jobs) > 0)
Task<std::size_t> race(Jobs&&... jobs) {
  (detail::check_awaited_job<Jobs>(), ...);
  return detail::run_group<WaitKind::race>(detail::detached(detail::wait_for(std::forward<Jobs>(jobs)))...);
}

/// The same for a range of jobs, whose tasks it uses up. An empty range fails the job, with a diagnostic.
template <detail::JobRange R>
Task<std::size_t> race(R&& jobs) {
  return detail::run_range<WaitKind::race>(detail::detached_waits_of(jobs));
}

// These only explain that one of the arguments is no job. A call with no job at all may mean glm's `all`.

template <class... Arguments>
  requires(Job<Arguments> || ...) && (!Job<Arguments> || ...)
auto all(Arguments&&...) {
  detail::reject_job<Arguments...>();
  return next_frame();
}

template <class... Arguments>
  requires(Job<Arguments> || ...) && (!Job<Arguments> || ...)
auto race(Arguments&&...) {
  detail::reject_job<Arguments...>();
  return next_frame();
}

}  // namespace cotween

COTWEEN_END_COROUTINES
