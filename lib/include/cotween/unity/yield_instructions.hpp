#pragma once

#include <concepts>
#include <limits>
#include <source_location>
#include <type_traits>
#include <utility>

#include "cotween/core/seconds.hpp"
#include "cotween/task/local_types.hpp"
#include "cotween/task/waits.hpp"

// Unity's waits. Each holds only its arguments, so it can be stored, and awaited any number of times by any number of
// coroutines. They work in any task, and none carries leftover time.

namespace cotween::detail {

/// A wait that ends on the first frame boundary at which `length` has passed. A negative length counts as zero.
inline Delay whole_frames(Seconds length, TimeBase base, const char* call, std::source_location where) {
  const bool negative = length < 0 && length >= std::numeric_limits<double>::lowest();
  return {negative ? 0 : length, base, Leftover::drop, call, where};
}

/// Stands for the wait that it holds.
template <AnyWait W>
class Instruction {
 public:
  [[nodiscard]] const W& wait() const { return wait_; }

 protected:
  explicit Instruction(W wait) : wait_(std::move(wait)) {}

 private:
  W wait_;
};

template <class T>
  requires std::derived_from<T, Instruction<Delay>> || std::derived_from<T, Instruction<FrameWait>>
struct WaitFor<T> {
  template <class Job>
  static auto make(Job&& instruction) {
    return instruction.wait();
  }
};

COTWEEN_BEGIN_COROUTINES

/// Asks at once and then in each frame, but yields at least once.
template <Predicate F>
Task<> yield_until(F predicate, bool wanted) {
  const auto met = [&] { return static_cast<bool>(predicate()) == wanted; };
  const bool met_at_once = met();
  Round round = Round::first;
  do {
    co_await FrameWait{WaitKind::condition, round};
    round = Round::again;
  } while (!met_at_once && !met());
}

COTWEEN_END_COROUTINES

}  // namespace cotween::detail

namespace cotween::unity {

/// `yield return null`: resumes in the next frame, after `Update`.
using NextFrame = detail::NextFrame;

/// Resumes after `Update`, in the first later frame in which this much game time has passed. The overshoot is dropped,
/// unlike that of `delay`. A length that is not finite fails the coroutine, with a diagnostic.
class [[nodiscard("this does nothing until you co_await it")]] WaitForSeconds
    : public detail::Instruction<detail::Delay> {
 public:
  explicit WaitForSeconds(Seconds length, std::source_location where = std::source_location::current())
      : Instruction(detail::whole_frames(length, TimeBase::game, "WaitForSeconds", where)) {}
};

/// The same, ignoring the time scale and the maximum delta.
class [[nodiscard("this does nothing until you co_await it")]] WaitForSecondsRealtime
    : public detail::Instruction<detail::Delay> {
 public:
  explicit WaitForSecondsRealtime(Seconds length, std::source_location where = std::source_location::current())
      : Instruction(detail::whole_frames(length, TimeBase::real, "WaitForSecondsRealtime", where)) {}
};

/// Resumes after the next round of `FixedUpdate`, or after this one if it is under way.
class [[nodiscard("this does nothing until you co_await it")]] WaitForFixedUpdate
    : public detail::Instruction<detail::FrameWait> {
 public:
  WaitForFixedUpdate() : Instruction(next(Phase::fixed)) {}
};

/// Resumes after `LateUpdate`: in this frame, unless that point has passed.
class [[nodiscard("this does nothing until you co_await it")]] WaitForEndOfFrame
    : public detail::Instruction<detail::FrameWait> {
 public:
  WaitForEndOfFrame() : Instruction(next(Phase::end_of_frame)) {}
};

/// Asks the predicate at once and then after each `Update`, and resumes when it is true. One that is true at once
/// costs a frame, unlike in `until`.
template <detail::Predicate F>
class [[nodiscard("this does nothing until you co_await it")]] WaitUntil {
 public:
  template <std::convertible_to<F> Given>
  explicit WaitUntil(Given&& predicate)
      : predicate_(std::forward<Given>(predicate)) {  // NOLINT(bugprone-forwarding-reference-overload)
    detail::reject_fragile_closure<Given>();
  }

  /// Only explains the mistake of passing the condition's value.
  template <std::same_as<bool> Condition>
  explicit WaitUntil(Condition) : predicate_() {
    detail::reject_condition<Condition>();
  }

 private:
  friend struct detail::WaitFor<WaitUntil>;

  F predicate_;
};

template <detail::Predicate F>
WaitUntil(F) -> WaitUntil<F>;
WaitUntil(bool) -> WaitUntil<bool (*)()>;

/// `WaitUntil` the predicate is false.
template <detail::Predicate F>
class [[nodiscard("this does nothing until you co_await it")]] WaitWhile : public WaitUntil<F> {
 public:
  using WaitUntil<F>::WaitUntil;
};

template <detail::Predicate F>
WaitWhile(F) -> WaitWhile<F>;
WaitWhile(bool) -> WaitWhile<bool (*)()>;

/// The base of a wait of your own, which is polled as `WaitWhile` is. A temporary is kept for as long as the wait
/// lasts. A variable is shared, as in C#, and must outlive the wait.
class CustomYieldInstruction {
 public:
  /// Asked once a frame. The coroutine goes on when it gives false.
  virtual bool keepWaiting() = 0;

  virtual ~CustomYieldInstruction() = default;

 protected:
  CustomYieldInstruction() = default;
  CustomYieldInstruction(const CustomYieldInstruction&) = default;
  CustomYieldInstruction& operator=(const CustomYieldInstruction&) = default;
};

}  // namespace cotween::unity

namespace cotween::detail {

template <class F>
struct WaitFor<unity::WaitUntil<F>> {
  template <class Job>
  static Call<void> make(Job&& wait) {
    constexpr bool wanted = std::is_same_v<std::remove_cvref_t<Job>, unity::WaitUntil<F>>;
    return Call<void>{detail::yield_until<F>(std::forward<Job>(wait).predicate_, wanted)};
  }
};

template <class F>
struct WaitFor<unity::WaitWhile<F>> : WaitFor<unity::WaitUntil<F>> {};

/// `Held` is a reference for a variable.
template <class Held>
struct KeepsWaiting {
  Held instruction;

  bool operator()() { return static_cast<unity::CustomYieldInstruction&>(instruction).keepWaiting(); }
};

template <std::derived_from<unity::CustomYieldInstruction> T>
struct WaitFor<T> {
  template <class Job>
  static Call<void> make(Job&& instruction) {
    return Call<void>{detail::yield_until(KeepsWaiting<Job>{std::forward<Job>(instruction)}, false)};
  }
};

}  // namespace cotween::detail
