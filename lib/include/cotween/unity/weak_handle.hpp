#pragma once

#include <atomic>
#include <cstddef>

namespace cotween::detail {

/// What a handle points to. Cells are used again but never freed, so a handle may outlive everything.
struct HandleCell {
  std::atomic<std::size_t> generation{0};  ///< Atomic, because a stale handle may read it from any thread.
  void* target = nullptr;                  ///< In a free cell, the next free one.
};

/// A pointer that turns null when its target is destroyed. It is trivially copyable, and not counted, because g++ 12
/// destroys a lambda's captures twice inside a `co_await` expression, and scripts capture handles all the time.
template <class T>
class WeakHandle {
 public:
  constexpr WeakHandle() = default;
  explicit WeakHandle(const HandleCell& cell)
      : cell_(&cell), generation_(cell.generation.load(std::memory_order_relaxed)) {}

  [[nodiscard]] T* get() const {
    const bool alive = cell_ != nullptr && cell_->generation.load(std::memory_order_relaxed) == generation_;
    return alive ? static_cast<T*>(cell_->target) : nullptr;
  }

 private:
  const HandleCell* cell_ = nullptr;
  std::size_t generation_ = 0;
};

}  // namespace cotween::detail
