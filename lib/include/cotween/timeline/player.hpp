#pragma once

#include <cstdint>
#include <memory>
#include <source_location>
#include <span>
#include <string_view>

#include "cotween/task/scope.hpp"
#include "cotween/timeline/timeline.hpp"

namespace cotween {
namespace detail {
struct TimelinePlayerState;
}

/// Which way a timeline is played.
enum class PlayDirection : std::uint8_t { forward, backward };

/// The last argument of a `TimelinePlayer`. A bad option makes a diagnostic, and counts as its default.
struct TimelineOptions {
  int cycles = 1;                       ///< How many times a play goes through: at least 1, or `endless`.
  Repeat repeat = Repeat::restart;      ///< Or `yoyo`.
  TimeBase time_base = TimeBase::game;  ///< `real` ignores the time scale.
  /// How long a value that is not where the timeline has it takes to get there, when a play begins. 0 is a jump.
  Seconds gap_time = 0.15;
};

/// Plays a copy of a timeline. Its values depend on `time()` alone, however it got there. Each step's start value is
/// settled when the player is made, and from then on a value shows the start of its first step.
///
/// A play, and a seek, replace the tweens on the timeline's values. A tween that begins on one of them during a play
/// takes only that value. The destructor stops the play, so declare the player after its values.
class TimelinePlayer {
  using Where = std::source_location;

 public:
  /// Its plays belong to `scope`: they stop, pause and change speed with it.
  TimelinePlayer(Scope& scope, const Timeline& timeline, const TimelineOptions& options = {},
                 Where where = Where::current());
  TimelinePlayer(Scheduler& scheduler, const Timeline& timeline, const TimelineOptions& options = {},
                 Where where = Where::current());
  /// With no scheduler it cannot play. `seek`, `drive_to` and `finish` move it.
  explicit TimelinePlayer(const Timeline& timeline, Where where = Where::current());
  /// The play goes along, and `other` is left with an empty timeline and no scheduler.
  TimelinePlayer(TimelinePlayer&& other) noexcept = default;
  TimelinePlayer& operator=(TimelinePlayer&& other) noexcept;
  ~TimelinePlayer();

  ///@{
  /// Plays from where it is to that end, and gives the play's job. Asking for the direction that it has gives the same
  /// job, and only ends a pause. Turning round ends the earlier job as `replaced`.
  Handle play_forward(Where where = Where::current());
  Handle play_backward(Where where = Where::current());
  ///@}
  /// Freezes the play, which keeps its job and its values.
  void pause();
  /// Lets a paused play go on in its direction.
  void resume();
  /// Ends the play as `stopped`, and leaves the values where they are. Gives false if there was none.
  bool stop();
  /// Goes at once to the end that it is heading for, or forwards if there is no play. The cues on the way fire, and the
  /// play completes. An endless play ends as its current cycle would.
  void finish();

  /// Jumps to a time, which is clamped to the timeline, or to a label. No cue fires, and a play goes on from there.
  /// NaN or an unknown label makes a diagnostic, and changes nothing. What a setter throws comes out of this call.
  void seek(Seconds time, Where where = Where::current());
  template <detail::LabelName Name>
  void seek(const Name& label, Where where = Where::current()) {
    seek_label(label, where);
  }
  /// Jumps to a time likewise, but the cues on the way fire as in a play: for a smoother or a scroll position to call.
  void drive_to(Seconds time, Where where = Where::current());

  /// Ends, as `completed`, at the moment that the time reaches or crosses the label. If that lies behind for good, it
  /// ends in the next frame. If a play is turned round or stopped first, or the player is destroyed, it ends as
  /// `replaced` or `stopped`. An unknown label makes a diagnostic, and gives `failed`.
  [[nodiscard]] Task<Outcome> reached(std::string_view label, Where where = Where::current());

  /// Makes this play and later ones go `factor` times as fast. It multiplies the scope's speed.
  void set_speed(double factor, Where where = Where::current());
  /// What `set_speed` last accepted. 1 at first.
  [[nodiscard]] double speed() const;
  /// Seconds from the start of the timeline, in the current cycle.
  [[nodiscard]] double time() const;
  /// Of one cycle, in seconds.
  [[nodiscard]] double duration() const;
  /// True while there is a play that `pause` has not frozen.
  [[nodiscard]] bool playing() const;
  /// True while there is one that it has.
  [[nodiscard]] bool paused() const;
  /// Of the latest play, paused or over too.
  [[nodiscard]] PlayDirection direction() const;
  /// In order of time.
  [[nodiscard]] std::span<const TimelineLabel> labels() const;

 private:
  /// A share, for a call that runs the user's code.
  std::shared_ptr<detail::TimelinePlayerState> share();
  Handle play(PlayDirection direction, Where where);
  void seek_label(std::string_view label, Where where);

  std::shared_ptr<detail::TimelinePlayerState> state_;
};

}  // namespace cotween
