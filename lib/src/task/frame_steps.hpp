#pragma once

#include <cstdint>
#include <source_location>
#include <vector>

#include "task/clocks.hpp"
#include "task/node.hpp"
#include "task/wait_lists.hpp"

namespace cotween::detail {

/// The steps of a frame, as `Scheduler` offers them.
class FrameSteps {
  using Where = std::source_location;

 public:
  explicit FrameSteps(Core& core) : core_(&core) {}

  bool advance(double dt, const char* call, Where where);
  bool begin_fixed_step(Where where);
  void run(Phase phase, Where where);

  /// When a driver was last stepped, or would have been if there had been one.
  [[nodiscard]] const Moment& stepped() const { return stepped_; }
  /// The list whose nodes are being resumed, or null.
  [[nodiscard]] WaitList* running_list() const { return running_list_; }
  void set_running_list(WaitList* list) { running_list_ = list; }

 private:
  bool refuse_reentry(const char* call, Where where);
  void run_update();
  void read_mail();
  void serve_deadlines();
  void run_stage(WaitStage stage, WaitList& list);
  void take_turn(Node& node);
  void drain_soon();

  Core* core_;
  WaitList* running_list_ = nullptr;
  std::vector<Node*> dropping_;  ///< Scratch for `Timers::collect`.
  std::uint64_t order_at_advance_ = 0;
  std::uint64_t updated_frame_ = 0;
  Moment stepped_;
};

}  // namespace cotween::detail
