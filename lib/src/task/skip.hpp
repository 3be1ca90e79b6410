#pragma once

#include <concepts>
#include <cstdint>
#include <vector>

#include "task/core.hpp"
#include "task/skipped_jobs.hpp"

namespace cotween::detail {

/// One call to `skip`. The scheduler's clocks stand still, and the waits of the skipped jobs are moved back past them.
/// So whatever those jobs start, stop or steer in other jobs happens at the moment of the call, with no special case.
///
/// It plays frames of its own, and leaves out those in which none of the user's code would run. Its times are seconds
/// of its fastest job, from the call.
class Skip {
 public:
  /// Gives true if the subject has come to its end.
  static bool run(Core& core, const SkipSubject& subject);

  Skip(const Skip&) = delete;
  Skip& operator=(const Skip&) = delete;

  [[nodiscard]] bool covers(const Node& node) const { return jobs_.covers(node); }
  /// Whether the code that is running does so on behalf of a skipped job.
  [[nodiscard]] bool covers_caller() const;
  /// What that code is to see.
  [[nodiscard]] Clocks clocks() const;
  /// In seconds of the scheduler's clocks.
  [[nodiscard]] double rest_of_frame() const { return (frame_end() - time_) / jobs_.top_rate(); }
  /// Whether it is ending a deadline, and others of the same moment are to follow.
  [[nodiscard]] bool has_tied_deadlines() const;
  /// Counts a resumption, or gives false if it has none left.
  bool take_resumption() { return resumptions_left_-- > 0; }
  void forgive_resumption() { ++resumptions_left_; }

 private:
  /// What the skipped jobs are waiting for.
  struct Outlook {
    Countdown exact;    ///< The first deadline that is served at its very moment.
    Countdown rounded;  ///< The first that is served at the end of its frame.
    bool needs_frames = false;
    bool can_end = false;  ///< Time alone will end some wait.
  };

  Skip(Core& core, const SkipSubject& subject);
  ~Skip();

  void play();
  [[nodiscard]] std::span<const SkippedJobs::Part> parts();
  [[nodiscard]] Countdown countdown_of(const SkippedJobs::Part& part) const;
  [[nodiscard]] Outlook look_ahead();
  [[nodiscard]] double frame_end() const;
  [[nodiscard]] const Node* starting_job() const;

  void begin_frame(const Outlook& outlook);
  void serve_deadlines(const Countdown& first);
  void end_frame();
  void pass(double seconds);
  bool run_stage(WaitStage stage);
  template <std::predicate<const SkippedJobs::Part&> Test>
  bool resume_those(WaitStage stage, Test is_due);
  void drain_soon();
  void take_turn(Node& node, WaitStage stage);

  /// What the call has interrupted, and must put back.
  struct Outer {
    Skip* skip;
    Context context;
    double phase_dt;
    Node* task;
    WaitList* list;
    bool in_phase;
  };

  Core* core_;
  Outer outer_;
  std::uint32_t depth_;
  SkippedJobs jobs_;
  bool must_gather_ = true;
  Clocks clocks_;
  double time_ = 0;
  std::uint32_t frame_ = 0;
  bool in_frame_ = false;
  bool serves_deadlines_ = false;
  std::uint64_t order_at_frame_ = 0;  ///< When this frame began, and when its deadlines were over.
  std::uint64_t order_at_fixed_ = 0;
  std::size_t soon_cursor_ = 0;
  std::int64_t resumptions_left_ = 0;
  std::vector<Node*> chosen_;  ///< Scratch.
};

/// Calls a getter of the clocks that users' code is to see.
template <class Getter>
  requires std::invocable<Getter, const Clocks&>
auto read_clocks(const Core& core, Getter getter) {
  if (core.skip) [[unlikely]]
    return (core.skip->clocks().*getter)();
  return (core.clocks.*getter)();
}

}  // namespace cotween::detail
