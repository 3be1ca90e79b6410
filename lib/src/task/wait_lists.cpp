#include "task/wait_lists.hpp"

#include <algorithm>

namespace cotween::detail {

void WaitList::close_holes() {
  if (holes_ == 0) return;
  std::erase(nodes, nullptr);
  for (std::size_t i = 0; i < nodes.size(); ++i) nodes[i]->position = static_cast<std::uint32_t>(i);
  holes_ = 0;
}

void WaitList::make_room() {
  if (holes_ > nodes.size() / 4) close_holes();
}

void WaitList::merge(WaitList& other) {
  if (other.any_waits()) {
    close_holes();
    std::erase(other.nodes, nullptr);
    std::sort(other.nodes.begin(), other.nodes.end(), [](const Node* a, const Node* b) { return a->order < b->order; });
    std::size_t ours = nodes.size();
    std::size_t theirs = other.nodes.size();
    nodes.resize(ours + theirs);
    while (theirs > 0) {
      const bool ours_is_later = ours > 0 && nodes[ours - 1]->order > other.nodes[theirs - 1]->order;
      Node* const last = ours_is_later ? nodes[--ours] : other.nodes[--theirs];
      nodes[ours + theirs] = last;
      last->queue = name;
      last->position = static_cast<std::uint32_t>(ours + theirs);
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

Stage WaitLists::stage_of(const Node& node) {
  return static_cast<Stage>(std::min(index_of(node) / per_stage, stage_count - 1));
}

WaitList& WaitLists::swap(Stage stage) {
  const auto index = static_cast<std::size_t>(stage);
  WaitList* const first = &lists_[index * per_stage];
  WaitList& full = *std::exchange(filling_[index], filling_[index] == first ? first + 1 : first);
  // Both need the same room, so that a scheduler is warm after one frame and not two.
  filling_[index]->nodes.reserve(full.nodes.capacity());
  return full;
}

}  // namespace cotween::detail
