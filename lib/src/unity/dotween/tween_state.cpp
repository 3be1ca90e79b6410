#include "unity/dotween/tween_state.hpp"

#include <utility>

#include "core/assert.hpp"
#include "unity/dotween/runner.hpp"
#include "unity/dotween/sequence_state.hpp"

namespace cotween::detail {

dotween::Move::Move(TweenState& root, Manner how) : manner(how), root_(&root), number_(++root.moves) {
  COTWEEN_ASSERT(!root.sequence);
}

bool dotween::Move::interrupted() const { return root_->dead || root_->moves != number_; }

TweenState::TweenState(dotween::Runner& owner, dotween::TweenEase first_ease, std::source_location call)
    : runner(&owner), where(call), ease(std::move(first_ease)) {}

Loop& TweenState::loop() const { return runner->loop(); }

TweenState& TweenState::root() {
  TweenState* outermost = this;
  while (outermost->sequence) outermost = outermost->sequence;
  return *outermost;
}

void TweenState::kill_root() { runner->kill(root()); }

void TweenState::begin() {
  if (!std::exchange(begun, true)) read_start();
}

void TweenState::move_to(const dotween::Playhead& to, dotween::Heading heading, const dotween::Move& move) {
  using dotween::Event;
  const auto fire = [&](Event event) {
    if (!move.interrupted()) call(event);
  };
  begin();
  if (move.manner == dotween::Manner::play && !std::exchange(started, true)) {
    fire(Event::start);
    fire(Event::play);
  }
  if (move.interrupted()) return;
  const dotween::Playhead from = std::exchange(playhead, to);
  const bool stops = sequence == nullptr && playing && (backwards ? to.rewound() : complete());
  playing = playing && !stops;
  shown = false;
  show(from, heading, move);
  if (move.interrupted()) return;
  shown = true;
  if (move.manner != dotween::Manner::quiet) fire(Event::update);
  if (to.rewound() && !from.rewound()) fire(Event::rewind);
  if (move.manner == dotween::Manner::play) call_for_steps(from, heading, move);
  if (timing.is_end(to) && !timing.is_end(from)) fire(Event::complete);
  if (stops && !playing && !(auto_kill && complete())) fire(Event::pause);
}

// Forwards a step ends at the end of a loop, and backwards at its start.
void TweenState::call_for_steps(const dotween::Playhead& from, dotween::Heading heading, const dotween::Move& move) {
  if (move.interrupted()) return;
  std::int64_t steps = playhead.completed_loops() - from.completed_loops();
  if (heading == dotween::Heading::backwards) {
    steps = from.cycle - playhead.cycle + (playhead.rewound() && !from.rewound() ? 1 : 0);
  }
  if (steps > dotween::loop_limit && (has_callback(dotween::Event::step_complete) || as_sequence())) {
    loop().report(
        {Diagnostic::Kind::overload, "DOTween",
         "one frame crossed over 1000 of this tween's loops; make them longer. The callbacks of the rest were "
         "dropped.",
         where});
  }
  for (steps = std::min(steps, dotween::loop_limit); steps > 0 && !move.interrupted(); --steps) {
    call(dotween::Event::step_complete);
  }
}

void TweenState::call(dotween::Event event) {
  static constexpr std::array names{"OnStart",        "OnPlay",     "OnUpdate", "OnRewind",
                                    "OnStepComplete", "OnComplete", "OnPause",  "OnKill"};
  const auto index = static_cast<std::size_t>(event);
  if (has_callback(event)) (*callbacks_)[index](loop(), names[index], where);
}

void TweenState::set_callback(dotween::Event event, unity::TweenCallback callback) {
  if (!callbacks_) callbacks_ = std::make_unique<decltype(callbacks_)::element_type>();
  (*callbacks_)[static_cast<std::size_t>(event)].set(std::move(callback));
}

void TweenState::die() {
  dead = true;
  source.revoke();
  runner->ties.untie(*this);
}

void TweenState::announce_death(dotween::Farewell farewell) {
  COTWEEN_ASSERT(dead);
  if (!std::exchange(death_announced_, true) && farewell == dotween::Farewell::heard) call(dotween::Event::kill);
}

void TweenState::enter_lap(double new_lap, dotween::Heading heading) {
  lap = new_lap;
  playhead = heading == dotween::Heading::forwards ? dotween::Playhead{} : timing.end();
}

}  // namespace cotween::detail
