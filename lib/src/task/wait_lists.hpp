#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "task/hints.hpp"
#include "task/node.hpp"

namespace cotween::detail {

/// Nodes in the order that they began to wait. One that leaves early leaves a null behind.
class WaitList {
 public:
  Queue name = Queue::none;

  [[nodiscard]] std::uint32_t size() const { return size_; }
  [[nodiscard]] std::uint32_t capacity() const { return capacity_; }
  [[nodiscard]] bool any_waits() const { return size_ > holes_; }
  Node* operator[](std::size_t position) const { return nodes_[position]; }
  /// The nodes, then a null, then enough pointers to look ahead, each null or to some node. Valid until the list grows.
  Node* const* terminated() {
    nodes_[size_] = nullptr;
    return nodes_.data();
  }

  /// Adds up to `count` nodes with no checks, while nothing else adds any.
  class Writer {
   public:
    Writer(WaitList& list, std::uint32_t count) : list_(&list), size_(list.size_), name_(list.name) {
      list.reserve(size_ + count);
      nodes_ = list.nodes_.data();
    }
    void add(Node& node) {
      nodes_[size_] = &node;
      node.position = size_;
      node.queue = name_;
      list_->size_ = ++size_;
    }

   private:
    WaitList* list_;
    Node** nodes_ = nullptr;
    std::uint32_t size_;
    Queue name_;
  };

  /// May move the others, so it is not for a list that is being run.
  void add(Node& node) {
    if (size_ == capacity_) make_room();
    put(node, size_++);
  }
  void append(Node& node) {
    reserve(size_ + 1);
    put(node, size_++);
  }
  void remove(Node& node) {
    COTWEEN_ASSERT(node.position < size_ && nodes_[node.position] == &node);
    nodes_[node.position] = nullptr;
    node.queue = Queue::none;
    ++holes_;
  }
  void clear() { size_ = holes_ = 0; }
  void reserve(std::uint32_t count) {
    if (count > capacity_) grow(count);
  }

  /// Puts the nodes in the order that they began to wait, with no holes.
  void sort();
  /// Takes in all of `other`, each at the place that its `order` gives it.
  void merge(WaitList& other);

 private:
  void put(Node& node, std::uint32_t position) {
    nodes_[position] = &node;
    node.position = position;
    node.queue = name;
  }
  COTWEEN_COLD void make_room();
  COTWEEN_COLD void grow(std::uint32_t count);
  void close_holes();

  std::vector<Node*> nodes_;
  std::uint32_t size_ = 0;
  std::uint32_t capacity_ = 0;
  std::uint32_t holes_ = 0;
};

/// A point in the frame at which a list of nodes resumes. The first four are the phases.
enum class WaitStage : std::uint8_t { fixed, update, late, end_of_frame, woken };

/// The lists of every stage. Each stage fills one list while it runs another.
class WaitLists {
 public:
  WaitLists();

  [[nodiscard]] static bool holds(const Node& node) { return node.queue >= Queue::first_list; }
  /// Where `node`, which is in a list, would resume. `soon` counts as `woken`.
  [[nodiscard]] static WaitStage stage_of(const Node& node);

  WaitList& filling(WaitStage stage) { return *filling_[static_cast<std::size_t>(stage)]; }
  /// Nodes that join the next run of `stage` out of turn, and are sorted into it.
  WaitList& returning(WaitStage stage) { return lists_[static_cast<std::size_t>(stage) * per_stage + 2]; }
  /// Nodes on their way from a pause to `soon`, to be sorted first.
  WaitList& released() { return lists_[stage_count * per_stage]; }
  /// Nodes that a skip is about to resume. Nested skips each use the part after where they began.
  WaitList& skipped() { return lists_[stage_count * per_stage + 1]; }
  /// Nodes that resume as soon as the running task suspends.
  WaitList& soon() { return lists_.back(); }

  /// Gives the list that was filling, and fills the other from now on. Clear it once it has run.
  WaitList& swap(WaitStage stage);
  void remove(Node& node) { lists_[index_of(node)].remove(node); }

 private:
  static constexpr std::size_t stage_count = 5;
  static constexpr std::size_t per_stage = 3;

  static std::size_t index_of(const Node& node) {
    return static_cast<std::size_t>(node.queue) - static_cast<std::size_t>(Queue::first_list);
  }

  std::array<WaitList, stage_count * per_stage + 3> lists_;
  std::array<WaitList*, stage_count> filling_{};
};

}  // namespace cotween::detail
