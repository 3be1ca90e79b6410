#pragma once

// Replaces the program's operator new with one that counts. Include it in one file of a suite.

#include <cstddef>
#include <cstdlib>
#include <new>

namespace cotween::test {

inline std::size_t allocation_count = 0;

inline void* counted(std::size_t size, std::size_t alignment) {
  ++allocation_count;
  if (void* memory = std::aligned_alloc(alignment, (size + alignment - (size == 0 ? 0 : 1)) / alignment * alignment))
    return memory;
  throw std::bad_alloc();
}

}  // namespace cotween::test

// NOLINTBEGIN(misc-definitions-in-headers): a replacement must not be inline
void* operator new(std::size_t size) { return cotween::test::counted(size, alignof(std::max_align_t)); }
void* operator new(std::size_t size, std::align_val_t align) {
  return cotween::test::counted(size, static_cast<std::size_t>(align));
}
void* operator new(std::size_t size, const std::nothrow_t&) noexcept { return operator new(size); }
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }
void operator delete(void* memory, std::align_val_t) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t, std::align_val_t) noexcept { std::free(memory); }
// NOLINTEND(misc-definitions-in-headers)
