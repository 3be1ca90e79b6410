#pragma once

#include <cstdint>
#include <limits>
#include <span>

#include "cotween/task/job_info.hpp"
#include "task/node.hpp"

namespace cotween::detail {

/// Why a wait ends early.
enum class Ending : std::uint8_t {
  stopped,
  overtaken,  ///< It lost a race or was replaced, so something takes over from this very moment.
};

/// The way to a deadline, in seconds of the clock.
struct Countdown {
  double left = std::numeric_limits<double>::infinity();
  double length = 0;    ///< Of the whole wait, which decides by how much the deadline may be missed.
  bool recurs = false;  ///< Another follows it, for ever.
};

/// All that a scheduler knows of whatever steps its driven nodes. It has at most one. `Host` is the view the other way.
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
  /// Whether `cancel` may run code that uses the scheduler.
  [[nodiscard]] virtual bool calls_user_code(const Node& node) const = 0;
  /// The node's time is about to pass at `rate`. Gives false if it has an ordinary timer, for the scheduler to adjust.
  /// Runs no code that uses the scheduler.
  virtual bool change_rate(Node& node, double rate) = 0;
  virtual void describe(const Node& node, BranchInfo& info) = 0;
  /// Whether `step` has anything to do when that clock advances.
  [[nodiscard]] virtual bool moves_on(TimeBase base) const = 0;

  // For skipping. The last three are not for a node that is `delayed`.

  /// Whether `step` is calling users' code for the node, which it does without making it busy.
  [[nodiscard]] virtual bool is_calling(const Node& node) const = 0;
  /// Whether users' code would miss a frame that was left out.
  [[nodiscard]] virtual bool needs_frames(const Node& node) const = 0;
  /// From this moment.
  [[nodiscard]] virtual Countdown countdown(const Node& node) const = 0;
  /// Moves these nodes, and no others, on by that many seconds of their clocks, and writes their values. Gives true if
  /// it may have run users' code.
  virtual bool pass_time(std::span<Node* const> nodes, double seconds) = 0;
};

}  // namespace cotween::detail
