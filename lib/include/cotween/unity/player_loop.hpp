#pragma once

#include <concepts>
#include <cstddef>
#include <memory>
#include <source_location>
#include <utility>

#include "cotween/core/seconds.hpp"
#include "cotween/task/scheduler.hpp"
#include "cotween/unity/in_loop.hpp"
#include "cotween/unity/mono_behaviour.hpp"

namespace cotween::detail {

/// While it lives, the next `MonoBehaviour` that this thread constructs belongs to the loop.
class Admission {
 public:
  explicit Admission(Loop& loop);
  ~Admission();
  Admission(const Admission&) = delete;
  Admission& operator=(const Admission&) = delete;

  /// Gives the loop to the first caller, and null to any other.
  [[nodiscard]] static Loop* claim();

  /// Hands the finished behaviour to the loop, which wakes it.
  void complete(std::unique_ptr<unity::MonoBehaviour> behaviour);

 private:
  InLoop inside_;
  Loop& loop_;
  Loop* older_;
};

}  // namespace cotween::detail

namespace cotween::unity {

/// Owns behaviours and a scheduler, and runs them in Unity's order. One thread uses it at a time.
class PlayerLoop {
 public:
  PlayerLoop();
  PlayerLoop(const PlayerLoop&) = delete;
  PlayerLoop& operator=(const PlayerLoop&) = delete;

  /// Destroys every behaviour. All get `OnDestroy`, and every job stops, before any destructor runs. Called from inside
  /// a frame, it stops the jobs and the updates at once, and leaves the rest until that frame returns.
  ~PlayerLoop();

  /// Makes a `T`, and calls its `Awake` and `OnEnable`. It lives until `Destroy`; keep a `BehaviourRef` to find out.
  /// One that is added during a frame's updates gets `Start`, and its first update, in the next frame.
  template <std::derived_from<MonoBehaviour> T, class... Args>
  T& add(Args&&... args) {
    detail::Admission admission{*loop_};
    T* const behaviour = new T(std::forward<Args>(args)...);
    admission.complete(std::unique_ptr<MonoBehaviour>(behaviour));
    return *behaviour;
  }

  /// Runs one frame of `dt` real seconds: `Start`; for each fixed step, `FixedUpdate` and `WaitForFixedUpdate`;
  /// `Update`; tweens, then null, timed and polled waits; `LateUpdate`; `Destroy`; `WaitForEndOfFrame`. Behaviours take
  /// their turns in the order they were added. A bad `dt`, or a call from inside the loop, is refused with a
  /// diagnostic.
  void frame(Seconds dt, std::source_location where = std::source_location::current());

  /// For jobs that belong to no behaviour, and for the clocks between frames. Only `frame` should tick it.
  [[nodiscard]] Scheduler& scheduler();
  [[nodiscard]] const Scheduler& scheduler() const;

  /// How many behaviours have been added and are not yet destroyed.
  [[nodiscard]] std::size_t size() const;

 private:
  detail::Loop* loop_;
};

}  // namespace cotween::unity
