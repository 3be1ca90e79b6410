#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <source_location>
#include <type_traits>
#include <utility>

#include "cotween/core/seconds.hpp"
#include "cotween/task/scheduler.hpp"
#include "cotween/unity/in_loop.hpp"
#include "cotween/unity/mono_behaviour.hpp"

namespace cotween::unity {
class PlayerLoop;
}

namespace cotween::detail {

[[nodiscard]] Loop& loop_of(const unity::PlayerLoop& loop);

/// While it lives, the next `MonoBehaviour` that this thread constructs belongs to the loop, and to the game object.
class Admission {
 public:
  /// What becomes of the behaviour.
  enum class Fate : std::uint8_t { wake, discard };

  /// With no loop, the behaviour is kept for good, and does nothing.
  explicit Admission(Loop* loop, SceneObject* object = nullptr, Fate fate = Fate::wake);
  ~Admission();
  Admission(const Admission&) = delete;
  Admission& operator=(const Admission&) = delete;

  /// Gives the loop and the object to the first caller, and nulls to any other.
  [[nodiscard]] static Membership claim();

  /// Hands a behaviour that `new` has made to the loop.
  template <class T>
  T& complete(T* behaviour) {
    adopt(std::unique_ptr<unity::MonoBehaviour>(behaviour), {behaviour, sizeof(T), &detail::find_part<T>});
    return *behaviour;
  }

 private:
  void adopt(std::unique_ptr<unity::MonoBehaviour> behaviour, const WholeBehaviour& whole);

  InLoop inside_;
  Loop* loop_;
  SceneObject* object_;
  Fate fate_;
  Admission* older_;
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
  /// One that is added during a round of updates gets `Start` after that round, and then joins the later rounds.
  template <std::derived_from<MonoBehaviour> T, class... Args>
  T& add(Args&&... args) {
    detail::Admission admission{loop_};
    return admission.complete<std::remove_cv_t<T>>(new std::remove_cv_t<T>(std::forward<Args>(args)...));
  }

  /// Runs one frame of `dt` real seconds: `Start`; for each fixed step, `FixedUpdate`, `WaitForFixedUpdate` and
  /// `Destroy`; `Update`; tweens, then null, timed and polled waits; `LateUpdate`; `Destroy`; `WaitForEndOfFrame`.
  /// Behaviours take their turns in the order they were added. A bad `dt`, or a call from inside the loop, is refused
  /// with a diagnostic.
  void frame(Seconds dt, std::source_location where = std::source_location::current());

  /// For jobs that belong to no behaviour, and for the clocks between frames. Only `frame` should tick it.
  [[nodiscard]] Scheduler& scheduler();
  [[nodiscard]] const Scheduler& scheduler() const;

  /// How many behaviours have been added and are not yet destroyed.
  [[nodiscard]] std::size_t size() const;

 private:
  friend detail::Loop& detail::loop_of(const PlayerLoop& loop);

  detail::Loop* loop_;
};

}  // namespace cotween::unity
