#pragma once

#include <cstddef>
#include <new>

namespace cotween::detail {

/// Enough for a local that is a 128-bit vector. Compilers do not tell a coroutine's allocator what its frame needs.
inline constexpr std::size_t frame_alignment = 16;

/// Memory from this thread's pool, aligned to `frame_alignment`. Any thread may free it.
[[nodiscard]] void* allocate_frame(std::size_t size);
void free_frame(void* frame, std::size_t size) noexcept;

/// Gives most of the memory that this thread's pool has spare back to the heap.
void trim_frame_pool() noexcept;

/// False under AddressSanitizer, where reuse would hide a user's dangling references.
[[nodiscard]] bool frames_are_pooled();

/// A base whose objects, or coroutine frames, live in the pool.
struct Pooled {
  static void* operator new(std::size_t size) { return allocate_frame(size); }
  static void operator delete(void* frame, std::size_t size) noexcept { free_frame(frame, size); }

  // An object that needs more alignment stays out of the pool.
  static void* operator new(std::size_t size, std::align_val_t alignment) { return ::operator new(size, alignment); }
  static void operator delete(void* object, std::size_t, std::align_val_t alignment) noexcept {
    ::operator delete(object, alignment);
  }
};

}  // namespace cotween::detail
