#pragma once

#include <cstdint>
#include <memory>

#include "cotween/task/scheduler.hpp"
#include "task/agenda.hpp"
#include "task/clocks.hpp"
#include "task/driver.hpp"
#include "task/frame_steps.hpp"
#include "task/groups.hpp"
#include "task/jobs.hpp"
#include "task/node.hpp"
#include "task/paces.hpp"
#include "task/reporter.hpp"
#include "task/runner.hpp"
#include "task/sleep.hpp"
#include "task/teardown.hpp"

namespace cotween::detail {

class Skip;

/// The parts of a scheduler, which live for as long as anything refers to them.
///
/// Users' code runs inside many of their calls: tasks, destructors, setters and observers. It may stop any job, and
/// destroy the `Scheduler`. So a caller holds an `Activation`, and a `BusyGuard` on a node that it still needs.
class Core {
 public:
  NodeTable nodes;
  Clocks clocks;
  Agenda agenda{clocks};
  Jobs jobs{*this};
  Runner runner{*this};
  Teardown teardown{*this};
  Groups groups{*this};
  Paces paces{*this};
  FrameSteps steps{*this};
  Reporter reporter{*this};
  Sleep sleep{*this};
  Skip* skip = nullptr;  ///< The innermost that is in progress.
  Mailbox mailbox;
  std::unique_ptr<Driver> driver;
  Scheduler* scheduler;  ///< Null once it is destroyed.

  explicit Core(Scheduler& owner);
  /// Stops every job, and refuses all later ones.
  void close();

  /// The core of this thread's innermost `Activation`, or null.
  [[nodiscard]] static Core* active() { return active_; }
  [[nodiscard]] bool is_in_use() const { return depth_ > 0; }

 private:
  friend class Activation;
  friend class CoreRef;

  COTWEEN_COLD void destroy();

  static inline constinit thread_local Core* active_ = nullptr;

  std::size_t references_ = 0;
  std::uint32_t depth_ = 0;  ///< How many activations are in progress.
};

/// Keeps the core alive, and makes it this thread's active one. Every call that can run, end or change a job makes one,
/// which is how `Runner::resume_plain` learns that a task did more than wait for the next frame.
class Activation {
 public:
  explicit Activation(Core& core) : core_(&core), outer_(std::exchange(Core::active_, &core)) {
    core.sleep.rouse();
    ++core.depth_;
    core.agenda.skip_an_order();
  }
  Activation(const Activation&) = delete;
  Activation& operator=(const Activation&) = delete;
  ~Activation() {
    Core::active_ = outer_;
    if (--core_->depth_ == 0 && core_->references_ == 0) core_->destroy();
  }

 private:
  Core* core_;
  Core* outer_;
};

/// Keeps a node and its frames alive while users' code runs on its behalf.
class BusyGuard {
 public:
  BusyGuard(Core& core, Node& node) : core_(&core), node_(&node), was_busy_(node.flags.busy) { node.flags.busy = true; }
  BusyGuard(const BusyGuard&) = delete;
  BusyGuard& operator=(const BusyGuard&) = delete;
  ~BusyGuard() {
    node_->flags.busy = was_busy_;
    if (node_->flags.doomed) core_->teardown.reap(*node_);
  }

 private:
  Core* core_;
  Node* node_;
  bool was_busy_;
};

}  // namespace cotween::detail
