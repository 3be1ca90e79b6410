#pragma once

#include <array>
#include <cstdint>
#include <exception>
#include <memory>
#include <optional>
#include <source_location>
#include <string>
#include <vector>

#include "core/assert.hpp"
#include "cotween/task/group.hpp"
#include "cotween/task/timing.hpp"
#include "cotween/task/waits.hpp"
#include "task/hints.hpp"

namespace cotween::detail {

/// 0 names no node.
using NodeId = std::uint32_t;

/// The container that holds a waiting node. The wait lists are numbered from `first_list` on.
enum class Queue : std::uint8_t {
  none,
  parked,  ///< Its turn came while it was paused. `position` is the stage that it goes back to.
  held,    ///< Its timer is frozen, in its `Extras`.
  game_timers,
  real_timers,
  due_batch,
  due_late,
  first_list,
};

struct BranchPlace {
  NodeId root;
  std::uint32_t index;
};

/// One line of execution: a started job, or a branch of a combinator in one. It fills one cache line.
struct alignas(64) Node {
  Frame* frame = nullptr;   ///< The innermost task. Null for a wait that was started on its own.
  std::uint64_t order = 0;  ///< When its wait began, for breaking ties.
  union {
    std::source_location where{};  ///< Of a job: the call that started it.
    BranchPlace place;             ///< Of a branch.
  };
  union {
    Listener* listener = nullptr;       ///< While it waits for a job or an event.
    Group* group;                       ///< While it waits for an `all` or a `race`.
    double polling_since;               ///< While it waits for a condition: the real time at which that began.
    std::source_location delay_where;   ///< While it waits for a delay: the call that made it.
    std::source_location driven_where;  ///< While the driver has it: the call that made what it waits for.
    void* driver_state;                 ///< In place of that, while it is `delayed`.
  };
  NodeId id = 0;
  std::uint32_t generation = 1;
  NodeId previous = 0;  ///< In the ring of its owner's jobs, or of its group's branches.
  NodeId next = 0;
  std::uint32_t parent = 0;    ///< A job's owner, or a branch's parent node.
  std::uint32_t position = 0;  ///< In `queue`.
  union {
    std::uint32_t relays = 0;     ///< While it is to resume soon: how many events in a row led to that.
    std::uint32_t driver_ticket;  ///< While the driver has it.
  };
  Queue queue = Queue::none;
  WaitKind waits_for = WaitKind::nothing;

  struct Flags {
    bool busy : 1;    ///< Its code is on the call stack, so its frames must stay.
    bool doomed : 1;  ///< It has ended, and is destroyed once it is not busy and has no branches.
    bool paced : 1;   ///< Its job may be paused, or run at another speed than 1.
    bool throws : 1;  ///< It resumes with the exception in its `Extras`.
    bool later_frame : 1;
    bool plain : 1;  ///< A task that waits for the next frame, and is not paced.
    bool is_branch : 1;
    bool live : 1;       ///< A job that has started and not ended.
    bool starting : 1;   ///< Inside the call that starts it.
    bool launching : 1;  ///< Its group has branches yet to begin.
    bool has_extras : 1;
    bool drops_leftover : 1;  ///< Its delay ends among the frame waits.
    bool paused : 1;          ///< A job, by its handle.
    bool has_speed : 1;       ///< A job, by its handle. `Paces` has the number.
    bool delayed : 1;         ///< The driver's own: it has `driver_state`, and no ticket.
    bool unwritten : 1;       ///< The driver's own: its value is yet to be written for this frame.
  };
  Flags flags{};

  Node() {}  // NOLINT(modernize-use-equals-default): the unions would delete a defaulted one

