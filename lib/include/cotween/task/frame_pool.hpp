#pragma once

#include <cstddef>

namespace cotween::detail {

/// Memory from this thread's pool. Any thread may free it.
[[nodiscard]] void* allocate_frame(std::size_t size);
void free_frame(void* frame, std::size_t size) noexcept;

/// False under AddressSanitizer, where reuse would hide a user's dangling references.
[[nodiscard]] bool frames_are_pooled();

/// A base whose objects, or coroutine frames, live in the pool.
struct Pooled {
  static void* operator new(std::size_t size) { return allocate_frame(size); }
  static void operator delete(void* frame, std::size_t size) noexcept { free_frame(frame, size); }
};

}  // namespace cotween::detail
