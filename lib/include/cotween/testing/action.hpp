#pragma once

#include <concepts>
#include <functional>
#include <utility>

#include "cotween/core/seconds.hpp"

namespace cotween {
namespace detail {

/// An action on a subject of any type.
struct Act {
  enum class Kind { call, stop, pause, destroy, skip };

  Kind kind = Kind::call;
  std::function<void(void* subject)> call{};
  double pause_length = 0;
  bool is_cut = false;
};

struct BuiltInAction {
  Act::Kind kind;
  double pause_length = 0;
};

template <class F>
struct CutAction {
  F action;
};

}  // namespace detail

namespace verify {

/// Stops every job.
inline constexpr detail::BuiltInAction stop{detail::Act::Kind::stop};

/// Destroys the subject, which ends the run: a job that outlives it is recorded, and is not run on the wreck.
/// A behaviour is passed to `Destroy`, and so lasts into the next frame.
inline constexpr detail::BuiltInAction destroy{detail::Act::Kind::destroy};

/// For `length`, pauses every job and sets the time scale to 0, so that update functions get a dt of 0.
[[nodiscard]] constexpr detail::BuiltInAction pause_for(Seconds length) {
  return {detail::Act::Kind::pause, length.count()};
}

/// `action`, marked as a deliberate cut: the watched values may jump in the frame after it.
template <class F>
[[nodiscard]] detail::CutAction<F> cut(F action) {
  return {std::move(action)};
}

/// Something that happens to a subject between two frames: a callable that takes a `Subject&`, a member function, or
/// one of the above.
template <class Subject>
class Action {
 public:
  template <std::invocable<Subject&> F>
  Action(F action) {
    act_.call = [action = std::move(action)](void* subject) { std::invoke(action, *static_cast<Subject*>(subject)); };
  }
  Action(detail::BuiltInAction action)
      : act_{.kind = action.kind,
             .pause_length = action.pause_length,
             .is_cut = action.kind == detail::Act::Kind::skip} {}
  template <std::invocable<Subject&> F>
  Action(detail::CutAction<F> marked) : Action(std::move(marked.action)) {
    act_.is_cut = true;
  }

 private:
  template <class>
  friend class Scenario;

  detail::Act act_;
};

}  // namespace verify
}  // namespace cotween
