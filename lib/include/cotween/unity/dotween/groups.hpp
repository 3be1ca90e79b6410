#pragma once

#include <source_location>

#include "cotween/unity/dotween/tween.hpp"

// Steering many tweens at once: those with a given id or target, or all. Each call works in the loop of a target that
// has one, or else in the current loop. It visits the newest tween first, finishes with each before the next, does not
// reach inside sequences, and gives how many tweens it changed. Otherwise it is the tween's own call of that name.

namespace cotween::unity {
namespace DOTween {

///@{
/// Makes the call of that name on each tween with this id or target, and gives how many it changed.
int Kill(const TweenId& targetOrId, bool complete = false,
         std::source_location where = std::source_location::current());
int Complete(const TweenId& targetOrId, bool withCallbacks = false,
             std::source_location where = std::source_location::current());
int Pause(const TweenId& targetOrId, std::source_location where = std::source_location::current());
int Play(const TweenId& targetOrId, std::source_location where = std::source_location::current());
int PlayForward(const TweenId& targetOrId, std::source_location where = std::source_location::current());
int PlayBackwards(const TweenId& targetOrId, std::source_location where = std::source_location::current());
int TogglePause(const TweenId& targetOrId, std::source_location where = std::source_location::current());
int Flip(const TweenId& targetOrId, std::source_location where = std::source_location::current());
int Restart(const TweenId& targetOrId, bool includeDelay = true,
            std::source_location where = std::source_location::current());
int Rewind(const TweenId& targetOrId, bool includeDelay = true,
           std::source_location where = std::source_location::current());
int Goto(const TweenId& targetOrId, Seconds to, bool andPlay = false,
         std::source_location where = std::source_location::current());
///@}

///@{
/// The same for every tween of the current loop.
int KillAll(bool complete = false, std::source_location where = std::source_location::current());
int CompleteAll(bool withCallbacks = false, std::source_location where = std::source_location::current());
int PauseAll(std::source_location where = std::source_location::current());
int PlayAll(std::source_location where = std::source_location::current());
int RestartAll(bool includeDelay = true, std::source_location where = std::source_location::current());
int RewindAll(bool includeDelay = true, std::source_location where = std::source_location::current());
///@}

/// Whether a tween with that id or target is alive, and not on the point of being killed for completing. A paused one
/// counts, by default.
[[nodiscard]] bool IsTweening(const TweenId& targetOrId, bool alsoCheckIfIsPlaying = false,
                              std::source_location where = std::source_location::current());
/// A sequence counts as one.
[[nodiscard]] int TotalActiveTweens(std::source_location where = std::source_location::current());
/// The same, leaving out those that are paused or complete.
[[nodiscard]] int TotalPlayingTweens(std::source_location where = std::source_location::current());

/// Multiplies the time of every tween, independent ones too. A bad number is refused, with a diagnostic.
[[nodiscard]] float timeScale(std::source_location where = std::source_location::current());
void timeScale(detail::AddBracketsToReadThisProperty, int) = delete;
/// Every tween's time passes `scale` times as fast from now on.
void setTimeScale(float scale, std::source_location where = std::source_location::current());

/// The ease of tweeners that are made from now on.
void setDefaultEaseType(Ease ease, std::source_location where = std::source_location::current());

/// Moves the tweens of `UpdateType::Manual`. A bad time, or a call from a tween's callback, gets a diagnostic.
void ManualUpdate(Seconds deltaTime, Seconds unscaledDeltaTime,
                  std::source_location where = std::source_location::current());

/// Does nothing: there is nothing to set up.
inline void Init() {}
/// Does nothing: there is no limit to raise.
inline void SetTweensCapacity(int /*tweeners*/, int /*sequences*/) {}

}  // namespace DOTween

/// `DOTween::Kill(&color)`.
inline int DOKill(Color& color, bool complete = false, std::source_location where = std::source_location::current()) {
  return DOTween::Kill(&color, complete, where);
}
/// `DOTween::Complete(&color)`.
inline int DOComplete(Color& color, bool withCallbacks = false,
                      std::source_location where = std::source_location::current()) {
  return DOTween::Complete(&color, withCallbacks, where);
}

}  // namespace cotween::unity
