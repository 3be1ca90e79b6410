#include "unity/loop_registry.hpp"

#include <cstdint>
#include <unordered_map>

#include "unity/loop.hpp"
#include "unity/spin_lock.hpp"

namespace cotween::detail {
namespace {

struct Registration {
  Loop* loop;
  std::uint64_t thread;
};

constinit std::atomic_flag registry_in_use;

// The rest needs that lock.

/// Never destroyed, so that a loop may be a global.
std::unordered_map<const Scheduler*, Registration>& registry() {
  static auto* const loops = new std::unordered_map<const Scheduler*, Registration>;
  return *loops;
}

/// Unlike a thread's own id, it is never used again.
std::uint64_t this_thread_number() {
  static std::uint64_t threads = 0;
  thread_local std::uint64_t number = 0;
  if (number == 0) number = ++threads;
  return number;
}

}  // namespace

void register_loop(Loop& loop) {
  const SpinLock lock{registry_in_use};
  registry().insert_or_assign(&loop.scheduler, Registration{&loop, this_thread_number()});
}

void unregister_loop(Loop& loop) {
  const SpinLock lock{registry_in_use};
  registry().erase(&loop.scheduler);
}

Loop* only_loop() {
  const SpinLock lock{registry_in_use};
  Loop* found = nullptr;
  for (const auto& [scheduler, registration] : registry()) {
    if (registration.thread != this_thread_number()) continue;
    if (found) return nullptr;
    found = registration.loop;
  }
  return found;
}

Loop* loop_that_owns(const Scheduler& scheduler) {
  const SpinLock lock{registry_in_use};
  const auto found = registry().find(&scheduler);
  return found == registry().end() ? nullptr : found->second.loop;
}

}  // namespace cotween::detail