  [[nodiscard]] bool has_group() const { return waits_for == WaitKind::all || waits_for == WaitKind::race; }
  [[nodiscard]] bool is_driven() const { return waits_for == WaitKind::tween; }
  [[nodiscard]] bool has_motion() const { return is_driven() && !flags.delayed; }
  [[nodiscard]] bool listens() const { return waits_for == WaitKind::job || waits_for == WaitKind::event; }
  [[nodiscard]] NodeId first_branch() const { return has_group() ? group->first_branch : 0; }
};

static_assert(sizeof(Node) == 64 || sizeof(std::source_location) > sizeof(void*));

/// A timer that stands still, in seconds of its job's own time.
struct HeldTimer {
  double left = 0;
  double length = 0;
  TimeBase base = TimeBase::game;
};

/// Says which skip is running a job.
struct SkipMark {
  std::uint32_t depth = 0;         ///< Of that skip, among those that are nested. 0 for none.
  std::uint32_t joined_frame = 0;  ///< How many of its frames had begun when it took the job in.
  std::uint64_t seen = 0;          ///< The last time that it listed the job.
};

/// What few nodes need.
struct Extras {
  std::string name;
  Link waiters;
  std::exception_ptr exception;
  HeldTimer held;
  Outcome outcome = Outcome::completed;  ///< What its task resumes with.
  bool stops_next_update = false;        ///< A job, which is paused until then.
  bool skips_with_waiters = false;       ///< A job: see `skip_with_waiters`.
  std::optional<Round> taking;           ///< A branch that takes an item when it resumes: see `Groups::makes_way`.
  SkipMark skip;                         ///< Of a job.
};

/// Stores nodes at fixed addresses, and links them by id.
class NodeTable {
 public:
  /// The node whose task or setter a fast loop is calling. It is busy, but the loop does not set its flags, to save
  /// two stores and often a cache miss.
  Node* in_fast_call = nullptr;

  [[nodiscard]] bool is_busy(const Node& node) const { return node.flags.busy || &node == in_fast_call; }
  /// One more than the highest id so far.
  [[nodiscard]] NodeId size() const { return size_; }

  Node& operator[](NodeId id) const { return (*pages_[id / page_size])[id % page_size]; }
  /// Null if the node has been released since it had this generation.
  [[nodiscard]] Node* find(NodeId id, std::uint32_t generation) const {
    return id < size_ && (*this)[id].generation == generation ? &(*this)[id] : nullptr;
  }

  Node& acquire() {
    if (free_ == 0) grow();
    Node& node = (*this)[free_];
    free_ = node.next;
    return node;
  }
  void release(Node& node) {
    COTWEEN_ASSERT(node.queue == Queue::none && !node.frame && !node.flags.live && !node.is_driven());
    COTWEEN_ASSERT(&node != in_fast_call && peek_extras(node).waiters.alone());
    if (node.flags.has_extras) [[unlikely]]
      clear_extras(node);
    node.queue = Queue::none;  // So that these three are one store.
    node.waits_for = WaitKind::nothing;
    node.flags = {};
    // A node that has run out of generations is retired, so that no old handle ever names a new job.
    if (++node.generation != 0) node.next = std::exchange(free_, node.id);
  }

  Extras& extras(Node& node);
  /// The defaults, for a node that has none.
  [[nodiscard]] const Extras& peek_extras(const Node& node) const;

  /// Makes `node` the last of the ring that begins at `first`.
  void join(NodeId& first, Node& node) const {
    if (first == 0) {
      first = node.previous = node.next = node.id;
      return;
    }
    node.next = first;
    node.previous = std::exchange((*this)[first].previous, node.id);
    (*this)[node.previous].next = node.id;
  }

  void leave(NodeId& first, const Node& node) const {
    (*this)[node.previous].next = node.next;
    (*this)[node.next].previous = node.previous;
    if (first == node.id) first = node.next == node.id ? 0 : node.next;
  }

  /// 0 after the last of the ring.
  [[nodiscard]] NodeId following(NodeId first, NodeId id) const {
    return (*this)[id].next == first ? 0 : (*this)[id].next;
  }

  [[nodiscard]] Node& root_of(const Node& node) const {
    return (*this)[node.flags.is_branch ? node.place.root : node.id];
  }
  /// Walks `top` and the branches inside it, parents first, with no stack. Null at the end.
  [[nodiscard]] Node* after(const Node& node, const Node& top) const;

 private:
  static constexpr NodeId page_size = 256;

  COTWEEN_COLD void grow();
  COTWEEN_COLD void clear_extras(Node& node);

  std::vector<std::unique_ptr<std::array<Node, page_size>>> pages_;
  std::vector<std::unique_ptr<std::array<Extras, page_size>>> extras_;
  Extras no_extras_;
  NodeId size_ = 0;
  NodeId free_ = 0;
};

}  // namespace cotween::detail
