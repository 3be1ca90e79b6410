#include "cotween/timeline/player.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "cotween/task/slot.hpp"
#include "task/core.hpp"
#include "timeline/misuse.hpp"
#include "timeline/playback.hpp"

COTWEEN_BEGIN_COROUTINES

namespace cotween {

/// A play and a task that awaits a label each hold a share, so it may outlive its player.
struct detail::TimelinePlayerState {
  TimelinePlayerState(Core* core, const Timeline& timeline, const TimelineOptions& options, std::source_location where)
      : playback(core, parts_of(timeline), options, where) {}

  [[nodiscard]] bool is_paused() const { return playback.node() != nullptr && playback.node()->flags.paused; }

  std::optional<Slot> slot;  ///< Keeps the scheduler's core alive.
  timeline::Playback playback;
};

namespace {

using PlayerState = detail::TimelinePlayerState;

TimelineOptions checked(detail::Core& core, TimelineOptions options, std::source_location where) {
  const auto refuse = [&](const std::string& fault) {
    detail::timeline::refuse(&core, "TimelinePlayer", fault + ". The default is used.", where);
  };
  const TimelineOptions defaults;
  if (options.cycles < 1 && options.cycles != endless) {
    refuse("cycles is " + std::to_string(std::exchange(options.cycles, defaults.cycles)) +
           "; pass 1 or more, or endless");
  }
  if (options.repeat > Repeat::yoyo) {
    options.repeat = defaults.repeat;
    refuse("a timeline's cycles cannot be incremental; pass restart or yoyo");
  }
  if (options.time_base > TimeBase::real) {
    options.time_base = defaults.time_base;
    refuse("time_base is a number that names no TimeBase; pass an enumerator");
  }
  if (const std::string fault = detail::timeline::fault_in_length("gap_time", options.gap_time.count());
      !fault.empty()) {
    options.gap_time = defaults.gap_time;
    refuse(fault);
  }
  return options;
}

template <class Owner>
std::shared_ptr<PlayerState> make_player(Owner& owner, const Timeline& timeline, const TimelineOptions& options,
                                         std::source_location where) {
  detail::Core& core = detail::core_of(owner);
  auto state =
      std::allocate_shared<PlayerState>(detail::timeline::InArena<PlayerState>{detail::timeline::arena_of(&core)},
                                        &core, timeline, checked(core, options, where), where);
  state->slot.emplace(owner);
  state->playback.settle();
  return state;
}

void retire(std::shared_ptr<PlayerState>& owned) {
  if (!owned) return;
  const std::shared_ptr<PlayerState> state = std::move(owned);
  state->playback.close();
  if (state->slot) state->slot->stop();
}

std::optional<double> usable_time(const PlayerState& state, Seconds time, const char* call,
                                  std::source_location where) {
  if (!std::isnan(time.count())) return std::clamp(time.count(), 0.0, state.playback.playhead().duration());
  detail::timeline::refuse(state.playback.core(), call, "the time is NaN; pass a number of seconds. Nothing changed.",
                           where);
  return std::nullopt;
}

bool lies_behind(const detail::timeline::Playback& playback, std::size_t label) {
  const detail::timeline::Playhead& playhead = playback.playhead();
  const double time = playhead.labels()[label].time;
  if (playback.node() && playhead.has_more_cycles()) return false;
  return playback.node() && playhead.heading() == PlayDirection::backward
             ? detail::timeline::threshold_of(playhead.time) <= time
             : detail::timeline::threshold_of(time) <= playhead.time;
}

}  // namespace

namespace detail {
namespace {

Task<Outcome> await_label(std::shared_ptr<TimelinePlayerState> state, std::optional<std::size_t> label) {
  timeline::Playback& playback = state->playback;
  if (!label || playback.is_closed() || lies_behind(playback, *label)) {
    Outcome outcome = playback.is_closed() ? Outcome::stopped : Outcome::completed;
    if (!label) outcome = Outcome::failed;
    co_await next_frame();
    co_return outcome;
  }
  const std::uint64_t arrivals = playback.playhead().arrivals(*label);
  const auto current_play = [&] { return playback.node() && state->slot ? state->slot->handle() : Handle{}; };
  for (;;) {
    const Handle play = current_play();
    bool has_ended = false;
    if (play == Handle{}) {
      co_await playback.news();
    } else {
      // With the handle, skipping this task skips the play.
      const std::size_t first = co_await race(WaitFor<Event<>>::following_time(playback.news(), "label"), play);
      has_ended = first == 1 || current_play() != play;
    }
    if (playback.playhead().arrivals(*label) != arrivals) co_return Outcome::completed;
    if (playback.is_closed()) co_return Outcome::stopped;
    if (has_ended) co_return state->slot && state->slot->handle() != play ? Outcome::replaced : Outcome::stopped;
  }
}

}  // namespace
}  // namespace detail

TimelinePlayer::TimelinePlayer(Scope& scope, const Timeline& timeline, const TimelineOptions& options, Where where)
    : state_(make_player(scope, timeline, options, where)) {}

TimelinePlayer::TimelinePlayer(Scheduler& scheduler, const Timeline& timeline, const TimelineOptions& options,
                               Where where)
    : state_(make_player(scheduler, timeline, options, where)) {}

TimelinePlayer::TimelinePlayer(const Timeline& timeline, Where where)
    : state_(std::make_shared<PlayerState>(nullptr, timeline, TimelineOptions{}, where)) {
  state_->playback.settle();
}

TimelinePlayer& TimelinePlayer::operator=(TimelinePlayer&& other) noexcept {
  if (this == &other) return *this;
  std::shared_ptr<PlayerState> old = std::exchange(state_, std::move(other.state_));
  retire(old);
  return *this;
}

TimelinePlayer::~TimelinePlayer() { retire(state_); }

std::shared_ptr<PlayerState> TimelinePlayer::share() { return state_ ? state_ : TimelinePlayer{Timeline{}}.state_; }

Handle TimelinePlayer::play(PlayDirection direction, Where where) {
  const std::shared_ptr<PlayerState> state = share();
  detail::timeline::Playback& playback = state->playback;
  if (!state->slot) {
    detail::timeline::refuse(
        nullptr, direction == PlayDirection::forward ? "play_forward" : "play_backward",
        "the player has no scheduler; make it with a scope, or move it with drive_to. Nothing changed.", where);
    return {};
  }
  const bool was_paused = state->is_paused();
  state->slot->resume();
  if (!playback.node() || playback.playhead().direction() != direction) {
    return state->slot->restart(playback.play(direction, state), {}, where);
  }
  const Handle job = state->slot->handle();
  if (was_paused) playback.take_values();
  return job;
}

Handle TimelinePlayer::play_forward(Where where) { return play(PlayDirection::forward, where); }

Handle TimelinePlayer::play_backward(Where where) { return play(PlayDirection::backward, where); }

void TimelinePlayer::pause() {
  if (state_ && state_->slot) state_->slot->pause();
}

void TimelinePlayer::resume() {
  if (paused()) play(direction(), Where::current());
}

bool TimelinePlayer::stop() {
  const std::shared_ptr<PlayerState> state = share();
  return state->slot && state->slot->stop();
}

void TimelinePlayer::finish() { share()->playback.finish(); }

void TimelinePlayer::seek(Seconds time, Where where) {
  const std::shared_ptr<PlayerState> state = share();
  if (const auto target = usable_time(*state, time, "seek", where)) state->playback.seek(*target);
}

void TimelinePlayer::seek_label(std::string_view label, Where where) {
  const std::shared_ptr<PlayerState> state = share();
  const auto found = detail::timeline::find_label(state->playback.core(), labels(), label, "seek", where);
  if (found) state->playback.seek(labels()[*found].time);
}

void TimelinePlayer::drive_to(Seconds time, Where where) {
  const std::shared_ptr<PlayerState> state = share();
  if (const auto target = usable_time(*state, time, "drive_to", where)) state->playback.drive_to(*target);
}

Task<Outcome> TimelinePlayer::reached(std::string_view label, Where where) {
  const std::shared_ptr<PlayerState> state = share();
  return detail::await_label(state,
                             detail::timeline::find_label(state->playback.core(), labels(), label, "reached", where));
}

void TimelinePlayer::set_speed(double factor, Where where) {
  const std::shared_ptr<PlayerState> state = share();
  if (!state->slot) return;
  state->slot->set_speed(factor, where);
  if (factor >= 0 && std::isfinite(factor)) state->playback.set_speed(factor);
}

double TimelinePlayer::speed() const { return state_ ? state_->playback.speed() : 1; }

double TimelinePlayer::time() const { return state_ ? state_->playback.playhead().time : 0; }

double TimelinePlayer::duration() const { return state_ ? state_->playback.playhead().duration() : 0; }

bool TimelinePlayer::playing() const { return state_ != nullptr && state_->playback.node() != nullptr && !paused(); }

bool TimelinePlayer::paused() const { return state_ != nullptr && state_->is_paused(); }

PlayDirection TimelinePlayer::direction() const {
  return state_ ? state_->playback.playhead().direction() : PlayDirection::forward;
}

std::span<const TimelineLabel> TimelinePlayer::labels() const {
  return state_ ? state_->playback.playhead().labels() : std::span<const TimelineLabel>{};
}

}  // namespace cotween

COTWEEN_END_COROUTINES
