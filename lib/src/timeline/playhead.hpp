#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "cotween/timeline/player.hpp"

namespace cotween::detail::timeline {

/// The next time at which something happens besides motion.
struct Stop {
  enum class Kind : std::uint8_t { cue, undo, label, end };

  double time = 0;
  Kind kind = Kind::end;
  std::size_t cue = 0;
};

/// Where a player is in its timeline: the time, the cycle, and the cues and labels that it has passed. A *heading* is
/// the way that the time goes, which on a yoyo's way back is not the play's direction.
class Playhead {
 public:
  double time = 0;

  Playhead(const TimelineParts& parts, const TimelineOptions& options);

  [[nodiscard]] double duration() const { return duration_; }
  [[nodiscard]] PlayDirection direction() const { return direction_; }
  [[nodiscard]] PlayDirection heading() const;
  [[nodiscard]] std::span<const TimelineLabel> labels() const { return labels_; }
  /// How often the time has reached or crossed the label.
  [[nodiscard]] std::uint64_t arrivals(std::size_t label) const { return arrivals_[label]; }
  [[nodiscard]] bool has_more_cycles() const;
  [[nodiscard]] bool is_endless() const { return cycles_ == endless && direction_ == PlayDirection::forward; }
  /// From 0 to 1, over all cycles, or over this one if they are endless.
  [[nodiscard]] double progress() const;

  void turn(PlayDirection direction) { direction_ = direction; }
  /// A yoyo that has ended where it began starts its cycles again.
  void prepare_to_play();
  void back_to_first_cycle() { cycle_ = 0; }
  /// Passes no cue.
  void jump(double target);

  [[nodiscard]] Stop next_stop(PlayDirection heading);
  /// Counts the stop as passed, and gives its action, which may be null or empty.
  const std::function<void()>* pass(const Stop& stop, PlayDirection heading);
  /// Counts the labels between the time of the last call and this one. Gives false if there were none.
  bool notice_labels();
  void begin_next_cycle();
  /// Leaves out cycles in which nothing would happen.
  void skip_idle_cycles();

 private:
  [[nodiscard]] std::int64_t cycles_left() const;

  double duration_;
  double noticed_ = -1;
  std::int64_t cycle_ = 0;
  std::size_t passed_ = 0;  ///< How many cues lie behind. Going backwards it is only kept up at an undo.
  int cycles_;
  Repeat repeat_;
  PlayDirection direction_ = PlayDirection::forward;
  std::vector<TimelineCue> cues_;
  std::vector<std::size_t> undoable_;  ///< The cues that have a backward action.
  std::vector<TimelineLabel> labels_;
  std::vector<std::uint64_t> arrivals_;
};

}  // namespace cotween::detail::timeline
