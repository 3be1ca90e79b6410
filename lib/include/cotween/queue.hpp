#pragma once

// Events that are kept until a task takes them, and a race that tells what its winner gave.

#include <concepts>
#include <cstddef>
#include <deque>
#include <optional>
#include <tuple>
#include <type_traits>
#include <utility>
#include <variant>

#include "cotween/task/combinators.hpp"
#include "cotween/task/item_wait.hpp"

COTWEEN_BEGIN_COROUTINES

namespace cotween {
namespace detail {

template <class T>
concept QueueItem = std::is_void_v<T> || (std::is_object_v<T> && std::move_constructible<T>);

template <QueueItem T>
class QueueWait;

}  // namespace detail

/// Keeps each item until one task takes it: `T item = co_await queue`. The oldest item goes to the task that has waited
/// longest, and leaves the queue only when that task resumes. So a wait that is stopped or loses a race takes nothing.
///
/// A wait on a queue that has items continues at once. After 1,000 such waits in a row the task goes on in the next
/// frame, with a diagnostic. Use a queue on its waiters' thread; other threads push through a `Mailbox`.
template <detail::QueueItem T = void>
class EventQueue {
 public:
  /// What it holds: `Done` for an `EventQueue<>`, which only counts.
  using Item = std::conditional_t<std::is_void_v<T>, Done, T>;

  EventQueue() = default;
  EventQueue(const EventQueue&) = delete;
  EventQueue& operator=(const EventQueue&) = delete;
  /// Stops the jobs that wait for it.
  ~EventQueue() { line_.close(); }

  /// Adds an item. No task runs inside this call: a waiter resumes when one for `Event::emit` would.
  void push(Item item) {
    items_.emplace_back(std::move(item));
    line_.add_item();
  }
  void push()
    requires std::is_void_v<T>
  {
    push(Done{});
  }

  /// Takes the oldest item that no waiter has been woken for, without waiting.
  std::optional<Item> try_pop() {
    if (!line_.has_spare()) return std::nullopt;
    std::optional<Item> item{std::in_place, take(line_.first_spare())};
    line_.remove_spare();
    return item;
  }
  /// Drops every item. Waiters that had been woken for one go on waiting.
  void clear() {
    line_.clear();
    const Items dropped = std::exchange(items_, Items{});
  }

  /// How many items have been pushed and not yet taken.
  [[nodiscard]] std::size_t size() const { return items_.size(); }
  /// Whether `size` is 0.
  [[nodiscard]] bool empty() const { return items_.empty(); }

 private:
  friend class detail::QueueWait<T>;

  /// In optionals, so that they can change places even if they cannot be assigned.
  using Items = std::deque<std::optional<Item>>;

  // NOLINTBEGIN(bugprone-unchecked-optional-access): none is empty
  Item take(std::size_t place) {
    Item item = std::move(*items_[place]);
    for (; place > 0; --place) items_[place].emplace(std::move(*items_[place - 1]));
    items_.pop_front();
    return item;
  }
  // NOLINTEND(bugprone-unchecked-optional-access)

  Items items_;
  detail::ItemLine line_;
};

namespace detail {

template <QueueItem T>
class QueueWait final : public ItemWait {
 public:
  explicit QueueWait(EventQueue<T>& queue) : ItemWait(queue.line_), queue_(&queue) {}

  /// If moving the item throws, the claim passes to the next waiter.
  T result(Context&) {
    [[maybe_unused]] auto item = queue_->take(claimed_place());
    end_claim();
    if constexpr (!std::is_void_v<T>) return item;
  }

 private:
  EventQueue<T>* queue_;
};

template <class T>
struct WaitFor<EventQueue<T>> {
  template <class Job>
  static QueueWait<T> make(Job&& queue) {
    return QueueWait<T>{queue};
  }
};

template <class Variant, std::size_t Index = 0, class Results>
Variant result_at(std::size_t winner, Results& results) {
  if constexpr (Index + 1 < std::variant_size_v<Variant>) {
    if (winner != Index) return detail::result_at<Variant, Index + 1>(winner, results);
  }
  // NOLINTNEXTLINE(bugprone-unchecked-optional-access): the winner has ended
  return Variant{std::in_place_index<Index>, std::move(*std::get<Index>(results))};
}

template <std::size_t... Is, AnyWait... Ws>
Task<std::variant<Kept<Ws>...>> keep_first(std::index_sequence<Is...>, Ws... waits) {
  std::tuple<std::optional<Kept<Ws>>...> results;
  Task<std::size_t> group =
      detail::run_group<WaitKind::race>(detail::keeping(std::move(waits), std::get<Is>(results))...);
  const std::size_t winner = co_await std::move(group);
  co_return detail::result_at<std::variant<Kept<Ws>...>>(winner, results);
}

}  // namespace detail

/// `race` that gives the winner's result, in a `std::variant` whose `index()` is the winner's. A branch that has no
/// result gives `Done`.
template <Job... Jobs>
  requires(sizeof...(Jobs) > 0)
auto first_of(Jobs&&... jobs) {
  (detail::check_awaited_job<Jobs>(), ...);
  return detail::keep_first(std::index_sequence_for<Jobs...>{}, detail::wait_for(std::forward<Jobs>(jobs))...);
}

/// Only explains that one of the arguments cannot be awaited.
template <class... Arguments>
  requires(Job<Arguments> || ...) && (!Job<Arguments> || ...)
auto first_of(Arguments&&...) {
  detail::reject_job<Arguments...>();
  return next_frame();
}

}  // namespace cotween

COTWEEN_END_COROUTINES
