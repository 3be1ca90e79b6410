#include "unity/dotween/runner.hpp"

#include <algorithm>
#include <utility>

#include "core/assert.hpp"
#include "unity/dotween/control.hpp"
#include "unity/dotween/segment.hpp"
#include "unity/dotween/sequence_state.hpp"
#include "unity/dotween/tweener_state.hpp"

namespace cotween::detail::dotween {

// Every handle turns null first, because the destructors of what callbacks captured may use them.
Runner::~Runner() {
  for (const auto& tween : tweens_) {
    if (tween) tween->die();
  }
}

Runner* Runner::of(Loop* loop) {
  if (!loop) return nullptr;
  if (!loop->tweens && !loop->closed()) loop->tweens = std::make_unique<Runner>(*loop);
  return static_cast<Runner*>(loop->tweens.get());
}

// The destructors of what callbacks captured are the user's code too, and may kill more.
Runner::Visit::~Visit() {
  while (runner_->visits_ == 1 && !runner_->graveyard_.empty()) std::exchange(runner_->graveyard_, {}).clear();
  --runner_->visits_;
}

TweenState& Runner::adopt(std::unique_ptr<TweenState> tween) {
  tween->serial = ++serials_;
  tween->slot = tweens_.size();
  lanes_.resize(tween->slot + 1);
  return *tweens_.emplace_back(std::move(tween));
}

std::unique_ptr<TweenState> Runner::release(TweenState& tween) {
  COTWEEN_ASSERT(tweens_[tween.slot].get() == &tween && !lanes_.is_open(tween.slot));
  ++gaps_;
  return std::move(tweens_[tween.slot]);
}

void Runner::enter_lane(TweenState& tween) {
  const bool glides = tween.playing && !tween.backwards && tween.started && tween.delay.over && !tween.resumed &&
                      tween.time_scale == 1 && !tween.ignores_time_scale && !tween.has_callback(Event::update) &&
                      tween.update_type == unity::UpdateType::Normal &&
                      tween.link.behaviour == unity::LinkBehaviour::KillOnDestroy && tween.playhead.time > 0 &&
                      !tween.playhead.at_end;
  const std::optional<Ease> ease = tween.ease.standard();
  if (!glides || !ease || !tween.as_tweener()) return;
  const Segment* const segment = tween.as_tweener()->motion->as_segment();
  const std::int64_t cycle = tween.playhead.cycle;
  const auto line = segment ? segment->line(static_cast<double>(tween.timing.increments(cycle))) : std::nullopt;
  if (!line) return;
  const Lane lane{.start = line->start,
                  .change = line->change,
                  .time = tween.playhead.time,
                  .duration = tween.timing.duration,
                  .mirror = tween.timing.mirrored(cycle) ? 1.0f : 0.0f,
                  .ease = *ease};
  lanes_.open(tween.slot, lane, line->outlet);
}

void Runner::leave_lane(TweenState& tween) {
  if (tween.sequence || tween.dead || !lanes_.is_open(tween.slot)) return;
  tween.playhead.time = lanes_.close(tween.slot);
}

void Runner::kill(TweenState& tween) {
  COTWEEN_ASSERT(visits_ > 0 && !tween.sequence);
  if (tween.dead) return;
  leave_lane(tween);
  tween.die();
  ++unburied_;
  if (in_pass_) return;
  bury(tween);
  tween.announce_death(Farewell::heard);
}

void Runner::bury(TweenState& tween) {
  --unburied_;
  graveyard_.push_back(release(tween));
}

std::vector<TweenState*> Runner::all() const {
  std::vector<TweenState*> found;
  for (const auto& tween : tweens_) {
    if (tween && !tween->dead) found.push_back(tween.get());
  }
  return found;
}

std::vector<TweenState*> Runner::named(const DotweenId& key) const {
  if (key.empty()) return {};
  std::vector<TweenState*> found = key.address ? ties.at(key.address, {Role::target, Role::id}) : all();
  std::erase_if(found, [&](const TweenState* tween) {
    return tween->sequence != nullptr || (!key.address && tween->id != key && tween->target != key);
  });
  return found;
}

void Runner::update(Phase phase) {
  const Scheduler& scheduler = loop_->scheduler;
  if (phase == Phase::fixed) {
    const double real = scheduler.time_scale() > 0 ? scheduler.fixed_dt() / scheduler.time_scale() : 0;
    run_pass(unity::UpdateType::Fixed, {static_cast<float>(scheduler.fixed_dt()), static_cast<float>(real)});
  } else {
    run_pass(phase == Phase::update ? unity::UpdateType::Normal : unity::UpdateType::Late,
             {scheduler.delta_time(), scheduler.real_delta_time()});
  }
}

// A tween that a callback makes lies past `count`, so it waits for the next pass.
bool Runner::run_pass(unity::UpdateType type, Step step) {
  if (in_pass_) return false;
  if ((expected_ >> static_cast<unsigned>(type) & 1U) == 0) return true;
  const Visit visit{*this};
  in_pass_ = true;
  step = {step.scaled * time_scale, step.unscaled * time_scale};
  const bool lanes_move = type == unity::UpdateType::Normal && step.scaled > 0;
  const std::size_t count = tweens_.size();
  std::vector<TweenState*> killed;
  for (std::size_t i = 0; i < count && !loop_->closed(); ++i) {
    if (lanes_move) i = lanes_.glide(i, count, step.scaled);
    if (i == count) break;
    TweenState* const tween = tweens_[i].get();
    if (!tween || (!lanes_move && lanes_.is_open(i))) continue;
    if (!tween->dead && tween->update_type == type) {
      leave_lane(*tween);
      advance(*tween, tween->ignores_time_scale ? step.unscaled : step.scaled);
      if (!tween->dead && !tween->sequence) enter_lane(*tween);
    }
    if (tween->dead && !tween->sequence) killed.push_back(tween);
  }
  for (; !killed.empty(); killed.pop_back()) {
    bury(*killed.back());
    killed.back()->announce_death(Farewell::heard);
  }
  in_pass_ = false;
  if (gaps_ > tweens_.size() / 8) compact();
  return true;
}

void Runner::compact() {
  std::size_t kept = 0;
  for (std::size_t i = 0; i < tweens_.size(); ++i) {
    if (!tweens_[i]) continue;
    tweens_[i]->slot = kept;
    lanes_.move(i, kept);
    std::swap(tweens_[kept++], tweens_[i]);
  }
  tweens_.resize(kept);
  lanes_.resize(kept);
  gaps_ = 0;
  if (tweens_.capacity() > 4 * kept + 1024) {
    tweens_.shrink_to_fit();
    lanes_.shrink_to_fit();
  }
}

TweenState& Runner::kill_for_target(TweenState& tween) {
  TweenState* outermost = &tween;
  while (outermost->sequence && outermost->sequence->lose_tween()) outermost = outermost->sequence;
  leave_lane(*outermost);
  outermost->die();
  if (!outermost->sequence) graveyard_.push_back(release(*outermost));
  return *outermost;
}

// All die before any is heard, so that no `OnKill` can move a tween whose target is gone.
void Runner::on_dying(std::span<const Footprint> dying) {
  const Visit visit{*this};
  std::vector<TweenState*> killed;
  // An `OnKill` that is still due may use what is about to be freed, so it cannot wait for the next pass.
  for (std::size_t i = 0; unburied_ > 0; ++i) {
    if (tweens_[i] && tweens_[i]->dead) bury(*killed.emplace_back(tweens_[i].get()));
  }
  for (TweenState* const tween : ties.cut(dying)) {
    if (!tween->dead) killed.push_back(&kill_for_target(*tween));
  }
  for (TweenState* const tween : killed) tween->announce_death(loop_->closed() ? Farewell::silent : Farewell::heard);
}

void Runner::on_freed(Footprint freed) {
  const Visit visit{*this};
  for (TweenState* const tween : ties.cut({&freed, 1})) {
    if (!tween->dead) kill_for_target(*tween).announce_death(Farewell::silent);
  }
}

void Runner::on_new_parent(SceneObject& object) {
  for (TweenState* const tween : ties.at(transform_key(object), {Role::subject})) leave_lane(*tween);
}

void refuse(const Loop& loop, const char* call, const std::string& cause_and_fix, std::source_location where) {
  loop.report({Diagnostic::Kind::misuse, call, cause_and_fix + ". Nothing was changed.", where});
}

}  // namespace cotween::detail::dotween
