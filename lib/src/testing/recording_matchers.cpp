#include "cotween/testing/recording_matchers.hpp"

#include <cstddef>
#include <optional>
#include <ostream>
#include <utility>

#include "testing/measure.hpp"
#include "testing/text_plot.hpp"

namespace cotween {
namespace detail {
namespace {

using verify::AnyTrace;
using verify::NamedTrace;
using verify::Recording;

constexpr const char* no_interruption = "nothing interrupted it; use a sweep, or add an action with at()";

/// The scenario's error, or `fault` with the run's name and how to replay it.
std::string in_run(const Recording& run, const std::string& fault) {
  if (!run.error.empty()) return run.error;
  return fault.empty() ? fault : "\n" + run.label + ": " + fault + "\nTo replay this run alone: " + run.replay;
}

const AnyTrace* trace_named(const std::vector<NamedTrace>& traces, const std::string& name) {
  for (const NamedTrace& named : traces) {
    if (named.name == name) return &named.trace;
  }
  return nullptr;
}

std::string unwatched_text(const std::vector<NamedTrace>& traces, const std::string& name) {
  std::string text = "\"" + name + "\" is not watched; add it with watch()";
  for (const NamedTrace& named : traces) text += (&named == traces.data() ? ", or pick from: " : ", ") + named.name;
  return text;
}

std::string mismatch_of(const std::vector<NamedTrace>& traces, const std::string& name, const FindTraceFault& find) {
  const AnyTrace* trace = trace_named(traces, name);
  if (!trace) return unwatched_text(traces, name);
  // Here too, so that Not() cannot turn a NaN into a match.
  std::string fault = flaw_of(*trace);
  if (fault.empty() && find) fault = find(*trace);
  return fault.empty() ? fault : name + " " + fault;
}

/// "2 jobs:", and an indented entry for each of the first few.
template <class Item>
std::string listed(const std::vector<Item>& items, const char* noun) {
  constexpr std::size_t most = 5;
  if (items.empty()) return {};
  std::string text = std::to_string(items.size()) + " " + noun + (items.size() == 1 ? ":" : "s:");
  for (std::size_t i = 0; i < items.size() && i < most; ++i) {
    for (const char c : "\n" + to_string(items[i])) text += c == '\n' ? std::string{"\n  "} : std::string{c};
  }
  return items.size() > most ? text + "\n  ..." : text;
}

std::string faults_text(std::vector<Diagnostic> diagnostics) {
  std::erase_if(diagnostics, [](const Diagnostic& diagnostic) {
    return diagnostic.kind == Diagnostic::Kind::log || diagnostic.kind == Diagnostic::Kind::warning;
  });
  return listed(diagnostics, "diagnostic");
}

std::string live_jobs_text(const Recording& run) {
  if (run.live_jobs.empty()) return {};
  return (run.subject_destroyed ? "the subject was outlived by " : "the run ended with ") +
         listed(run.live_jobs, "live job");
}

std::string find_late_write(const Recording& run, const std::optional<std::string>& only) {
  if (only && !trace_named(run.traces, *only)) return unwatched_text(run.traces, *only);
  if (run.subject_destroyed && !run.live_jobs.empty()) return live_jobs_text(run);
  if (!run.aftermath) return no_interruption;
  if (run.traces.empty() && !run.subject_destroyed) return "no value is watched; add one with watch()";
  for (const auto& [name, trace] : run.aftermath->traces) {
    if (trace.empty() || name != only.value_or(name)) continue;
    std::string fault = flaw_of(trace);
    if (fault.empty()) fault = first_change(trace, 0, run.aftermath->undisturbed_frames);
    if (!fault.empty()) return fault.insert(0, name + " ");
  }
  return {};
}

struct Disagreement {
  double size = 0;
  std::size_t index = 0;  ///< Of the sample in the first trace, and
  std::size_t other_index = 0;
  std::size_t axis = 0;
};

/// The largest gap at a time that both have. Of samples at one time only the first counts: an action may follow it.
Disagreement widest_gap(const AnyTrace& a, const AnyTrace& b) {
  Disagreement widest;
  std::size_t j = 0;
  for (std::size_t i = 0; i < a.size(); ++i) {
    if (i > 0 && a.time(i) == a.time(i - 1)) continue;
    // Shared times are the very same numbers. Frames that merely end close together would differ by their motion.
    constexpr double rounding = 1e-9;
    while (j < b.size() && b.time(j) < a.time(i) - rounding) ++j;
    if (j == b.size() || b.time(j) > a.time(i) + rounding) continue;
    const Offset gap = offset_between(TraceAccess::point(a, i), TraceAccess::point(b, j));
    if (length_of(gap) > widest.size) widest = {length_of(gap), i, j, main_axis(gap)};
  }
  return widest;
}

std::string find_disagreement(const verify::Recordings& recordings, const std::string& name, double tolerance) {
  if (!(tolerance >= 0)) return "the tolerance is " + short_text(tolerance) + "; pass zero or more";
  std::vector<Recording> runs;
  for (Recording run : recordings) {
    if (std::string fault = in_run(run, mismatch_of(run.traces, name, nullptr)); !fault.empty()) return fault;
    const AnyTrace& trace = *trace_named(run.traces, name);
    for (const Recording& older : runs) {
      const AnyTrace& other = *trace_named(older.traces, name);
      const Disagreement gap = widest_gap(trace, other);
      if (gap.size <= tolerance) continue;
      return in_run(run, name + " is " + numbers_text(trace.numbers(gap.index)) + " " + moment_text(trace, gap.index) +
                             ", which is " + short_text(gap.size) + " from the " +
                             numbers_text(other.numbers(gap.other_index)) + " at " + older.label + " (drawn as o)" +
                             plot_whole(trace, gap.index, gap.axis, &other));
    }
    runs.push_back(std::move(run));
  }
  return runs.size() < 2 ? "there is nothing to compare it with; pass two frame rates or more" : "";
}

}  // namespace

verify::RecordingMatcher whole_value(const std::string& name, const std::string& claim, const FindTraceFault& find) {
  return {"has a value " + name + " that " + claim,
          [=](const Recording& run) { return in_run(run, mismatch_of(run.traces, name, find)); }};
}

verify::RecordingMatcher value_after_interrupt(const std::string& name, const std::string& claim,
                                               const FindTraceFault& find) {
  return {"has a value " + name + " that, once interrupted, " + claim, [=](const Recording& run) {
            return in_run(run, run.aftermath ? mismatch_of(run.aftermath->traces, name, find) : no_interruption);
          }};
}

std::string FindLiveJobs::operator()(const Recording& run) const { return in_run(run, live_jobs_text(run)); }

std::string FindLiveJobs::operator()(const Scheduler& scheduler) const {
  return scheduler.live() == 0 ? "" : "which has " + listed(scheduler.jobs(), "live job");
}

std::string FindDiagnostics::operator()(const Recording& run) const {
  return in_run(run, faults_text(run.diagnostics));
}

std::string FindDiagnostics::operator()(const verify::DiagnosticLog& log) const { return faults_text(log.entries()); }

}  // namespace detail

namespace verify {

void PrintTo(const DiagnosticLog&, std::ostream* out) { *out << "a log"; }

RecordingMatcher NoWriteAfterStop() {
  return {"changes no value after the stop",
          [](const Recording& run) { return detail::in_run(run, detail::find_late_write(run, std::nullopt)); }};
}

RecordingMatcher NoWriteAfterStop(const std::string& name) {
  return {"does not change " + name + " after the stop",
          [=](const Recording& run) { return detail::in_run(run, detail::find_late_write(run, name)); }};
}

detail::Check<detail::FindLiveJobs> NoLiveJobs() { return {"has no live jobs", {}}; }

detail::Check<detail::FindDiagnostics> NoDiagnostics() { return {"has no diagnostics", {}}; }

RecordingsMatcher Agree(const std::string& name, double tolerance) {
  return {"agree on " + name + " to within " + detail::short_text(tolerance),
          [=](const Recordings& runs) { return detail::find_disagreement(runs, name, tolerance); }};
}

}  // namespace verify
}  // namespace cotween
