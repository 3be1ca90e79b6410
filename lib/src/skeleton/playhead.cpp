#include "skeleton/playhead.hpp"

#include <algorithm>
#include <cmath>

#include "skeleton/clip_time.hpp"

namespace cotween::detail {
namespace {

// Beyond this a double cannot tell where in its lap a loop is.
constexpr double most_laps = 0x1p52;

double within_cycle(double phase) { return std::clamp(phase, 0.0, 1.0); }

}  // namespace

void Playhead::start(const PlayOptions& options, double cycle) {
  loop_ = options.loop;
  speed_ = options.speed;
  cycle_ = cycle;
  age_ = 0;
  seek(options.start.count());
  if (speed_ < 0 && options.start.count() == 0) phase_ = 1;
}

void Playhead::set_speed(float speed) {
  if (speed != speed_) phase_ = within_cycle(phase_);
  speed_ = speed;
}

void Playhead::seek(double seconds) {
  phase_ = 0;
  phase_ = within_cycle(place_after(seconds).phase);
}

Playhead::Place Playhead::place_after(double clip_seconds) const {
  if (cycle_ == 0 || clip_seconds == 0) return {phase_, 0};
  const double phase = phase_ + clip_seconds / cycle_;
  if (loop_) {
    if (phase >= 0 && phase < 1) return {phase, 0};
    if (!(std::abs(phase) < most_laps)) return {0, std::copysign(most_laps, phase)};
    const double laps = std::floor(phase);
    return {phase - laps, laps};
  }
  if (clip_seconds > 0 && clip_clock_reached(phase * cycle_, cycle_)) return {std::clamp(phase, 1.0, most_laps), 0};
  if (clip_seconds < 0 && speed_ < 0 && clip_clock_reached((1 - phase) * cycle_, cycle_))
    return {std::clamp(phase, -most_laps, 0.0), 0};
  return {phase, 0};
}

Stretch Playhead::advance(double dt) {
  const double from = within_cycle(phase_);
  const Place place = place_after(dt * speed_);
  age_ += dt;
  phase_ = !loop_ && cycle_ == 0 ? std::max(phase_, 1.0) : place.phase;
  return {from, within_cycle(phase_), place.laps};
}

Stretch Playhead::stretch(double from, double to) const {
  const Place first = place_after(from * speed_);
  const Place last = place_after(to * speed_);
  return {within_cycle(first.phase), within_cycle(last.phase), last.laps - first.laps};
}

double Playhead::phase(double ahead) const { return within_cycle(place_after(ahead * speed_).phase); }

}  // namespace cotween::detail
