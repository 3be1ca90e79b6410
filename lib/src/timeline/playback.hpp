#pragma once

#include <cstdint>
#include <exception>
#include <memory>
#include <optional>
#include <source_location>

#include "cotween/task/event.hpp"
#include "timeline/arrangement.hpp"
#include "timeline/claims.hpp"
#include "timeline/leg.hpp"
#include "timeline/playhead.hpp"
#include "timeline/properties.hpp"

namespace cotween::detail::timeline {

/// Moves one copy of a timeline through time: in a play, which is a task, or at once.
///
/// Cues, setters, observers and the destructors of replaced jobs may do anything, such as steering it or stopping its
/// job. So whoever calls it keeps it alive, and a call that runs such code checks its `Ticket` afterwards. What that
/// code throws comes out of the call.
class Playback {
 public:
  /// Stays good until something else steers the playback, or stops its job.
  struct Ticket {
    std::uint64_t steerings;
    bool had_job;
  };

  /// `core` may be null, and must outlive this.
  Playback(Core* core, const TimelineParts& parts, const TimelineOptions& options, std::source_location where);

  /// Reads the start values, and shows the time 0. A play does that if it has not been done.
  void settle();
  /// One play, as the task that runs it. `owner` keeps this alive.
  Task<> play(PlayDirection direction, std::shared_ptr<void> owner);
  /// For a play that begins, or goes on after a pause. A value that is out of place gets a gap.
  void take_values();
  void seek(double time);
  void drive_to(double time);
  void finish();
  /// It never writes again, and runs none of the user's code.
  void close();
  /// The player's own, which does not change how long a gap takes.
  void set_speed(double speed) { speed_ = speed; }

  [[nodiscard]] Core* core() const { return core_; }
  /// Of the play, or null if there is none.
  [[nodiscard]] Node* node() const { return node_ != nullptr && !node_->flags.doomed ? node_ : nullptr; }
  [[nodiscard]] const Playhead& playhead() const { return playhead_; }
  [[nodiscard]] double speed() const { return speed_; }
  [[nodiscard]] bool is_closed() const { return is_closed_; }
  /// Emitted when a label is reached, a play begins, or it is closed.
  [[nodiscard]] Event<>& news() { return news_; }

  // For its parts.

  [[nodiscard]] Claims& claims() { return claims_; }
  /// False for a timeline that is awaited or started.
  [[nodiscard]] bool has_player() const { return has_player_; }
  [[nodiscard]] Ticket ticket() const { return {steerings_, node() != nullptr}; }
  [[nodiscard]] bool is_still(const Ticket& ticket) const {
    return ticket.steerings == steerings_ && (!ticket.had_job || node() != nullptr);
  }
  /// Where the play is at the scheduler's moment, which may be before or after what its values show.
  [[nodiscard]] Instant instant_now() const;
  /// How fast its time passes, for each second of its clock.
  [[nodiscard]] double rate() const;
  [[nodiscard]] TimeBase time_base() const { return time_base_; }
  /// Gives the leg's length.
  double aim_leg();
  void follow_leg(double share) {
    const Instant instant = leg_.at(share);
    move_to(instant);
    if (!properties_.shows(instant)) show();
  }

  /// The part of that which runs none of the user's code. Gives true if there is no more to do.
  bool follow_leg(double share, RampBatch& batch) {
    const Instant instant = leg_.at(share);
    move_to(instant);
    return is_closed_ || properties_.write_ramps(instant, batch);
  }
  void prefetch() const {
    prefetch_lines(&leg_, sizeof leg_ + sizeof gap_clock_ + sizeof is_closed_ + Properties::hot_bytes);
    prefetch_lines(&playhead_.time, sizeof playhead_.time);
  }
  void prefetch_ramps() const { properties_.prefetch_ramps(); }

 private:
  class PlayGuard;
  class Steering;

  void move_to(const Instant& instant) {
    playhead_.time = instant.time;
    gap_clock_ = instant.gap_clock;
  }
  void show() {
    if (is_closed_) return;
    properties_.write({playhead_.time, gap_clock_});
    if (properties_.setter_count() > 0) call_setters();
  }
  void call_setters();
  void begin_play(PlayDirection direction);
  /// Gives false once the play is over.
  bool end_leg();
  void notice_labels();
  /// Goes to the stop at once, and calls its action. Gives false if that took over the playback.
  bool jump_to(const Stop& stop, PlayDirection heading, const Steering& steering);
  void report_loop() const;

  Arrangement arrangement_;
  // What a frame reads lies together.
  Leg leg_;
  double gap_clock_ = 0;
  bool is_closed_ = false;
  Properties properties_;
  Playhead playhead_;

  Core* core_;
  Claims claims_{*this, arrangement_.properties, properties_};
  Event<> news_;
  Node* node_ = nullptr;
  std::uint64_t plays_ = 0;
  std::uint64_t steerings_ = 0;
  std::uint64_t steerings_at_last_stop_ = 0;
  std::uint32_t depth_ = 0;  ///< How many steering calls are in progress.
  double speed_ = 1;
  double gap_time_;
  std::source_location where_;
  TimeBase time_base_;
  bool is_settled_ = false;
  bool has_player_ = false;
  bool calls_setters_ = false;
  bool owes_setters_ = false;  ///< A setter has changed the time, so they are to be called again.
};

}  // namespace cotween::detail::timeline
