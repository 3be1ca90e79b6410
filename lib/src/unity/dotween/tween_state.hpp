#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <source_location>

#include "cotween/unity/dotween/tween.hpp"
#include "unity/dotween/callback.hpp"
#include "unity/dotween/ease.hpp"
#include "unity/dotween/playhead.hpp"
#include "unity/dotween/ties.hpp"
#include "unity/handle_source.hpp"

namespace cotween::detail {
namespace dotween {

class Runner;
class SequenceState;
class TweenerState;

/// The most loop ends that one move plays through.
inline constexpr std::int64_t loop_limit = 1000;

enum class Event : std::uint8_t { start, play, update, rewind, step_complete, complete, pause, kill };

/// Which callbacks a move makes.
enum class Manner : std::uint8_t {
  play,   ///< All.
  jump,   ///< Not `OnStart`, `OnPlay`, `OnStepComplete`, or those inserted in a sequence.
  quiet,  ///< Nor `OnUpdate`.
};

enum class Farewell : std::uint8_t { heard, silent };

/// One move of a tween that is in no sequence, and of all that is inside it. The user's code runs all through one, and
/// may kill the tween or begin another move of it. The newer move wins, and the older gives up.
class Move {
 public:
  Move(TweenState& root, Manner how);

  [[nodiscard]] bool interrupted() const;
  [[nodiscard]] Move with(Manner other) const {
    Move changed = *this;
    changed.manner = other;
    return changed;
  }

  Manner manner;

 private:
  const TweenState* root_;
  std::uint64_t number_;
};

/// A tween's delay.
struct StartDelay {
  float length = 0;
  float elapsed = 0;
  bool over = true;
};

/// What `SetLink` asks for beyond killing.
struct ObjectLink {
  unity::GameObject object;
  unity::LinkBehaviour behaviour = unity::LinkBehaviour::KillOnDestroy;
  bool was_active = true;
};

}  // namespace dotween

/// What a tweener and a sequence have in common: time, callbacks and names. Its runner owns it, or its sequence does.
/// A dead one is freed only when no call into the layer is under way.
class TweenState {
 public:
  TweenState(dotween::Runner& owner, dotween::TweenEase first_ease, std::source_location call);
  TweenState(const TweenState&) = delete;
  TweenState& operator=(const TweenState&) = delete;
  virtual ~TweenState() = default;

  [[nodiscard]] virtual dotween::TweenerState* as_tweener() { return nullptr; }
  [[nodiscard]] virtual dotween::SequenceState* as_sequence() { return nullptr; }
  [[nodiscard]] TweenState& root();
  [[nodiscard]] bool complete() const { return timing.is_end(playhead); }

  /// Reads start values and fixes the timing, the first time.
  void begin();
  /// Goes to `to`, writes, and makes the callbacks.
  void move_to(const dotween::Playhead& to, dotween::Heading heading, const dotween::Move& move);
  void call(dotween::Event event);
  [[nodiscard]] bool has_callback(dotween::Event event) const {
    return callbacks_ && (*callbacks_)[static_cast<std::size_t>(event)];
  }
  void set_callback(dotween::Event event, unity::TweenCallback callback);

  /// Makes it, and all inside it, inactive. It runs none of the user's code.
  virtual void die();
  /// Calls `OnKill`, or drops it. Only the first call counts.
  virtual void announce_death(dotween::Farewell farewell);

  virtual void set_relative(bool relative) = 0;
  /// Puts it, unheard and unseen, at the start or the end of a pass of an incremental sequence around it.
  virtual void enter_lap(double new_lap, dotween::Heading heading);

  dotween::Runner* runner;
  HandleSource<TweenState> source{*this};
  std::source_location where;
  std::uint64_t serial = 0;                    ///< Counts up in the order that they were made.
  std::size_t slot = 0;                        ///< In its runner's list, while it is in no sequence.
  dotween::SequenceState* sequence = nullptr;  ///< The one that it is in.

  dotween::Timing timing;
  dotween::Playhead playhead;
  dotween::StartDelay delay;
  dotween::TweenEase ease;
  double lap = 0;  ///< See `Progress::lap`.
  float time_scale = 1;
  unity::UpdateType update_type = unity::UpdateType::Normal;
  bool ignores_time_scale = false;
  bool auto_kill = true;

  bool playing = true;
  bool backwards = false;
  bool resumed = false;  ///< It has not moved since it was told to play.
  bool begun = false;
  bool started = false;  ///< It has had its `OnStart`.
  bool shown = false;    ///< Its values are those of its playhead: its last move was not interrupted.
  bool dead = false;
  std::uint64_t moves = 0;

  DotweenId id;  ///< One that is an address is found through its tie, which ends with what lies there.
  DotweenId target;
  dotween::ObjectLink link;
  dotween::Ties::Entries ties;

 protected:
  virtual void read_start() = 0;
  /// Writes the values of `playhead`, having come from `from`.
  virtual void show(const dotween::Playhead& from, dotween::Heading heading, const dotween::Move& move) = 0;

  /// Runs a getter, a setter or an ease. If that throws, it reports it and kills the tween, as DOTween's safe mode
  /// does.
  template <std::invocable Action>
  void guarded(Action action) {
    if (std::exchange(in_guarded_, true)) return;  // A setter that moves its own tween must not call itself.
    bool done = false;
    loop().run_reporting("DOTween", where, [&] {
      action();
      done = true;
    });
    in_guarded_ = false;
    if (!done) kill_root();
  }

  [[nodiscard]] Loop& loop() const;

 private:
  void kill_root();
  void call_for_steps(const dotween::Playhead& from, dotween::Heading heading, const dotween::Move& move);

  std::unique_ptr<std::array<dotween::Callback<>, 8>> callbacks_;  // By event. Most tweens have none.
  bool in_guarded_ = false;
  bool death_announced_ = false;
};

}  // namespace cotween::detail
