#include "task/core.hpp"

#include "task/inbox.hpp"

namespace cotween::detail {

CoreRef::CoreRef(Core& core) noexcept : core_(&core) { ++core.references_; }

CoreRef::~CoreRef() {
  if (--core_->references_ == 0 && core_->depth_ == 0) core_->destroy();
}

Core::Core(Scheduler& owner) : mailbox(Inbox::open()), scheduler(&owner) {}

void Core::close() {
  jobs.close();
  Inbox::of(mailbox).close();
  reporter.set_observer(nullptr);
  scheduler = nullptr;
}

void Core::destroy() {
  COTWEEN_ASSERT(jobs.live() == 0);
  // The pool may be keeping another scheduler warm, so a small one leaves it alone.
  if (nodes.size() > 1024) trim_frame_pool();
  delete this;
}

Core& core_of(const Scheduler& scheduler) { return *scheduler.core_; }

Scheduler* active_scheduler() { return Core::active() ? Core::active()->scheduler : nullptr; }

}  // namespace cotween::detail
