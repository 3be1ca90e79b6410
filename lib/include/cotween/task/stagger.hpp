#pragma once

#include <source_location>
#include <type_traits>
#include <utility>
#include <vector>

#include "cotween/task/combinators.hpp"

COTWEEN_BEGIN_COROUTINES

namespace cotween {
namespace detail {

template <class F, class R>
concept MakesJobsOf = Job<std::invoke_result_t<std::decay_t<F>&, decltype(*std::begin(std::declval<R&>()))>>;

struct Stagger {
  double interval = 0;
  TimeBase base = TimeBase::game;
  std::source_location where;

  Delay times(double count) const { return {interval * count, base, Leftover::carry, "stagger", where}; }
};

/// Fails the job if the interval is bad, and otherwise costs no time.
class CheckedInterval final : public Wait {
 public:
  explicit CheckedInterval(const Stagger& stagger) : interval_(stagger.times(1)) {}

  bool accept(Core& core) const override { return interval_.accept(core); }
  Step begin(Core&, Node&) override { return Step::ready; }

 private:
  Delay interval_;
};

template <AnyWait W>
Task<> await_in_turn(W wait, Stagger stagger, double place) {
  if (stagger.interval * place > 0) co_await stagger.times(place);
  co_await std::move(wait);
}

template <Range R, MakesJobsOf<R> F>
Task<> run_staggered(R items, F make, Stagger stagger) {
  co_await CheckedInterval{stagger};
  std::vector<Call<void>> branches;
  for (auto&& item : items) {
    const auto place = static_cast<double>(branches.size());
    branches.emplace_back(detail::await_in_turn(detail::wait_for(make(item)), stagger, place));
  }
  co_await detail::run_range<WaitKind::all>(std::move(branches));
}

}  // namespace detail

/// Runs the job `make(item)` for each item, the first at once and each `interval` after the one before, and ends when
/// all have. A temporary range is kept; any other must outlive the job.
template <detail::Range R, detail::MakesJobsOf<R> F>
Task<> stagger(R&& items, Seconds interval, F&& make, TimeBase base = TimeBase::game,
               std::source_location where = std::source_location::current()) {
  detail::reject_fragile_closure<F>();
  return detail::run_staggered<R, std::decay_t<F>>(std::forward<R>(items), std::forward<F>(make),
                                                   {interval.count(), base, where});
}

/// Only explains what `make` must do.
template <detail::Range R, class F>
  requires(!detail::MakesJobsOf<F, R>)
auto stagger(R&&, Seconds, F&&, TimeBase = TimeBase::game) {
  static_assert(detail::never<F>, "stagger's function must take an item and return a job: return tween(item, ...)");
  return next_frame();
}

}  // namespace cotween

COTWEEN_END_COROUTINES
