#include "timeline/playback.hpp"

#include <algorithm>
#include <cmath>

#include "cotween/task/defer.hpp"
#include "timeline/misuse.hpp"
#include "tween/engine.hpp"

COTWEEN_BEGIN_COROUTINES

namespace cotween::detail::timeline {
namespace {

/// How often cues and setters may steer the player from inside each other.
constexpr std::uint32_t most_nested_calls = 50;

/// The gaps' clock runs no further in one leg, so that it stays small enough to tell a frame of the next gap.
constexpr double longest_gap_count = 1e7;

Layers* layers_of(Core* core) { return core ? &Engine::of(*core).layers : nullptr; }

}  // namespace

/// Lets go of the values when a play's task is destroyed, unless a later play has them by then.
class Playback::PlayGuard {
 public:
  explicit PlayGuard(Playback& playback) : playback_(&playback), play_(++playback.plays_) {
    playback.node_ = &playback.core_->nodes[playback.core_->runner.running()->id];
  }
  PlayGuard(const PlayGuard&) = delete;
  PlayGuard& operator=(const PlayGuard&) = delete;
  ~PlayGuard() {
    if (playback_->plays_ != play_) return;
    // A task that was stopped by its own cue has outlived the call, and perhaps its values. A player's live as it does.
    const bool has_values = playback_->has_player_ || playback_->node() != nullptr;
    playback_->node_ = nullptr;
    if (has_values) playback_->claims_.on_cancel();
    playback_->claims_.release(has_values ? Loss::stopped : Loss::gone);
  }

 private:
  Playback* playback_;
  std::uint64_t play_;
};

/// A call that moves the time at once. A play stands still meanwhile, and then goes on from there.
class Playback::Steering {
 public:
  explicit Steering(Playback& playback) : playback_(&playback) {
    if (playback.core_) activation_.emplace(*playback.core_);
    ++playback.depth_;
    ++playback.steerings_;
    playback.move_to(playback.instant_now());
    hold_leg();
  }
  Steering(const Steering&) = delete;
  Steering& operator=(const Steering&) = delete;
  ~Steering() {
    --playback_->depth_;
    Node* const node = playback_->node();
    if (node && is_on_leg(*node) && !playback_->leg_.is_aimed) {
      restart_leg(Engine::of(*playback_->core_), *node, playback_->aim_leg());
    }
  }

  /// Gives false, with a diagnostic, if calls are nested too deeply.
  [[nodiscard]] bool is_allowed() const {
    if (playback_->depth_ <= most_nested_calls) return true;
    playback_->report_loop();
    return false;
  }
  /// Call after each change of time.
  void hold_leg() const {
    const Instant instant{playback_->playhead_.time, playback_->gap_clock_};
    playback_->leg_ = {instant, instant};
  }

