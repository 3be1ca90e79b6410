#include "unity/dotween/sequence_state.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "core/assert.hpp"

namespace cotween::detail::dotween {
namespace {

/// Times on a timeline stay finite, however long its parts.
float later_by(float time, float length) { return std::min(time + length, std::numeric_limits<float>::max()); }

Heading turned(Heading heading) { return heading == Heading::forwards ? Heading::backwards : Heading::forwards; }

}  // namespace

void SequenceState::add(Item item) {
  COTWEEN_ASSERT(!begun);
  last_start_ = item.start;
  timing.duration = std::max(timing.duration, item.end);
  item.order = items_.size();
  items_.push_back(std::move(item));
}

void SequenceState::insert(float at, std::unique_ptr<TweenState> tween) {
  COTWEEN_ASSERT(tween->timing.loops != Timing::endless);
  const float start = later_by(at, std::exchange(tween->delay, {}).length);
  tween->sequence = this;
  add({start, later_by(start, tween->timing.full_duration()), tween.get(), {}});
  tweens_.push_back(std::move(tween));
  ++living_tweens_;
}

void SequenceState::insert(float at, unity::TweenCallback callback) {
  add({at, at, nullptr, {}});
  items_.back().callback.set(std::move(callback));
}

void SequenceState::append_interval(float length) {
  last_start_ = std::exchange(timing.duration, later_by(timing.duration, length));
}

void SequenceState::prepend_interval(float length) {
  last_start_ = 0;
  timing.duration = later_by(timing.duration, length);
  for (Item& item : items_) {
    item.start = later_by(item.start, length);
    item.end = later_by(item.end, length);
  }
}

void SequenceState::die() {
  TweenState::die();
  for (const auto& tween : tweens_) tween->die();
}

void SequenceState::announce_death(Farewell farewell) {
  TweenState::announce_death(farewell);
  for (const auto& tween : tweens_) tween->announce_death(farewell);
}

void SequenceState::read_start() {
  std::ranges::sort(items_, {}, [](const Item& item) { return std::pair{item.start, item.order}; });
  for (const auto& tween : tweens_) {
    if (relative_) tween->set_relative(true);
  }
}

float SequenceState::timeline_time() {
  const float share = timing.share(playhead);
  if (ease.standard() == Ease::linear) {
    return timing.mirrored(playhead.cycle) ? timing.duration - playhead.time : playhead.time;
  }
  float eased = share;
  guarded([&] { eased = ease(share, timing.duration); });
  return std::clamp(eased, 0.0f, 1.0f) * timing.duration;
}

void SequenceState::show(const Playhead& /*from*/, Heading heading, const Move& move) {
  const std::int64_t cycle = playhead.cycle;
  const float time = timeline_time();
  // A jump needs the loops between only if they add up.
  if (move.manner == Manner::play || timing.loop_type == unity::LoopType::Incremental) play_loops_before(cycle, move);
  if (move.interrupted()) return;
  cycle_ = cycle;
  sweep(time, timing.mirrored(cycle) ? turned(heading) : heading, move);
}

void SequenceState::play_loops_before(std::int64_t cycle, const Move& move) {
  const Heading heading = cycle > cycle_ ? Heading::forwards : Heading::backwards;
  const std::int64_t step = cycle > cycle_ ? 1 : -1;
  const auto edge = [this](Heading towards) { return towards == Heading::forwards ? timing.duration : 0; };
  // The first two are always played, since an incremental sequence measures its stride in the second.
  for (std::int64_t left = move.manner == Manner::play ? loop_limit : 2; cycle_ != cycle; --left) {
    const Heading way = timing.mirrored(cycle_) ? turned(heading) : heading;
    sweep(edge(way), way, move);
    if (move.interrupted()) return;
    if (left <= 1) cycle_ += step * (((cycle - cycle_) * step - 1) / 2 * 2);  // By pairs, to keep a yoyo's direction.
    cycle_ += step;
    if (timing.loop_type == unity::LoopType::Incremental) set_items(heading);
    if (timing.loop_type == unity::LoopType::Restart) sweep(edge(turned(way)), turned(way), move.with(Manner::jump));
    if (move.interrupted()) return;
  }
}

void SequenceState::enter_lap(double new_lap, Heading heading) {
  TweenState::enter_lap(new_lap, heading);
  cycle_ = playhead.cycle;
  set_items(timing.mirrored(cycle_) ? Heading::forwards : heading);
}

// Puts the items at the start of the loop `cycle_`, or at its end, and writes nothing.
void SequenceState::set_items(Heading heading) {
  const bool adds_up = timing.loop_type == unity::LoopType::Incremental;
  const double inner_lap = adds_up ? lap * std::max(timing.loops, 1) + static_cast<double>(cycle_) : lap;
  time_ = heading == Heading::forwards ? 0 : timing.duration;
  for (Item& item : items_) {
    item.passed = heading == Heading::backwards;
    if (item.tween) item.tween->enter_lap(inner_lap, heading);
  }
}

void SequenceState::sweep(float to, Heading heading, const Move& move) {
  const float from = std::exchange(time_, to);
  if (to > from || (to == from && heading == Heading::forwards)) {
    for (auto item = items_.begin(); item != items_.end() && item->start <= to && !move.interrupted(); ++item) {
      reach(*item, to, move);
    }
  } else {
    for (auto item = items_.rbegin(); item != items_.rend() && !move.interrupted(); ++item) {
      if (item->passed && item->end >= to) retreat(*item, to, move);
    }
  }
}

void SequenceState::reach(Item& item, float time, const Move& move) {
  const bool passed = std::exchange(item.passed, true);
  TweenState* const tween = item.tween;
  if (!tween) {
    if (!passed && move.manner == Manner::play) item.callback(loop(), "Sequence callback", where);
  } else if (!tween->dead) {
    const Playhead to = time >= item.end ? tween->timing.end() : tween->timing.after({}, time - item.start);
    if (!passed || !tween->shown || to != tween->playhead) tween->move_to(to, Heading::forwards, move);
  }
}

void SequenceState::retreat(Item& item, float time, const Move& move) {
  item.passed = time > item.start;
  TweenState* const tween = item.tween;
  if (!tween) {
    if (move.manner == Manner::play) item.callback(loop(), "Sequence callback", where);
  } else if (!tween->dead && (!item.passed || time < item.end)) {
    tween->move_to(item.passed ? tween->timing.after({}, time - item.start) : Playhead{}, Heading::backwards, move);
  }
}

}  // namespace cotween::detail::dotween
