#pragma once

// Replaces the program's operator new with one that counts. Include it in one file of a suite.

#include <cstddef>
#include <cstdlib>
#include <new>

namespace cotween::test {

inline std::size_t allocation_count = 0;

inline void* counted(std::size_t size, std::size_t alignment) {
  ++allocation_count;
  const std::size_t rounded = (size + alignment - (size == 0 ? 0 : 1)) / alignment * alignment;
#ifdef _WIN32
  if (void* memory = _aligned_malloc(rounded, alignment)) return memory;
#else
  if (void* memory = std::aligned_alloc(alignment, rounded)) return memory;
#endif
  throw std::bad_alloc();
}

inline void release(void* memory) {
#ifdef _WIN32
  _aligned_free(memory);
#else
  std::free(memory);
#endif
}

}  // namespace cotween::test

// NOLINTBEGIN(misc-definitions-in-headers): a replacement must not be inline
void* operator new(std::size_t size) { return cotween::test::counted(size, alignof(std::max_align_t)); }
void* operator new(std::size_t size, std::align_val_t align) {
  return cotween::test::counted(size, static_cast<std::size_t>(align));
}
void* operator new(std::size_t size, const std::nothrow_t&) noexcept { return operator new(size); }
void operator delete(void* memory) noexcept { cotween::test::release(memory); }
void operator delete(void* memory, std::size_t) noexcept { cotween::test::release(memory); }
void operator delete(void* memory, std::align_val_t) noexcept { cotween::test::release(memory); }
void operator delete(void* memory, std::size_t, std::align_val_t) noexcept { cotween::test::release(memory); }
// NOLINTEND(misc-definitions-in-headers)
