#pragma once

#include <cstdint>
#include <exception>

#include "cotween/task/owner.hpp"
#include "task/node.hpp"
#include "task/wait_lists.hpp"

namespace cotween::detail {

/// The next thing that the run loop does. It ends at a turn with no node.
struct Turn {
  enum class Act : std::uint8_t { begin, resume, serve, launch, conclude };

  Node* node = nullptr;
  Act act = Act::resume;  ///< `begin` begins `Context::awaited`.
};

/// The trampoline: one loop that resumes a job's coroutines and serves their requests, at constant stack depth.
class Runner {
 public:
  Context context;
  double phase_dt = 0;  ///< What frame waits give, before a job's speed.

  explicit Runner(Core& core) : core_(&core) {}

  /// Runs a new job up to its first suspension.
  void begin_job(Node& job, const Launch& launch);
  /// Runs a node whose turn has come, and that is in no queue.
  void wake(Node& node);
  /// The same for the plain nodes from `first` on, cut down to what a task that goes from frame to frame needs. Gives
  /// the position of the last that it resumed. Each stays in the list while it runs, where leaving it does no harm.
  std::size_t resume_plain(WaitList& list, std::size_t first);
  /// Wakes the node with an exception.
  void throw_into(Node& node, std::exception_ptr exception);

  /// The task that is running, or null.
  [[nodiscard]] const Node* running() const;
  /// The same, but null for a task that `resume_plain` is running.
  [[nodiscard]] Node* driving() const { return running_; }
  void set_driving(Node* node) { running_ = node; }
  [[nodiscard]] float dt_of(const Node& node) const;

  // For waits.

  /// Asks `wait` whether its arguments are good, on behalf of `node`.
  bool accepts(const Node& node, const Wait& wait) {
    beginning_ = &node;
    return wait.accept(*core_);
  }
  /// Reports a wait that has no source location of its own, at the start of its job.
  void refuse(const char* call, const char* message);
  void push_frame(Node& node, Frame& frame) {
    frame.context = &context;
    frame.parent = std::exchange(node.frame, &frame);
  }
  /// Counts a wait for a job that never got to run. True if the task loops on such waits, and must sit out the frame.
  bool is_spinning(const Node& node);
  /// Counts any wait that is over at once, and gives how many there have been since a task last really waited.
  std::uint32_t count_spin() { return ++spins_; }

 private:
  void drive(Turn turn);
  COTWEEN_COLD void wake_taker(Node& node);
  Turn begin(Node& node);
  Turn after_step(Node& node, Step step);
  Turn resume(Node& node);
  void enter_task(Node& node);
  Turn serve_request(Node& node);
  Turn finished(Node& node, const std::exception_ptr& exception);

  Core* core_;
  Node* running_ = nullptr;
  const Node* beginning_ = nullptr;
  std::uint32_t spins_ = 0;
};

}  // namespace cotween::detail
