#include "unity/behaviours.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "core/assert.hpp"
#include "unity/loop.hpp"

namespace cotween::detail {
namespace {

// A `Start` may add behaviours, whose own may add more. These bound the length of such a chain, and its breadth.
constexpr std::uint32_t start_depth_limit = 1000;
constexpr std::size_t nested_start_limit = 100'000;

}  // namespace

void SweepQueue::push(Turn turn) {
  if (turn.place < reached_) {
    behind_.push_back(turn);
    return;
  }
  ahead_.push_back(turn);
  std::ranges::push_heap(ahead_, std::greater{}, &Turn::place);
}

std::optional<SweepQueue::Turn> SweepQueue::pop() {
  if (ahead_.empty()) {
    reached_ = 0;
    for (const Turn turn : std::exchange(behind_, {})) push(turn);
    return std::nullopt;
  }
  std::ranges::pop_heap(ahead_, std::greater{}, &Turn::place);
  const Turn turn = ahead_.back();
  ahead_.pop_back();
  reached_ = turn.place + 1;
  return turn;
}

std::vector<Behaviours::Behaviour*> Behaviours::all() const {
  std::vector<Behaviour*> living;
  living.reserve(size_);
  for (const auto& behaviour : list_) {
    if (behaviour) living.push_back(behaviour.get());
  }
  return living;
}

void Behaviours::adopt(std::unique_ptr<Behaviour> behaviour) {
  Membership& membership = behaviour->loop_membership_;
  membership.place = list_.size();
  Behaviour& added = *list_.emplace_back(std::move(behaviour));
  ++size_;
  if (membership.object) {
    membership.object->components.push_back(&added);
    added.active_ = membership.object->active;
  }
  if (added.doomed_) doom(added);
}

void Behaviours::wake(Behaviour& behaviour) {
  // One that is added as the loop closes stays asleep, or a behaviour that replaces itself in `OnDestroy` never stops.
  if (loop_->closed() || behaviour.stage_ != Behaviour::LifeCycleStep::asleep) return;
  if (holds_ > 0) {
    held_.push_back(&behaviour);
  } else if (behaviour.active_ || !behaviour.loop_membership_.object) {
    behaviour.call_awake();
  }
}

void Behaviours::release() {
  if (--holds_ > 0) return;
  std::vector<Behaviour*> held = std::exchange(held_, {});
  std::erase_if(held, [this](const Behaviour* behaviour) { return will_die(*behaviour); });
  for (Behaviour* behaviour : held) wake(*behaviour);
}

// Every flag is set before any message is sent, and each message goes by the flag as it then stands. So a message may
// rearrange or toggle anything.
void Behaviours::follow_activity(SceneObject& top) {
  std::vector<Behaviour*> changed;
  for (SceneObject* object = &top; object;) {
    const bool active = object->active_self && object->above != nullptr && object->above->active;
    if (std::exchange(object->active, active) == active) {
      object = object->next_past_children(top);
      continue;
    }
    for (Behaviour* component : object->components) {
      component->active_ = active;
      changed.push_back(component);
    }
    object = object->next_within(top);
  }
  for (Behaviour* component : changed) {
    if (!component->active_) component->coroutines_.stop_all();
    wake(*component);
    component->announce_state();
  }
}

void Behaviours::queue_start(Behaviour& behaviour) {
  if (std::exchange(behaviour.loop_membership_.awaits_start, true)) return;
  starting_.push({behaviour.loop_membership_.place, start_depth_});
}

void Behaviours::begin_frame() {
  nested_starts_ = 0;
  starts_overflowed_ = false;
  for (const std::size_t place : std::exchange(put_off_, {})) starting_.push({place});
}

void Behaviours::start_pending() {
  while (!starting_.empty() && !starts_overflowed_) {
    while (const std::optional turn = starting_.pop()) {
      Behaviour& behaviour = *list_[turn->place];
      const bool too_many =
          turn->depth > 0 && (turn->depth > start_depth_limit || ++nested_starts_ > nested_start_limit);
      if (too_many && !std::exchange(starts_overflowed_, true)) {
        loop_->report({Diagnostic::Kind::overload,
                       "Start",
                       "each Start adds behaviours whose own Start adds more; give the chain an end. The rest start in "
                       "the next frame.",
                       {}});
      }
      if (too_many || loop_->closed() || will_die(behaviour)) {
        put_off_.push_back(turn->place);
        continue;
      }
      behaviour.loop_membership_.awaits_start = false;
      if (!behaviour.announced_) continue;
      COTWEEN_ASSERT(behaviour.stage_ == Behaviour::LifeCycleStep::awake);
      behaviour.stage_ = Behaviour::LifeCycleStep::started;
      start_depth_ = turn->depth + 1;
      behaviour.call_message(&Behaviour::Start, "Start");
      start_depth_ = 0;
    }
  }
}

void Behaviours::update(Phase phase) {
  std::pair<void (Behaviour::*)(), const char*> message{&Behaviour::Update, "Update"};
  if (phase == Phase::fixed) message = {&Behaviour::FixedUpdate, "FixedUpdate"};
  if (phase == Phase::late) message = {&Behaviour::LateUpdate, "LateUpdate"};
  for (std::size_t i = 0; i < list_.size() && !loop_->closed(); ++i) {
    Behaviour& behaviour = *list_[i];
    if (behaviour.stage_ == Behaviour::LifeCycleStep::started && behaviour.announced_) {
      behaviour.call_message(message.first, message.second);
    }
  }
}

bool Behaviours::will_die(const Behaviour& behaviour) const {
  const SceneObject* const object = behaviour.loop_membership_.object;
  return behaviour.doomed_ || (object != nullptr && loop_->hierarchy.will_die(*object));
}

void Behaviours::doom(Behaviour& behaviour) {
  behaviour.doomed_ = true;
  if (behaviour.loop_membership_.whole.address) doomed_.push({behaviour.loop_membership_.place});
}

void Behaviours::doom_all() {
  for (const auto& behaviour : list_) {
    if (behaviour) doom(*behaviour);
  }
}

Behaviours::Owned Behaviours::retire_doomed(std::size_t spared) {
  Owned retired;
  while (const std::optional turn = doomed_.pop()) {
    needs_compacting_ = true;
    if (!list_[turn->place]) continue;
    const SceneObject* const object = list_[turn->place]->loop_membership_.object;
    if (turn->place >= spared && (!object || object->life != SceneObject::Life::dying)) continue;
    list_[turn->place]->call_on_destroy();
    retired.push_back(std::move(list_[turn->place]));
    --size_;
  }
  for (const auto& behaviour : retired) {
    if (SceneObject* const object = behaviour->loop_membership_.object) std::erase(object->components, behaviour.get());
  }
  return retired;
}

void Behaviours::compact() {
  if (!std::exchange(needs_compacting_, false)) return;
  std::erase(list_, nullptr);
  doomed_.clear();
  starting_.clear();
  put_off_.clear();
  for (std::size_t place = 0; place < list_.size(); ++place) {
    Behaviour& behaviour = *list_[place];
    behaviour.loop_membership_.place = place;
    if (behaviour.doomed_) doomed_.push({place});
    if (behaviour.loop_membership_.awaits_start) starting_.push({place});
  }
}

}  // namespace cotween::detail
