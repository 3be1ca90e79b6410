#pragma once

#include <concepts>
#include <cstddef>
#include <optional>
#include <type_traits>

#include "cotween/task/combinators.hpp"

namespace cotween {
namespace detail {

/// A counted reference to an event's ring of waiters, which outlives the event while any wait refers to it.
class Signal {
 public:
  Signal();
  Signal(const Signal& other) noexcept;
  Signal& operator=(const Signal&) = delete;
  ~Signal();

  Step listen(Listener& listener, Core& core, Node& node);
  /// Takes the oldest waiter out of the ring, and queues its task to resume. Null when there is none.
  Listener* wake_next();
  /// Undoes `wake_next` for a waiter that has yet to resume. It becomes the oldest.
  void recall(Listener& listener);
  /// Stops the jobs that wait, and any that come to wait later.
  void close();
  [[nodiscard]] bool is_closed() const;

 private:
  struct State;
  State* state_;
};

template <class T>
concept EventValue = std::is_void_v<T> || std::copy_constructible<T>;

template <EventValue T>
class EventWait final : public Listener {
 public:
  using Value = std::conditional_t<std::is_void_v<T>, Done, T>;

  EventWait(const Signal& signal, const char* label) : signal_(signal), name_(label) {}

  [[nodiscard]] const char* name() const override { return name_; }
  Step begin(Core& scheduler, Node& waiter) override { return signal_.listen(*this, scheduler, waiter); }
  T result(Context&) { return static_cast<T>(std::move(*value)); }  // NOLINT(bugprone-unchecked-optional-access)

  std::optional<Value> value;

 private:
  Signal signal_;
  const char* name_;
};

}  // namespace detail

/// Something that happens, and that tasks can wait for: `T value = co_await event`. It remembers nothing, so only the
/// tasks that are waiting at the time see an `emit`. Destroying it stops the jobs that wait for it.
/// Use it on its waiters' thread; other threads emit through a `Mailbox`.
template <detail::EventValue T = void>
class Event {
  using Value = typename detail::EventWait<T>::Value;

 public:
  Event() = default;
  Event(const Event&) = delete;
  Event& operator=(const Event&) = delete;
  ~Event() { signal_.close(); }

  /// Gives each waiting task a copy of `value`, and tells how many there were. No task runs inside this call. During a
  /// tick they resume as soon as the running task suspends, and otherwise at the start of the next update phase.
  std::size_t emit(const Value& value) {
    std::size_t count = 0;
    for (std::optional<Value> copy{value}; auto* waiter = signal_.wake_next(); ++count) {
      static_cast<detail::EventWait<T>*>(waiter)->value.emplace(std::move(*copy));
      copy.emplace(value);
    }
    return count;
  }
  /// The same for an `Event<>`.
  std::size_t emit()
    requires std::is_void_v<T>
  {
    return emit(Done{});
  }

 private:
  friend struct detail::WaitFor<Event>;

  detail::Signal signal_;
};

template <class T>
struct detail::WaitFor<Event<T>> {
  template <class Job>
  static EventWait<T> make(Job&& event) {
    return named(event, "");
  }
  /// The same, under a name for the inspector.
  static EventWait<T> named(const Event<T>& event, const char* name) { return {event.signal_, name}; }
  /// The same for one that endless motion emits.
  static EventWait<T> following_time(const Event<T>& event, const char* name) {
    EventWait<T> wait = named(event, name);
    wait.follows_time = true;
    return wait;
  }
};

}  // namespace cotween
