#include "cotween/unity/player_loop.hpp"

#include <utility>

#include "core/stack_links.hpp"
#include "unity/loop.hpp"
#include "unity/loop_registry.hpp"
#include "unity/spin_lock.hpp"

namespace cotween {
namespace detail {
namespace {

thread_local InLoop* newest_entry = nullptr;
thread_local Admission* open_admission = nullptr;

/// For a behaviour that has no loop to own it, and that its maker still refers to.
void keep_for_good(std::unique_ptr<unity::MonoBehaviour> behaviour) {
  static constinit std::atomic_flag in_use;
  static auto* const strays = new Behaviours::Owned;
  const SpinLock lock{in_use};
  strays->push_back(std::move(behaviour));
}

}  // namespace

COTWEEN_BEGIN_STACK_LINKS

InLoop::InLoop(Loop* loop) : loop_(loop), older_(newest_entry), active_on_entry_(active_scheduler()) {
  if (!loop_) return;
  loop_->enter();
  newest_entry = this;
}

Admission::Admission(Loop* loop, SceneObject* object, Fate fate)
    : inside_(loop), loop_(loop), object_(object), fate_(fate), older_(std::exchange(open_admission, this)) {}

COTWEEN_END_STACK_LINKS

InLoop::~InLoop() {
  if (!loop_) return;
  newest_entry = older_;
  loop_->leave();
}

Scheduler* InLoop::current_scheduler() {
  Scheduler* const active = active_scheduler();
  if (active && (!newest_entry || active != newest_entry->active_on_entry_)) return active;
  Loop* const loop = newest_entry ? newest_entry->loop_ : only_loop();
  return loop ? &loop->scheduler : nullptr;
}

Loop* InLoop::current_loop() {
  const Scheduler* const scheduler = current_scheduler();
  if (newest_entry && scheduler == &newest_entry->loop_->scheduler) return newest_entry->loop_;
  if (!scheduler) return nullptr;
  if (Loop* const owner = loop_that_owns(*scheduler)) return owner;
  return newest_entry ? newest_entry->loop_ : only_loop();
}

Admission::~Admission() { open_admission = older_; }

Membership Admission::claim() {
  const Admission* const admission = std::exchange(open_admission, nullptr);
  if (!admission) return {};
  return {.loop = admission->loop_, .object = admission->object_, .whole = {}};
}

void Admission::adopt(std::unique_ptr<unity::MonoBehaviour> behaviour, const WholeBehaviour& whole) {
  unity::MonoBehaviour& added = *behaviour;
  if (!loop_) {
    keep_for_good(std::move(behaviour));
    return;
  }
  // If its constructor made another behaviour first, that one claimed the admission, and this one has no loop.
  const bool belongs = membership_of(added).loop == loop_;
  membership_of(added).whole = whole;
  loop_->behaviours.adopt(std::move(behaviour));
  if (fate_ == Fate::discard) {
    loop_->behaviours.doom(added);
    if (SceneObject* const own = membership_of(added).object) loop_->hierarchy.doom(*own);
  } else if (belongs) {
    loop_->behaviours.wake(added);
  }
}

Loop& loop_of(const unity::PlayerLoop& loop) { return *loop.loop_; }

}  // namespace detail

namespace unity {

PlayerLoop::PlayerLoop() : loop_(new detail::Loop) {}
PlayerLoop::~PlayerLoop() { loop_->close(); }
void PlayerLoop::frame(Seconds dt, std::source_location where) { loop_->frame(dt, where); }
Scheduler& PlayerLoop::scheduler() { return loop_->scheduler; }
const Scheduler& PlayerLoop::scheduler() const { return loop_->scheduler; }
std::size_t PlayerLoop::size() const { return loop_->behaviours.size(); }

}  // namespace unity
}  // namespace cotween
