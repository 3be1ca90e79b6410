#pragma once

#include <cstdint>

#include "task/clocks.hpp"
#include "task/node.hpp"
#include "task/timers.hpp"
#include "task/wait_lists.hpp"

namespace cotween::detail {

/// How often in one tick a chain of deadlines, or of events, may lead to another.
inline constexpr std::uint32_t catch_up_limit = 1000;

/// When each waiting node resumes, and how far the frame has got. It runs none of the user's code.
class Agenda {
 public:
  WaitLists lists;
  Timers timers;

  explicit Agenda(const Clocks& clocks) : timers(clocks), clocks_(&clocks) {}

  /// The instant from which new waits count: the end of the frame, unless a deadline inside it is being served.
  [[nodiscard]] const Moment& moment() const { return moment_; }
  /// The deadline that is being served. It has no node at other times.
  [[nodiscard]] const Timer& fired() const { return fired_; }
  /// The latest number that was given out for breaking ties.
  [[nodiscard]] std::uint64_t order() const { return order_; }
  void stamp(Node& node) { node.order = ++order_; }
  void skip_an_order() { ++order_; }

  void wait_for_next_frame(Node& node, WaitKind kind = WaitKind::frame) {
    COTWEEN_ASSERT(node.queue == Queue::none);
    node.flags.later_frame = true;
    node.flags.plain = node.frame != nullptr && !node.flags.paced && kind == WaitKind::frame;
    stamp(node);
    lists.filling(WaitStage::update).add(node);
    node.waits_for = kind;  // Beside the flags, g++ would make one write of both, which stalls the processor.
  }
  void wait_for_phase(Node& node, Phase phase);

  /// Call before a wait of `length` seconds of the clock begins. If it would end in this tick, past the limit, the
  /// moment moves to the end of the frame. Gives the seconds that this dropped.
  [[nodiscard]] double limit_catching_up(TimeBase base, double length) {
    return catch_ups_ < catch_up_limit ? 0 : drop_leftover(base, length);
  }
  /// The deadline being served is one of a finite series, so it does not count towards the limit.
  void forgive_catch_up() {
    if (catch_ups_ > 0) --catch_ups_;
  }
  /// Sets the node's timer, in seconds of the clock.
  void arm(Node& node, TimeBase base, double due, double length);
  /// Takes the node out of whichever queue holds it.
  COTWEEN_HOT void dequeue(Node& node) {
    if (WaitLists::holds(node)) {
      lists.remove(node);
    } else if (Timers::holds(node)) {
      timers.remove(node);
    }
    node.queue = Queue::none;
  }

  /// Resumes the node as soon as the running task suspends, or outside a phase as `wake_next_update` does.
  void wake_soon(Node& node);
  /// The same for an event, which tasks could pass back and forth for ever.
  void relay_to(Node& node);
  void wake_next_update(Node& node);
  /// For a node of a paused job, whose turn in `stage` has come.
  static void park(Node& node, WaitStage stage) {
    node.position = static_cast<std::uint32_t>(stage);
    node.queue = Queue::parked;
  }
  /// Puts a node whose turn came during a pause back in line. Inside a phase, one that had been woken goes on from this
  /// moment, once `finish_unparking` has followed the last of these calls.
  void unpark(Node& node);
  void finish_unparking();

  // For the steps of a frame.

  [[nodiscard]] bool in_phase() const { return in_phase_; }
  void set_in_phase(bool in_phase) { in_phase_ = in_phase; }
  /// Leaves those that were to resume soon for the start of the next update phase.
  void put_off_soon();
  /// Takes the next deadline that this frame has met, and moves the moment to it. Null after the last.
  Node* fire_next();
  void move_to_end_of_frame();
  /// Calls `resume` on each node that is to resume soon, those that it adds included.
  template <std::invocable<Node&> Resume>
  void drain_soon(Resume resume) {
    WaitList& soon = lists.soon();
    for (std::size_t i = 0; i < soon.size(); ++i) {
      if (Node* const node = soon[i]) {
        relays_ = node->relays;
        resume(*node);
      }
    }
    soon.clear();
    relays_ = 0;
  }
  /// Adds the node to those, and leaves what it waits for as it is.
  void add_to_soon(Node& node);

 private:
  double drop_leftover(TimeBase base, double length);

  const Clocks* clocks_;
  Moment moment_;
  Timer fired_;
  std::uint64_t order_ = 0;
  std::uint32_t catch_ups_ = 0;  ///< How many deadlines in this tick led to this moment.
  std::uint32_t relays_ = 0;     ///< How many events in a row led to the running task.
  bool in_phase_ = false;
};

}  // namespace cotween::detail
