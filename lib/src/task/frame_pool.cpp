#include "cotween/task/frame_pool.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <new>
#include <utility>

#include "task/hints.hpp"

// The weak symbol finds AddressSanitizer in the user's program even when this library was built without it.
#if defined(__ELF__) && defined(__GNUC__)
// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" [[gnu::weak]] int __asan_address_is_poisoned(const volatile void* address);
#endif

// WASI has one thread, and its C++ library lacks the function that registers the destructor of a `thread_local`.
#if defined(__wasi__) && !defined(_REENTRANT)
extern "C" int __cxa_atexit(void (*destroy)(void*), void* object, void* module);
extern "C" [[gnu::weak]] int __cxa_thread_atexit(void (*destroy)(void*), void* object, void* module) {
  return __cxa_atexit(destroy, object, module);
}
#endif

namespace cotween::detail {
namespace {

// Emscripten and most 32-bit systems align to 8 bytes, whatever the compiler assumes.
constexpr bool heap_is_aligned = alignof(std::max_align_t) >= frame_alignment && sizeof(void*) == 8;

void* new_block(std::size_t size) {
  return heap_is_aligned ? ::operator new(size) : ::operator new(size, std::align_val_t{frame_alignment});
}

void delete_block(void* block) noexcept {
  heap_is_aligned ? ::operator delete(block) : ::operator delete(block, std::align_val_t{frame_alignment});
}

/// Each block is an allocation of its own, so any thread can free it, whether or not the one that made it still lives.
struct FreeBlock {
  FreeBlock* next;
};

struct SizeClass {
  FreeBlock* first = nullptr;
  /// How many more it may keep: no more than this thread has made, so one that only frees does not hoard.
  std::size_t room = 0;
};

// Classes hold 8, 24, 40... bytes, which with malloc's header of 8 waste nothing. Those past 1 KB double in size.
constexpr std::size_t fine_classes = 64;
constexpr std::size_t class_count = fine_classes + 16;

constexpr std::size_t bytes_of_class(std::size_t index) {
  return index < fine_classes ? index * 16 + 8 : std::size_t{2048} << (index - fine_classes);
}

constexpr std::size_t class_of(std::size_t size) {
  if (size <= bytes_of_class(fine_classes - 1)) return (size + 7) / 16;
  return std::min(fine_classes + static_cast<std::size_t>(std::bit_width((size - 1) / 2048)), class_count);
}

struct FrameCache {
  std::array<SizeClass, class_count + 1> classes{};  ///< The last, for blocks too large to pool, stays empty.
  bool closed = false;
};

// It has no destructor, so a scheduler that outlives its thread's other variables can still free its frames.
constinit thread_local FrameCache frame_cache;

struct FrameCacheCloser {
  ~FrameCacheCloser() {
    for (SizeClass& sizes : frame_cache.classes) {
      while (sizes.first) delete_block(std::exchange(sizes.first, sizes.first->next));
      sizes.room = 0;
    }
    frame_cache.closed = true;
  }
};

COTWEEN_COLD void* allocate_new_block(std::size_t size, std::size_t index) {
  if (index == class_count || !frames_are_pooled()) return new_block(size);
  if (!frame_cache.closed) {
    thread_local const FrameCacheCloser closer;
    ++frame_cache.classes[index].room;
  }
  return new_block(bytes_of_class(index));
}

}  // namespace

bool frames_are_pooled() {
#ifdef __SANITIZE_ADDRESS__
  return false;
#elif defined(__ELF__) && defined(__GNUC__)
  return &__asan_address_is_poisoned == nullptr;
#elif defined(__has_feature)
  return !__has_feature(address_sanitizer);
#else
  return true;
#endif
}

void trim_frame_pool() noexcept {
  constexpr std::size_t bytes_to_keep = 16384;  // Of each class.
  for (std::size_t index = 0; index < class_count; ++index) {
    FreeBlock** rest = &frame_cache.classes[index].first;
    for (std::size_t kept = 0; *rest && kept < bytes_to_keep; kept += bytes_of_class(index)) rest = &(*rest)->next;
    while (*rest) delete_block(std::exchange(*rest, (*rest)->next));
  }
}

void* allocate_frame(std::size_t size) {
  const std::size_t index = class_of(size);
  SizeClass& sizes = frame_cache.classes[index];
  if (!sizes.first) return allocate_new_block(size, index);
  ++sizes.room;
  return std::exchange(sizes.first, sizes.first->next);
}

void free_frame(void* frame, std::size_t size) noexcept {
  SizeClass& sizes = frame_cache.classes[class_of(size)];
  if (sizes.room == 0) {
    delete_block(frame);
    return;
  }
  --sizes.room;
  sizes.first = new (frame) FreeBlock{sizes.first};
}

}  // namespace cotween::detail
