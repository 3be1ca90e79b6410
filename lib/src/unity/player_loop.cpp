#include "cotween/unity/player_loop.hpp"

#include <utility>

#include "core/stack_links.hpp"
#include "unity/loop.hpp"

namespace cotween {
namespace detail {
namespace {

thread_local InLoop* newest_entry = nullptr;
thread_local Loop* admitting_loop = nullptr;

}  // namespace

COTWEEN_BEGIN_STACK_LINKS

InLoop::InLoop(Loop* loop) : loop_(loop), older_(newest_entry), active_on_entry_(active_scheduler()) {
  if (!loop_) return;
  loop_->enter();
  newest_entry = this;
}

COTWEEN_END_STACK_LINKS

InLoop::~InLoop() {
  if (!loop_) return;
  newest_entry = older_;
  loop_->leave();
}

Scheduler* InLoop::newest_scheduler() {
  Scheduler* const active = active_scheduler();
  if (!newest_entry || (active && active != newest_entry->active_on_entry_)) return active;
  return &newest_entry->loop_->scheduler;
}

Admission::Admission(Loop& loop) : inside_(&loop), loop_(loop), older_(std::exchange(admitting_loop, &loop)) {}
Admission::~Admission() { admitting_loop = older_; }
Loop* Admission::claim() { return std::exchange(admitting_loop, nullptr); }
void Admission::complete(std::unique_ptr<unity::MonoBehaviour> behaviour) { loop_.adopt(std::move(behaviour)); }

}  // namespace detail

namespace unity {

PlayerLoop::PlayerLoop() : loop_(new detail::Loop) {}
PlayerLoop::~PlayerLoop() { loop_->close(); }
void PlayerLoop::frame(Seconds dt, std::source_location where) { loop_->frame(dt, where); }
Scheduler& PlayerLoop::scheduler() { return loop_->scheduler; }
const Scheduler& PlayerLoop::scheduler() const { return loop_->scheduler; }
std::size_t PlayerLoop::size() const { return loop_->size(); }

}  // namespace unity
}  // namespace cotween
