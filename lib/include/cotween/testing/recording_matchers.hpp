#pragma once

#include <functional>
#include <iosfwd>
#include <string>
#include <vector>

#include "cotween/core/diagnostic.hpp"
#include "cotween/task/scheduler.hpp"
#include "cotween/testing/check.hpp"
#include "cotween/testing/recording.hpp"

// Wrap a matcher for one run in `testing::Each` for a sweep. A failure says which run, and how to replay it alone.

namespace cotween {
namespace verify {

/// While it lives, collects the diagnostics that this thread would write to standard error.
class DiagnosticLog final : private DiagnosticSink {
 public:
  /// Oldest first.
  [[nodiscard]] const std::vector<Diagnostic>& entries() const { return entries_; }

 private:
  void on_diagnostic(const Diagnostic& diagnostic) override { entries_.push_back(diagnostic); }

  std::vector<Diagnostic> entries_;
  DiagnosticRedirect redirect_{*this};
};

void PrintTo(const DiagnosticLog& log, std::ostream* out);

}  // namespace verify

namespace detail {

struct FindLiveJobs {
  std::string operator()(const verify::Recording& run) const;
  std::string operator()(const Scheduler& scheduler) const;
};

struct FindDiagnostics {
  std::string operator()(const verify::Recording& run) const;
  std::string operator()(const verify::DiagnosticLog& log) const;
};

}  // namespace detail

namespace verify {

/// A GoogleMock matcher for one run.
using RecordingMatcher = detail::Check<std::function<std::string(const Recording&)>>;
/// A GoogleMock matcher that compares several runs.
using RecordingsMatcher = detail::Check<std::function<std::string(const Recordings&)>>;

/// No watched value changes from the last interruption or, in a run that had none, the last action, until the next
/// action or the end of a pause. If the subject was destroyed, no job outlives it.
[[nodiscard]] RecordingMatcher NoWriteAfterStop();

/// The same for one value.
[[nodiscard]] RecordingMatcher NoWriteAfterStop(const std::string& name);

/// For a `Scheduler`, or for a `Recording` at its end, which is at once if the subject is destroyed.
[[nodiscard]] detail::Check<detail::FindLiveJobs> NoLiveJobs();

/// For a `Recording` or a `DiagnosticLog`. A scheduler's own observer may keep diagnostics from reaching either.
/// A script's `Debug::Log` and `Debug::LogWarning` do not count.
[[nodiscard]] detail::Check<detail::FindDiagnostics> NoDiagnostics();

/// For the runs of `at_rates`: any two are within `tolerance` of each other in `name`, at every time that both have a
/// frame. There must be two runs or more.
[[nodiscard]] RecordingsMatcher Agree(const std::string& name, double tolerance);

}  // namespace verify

namespace detail {

/// What is wrong with a trace, or "".
using FindTraceFault = std::function<std::string(const verify::AnyTrace&)>;

verify::RecordingMatcher whole_value(const std::string& name, const std::string& claim, const FindTraceFault& find);
verify::RecordingMatcher value_after_interrupt(const std::string& name, const std::string& claim,
                                               const FindTraceFault& find);

}  // namespace detail
}  // namespace cotween
