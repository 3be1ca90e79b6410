#pragma once

// Playing and steering a tween. Each takes a living one that is in no sequence and out of its lane, inside a `Visit`,
// and tells whether it changed anything.

#include <optional>
#include <source_location>

#include "unity/dotween/runner.hpp"

namespace cotween::detail::dotween {

/// One update: the link, the delay, and then `dt` of playing, before the tween's own time scale.
void advance(TweenState& tween, float dt);

enum class Delay : std::uint8_t { serve_again, skip };
enum class Then : std::uint8_t { pause, play };

bool play(TweenState& tween);
bool play_towards(TweenState& tween, Heading heading);
bool pause(TweenState& tween);
bool toggle_pause(TweenState& tween);
bool flip(TweenState& tween);
bool rewind(TweenState& tween, Delay delay, Then then);
bool go_to(TweenState& tween, float time, Then then);
bool complete(TweenState& tween, Manner manner);
bool kill(TweenState& tween);
bool complete_and_kill(TweenState& tween);

/// DOTween's bools, as those.
[[nodiscard]] inline Delay delay_if(bool included) { return included ? Delay::serve_again : Delay::skip; }
[[nodiscard]] inline Then play_if(bool playing) { return playing ? Then::play : Then::pause; }
[[nodiscard]] inline Manner callbacks_if(bool wanted) { return wanted ? Manner::play : Manner::jump; }

/// `time` as a float, with a negative one as zero. Empty, with a diagnostic, if it is not finite.
[[nodiscard]] std::optional<float> checked_time(const Loop& loop, Seconds time, const char* call, const char* what,
                                                std::source_location where);
/// Gives false, with a diagnostic, if a time scale is negative or not finite.
[[nodiscard]] bool check_time_scale(const Loop& loop, float scale, std::source_location where);

/// A living tween, ready for a call from outside. It tests false for a null handle.
class Opened {
 public:
  explicit Opened(const TweenHandle& handle) : Opened(state_of(handle)) {}
  explicit Opened(TweenState* tween) : tween_(tween) {
    if (!tween_) return;
    visit_.emplace(*tween_->runner);
    tween_->runner->leave_lane(*tween_);
  }

  explicit operator bool() const { return tween_ != nullptr; }
  TweenState& operator*() const { return *tween_; }
  TweenState* operator->() const { return tween_; }
  [[nodiscard]] Loop& loop() const { return tween_->runner->loop(); }

  /// False for null, and with a diagnostic for one that is inside a sequence.
  [[nodiscard]] bool steerable(const char* call, std::source_location where) const;
  /// The same, and for one that has begun.
  [[nodiscard]] bool shapeable(const char* call, std::source_location where) const;

 private:
  TweenState* tween_;
  std::optional<Runner::Visit> visit_;
};

}  // namespace cotween::detail::dotween
