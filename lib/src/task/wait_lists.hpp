#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "task/node.hpp"

namespace cotween::detail {

/// Nodes in the order that they began to wait. One that leaves early leaves a null behind.
class WaitList {
 public:
  std::vector<Node*> nodes;
  Queue name = Queue::none;

  /// May move the others, so it is not for a list that is being run.
  void add(Node& node) {
    if (nodes.size() == nodes.capacity()) make_room();
    append(node);
  }
  void append(Node& node) {
    node.queue = name;
    node.position = static_cast<std::uint32_t>(nodes.size());
    nodes.push_back(&node);
  }
  void remove(Node& node) {
    nodes[node.position] = nullptr;
    node.queue = Queue::none;
    ++holes_;
  }
  void clear() {
    nodes.clear();
    holes_ = 0;
  }
  [[nodiscard]] bool any_waits() const { return nodes.size() > holes_; }

  /// Takes in all of `other`, each at the place that its `order` gives it.
  void merge(WaitList& other);

 private:
  void make_room();
  void close_holes();

  std::size_t holes_ = 0;
};

/// A point in the frame at which a list of nodes resumes. The first four are the phases.
enum class Stage : std::uint8_t { fixed, update, late, end_of_frame, woken };

/// The lists of every stage. Each stage fills one list while it runs another.
class WaitLists {
 public:
  WaitLists();

  [[nodiscard]] static bool holds(const Node& node) { return node.queue >= Queue::first_list; }
  /// Where `node`, which is in a list, would resume. `soon` counts as `woken`.
  [[nodiscard]] static Stage stage_of(const Node& node);

  WaitList& filling(Stage stage) { return *filling_[static_cast<std::size_t>(stage)]; }
  /// Nodes that join the next run of `stage` out of turn, and are sorted into it.
  WaitList& returning(Stage stage) { return lists_[static_cast<std::size_t>(stage) * per_stage + 2]; }
  /// Nodes that resume as soon as the running task suspends.
  WaitList& soon() { return lists_.back(); }

  /// Gives the list that was filling, and fills the other from now on. Clear it once it has run.
  WaitList& swap(Stage stage);
  void remove(Node& node) { lists_[index_of(node)].remove(node); }

 private:
  static constexpr std::size_t stage_count = 5;
  static constexpr std::size_t per_stage = 3;

  static std::size_t index_of(const Node& node) {
    return static_cast<std::size_t>(node.queue) - static_cast<std::size_t>(Queue::first_list);
  }

  std::array<WaitList, stage_count * per_stage + 1> lists_;
  std::array<WaitList*, stage_count> filling_{};
};

}  // namespace cotween::detail
