#pragma once

#include <concepts>
#include <source_location>
#include <type_traits>
#include <utility>

#include "cotween/core/seconds.hpp"
#include "cotween/task/handle.hpp"
#include "cotween/task/local_types.hpp"
#include "cotween/task/task.hpp"
#include "cotween/task/timing.hpp"

COTWEEN_BEGIN_COROUTINES

namespace cotween {
namespace detail {

/// Whether something is being tried for the first time.
enum class Round : std::uint8_t { first, again };

class [[nodiscard("this does nothing until you co_await it")]] FrameWait final : public Wait {
 public:
  /// The next run of `phase`, in this frame or a later one.
  explicit FrameWait(Phase phase) : phase_(phase) {}
  /// The update phase of a later frame. The inspector shows it as `kind`, and counts its time from the first round.
  explicit FrameWait(WaitKind kind, Round round = Round::first) : kind_(kind), round_(round), later_frame_(true) {}

  bool accept(Core& core) const override;
  Step begin(Core& core, Node& node) override;
  float result(Context& context) { return context.dt; }

 private:
  Phase phase_ = Phase::update;
  WaitKind kind_ = WaitKind::frame;
  Round round_ = Round::first;
  bool later_frame_ = false;
};

template <>
struct WaitFor<NextFrame> {
  template <class Job>
  static FrameWait make(Job&&) {
    return FrameWait{WaitKind::frame};
  }
};

enum class Leftover : std::uint8_t {
  carry,
  drop,  ///< It counts from the end of the frame, and resumes among the frame waits in the order they all began.
};

class [[nodiscard("a delay does nothing until you co_await it or pass it to start()")]] Delay final : public Wait {
 public:
  Delay(Seconds length, TimeBase base, Leftover leftover, const char* call, std::source_location where)
      : length_(length.count()), call_(call), where_(where), base_(base), leftover_(leftover) {}

  bool accept(Core& core) const override;
  Step begin(Core& core, Node& node) override;

 private:
  double length_;
  const char* call_;
  std::source_location where_;
  TimeBase base_;
  Leftover leftover_;
};

class JobWait final : public Listener {
 public:
  explicit JobWait(Handle awaited) : handle(awaited) {}

  Step begin(Core& scheduler, Node& waiter) override;
  Outcome result(Context&) const { return outcome; }

  Handle handle;
  Outcome outcome = Outcome::already_ended;
};

template <std::convertible_to<Handle> Id>
struct WaitFor<Id> {
  template <class Job>
  static JobWait make(Job&& handle) {
    return JobWait{handle};
  }
};

template <class F>
concept Predicate = requires(std::decay_t<F>& predicate) { predicate() ? 0 : 1; };

template <class T>
constexpr void reject_condition() {
  static_assert(never<T>, "a condition is asked again in each frame, so pass a lambda: [&] { return condition; }");
}

template <Predicate F>
Task<> poll(F predicate) {
  for (Round round = Round::first; !predicate(); round = Round::again) co_await FrameWait{WaitKind::condition, round};
}

/// An object that a task can await by polling, with no need to know about tasks.
template <class T>
concept Pollable = requires(const T& object) {
  { object.ready() } -> std::same_as<bool>;
};

template <Pollable T>
auto polled_result([[maybe_unused]] T& object) {
  if constexpr (requires { object.result(); }) return object.result();
}

template <Pollable T>
auto poll_object(T object) -> Task<decltype(detail::polled_result(object))> {
  for (Round round = Round::first; !object.ready(); round = Round::again) {
    co_await FrameWait{WaitKind::condition, round};
  }
  co_return detail::polled_result(object);
}

template <Pollable T>
struct WaitFor<T> {
  template <class Job>
  static auto make(Job&& object) {
    return Call{detail::poll_object<T>(std::forward<Job>(object))};
  }
};

}  // namespace detail

/// Resumes in the update phase of a later frame, and gives that frame's dt, time scale and job speed included.
inline detail::NextFrame next_frame() { return {}; }

/// Resumes the next time that `phase` runs, which may be in this frame, and gives its dt.
inline detail::FrameWait next(Phase phase) { return detail::FrameWait{phase}; }

/// Resumes after `length`. What follows starts from that very moment, even if it lies part-way through a frame.
/// A length of zero waits for the next frame. One that is negative or not finite fails the job, with a diagnostic.
inline detail::Delay delay(Seconds length, TimeBase base = TimeBase::game,
                           std::source_location where = std::source_location::current()) {
  return {length, base, detail::Leftover::carry, "delay", where};
}

/// Resumes once `predicate()` is true. It is asked at once, and then in each frame. The wait keeps a copy of it.
template <detail::Predicate F>
Task<> until(F&& predicate) {
  detail::reject_fragile_closure<F>();
  return detail::poll<std::decay_t<F>>(std::forward<F>(predicate));
}

/// Only explains the mistake of passing the condition's value.
template <std::same_as<bool> Condition>
auto until(Condition) {
  detail::reject_condition<Condition>();
  return next_frame();
}

/// The running task's dt, time scale and job speed included: the fixed dt during a fixed step.
/// Outside a task it gives 0 and a diagnostic.
[[nodiscard]] float delta_time(std::source_location where = std::source_location::current());

/// True in the code of a job that `skip` is running: its tasks, setters and destructors. Use it to leave out a sound.
[[nodiscard]] bool is_skipping();

}  // namespace cotween

COTWEEN_END_COROUTINES
