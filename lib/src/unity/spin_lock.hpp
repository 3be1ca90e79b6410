#pragma once

#include <atomic>

namespace cotween::detail {

/// Guards the little that loops on several threads share. It is held briefly, and never around users' code.
class SpinLock {
 public:
  explicit SpinLock(std::atomic_flag& flag) : flag_(&flag) {
    while (flag_->test_and_set(std::memory_order_acquire)) {
    }
  }
  SpinLock(const SpinLock&) = delete;
  SpinLock& operator=(const SpinLock&) = delete;
  ~SpinLock() { flag_->clear(std::memory_order_release); }

 private:
  std::atomic_flag* flag_;
};

}  // namespace cotween::detail
