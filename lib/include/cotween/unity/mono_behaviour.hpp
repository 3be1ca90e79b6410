#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <source_location>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "cotween/core/seconds.hpp"
#include "cotween/task/scope.hpp"
#include "cotween/unity/coroutine.hpp"
#include "cotween/unity/in_loop.hpp"
#include "cotween/unity/invocation.hpp"
#include "cotween/unity/membership.hpp"

namespace cotween::unity {

/// The base of a script. Make one with `PlayerLoop::add`, and it stands for its game object too, or with a game
/// object's `AddComponent`. One that is made in any other way gives a diagnostic, gets no messages, and runs no jobs.
class MonoBehaviour {
 public:
  MonoBehaviour(const MonoBehaviour&) = delete;
  MonoBehaviour& operator=(const MonoBehaviour&) = delete;
  virtual ~MonoBehaviour();

  /// Runs `routine`, which may be any job, at once and up to its first yield. It outlives a coroutine that starts it.
  /// On an inactive behaviour it gives null and a diagnostic.
  template <class J>
  Coroutine StartCoroutine(J&& routine, std::source_location where = std::source_location::current()) {
    static_assert(!std::is_convertible_v<J, std::string_view>,
                  "coroutines are not started by name alone: write StartCoroutine(\"Foo\", Foo())");
    const detail::InLoop inside{loop_};
    if (!can_start_coroutine(where)) return nullptr;
    return as_coroutine(coroutines_.start(std::forward<J>(routine), {}, where));
  }

  /// The same, under a name for `StopCoroutine`: C#'s `StartCoroutine("Fade")` is `StartCoroutine("Fade", Fade())`.
  /// Any number may share a name. The inspector and the observer show it.
  template <class J>
  Coroutine StartCoroutine(std::string_view name, J&& routine,
                           std::source_location where = std::source_location::current()) {
    const detail::InLoop inside{loop_};
    if (!can_start_coroutine(where)) return nullptr;
    const std::uint64_t ticket = list_named_coroutine(name);
    return as_named_coroutine(ticket, coroutines_.start(std::forward<J>(routine), name, where));
  }

  /// Runs the coroutine's destructors at once, and releases whoever awaits it. One that stops itself runs on to its
  /// next yield. Null, or one that has ended, does nothing.
  void StopCoroutine(Coroutine routine) { stop_job(routine); }

  /// Stops each of this behaviour's coroutines that was started under `name`.
  template <std::convertible_to<std::string_view> Name>
    requires(!std::is_convertible_v<Name, Coroutine>)
  void StopCoroutine(Name&& name) {
    stop_named_coroutines(std::forward<Name>(name));
  }

  /// Only explains a mistake.
  template <class T>
    requires(!std::is_convertible_v<T, Coroutine> && !std::is_convertible_v<T, std::string_view>)
  void StopCoroutine(T&&) {
    static_assert(detail::never<T>,
                  "this would stop nothing: keep routine = StartCoroutine(Foo()), and call StopCoroutine(routine)");
  }

  /// Stops this behaviour's coroutines, but not its invocations or the jobs of its `scope()`.
  void StopAllCoroutines();

  /// Calls `method` after `delay`, as timed by `WaitForSeconds`, even if the behaviour is disabled or inactive by then.
  /// `method` is a callable, or a member function of this behaviour such as `&Spawner::Spawn`.
  template <detail::Invokable F>
  Handle Invoke(F method, Seconds delay, std::source_location where = std::source_location::current()) {
    return InvokeRepeating(std::move(method), delay, 0, where);
  }

  /// The same, and then every `repeatRate`, with no drift and at most once in a frame. A rate of 0 calls it once. One
  /// that is negative or not finite is refused, with a diagnostic.
  template <detail::Invokable F>
  Handle InvokeRepeating(F method, Seconds delay, Seconds repeatRate,
                         std::source_location where = std::source_location::current()) {
    return schedule_invocation(std::make_unique<detail::InvocationOf<F>>(std::move(method)), delay, repeatRate, where);
  }

  /// Cancels all of this behaviour's invocations, or one by its handle, or every one of `method`. Functions are matched
  /// by address and lambdas by type, so pass the same lambda, whatever it captured.
  void CancelInvoke() { cancel_invocations({}); }
  void CancelInvoke(Handle invocation) { stop_job(invocation); }
  template <detail::Invokable F>
  void CancelInvoke(F method) {
    cancel_invocations(detail::InvocationFilter{method});
  }

  /// Whether a call is still to come, among those that `CancelInvoke` would cancel.
  [[nodiscard]] bool IsInvoking() const { return has_invocation({}); }
  [[nodiscard]] bool IsInvoking(Handle invocation) const;
  template <detail::Invokable F>
  [[nodiscard]] bool IsInvoking(F method) const {
    return has_invocation(detail::InvocationFilter{method});
  }

