#include "timeline/arena.hpp"

#include <utility>

#include "cotween/task/frame_pool.hpp"

namespace cotween::detail::timeline {

Arena::Header* Arena::take(std::size_t grains) {
  if (Header* const spare = free_[grains]) return std::exchange(free_[grains], spare->next_free);
  const std::size_t length = grains * grain / sizeof(Header);
  if (chunks_.empty() || used_ + length > chunks_.back()->size()) {
    chunks_.push_back(std::make_unique<Chunk>());
    used_ = 0;
  }
  return chunks_.back()->data() + std::exchange(used_, used_ + length);
}

void* Arena::allocate(Arena* arena, std::size_t size) {
  if (grains_for(size) > most_grains || !frames_are_pooled()) arena = nullptr;
  Header* const header =
      arena ? arena->take(grains_for(size)) : static_cast<Header*>(::operator new(sizeof(Header) + size));
  if (arena) ++arena->shares_;
  header->arena = arena;
  return header + 1;
}

void Arena::deallocate(void* block, std::size_t size) noexcept {
  Header* const header = static_cast<Header*>(block) - 1;
  Arena* const arena = header->arena;
  if (!arena) {
    ::operator delete(header);
    return;
  }
  header->next_free = std::exchange(arena->free_[grains_for(size)], header);
  arena->drop_share();
}

void Arena::drop_share() noexcept {
  if (--shares_ == 0) delete this;
}

}  // namespace cotween::detail::timeline
