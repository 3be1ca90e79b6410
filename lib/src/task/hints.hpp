#pragma once

#include <cstddef>
#include <cstdint>

// Hints to the compiler and the processor. None changes a result.

/// The first keeps a rare path out of its callers, and the second puts a common one inside them.
#ifdef __GNUC__
#define COTWEEN_COLD [[gnu::noinline]]
#define COTWEEN_HOT [[gnu::always_inline]] inline
#else
#define COTWEEN_COLD
#define COTWEEN_HOT inline
#endif

namespace cotween::detail {

/// How many items ahead a loop asks for memory: enough to cover a miss to the last-level cache.
inline constexpr std::size_t prefetch_distance = 12;

/// Any address is safe, null too.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
  __builtin_prefetch(address, 1);
  __asm__ volatile("");  // Without this, g++ drops any call to a function that only prefetches.
#endif
}

/// A coroutine's resume address lies just before its promise, and its first locals just after.
template <std::size_t Lines = 2>
void prefetch_frame(const void* promise) {
  const std::uintptr_t address = reinterpret_cast<std::uintptr_t>(promise) - 16;
  // NOLINTNEXTLINE(performance-no-int-to-ptr): pointer arithmetic would be undefined on null
  for (std::size_t line = 0; line < Lines; ++line) prefetch(reinterpret_cast<const void*>(address + 64 * line));
}

}  // namespace cotween::detail
