#include "unity/dotween/control.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace cotween::detail::dotween {
namespace {

void move_root(TweenState& tween, const Playhead& to, Heading heading, Manner manner) {
  tween.move_to(to, heading, Move{tween, manner});
  if (tween.auto_kill && tween.complete()) tween.runner->kill(tween);
}

/// Reads the start values, and tells whether the getters left the tween alive.
bool survives_beginning(TweenState& tween) {
  tween.begin();
  return !tween.dead;
}

/// Moves at once, and then tells of a change between playing and not.
void jump_and(TweenState& tween, const Playhead& to, Manner manner, Then then) {
  const bool was_playing = std::exchange(tween.playing, then == Then::play);
  tween.resumed = tween.playing;
  move_root(tween, to, to < tween.playhead || to.rewound() ? Heading::backwards : Heading::forwards, manner);
  if (tween.dead || tween.playing != (then == Then::play) || tween.playing == was_playing) return;
  if (was_playing) {
    tween.call(Event::pause);
  } else if (tween.started && tween.delay.over) {
    tween.call(Event::play);
  }
}

void follow_link(TweenState& tween) {
  using enum unity::LinkBehaviour;
  const unity::LinkBehaviour rule = tween.link.behaviour;
  const bool active = tween.link.object.activeInHierarchy();
  const bool changed = std::exchange(tween.link.was_active, active) != active;
  if (active) {
    if (changed && (rule == PauseOnDisablePlayOnEnable || rule == PlayOnEnable)) play(tween);
    if (changed && (rule == PauseOnDisableRestartOnEnable || rule == RestartOnEnable)) {
      rewind(tween, Delay::serve_again, Then::play);
    }
    return;
  }
  if (rule == PauseOnDisable || rule == PauseOnDisablePlayOnEnable || rule == PauseOnDisableRestartOnEnable) {
    pause(tween);
  }
  if ((changed && rule == CompleteOnDisable) || rule == CompleteAndKillOnDisable) complete(tween, Manner::jump);
  if ((changed && rule == RewindOnDisable) || rule == RewindAndKillOnDisable) rewind(tween, Delay::skip, Then::pause);
  if (rule == KillOnDisable || rule == CompleteAndKillOnDisable || rule == RewindAndKillOnDisable) kill(tween);
}

}  // namespace

void advance(TweenState& tween, float dt) {
  if (tween.link.behaviour != unity::LinkBehaviour::KillOnDestroy) follow_link(tween);
  dt = std::min(dt * tween.time_scale, std::numeric_limits<float>::max());
  if (tween.dead || tween.sequence || !tween.playing || !(dt > 0)) return;
  if (StartDelay& delay = tween.delay; !delay.over) {
    delay.elapsed += dt;
    if (delay.elapsed <= delay.length) return;
    dt = delay.elapsed - delay.length;
    delay.over = true;
  }
  if (!survives_beginning(tween)) return;
  if (tween.backwards) {
    move_root(tween, tween.timing.before(tween.playhead, dt), Heading::backwards, Manner::play);
  } else {
    move_root(tween, tween.timing.after(tween.playhead, dt), Heading::forwards, Manner::play);
  }
  tween.resumed = false;
}

bool play(TweenState& tween) {
  if (tween.playing || (tween.backwards ? tween.playhead.rewound() : tween.complete())) return false;
  tween.playing = tween.resumed = true;
  if (tween.started && tween.delay.over) tween.call(Event::play);
  return true;
}

bool play_towards(TweenState& tween, Heading heading) {
  const bool backwards = heading == Heading::backwards;
  const bool turned = std::exchange(tween.backwards, backwards) != backwards;
  if (backwards ? tween.playhead.rewound() : tween.complete()) {
    tween.playing = false;
    return false;
  }
  return play(tween) || turned;
}

bool pause(TweenState& tween) {
  if (!std::exchange(tween.playing, false)) return false;
  tween.call(Event::pause);
  return true;
}

bool toggle_pause(TweenState& tween) { return tween.playing ? pause(tween) : play(tween); }

bool flip(TweenState& tween) {
  tween.backwards = !tween.backwards;
  return true;
}

bool rewind(TweenState& tween, Delay delay, Then then) {
  if (then == Then::play) tween.backwards = false;
  tween.delay.elapsed = 0;
  tween.delay.over = delay == Delay::skip || tween.delay.length == 0;
  if (survives_beginning(tween)) jump_and(tween, {}, Manner::jump, then);
  return true;
}

bool go_to(TweenState& tween, float time, Then then) {
  tween.delay.over = true;
  if (!survives_beginning(tween)) return true;
  const bool to_end = time >= tween.timing.full_duration();  // Exactly, whatever the rounding of that product.
  jump_and(tween, to_end ? tween.timing.end() : tween.timing.after({}, time), Manner::jump, then);
  return true;
}

bool complete(TweenState& tween, Manner manner) {
  if (tween.timing.loops == Timing::endless || tween.complete()) return false;
  tween.delay.over = true;
  if (survives_beginning(tween)) jump_and(tween, tween.timing.end(), manner, Then::pause);
  return true;
}

bool kill(TweenState& tween) {
  tween.runner->kill(tween);
  return true;
}

bool complete_and_kill(TweenState& tween) {
  tween.auto_kill = true;
  complete(tween, Manner::jump);
  return kill(tween);
}

std::optional<float> checked_time(const Loop& loop, Seconds time, const char* call, const char* what,
                                  std::source_location where) {
  if (std::abs(time.count()) <= std::numeric_limits<float>::max()) {
    return static_cast<float>(std::max(time.count(), 0.0));
  }
  refuse(loop, call, std::string("the ") + what + " is " + number_text(time.count()) + "; pass a finite number", where);
  return std::nullopt;
}

bool check_time_scale(const Loop& loop, float scale, std::source_location where) {
  if (scale >= 0 && std::isfinite(scale)) return true;
  refuse(loop, "setTimeScale", "the scale is " + number_text(scale) + "; pass zero or more", where);
  return false;
}

bool Opened::steerable(const char* call, std::source_location where) const {
  if (!tween_ || !tween_->sequence) return tween_ != nullptr;
  refuse(loop(), call, "the tween is inside a sequence; call this before adding it, or on the sequence", where);
  return false;
}

bool Opened::shapeable(const char* call, std::source_location where) const {
  if (!steerable(call, where)) return false;
  if (!tween_->begun) return true;
  refuse(loop(), call, "the tween has started; call this in the frame that makes it", where);
  return false;
}

}  // namespace cotween::detail::dotween
