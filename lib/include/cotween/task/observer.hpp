#pragma once

#include <source_location>
#include <string_view>

#include "cotween/core/diagnostic.hpp"
#include "cotween/task/handle.hpp"
#include "cotween/task/wait.hpp"

namespace cotween {
namespace detail {
class Watch;
}

/// Which job an observer is being told about. `name` is valid only during the call.
struct JobLabel {
  Handle handle;               ///< The one that `start` gives.
  std::string_view name;       ///< Empty unless one was given to `start`.
  std::source_location where;  ///< The call that started it.
};

/// One job or tween taking the place of another.
struct Replacement {
  /// What the two competed for.
  enum class Cause {
    slot,   ///< `Slot::restart`. The two locations are the calls that started the jobs.
    value,  ///< Two tweens on one value. The two locations are the calls that made the tweens.
    fight,  ///< The same for two DOTween tweens on one transform. Neither ends, and the jobs' labels are empty.
  };

  Cause cause = Cause::slot;  ///< Says whether jobs or tweens are meant.
  JobLabel older_job;         ///< The one that gives way.
  JobLabel newer_job;         ///< The same job as `older_job` when it replaced one of its own tweens.
  ///@{
  /// Where each was made. `cause` says by which calls.
  std::source_location older;
  std::source_location newer;
  ///@}
};

/// Hears what a scheduler does; see `Scheduler::set_observer`. The functions may use the scheduler, and must not throw.
/// An observer that is destroyed first leaves its schedulers, which must not be in use on another thread just then.
class Observer : public DiagnosticSink {
 public:
  Observer() = default;
  Observer(const Observer&) = delete;
  Observer& operator=(const Observer&) = delete;
  ~Observer() override;

  /// Before the job first runs.
  virtual void on_start(const JobLabel&) {}
  /// After its destructors have run, unless it is still on the call stack.
  virtual void on_end(const JobLabel&, Outcome) {}
  /// Before the older job or tween ends.
  virtual void on_replace(const Replacement&) {}
  /// By default the diagnostic goes where it would with no observer.
  void on_diagnostic(const Diagnostic& diagnostic) override { report(diagnostic); }

 private:
  friend class detail::Watch;

  detail::Link watches_;
};

}  // namespace cotween
