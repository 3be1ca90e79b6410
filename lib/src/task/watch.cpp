#include "task/watch.hpp"

#include <atomic>

namespace cotween {
namespace {

/// Schedulers on several threads may share one observer, and so its ring. The lock is held for a few instructions.
class WatchLock {
 public:
  WatchLock() {
    while (locked.test_and_set(std::memory_order_acquire)) {
    }
  }
  WatchLock(const WatchLock&) = delete;
  WatchLock& operator=(const WatchLock&) = delete;
  ~WatchLock() { locked.clear(std::memory_order_release); }

  static inline std::atomic_flag locked;
};

}  // namespace

void detail::Watch::set(Observer* observer) {
  if (observer == observer_) return;
  const WatchLock lock;
  leave();
  observer_ = observer;
  if (observer) join_before(observer->watches_);
}

Observer::~Observer() {
  const WatchLock lock;
  while (!watches_.alone()) {
    auto& watch = static_cast<detail::Watch&>(watches_.next());
    watch.observer_ = nullptr;
    watch.leave();
  }
}

}  // namespace cotween