  /// A disabled behaviour gets no `Start` and no updates. Its coroutines run on.
  [[nodiscard]] bool enabled() const { return enabled_; }
  /// A change calls `OnEnable` or `OnDisable`, if it is active.
  void setEnabled(bool enabled);

  /// Stands for `gameObject.SetActive`. An inactive behaviour is as if disabled, and its coroutines are stopped for
  /// good.
  [[nodiscard]] bool activeSelf() const;
  /// Turning it off stops its coroutines, and turning it on does not bring them back.
  void SetActive(bool active);

  /// Whether it gets updates. False once it is destroyed.
  [[nodiscard]] bool isActiveAndEnabled() const { return enabled_ && active_ && stage_ != LifeCycleStep::destroyed; }

  /// For tweens and slots, which end only when the behaviour is destroyed. Usable in member initialisers.
  [[nodiscard]] Scope& scope() { return scope_; }

  /// The loop's scheduler, for steering tweens and jobs. With no loop, one that never runs.
  [[nodiscard]] Scheduler& scheduler() const;

 protected:
  explicit MonoBehaviour(std::source_location where = std::source_location::current());

  // An exception from one of these becomes a diagnostic, and the frame goes on.

  /// Inside `PlayerLoop::add` or `AddComponent`. On an inactive game object, once that becomes active.
  virtual void Awake() {}
  /// After `Awake`, and whenever `isActiveAndEnabled` becomes true.
  virtual void OnEnable() {}
  /// Once, between two rounds of updates, when it is first found active and enabled. No update comes before it.
  virtual void Start() {}
  /// In each fixed step, while it is active and enabled.
  virtual void FixedUpdate() {}
  /// Once a frame, before coroutines resume.
  virtual void Update() {}
  /// Once a frame, after every `Update` and the coroutines that follow it.
  virtual void LateUpdate() {}
  /// Once for each `OnEnable`.
  virtual void OnDisable() {}
  /// After its coroutines have stopped, and before its other jobs stop and its destructor runs.
  virtual void OnDestroy() {}

 private:
  friend class detail::Behaviours;
  friend detail::Membership& detail::membership_of(const MonoBehaviour& behaviour);
  friend void Destroy(MonoBehaviour& behaviour, Seconds delay, std::source_location where);
  template <class T>
  friend class BehaviourRef;

  // Inside a script these names hide the game's own, private or not, so none is a common word.

  enum class LifeCycleStep : std::uint8_t { asleep, waking, awake, started, destroyed };

  explicit MonoBehaviour(const detail::Membership& membership, std::optional<Scheduler>&& stand_in = {});

  void call_message(void (MonoBehaviour::*message)(), const char* name);
  void call_awake();
  void announce_state();
  void call_on_destroy();

  [[nodiscard]] bool can_start_coroutine(std::source_location where) const;
  [[nodiscard]] Coroutine as_coroutine(Handle job) const;
  void stop_job(Handle job);
  [[nodiscard]] std::uint64_t list_named_coroutine(std::string_view name);
  [[nodiscard]] Coroutine as_named_coroutine(std::uint64_t ticket, Handle job);
  void stop_named_coroutines(std::string_view name);

  Handle schedule_invocation(std::unique_ptr<detail::Invocation> invocation, Seconds delay, Seconds rate,
                             std::source_location where);
  Task<> run_invocation(std::unique_ptr<detail::Invocation> invocation, Seconds delay, Seconds rate,
                        std::source_location where);
  [[nodiscard]] bool has_invocation(const detail::InvocationFilter& filter) const;
  [[nodiscard]] std::vector<Handle> find_invocations(const detail::InvocationFilter& filter) const;
  void cancel_invocations(const detail::InvocationFilter& filter);

  detail::Loop* loop_;
  std::shared_ptr<const void> life_;  // What a `BehaviourRef` watches.
  mutable detail::Membership loop_membership_;
  mutable std::unique_ptr<Scheduler> idle_scheduler_;  // Only with no loop.
  detail::NamedCoroutines named_coroutines_;
  detail::Link invocations_;
  LifeCycleStep stage_ = LifeCycleStep::asleep;
  bool enabled_ = true;
  bool active_ = true;      // In the hierarchy.
  bool announced_ = false;  // `OnEnable` came later than `OnDisable`.
  bool doomed_ = false;
  Scope scope_;
  Scope coroutines_;
  Scope timers_;
};

/// Destroys the behaviour after this fixed step or this frame's `LateUpdate`, or if that has passed, before any further
/// update. With a `delay`, first waits as `WaitForSeconds` does. Null, or a second call, does no harm.
void Destroy(MonoBehaviour& behaviour, Seconds delay = 0, std::source_location where = std::source_location::current());
void Destroy(MonoBehaviour* behaviour, Seconds delay = 0, std::source_location where = std::source_location::current());

}  // namespace cotween::unity
