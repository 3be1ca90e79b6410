#include "cotween/unity/dotween/groups.hpp"

#include <algorithm>
#include <vector>

#include "unity/dotween/control.hpp"

namespace cotween {
namespace detail::dotween {
namespace {

/// The tweens that a call is about: those with an id or a target, or with no id at all every one.
struct Selection {
  const char* call;
  std::source_location where;
  const unity::TweenId* id = nullptr;

  [[nodiscard]] Runner* runner() const {
    if (id && id->key().empty()) return nullptr;
    return Runner::of(id && id->loop() ? id->loop() : loop_for(call, "It found no tweens.", where));
  }
};

/// Calls `action` on each, newest first, and counts how often it gives true.
template <std::predicate<TweenState&> Action>
int for_each_tween(const Selection& selection, Action action) {
  Runner* const runner = selection.runner();
  if (!runner) return 0;
  const Runner::Visit visit{*runner};
  int count = 0;
  for (auto tweens = selection.id ? runner->named(selection.id->key()) : runner->all(); !tweens.empty();
       tweens.pop_back()) {
    TweenState& tween = *tweens.back();
    if (tween.dead || tween.sequence) continue;  // An earlier one's callback did that.
    runner->leave_lane(tween);
    if (action(tween)) ++count;
  }
  return count;
}

int kill_each(const Selection& selection, bool complete_first) {
  return for_each_tween(selection, complete_first ? complete_and_kill : kill);
}

int complete_each(const Selection& selection, Manner manner) {
  return for_each_tween(selection, [manner](TweenState& tween) { return complete(tween, manner); });
}

int rewind_each(const Selection& selection, Delay delay, Then then) {
  return for_each_tween(selection, [=](TweenState& tween) { return rewind(tween, delay, then); });
}

int play_each_towards(const Selection& selection, Heading heading) {
  return for_each_tween(selection, [heading](TweenState& tween) { return play_towards(tween, heading); });
}

}  // namespace
}  // namespace detail::dotween

namespace unity::DOTween {
namespace {

namespace impl = detail::dotween;
using impl::Heading, impl::Then, detail::TweenState;
using Where = std::source_location;

}  // namespace

int Kill(const TweenId& targetOrId, bool complete, Where where) {
  return impl::kill_each({"DOTween::Kill", where, &targetOrId}, complete);
}

int Complete(const TweenId& targetOrId, bool withCallbacks, Where where) {
  return impl::complete_each({"DOTween::Complete", where, &targetOrId}, impl::callbacks_if(withCallbacks));
}

int Pause(const TweenId& targetOrId, Where where) {
  return impl::for_each_tween({"DOTween::Pause", where, &targetOrId}, impl::pause);
}

int Play(const TweenId& targetOrId, Where where) {
  return impl::for_each_tween({"DOTween::Play", where, &targetOrId}, impl::play);
}

int Restart(const TweenId& targetOrId, bool includeDelay, Where where) {
  return impl::rewind_each({"DOTween::Restart", where, &targetOrId}, impl::delay_if(includeDelay), Then::play);
}

int Rewind(const TweenId& targetOrId, bool includeDelay, Where where) {
  return impl::rewind_each({"DOTween::Rewind", where, &targetOrId}, impl::delay_if(includeDelay), Then::pause);
}

int KillAll(bool complete, Where where) { return impl::kill_each({"DOTween::KillAll", where}, complete); }

int CompleteAll(bool withCallbacks, Where where) {
  return impl::complete_each({"DOTween::CompleteAll", where}, impl::callbacks_if(withCallbacks));
}

int PauseAll(Where where) { return impl::for_each_tween({"DOTween::PauseAll", where}, impl::pause); }

int PlayAll(Where where) { return impl::for_each_tween({"DOTween::PlayAll", where}, impl::play); }

int RestartAll(bool includeDelay, Where where) {
  return impl::rewind_each({"DOTween::RestartAll", where}, impl::delay_if(includeDelay), Then::play);
}

int RewindAll(bool includeDelay, Where where) {
  return impl::rewind_each({"DOTween::RewindAll", where}, impl::delay_if(includeDelay), Then::pause);
}

int PlayForward(const TweenId& targetOrId, Where where) {
  return impl::play_each_towards({"DOTween::PlayForward", where, &targetOrId}, Heading::forwards);
}

int PlayBackwards(const TweenId& targetOrId, Where where) {
  return impl::play_each_towards({"DOTween::PlayBackwards", where, &targetOrId}, Heading::backwards);
}

int TogglePause(const TweenId& targetOrId, Where where) {
  return impl::for_each_tween({"DOTween::TogglePause", where, &targetOrId}, impl::toggle_pause);
}

int Flip(const TweenId& targetOrId, Where where) {
  return impl::for_each_tween({"DOTween::Flip", where, &targetOrId}, impl::flip);
}

int Goto(const TweenId& targetOrId, Seconds to, bool andPlay, Where where) {
  const impl::Selection selection{"DOTween::Goto", where, &targetOrId};
  impl::Runner* const runner = selection.runner();
  if (!runner) return 0;
  const impl::Runner::Visit visit{*runner};
  const std::optional time = impl::checked_time(runner->loop(), to, selection.call, "time", where);
  if (!time) return 0;
  return impl::for_each_tween(selection,
                              [&](TweenState& tween) { return go_to(tween, *time, impl::play_if(andPlay)); });
}

bool IsTweening(const TweenId& targetOrId, bool alsoCheckIfIsPlaying, Where where) {
  return impl::for_each_tween({"DOTween::IsTweening", where, &targetOrId}, [&](const TweenState& tween) {
           return alsoCheckIfIsPlaying ? tween.playing : !tween.complete() || !tween.auto_kill;
         }) > 0;
}

int TotalActiveTweens(Where where) {
  const impl::Runner* const runner = impl::Selection{"DOTween::TotalActiveTweens", where}.runner();
  return runner ? static_cast<int>(runner->all().size()) : 0;
}

int TotalPlayingTweens(Where where) {
  const impl::Runner* const runner = impl::Selection{"DOTween::TotalPlayingTweens", where}.runner();
  return runner ? static_cast<int>(std::ranges::count(runner->all(), true, &TweenState::playing)) : 0;
}

float timeScale(Where where) {
  const impl::Runner* const runner = impl::Runner::of(detail::loop_for("DOTween::timeScale", "It gave 1.", where));
  return runner ? runner->time_scale : 1;
}

void setTimeScale(float scale, Where where) {
  detail::Loop* const loop = detail::loop_for("DOTween::setTimeScale", "Nothing was changed.", where);
  const detail::InLoop inside{loop};
  impl::Runner* const runner = impl::Runner::of(loop);
  if (runner && impl::check_time_scale(*loop, scale, where)) runner->time_scale = scale;
}

void setDefaultEaseType(Ease ease, Where where) {
  detail::Loop* const loop = detail::loop_for("DOTween::setDefaultEaseType", "Nothing was changed.", where);
  if (impl::Runner* const runner = impl::Runner::of(loop)) runner->default_ease = ease;
}

void ManualUpdate(Seconds deltaTime, Seconds unscaledDeltaTime, Where where) {
  const char* const call = "DOTween::ManualUpdate";
  detail::Loop* const loop = detail::loop_for(call, "Nothing was changed.", where);
  const detail::InLoop inside{loop};
  impl::Runner* const runner = impl::Runner::of(loop);
  if (!runner) return;
  const std::optional scaled = impl::checked_time(*loop, deltaTime, call, "time", where);
  const std::optional unscaled = scaled ? impl::checked_time(*loop, unscaledDeltaTime, call, "time", where) : scaled;
  if (scaled && unscaled && !runner->run_pass(UpdateType::Manual, {*scaled, *unscaled})) {
    impl::refuse(*loop, call, "it was called from a tween's callback; call it from a script", where);
  }
}

}  // namespace unity::DOTween

namespace detail {

int TransformShortcuts::DOKill(bool complete) const { return unity::DOTween::Kill(self(), complete); }
int TransformShortcuts::DOComplete(bool withCallbacks) const { return unity::DOTween::Complete(self(), withCallbacks); }
int TransformShortcuts::DOPause() const { return unity::DOTween::Pause(self()); }
int TransformShortcuts::DOPlay() const { return unity::DOTween::Play(self()); }
int TransformShortcuts::DOPlayForward() const { return unity::DOTween::PlayForward(self()); }
int TransformShortcuts::DOPlayBackwards() const { return unity::DOTween::PlayBackwards(self()); }
int TransformShortcuts::DOTogglePause() const { return unity::DOTween::TogglePause(self()); }
int TransformShortcuts::DOFlip() const { return unity::DOTween::Flip(self()); }
int TransformShortcuts::DORestart(bool includeDelay) const { return unity::DOTween::Restart(self(), includeDelay); }
int TransformShortcuts::DORewind(bool includeDelay) const { return unity::DOTween::Rewind(self(), includeDelay); }
int TransformShortcuts::DOGoto(Seconds to, bool andPlay, Where where) const {
  return unity::DOTween::Goto(self(), to, andPlay, where);
}

}  // namespace detail
}  // namespace cotween
