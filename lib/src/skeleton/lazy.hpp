#pragma once

#include <atomic>
#include <concepts>
#include <memory>

namespace cotween::detail {

/// A constant that is made on first use, by any thread. Threads that race may each make one, and all get the first.
template <class T>
class Lazy {
 public:
  Lazy() = default;
  Lazy(const Lazy&) = delete;
  Lazy& operator=(const Lazy&) = delete;
  ~Lazy() { delete value_.load(); }

  const T& get(const std::invocable auto& make) const {
    const T* value = value_.load(std::memory_order_acquire);
    if (value) return *value;
    auto made = std::make_unique<const T>(make());
    return value_.compare_exchange_strong(value, made.get()) ? *made.release() : *value;
  }

 private:
  mutable std::atomic<const T*> value_ = nullptr;
};

}  // namespace cotween::detail
