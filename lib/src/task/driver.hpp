#pragma once

#include <cstdint>

#include "cotween/task/job_info.hpp"
#include "task/node.hpp"

namespace cotween::detail {

/// Why a wait ends early.
enum class Ending : std::uint8_t {
  stopped,
  overtaken,  ///< It lost a race or was replaced, so something takes over from this very moment.
};

/// The hook through which a scheduler steps the nodes that wait for `WaitKind::tween`. A scheduler has at most one.
class Driver {
 public:
  virtual ~Driver() = default;

  /// Brings every value to the end of this frame, and gives the scheduler the deadlines that it has met.
  virtual void step() = 0;
  /// The same for what has begun or changed part-way through this frame.
  virtual void flush() = 0;
  /// The node's timer has fired. The node is busy.
  virtual Step on_due(Node& node) = 0;
  /// Forgets the node, and sets `waits_for` to nothing. The node is busy.
  virtual void cancel(Node& node, Ending ending) = 0;
  /// The node's time is about to pass at `rate`. Runs none of the user's code that could use the scheduler.
  virtual void repace(Node& node, double rate) = 0;
  virtual void describe(const Node& node, BranchInfo& info) const = 0;
};

}  // namespace cotween::detail
