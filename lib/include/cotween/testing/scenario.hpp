#pragma once

#include <concepts>
#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "cotween/testing/behaviour_stage.hpp"
#include "cotween/testing/script.hpp"

namespace cotween {
namespace verify {

/// A subject, what is done to it and when, and which of its values are watched. Coroutines cannot be copied, so each
/// run builds the subject afresh; callables must keep no state from one run to the next.
///
/// A scenario never changes: each function gives a new one. A frame that an action falls in is split there, so actions
/// land on time at any rate. A mistake, such as a negative time, becomes the `error` of every run.
template <class Subject>
class [[nodiscard("this gives a new scenario, and leaves the old one as it was")]] Scenario {
 public:
  /// Made by `scenario`.
  explicit Scenario(detail::Script script) : script_(std::move(script)) {}

  /// Acts between two frames. Actions at one time keep the order they were given in.
  Scenario at(Seconds time, const Action<Subject>& action) const {
    Scenario next = *this;
    next.script_.cues.push_back({time.count(), action.act_});
    return next;
  }

  /// Calls `update(subject, dt)` in each frame, where Unity calls `Update`: before tweens write and tasks resume.
  template <std::invocable<Subject&, float> Update>
  Scenario each_frame(Update update) const {
    Scenario next = *this;
    next.script_.updates.emplace_back([update](void* subject, float dt) { std::invoke(update, typed(subject), dt); });
    return next;
  }

  /// Records a value after each frame. `read` is a data member, a getter, or a callable that takes the subject.
  template <std::invocable<Subject&> Read>
    requires Traceable<std::remove_cvref_t<std::invoke_result_t<Read, Subject&>>>
  Scenario watch(std::string name, Read read) const {
    Scenario next = *this;
    next.script_.watches.push_back(
        {std::move(name), [read](void* subject) { return detail::point_of(std::invoke(read, typed(subject))); }});
    return next;
  }
  /// The same for an `Animated`.
  template <std::invocable<Subject&> Read>
    requires requires(Read read, Subject& subject) {
      typename std::remove_cvref_t<decltype(std::invoke(read, subject))>::MovableValue;
    }
  Scenario watch(std::string name, Read read) const {
    return watch(std::move(name), [read](Subject& subject) { return std::invoke(read, subject).get(); });
  }

  /// Marks as a deliberate cut each frame after which `is_cut(subject)` is true.
  template <std::predicate<Subject&> Test>
  Scenario cut_when(Test is_cut) const {
    Scenario next = *this;
    next.script_.cut_tests.emplace_back([is_cut](void* subject) { return std::invoke(is_cut, typed(subject)); });
    return next;
  }

  /// Required. A run that is interrupted goes on for this long again afterwards, so that it has time to settle.
  Scenario run_for(Seconds length) const {
    Scenario next = *this;
    next.script_.length = length.count();
    return next;
  }

  /// Plays it once on a new subject, with no interruption.
  [[nodiscard]] Recording run(const FrameRate& rate = 60) const { return detail::play(script_, rate, {}); }

  /// One run for each frame from 0 to the last, with `action` after that frame and the actions that are due then.
  Recordings interrupt_every_frame(const Action<Subject>& action, const Sweep& sweep = {}) const {
    return detail::play_sweep(script_, {action.act_}, sweep);
  }

  /// One run for each pair of frames, with `second` on the same frame as `first` or a later one.
  Recordings interrupt_twice(const Action<Subject>& first, const Action<Subject>& second,
                             const Sweep& sweep = {}) const {
    return detail::play_sweep(script_, {first.act_, second.act_}, sweep);
  }

  /// One run of a sweep, to replay it.
  [[nodiscard]] Recording interrupt_on(std::size_t frame, const Action<Subject>& action,
                                       const FrameRate& rate = 60) const {
    return detail::play(script_, rate, {{frame, action.act_}});
  }
  [[nodiscard]] Recording interrupt_on(std::size_t frame, const Action<Subject>& first, std::size_t later_frame,
                                       const Action<Subject>& second, const FrameRate& rate = 60) const {
    return detail::play(script_, rate, {{frame, first.act_}, {later_frame, second.act_}});
  }

  /// One run at each rate, for `Agree`. Frames are also split at shared times: on whole frames of the slowest rate, at
  /// least 12 times a second if it is that fast.
  Recordings at_rates(const std::vector<FrameRate>& rates) const { return detail::play_at_rates(script_, rates); }

 private:
  static Subject& typed(void* subject) { return *static_cast<Subject*>(subject); }

  detail::Script script_;
};

}  // namespace verify

namespace detail {

template <class StageType, class Make>
auto scenario_on(Make make) {
  Script script;
  script.make_stage = [make = std::move(make)] { return std::make_unique<StageType>(make); };
  return verify::Scenario<typename StageType::Subject>{std::move(script)};
}

}  // namespace detail

namespace verify {

/// A scenario whose subject `make` builds, in one of three ways:
/// - `make(Scheduler&)` or `make()` gives it by value, even if it cannot be moved, or in a `std::unique_ptr`;
/// - `make(unity::PlayerLoop&)` adds a behaviour, and gives a reference to it.
template <class Make>
auto scenario(Make make) {
  if constexpr (std::invocable<const Make&, Scheduler&> || std::invocable<const Make&>) {
    return detail::scenario_on<detail::SchedulerStage<Make>>(std::move(make));
  } else {
    static_assert(std::invocable<const Make&, unity::PlayerLoop&>,
                  "pass a function that builds the subject from a Scheduler&, a unity::PlayerLoop&, or nothing");
    return detail::scenario_on<detail::BehaviourStage<Make>>(std::move(make));
  }
}

/// A scenario whose subject is a behaviour, or is constructed from a `Scheduler&` or from nothing.
template <class Subject>
Scenario<Subject> scenario() {
  if constexpr (std::derived_from<Subject, unity::MonoBehaviour>) {
    return verify::scenario([](unity::PlayerLoop& loop) -> Subject& { return loop.add<Subject>(); });
  } else if constexpr (requires(Scheduler& scheduler) { Subject{scheduler}; }) {
    return verify::scenario([](Scheduler& scheduler) { return Subject{scheduler}; });
  } else {
    return verify::scenario([] { return Subject{}; });
  }
}

}  // namespace verify
}  // namespace cotween
