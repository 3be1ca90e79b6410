// The calls that every tween has, other than those that chain.

#include <algorithm>
#include <climits>

#include "cotween/unity/dotween/tween.hpp"
#include "unity/dotween/control.hpp"

namespace cotween::detail {

using dotween::Opened;

bool TweenMilestone::operator()() const {
  const TweenHandle handle{tween};
  const TweenState* const state = tween.get();
  if (!state) return true;
  switch (kind) {
    case Kind::start: return state->started;
    case Kind::completion: return state->complete();
    case Kind::rewind: return state->started && state->playhead.rewound();
    case Kind::loops: return state->complete() || static_cast<double>(state->playhead.completed_loops()) >= amount;
    case Kind::position: return state->complete() || handle.Elapsed() >= static_cast<float>(amount);
    case Kind::kill: break;
  }
  return false;
}

void TweenHandle::Kill(bool complete, Where where) const {
  if (const Opened tween{*this}; tween.steerable("Kill", where)) {
    static_cast<void>(complete ? dotween::complete_and_kill(*tween) : dotween::kill(*tween));
  }
}

void TweenHandle::Complete(bool withCallbacks, Where where) const {
  const Opened tween{*this};
  if (tween.steerable("Complete", where)) dotween::complete(*tween, dotween::callbacks_if(withCallbacks));
}

void TweenHandle::Restart(bool includeDelay, Where where) const {
  const Opened tween{*this};
  if (tween.steerable("Restart", where)) dotween::rewind(*tween, dotween::delay_if(includeDelay), dotween::Then::play);
}

void TweenHandle::Rewind(bool includeDelay, Where where) const {
  const Opened tween{*this};
  if (tween.steerable("Rewind", where)) dotween::rewind(*tween, dotween::delay_if(includeDelay), dotween::Then::pause);
}

void TweenHandle::Goto(Seconds to, bool andPlay, Where where) const {
  const Opened tween{*this};
  if (!tween.steerable("Goto", where)) return;
  if (const std::optional time = dotween::checked_time(tween.loop(), to, "Goto", "time", where)) {
    dotween::go_to(*tween, *time, dotween::play_if(andPlay));
  }
}

void TweenHandle::PlayForward(Where where) const {
  const Opened tween{*this};
  if (tween.steerable("PlayForward", where)) dotween::play_towards(*tween, dotween::Heading::forwards);
}

void TweenHandle::PlayBackwards(Where where) const {
  const Opened tween{*this};
  if (tween.steerable("PlayBackwards", where)) dotween::play_towards(*tween, dotween::Heading::backwards);
}

void TweenHandle::Flip(Where where) const {
  if (const Opened tween{*this}; tween.steerable("Flip", where)) dotween::flip(*tween);
}

void TweenHandle::TogglePause(Where where) const {
  if (const Opened tween{*this}; tween.steerable("TogglePause", where)) dotween::toggle_pause(*tween);
}

float TweenHandle::timeScale() const { return *this ? state_.get()->time_scale : 0; }

void TweenHandle::setTimeScale(float scale, Where where) const {
  const Opened tween{*this};
  if (tween.steerable("setTimeScale", where) && dotween::check_time_scale(tween.loop(), scale, where)) {
    tween->time_scale = scale;
  }
}

bool TweenHandle::IsPlaying() const { return *this && state_.get()->sequence == nullptr && state_.get()->playing; }
bool TweenHandle::IsComplete() const { return *this && state_.get()->complete(); }
bool TweenHandle::IsBackwards() const { return *this && state_.get()->backwards; }
int TweenHandle::Loops() const { return *this ? state_.get()->timing.loops : 0; }
float TweenHandle::Delay() const { return *this ? state_.get()->delay.length : 0; }

int TweenHandle::CompletedLoops() const {
  return *this ? static_cast<int>(std::min<std::int64_t>(state_.get()->playhead.completed_loops(), INT_MAX)) : 0;
}

float TweenHandle::Duration(bool includeLoops) const {
  if (!*this) return 0;
  return includeLoops ? state_.get()->timing.full_duration() : state_.get()->timing.duration;
}

float TweenHandle::Elapsed(bool includeLoops) const {
  const Opened tween{*this};
  if (!tween) return 0;
  return tween->playhead.time + (includeLoops ? static_cast<float>(tween->playhead.cycle) * tween->timing.duration : 0);
}

float TweenHandle::ElapsedPercentage(bool includeLoops) const {
  if (IsComplete()) return 1;
  return Duration(false) > 0 ? Elapsed(includeLoops) / Duration(includeLoops) : 0;
}

float TweenHandle::ElapsedDirectionalPercentage() const {
  const Opened tween{*this};
  return tween ? tween->timing.share(tween->playhead) : 0;
}

}  // namespace cotween::detail
