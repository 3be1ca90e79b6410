#include "task/wait_lists.hpp"

#include <algorithm>
#include <bit>

namespace cotween::detail {

void WaitList::grow(std::uint32_t count) {
  capacity_ = std::bit_ceil(count);
  nodes_.resize(capacity_ + 2 * prefetch_distance);
}

void WaitList::close_holes() {
  if (holes_ == 0) return;
  const std::uint32_t old_size = std::exchange(size_, 0);
  for (std::uint32_t i = 0; i < old_size; ++i) {
    if (nodes_[i]) put(*nodes_[i], size_++);
  }
  holes_ = 0;
}

void WaitList::make_room() {
  if (holes_ > size_ / 2) close_holes();
  reserve(size_ + 1);
}

void WaitList::sort() {
  close_holes();
  std::sort(nodes_.begin(), nodes_.begin() + size_, [](const Node* a, const Node* b) { return a->order < b->order; });
  for (std::uint32_t i = 0; i < size_; ++i) nodes_[i]->position = i;
}

void WaitList::merge(WaitList& other) {
  if (other.any_waits()) {
    close_holes();
    other.sort();
    std::uint32_t ours = size_;
    std::uint32_t theirs = other.size_;
    size_ += theirs;
    reserve(size_);
    while (theirs > 0) {
      const bool ours_is_later = ours > 0 && nodes_[ours - 1]->order > other[theirs - 1]->order;
      Node& last = ours_is_later ? *nodes_[--ours] : *other[--theirs];
      put(last, ours + theirs);
    }
  }
  other.clear();
}

WaitLists::WaitLists() {
  for (std::size_t i = 0; i < lists_.size(); ++i) {
    lists_[i].name = static_cast<Queue>(static_cast<std::size_t>(Queue::first_list) + i);
  }
  for (std::size_t stage = 0; stage < stage_count; ++stage) filling_[stage] = &lists_[stage * per_stage];
}

WaitStage WaitLists::stage_of(const Node& node) {
  return static_cast<WaitStage>(std::min(index_of(node) / per_stage, stage_count - 1));
}

WaitList& WaitLists::swap(WaitStage stage) {
  const auto index = static_cast<std::size_t>(stage);
  WaitList* const first = &lists_[index * per_stage];
  WaitList& full = *std::exchange(filling_[index], filling_[index] == first ? first + 1 : first);
  // Both need the same room, so that a scheduler is warm after one frame and not two.
  filling_[index]->reserve(full.capacity());
  return full;
}

}  // namespace cotween::detail
