#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "unity/dotween/tween_state.hpp"

namespace cotween::detail::dotween {

/// Tweens and callbacks on a timeline.
///
/// Each item remembers whether the timeline has passed it. So a callback fires once for each crossing, and a tween that
/// is over is left alone, however the time jumps, stalls, turns round or is interrupted.
class SequenceState final : public TweenState {
 public:
  SequenceState(Runner& owner, std::source_location call) : TweenState(owner, TweenEase{Ease::linear}, call) {}

  [[nodiscard]] SequenceState* as_sequence() override { return this; }
  void set_relative(bool relative) override { relative_ = relative; }
  void die() override;
  void announce_death(Farewell farewell) override;
  void enter_lap(double new_lap, Heading heading) override;

  // These are only for a sequence that has not begun.

  /// The tween is not endless. Its delay is added to `at`.
  void insert(float at, std::unique_ptr<TweenState> tween);
  void insert(float at, unity::TweenCallback callback);
  void append_interval(float length);
  void prepend_interval(float length);
  /// Where `Join` goes.
  [[nodiscard]] float last_start() const { return last_start_; }

  /// Notes that one of its tweens has died by itself, and tells whether that was the last.
  bool lose_tween() { return --living_tweens_ == 0; }

 private:
  struct Item {
    float start = 0;
    float end = 0;
    TweenState* tween = nullptr;  ///< Null for a callback.
    Callback<> callback;
    std::size_t order = 0;
    bool passed = false;
  };

  void read_start() override;
  void show(const Playhead& from, Heading heading, const Move& move) override;

  void add(Item item);
  /// The time on the timeline that the playhead shows, through the ease.
  [[nodiscard]] float timeline_time();
  void play_loops_before(std::int64_t cycle, const Move& move);
  void set_items(Heading heading);
  /// `heading` counts only if the time stays as it is.
  void sweep(float to, Heading heading, const Move& move);
  void reach(Item& item, float time, const Move& move);
  void retreat(Item& item, float time, const Move& move);

  std::vector<Item> items_;                          // Once it has begun, by start, with ties as they were added.
  std::vector<std::unique_ptr<TweenState>> tweens_;  // As they were added.
  std::size_t living_tweens_ = 0;
  float last_start_ = 0;
  bool relative_ = false;

  // Where the items stand. It trails the playhead during a move.
  std::int64_t cycle_ = 0;
  float time_ = 0;
};

}  // namespace cotween::detail::dotween
