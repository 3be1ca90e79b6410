#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <vector>

namespace cotween::detail::timeline {

/// Keeps together what a scheduler's players read in each frame. On the heap, the far larger rest of each player would
/// lie in between, and a frame would spend most of its time looking up pages. It lives until it has been closed, and
/// all its blocks are freed.
class Arena {
 public:
  struct Closer {
    void operator()(Arena* arena) const noexcept { arena->drop_share(); }
  };
  using Owner = std::unique_ptr<Arena, Closer>;

  [[nodiscard]] static Owner open() { return Owner{new Arena}; }

  /// A large block, or one for no arena, comes from the heap. Each is aligned for a `double` and a pointer.
  [[nodiscard]] static void* allocate(Arena* arena, std::size_t size);
  static void deallocate(void* block, std::size_t size) noexcept;

 private:
  /// Comes before each block.
  union alignas(8) Header {
    Arena* arena;
    Header* next_free;
  };

  static constexpr std::size_t grain = 64;
  static constexpr std::size_t most_grains = 32;
  struct alignas(grain) Chunk : std::array<Header, 32768 / sizeof(Header)> {};

  Arena() = default;
  static std::size_t grains_for(std::size_t size) { return (sizeof(Header) + size + grain - 1) / grain; }
  Header* take(std::size_t grains);
  void drop_share() noexcept;

  std::vector<std::unique_ptr<Chunk>> chunks_;
  std::array<Header*, most_grains + 1> free_{};  ///< By size.
  std::size_t used_ = 0;                         ///< Of the last chunk, in headers.
  std::size_t shares_ = 1;
};

template <class T>
struct InArena {
  using value_type = T;

  explicit InArena(Arena* its) : arena(its) {}
  template <class Other>
  InArena(const InArena<Other>& other) : arena(other.arena) {}

  // NOLINTBEGIN(bugprone-sizeof-expression): `T` may be a pointer
  T* allocate(std::size_t count) { return static_cast<T*>(Arena::allocate(arena, count * sizeof(T))); }
  void deallocate(T* items, std::size_t count) noexcept {
    Arena::deallocate(static_cast<void*>(items), count * sizeof(T));
  }
  // NOLINTEND(bugprone-sizeof-expression)
  friend bool operator==(const InArena&, const InArena&) = default;

  Arena* arena;
};

template <class T>
using ArenaVector = std::vector<T, InArena<T>>;

}  // namespace cotween::detail::timeline