 private:
  Playback* playback_;
  std::optional<Activation> activation_;
};

Playback::Playback(Core* core, const TimelineParts& parts, const TimelineOptions& options, std::source_location where)
    : arrangement_(parts.steps, layers_of(core)),
      properties_(arrangement_.properties, layers_of(core), arena_of(core)),
      playhead_(parts, options),
      core_(core),
      gap_time_(options.gap_time.count()),
      where_(where),
      time_base_(options.time_base) {}

void Playback::settle() {
  is_settled_ = true;
  has_player_ = node_ == nullptr;
  const Ticket before = ticket();
  arrangement_.settle(core_, [&] { return is_still(before); });
  if (!is_still(before)) return;
  properties_.index();
  show();
}

void Playback::report_loop() const {
  diagnose(
      core_,
      {Diagnostic::Kind::overload, "TimelinePlayer",
       "its cues or setters keep moving it at once; move it from a task instead. The last move was left out.", where_});
}

void Playback::call_setters() {
  // A job that is being replaced cannot learn that one setter has destroyed what the next one uses. A player can.
  if (!has_player_ && !node()) return;
  owes_setters_ = true;
  if (calls_setters_) return;
  calls_setters_ = true;
  const Defer done{[this] { calls_setters_ = false; }};
  const Node* const job = node();
  for (std::uint32_t round = 0; std::exchange(owes_setters_, false); ++round) {
    if (round == most_nested_calls) {
      report_loop();
      return;
    }
    for (std::size_t i = 0; !owes_setters_ && i < properties_.setter_count(); ++i) {
      properties_.call_setter(i);
      if (is_closed_ || (job && !node() && !owes_setters_)) return;
    }
  }
}

void Playback::notice_labels() {
  if (playhead_.notice_labels()) news_.emit();
}

Instant Playback::instant_now() const {
  if (!node_ || !is_on_leg(*node_)) return {playhead_.time, gap_clock_};
  return leg_.at(share_of_leg(Engine::of(*core_), *node_));
}

double Playback::rate() const {
  if (!node_ || leg_.from.time == leg_.to.time) return 0;
  return std::copysign(core_->paces.of(*node_).rate(), leg_.to.time - leg_.from.time);
}

double Playback::aim_leg() {
  const Stop stop = playhead_.next_stop(playhead_.heading());
  const Instant from{playhead_.time, gap_clock_};
  const double gap_length = gap_time_ * (speed_ > 0 ? speed_ : 1);
  leg_ = {from, {stop.time, gap_clock_}, std::abs(stop.time - from.time), stop, true};
  if (const double gaps_end = properties_.gaps_end(); gaps_end > gap_clock_) {
    // At its end, a play waits for the gaps to close. So it ends on its values, and makes no jump to them.
    const bool waits = leg_.length == 0 && stop.kind == Stop::Kind::end && !playhead_.has_more_cycles();
    if (waits) leg_.length = (gaps_end - gap_clock_) * gap_length;
    leg_.to.gap_clock = waits ? gaps_end : gap_clock_ + std::min(leg_.length / gap_length, longest_gap_count);
  }
  return leg_.length;
}

void Playback::take_values() {
  const Steering steering{*this};
  if (!claims_.take()) return;
  const Ticket before = ticket();
  if (!is_settled_) {
    settle();
  } else if (gap_time_ > 0) {
    properties_.open_gaps();
    for (Property& property : arrangement_.properties) {
      if (property.kind == Property::Kind::setter && is_still(before)) properties_.open_gap_of_setter(property);
    }
  } else {
    properties_.drop_gaps();
  }
  if (is_still(before)) claims_.add_layers();
}

void Playback::begin_play(PlayDirection direction) {
  playhead_.turn(direction);
  playhead_.prepare_to_play();
  if (has_player_) Host{*core_}.skip_with_waiters(Host{*core_}.job_of(*node_));
  news_.emit();
  take_values();
}

Task<> Playback::play(PlayDirection direction, [[maybe_unused]] std::shared_ptr<void> owner) {
  const PlayGuard guard{*this};
  std::uint64_t frame = core_->clocks.frame();
  bool has_moved = false;
  begin_play(direction);
  for (;;) {
    co_await LegWait{*this, time_base_, where_};
    has_moved = has_moved || leg_.length > 0;
    const bool is_at_end = leg_.stop.kind == Stop::Kind::end;
    if (leg_.is_aimed && is_at_end) {
      // As a tween of no length does, so that a loop of them cannot spin.
      if (!has_moved && frame == core_->clocks.frame()) co_await next_frame();
      frame = core_->clocks.frame();
      has_moved = false;
    }
    if (leg_.is_aimed && !end_leg()) co_return;
  }
}

bool Playback::end_leg() {
  const Stop stop = leg_.stop;
  // Each cue comes once in a cycle, unless the player is steered. So any number of them fit in a tick.
  const bool was_steered = std::exchange(steerings_at_last_stop_, steerings_) != steerings_;
  if (stop.kind != Stop::Kind::end && !was_steered) Host{*core_}.forgive_catch_up();
  leg_.is_aimed = false;
  notice_labels();
  if (const auto* const action = playhead_.pass(stop, playhead_.heading()); action && *action) (*action)();
  if (stop.kind != Stop::Kind::end) return true;
  if (!playhead_.has_more_cycles()) return properties_.gaps_end() > gap_clock_;
  playhead_.begin_next_cycle();
  return true;
}

void Playback::seek(double time) {
  const Steering steering{*this};
  if (!steering.is_allowed() || !claims_.take()) return;
  claims_.add_layers();
  if (!node()) playhead_.back_to_first_cycle();
  playhead_.jump(time);
  steering.hold_leg();
  properties_.drop_gaps();
  notice_labels();
  show();
}

bool Playback::jump_to(const Stop& stop, PlayDirection heading, const Steering& steering) {
  const Ticket before = ticket();
  playhead_.time = stop.time;
  steering.hold_leg();
  notice_labels();
  show();
  if (!is_still(before)) return false;
  if (const auto* const action = playhead_.pass(stop, heading); action && *action) (*action)();
  return is_still(before);
}

void Playback::drive_to(double time) {
  if (time == playhead_.time) return;
  const Steering steering{*this};
  if (!steering.is_allowed() || !claims_.take()) return;
  if (core_) {
    claims_.add_layers();
    properties_.drop_gaps();
  }
  const bool is_forward = time > playhead_.time;
  const PlayDirection heading = is_forward ? PlayDirection::forward : PlayDirection::backward;
  for (;;) {
    const Stop stop = playhead_.next_stop(heading);
    const bool is_passed = is_forward ? threshold_of(stop.time) <= time : time < threshold_of(stop.time) || time == 0;
    if (!is_passed || (stop.kind == Stop::Kind::end && time > 0)) break;
    if (!jump_to(stop, heading, steering) || stop.kind == Stop::Kind::end) return;
  }
  jump_to({time, Stop::Kind::label}, heading, steering);
}

void Playback::finish() {
  const Steering steering{*this};
  if (!steering.is_allowed() || (!node() && !claims_.take())) return;
  if (!node()) playhead_.turn(PlayDirection::forward);
  properties_.drop_gaps();
  playhead_.skip_idle_cycles();
  for (;;) {
    const Stop stop = playhead_.next_stop(playhead_.heading());
    if (!jump_to(stop, playhead_.heading(), steering)) return;
    if (stop.kind != Stop::Kind::end) continue;
    if (playhead_.is_endless() || !playhead_.has_more_cycles()) break;
    playhead_.begin_next_cycle();
  }
  if (Node* const job = node()) core_->jobs.end(*job, Outcome::completed);
}

void Playback::close() {
  is_closed_ = true;
  ++steerings_;
  news_.emit();
  if (!core_) return;
  const Activation activation{*core_};
  claims_.abandon();
}

}  // namespace cotween::detail::timeline

namespace cotween {

Task<> detail::play_once(Timeline timeline) {
  const std::source_location where = Core::active()->nodes.root_of(*Core::active()->runner.running()).where;
  timeline::Playback playback{Core::active(), parts_of(timeline), {}, where};
  co_await playback.play(PlayDirection::forward, nullptr);
}

}  // namespace cotween

COTWEEN_END_COROUTINES
