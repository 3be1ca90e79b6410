#include "cotween/adapters/imgui/inspection.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <limits>

#include "core/assert.hpp"
#include "core/one_line.hpp"

namespace cotween::detail {
namespace {

std::string printed(const char* format, double number) {
  std::array<char, 32> text{};
  std::snprintf(text.data(), text.size(), format, number);
  return text.data();
}

bool holds_in_any_case(std::string_view text, std::string_view part) {
  const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
  return !std::ranges::search(text, part, {}, lower, lower).empty();
}

bool passes(const JobInfo& job, std::string_view filter) {
  const auto holds = [filter](const std::string& text) { return holds_in_any_case(text, filter); };
  if (filter.empty() || holds(job.name) || holds(job.scope_name) || holds(place_text(job.where))) return true;
  return std::ranges::any_of(job.branches, [&](const BranchInfo& branch) { return holds(to_string(branch)); });
}

/// Has no handle, so that the same replacement in each frame is one line.
std::string side_of(const JobLabel& job, const std::source_location& where) {
  const std::string place = where.line() == 0 ? "an unknown place" : place_text(where);
  return job.name.empty() ? place : on_one_line(job.name) + " (" + place + ')';
}

}  // namespace

std::string JobRow::name() const {
  if (branch) return job->name.empty() ? to_string(job->handle) : on_one_line(job->name);
  if (job->scope == 0) return "No scope";
  return job->scope_name.empty() ? "Scope" : on_one_line(job->scope_name);
}

std::string JobRow::tasks() const {
  std::string text;
  for (const std::string& task : branch->tasks) text += (text.empty() ? "" : " > ") + task;
  return text;
}

std::string JobRow::wait() const {
  if (!branch) return std::to_string(jobs_in_scope) + (jobs_in_scope == 1 ? " job" : " jobs");
  BranchInfo bare = *branch;
  bare.tasks.clear();
  bare.where = {};
  return to_string(bare) + (is_job() && job->speed != 1 ? ", speed " + number_text(job->speed) : "");
}

std::string JobRow::waited() const { return branch->waits_for == WaitKind::frame ? "" : duration_text(branch->waited); }

std::string JobRow::source() const {
  if (!branch) return place_text(job->scope_where);
  return place_text(branch->where.line() == 0 && is_job() ? job->where : branch->where);
}

std::string JobRow::value() const {
  std::string text;
  for (const double number : branch->value) {
    const double size = std::abs(number);
    text += text.empty() ? "" : ", ";
    text += printed(size >= 100 && size < 1e7 ? "%.0f" : "%.3g", number);
  }
  return text;
}

std::vector<JobRow> job_rows(std::span<const JobInfo> jobs, const std::set<std::uint64_t>& folded,
                             std::string_view filter) {
  std::vector<JobRow> rows;
  std::size_t heading = 0;
  for (const JobInfo& job : jobs) {
    if (!passes(job, filter)) continue;
    if (rows.empty() || rows[heading].job->scope != job.scope) {
      heading = rows.size();
      rows.push_back({&job, nullptr, 0});
    }
    ++rows[heading].jobs_in_scope;
    if (folded.contains(job.scope)) continue;
    for (const BranchInfo& branch : job.branches) rows.push_back({&job, &branch, 0});
  }
  return rows;
}

std::pair<double, double> ValuePlots::Plot::range() const {
  double low = std::numeric_limits<double>::infinity();
  double high = -low;
  for (const Sample& sample : samples) {
    for (const double number : sample.value) {
      if (!std::isfinite(number)) continue;
      low = std::min(low, number);
      high = std::max(high, number);
    }
  }
  if (low > high) return {-1, 1};
  const double margin = low == high ? std::max(std::abs(low), 1.0) : 0;
  return {low - margin, high + margin};
}

void ValuePlots::begin(double now) {
  if (std::exchange(now_, now) == now) return;
  ++pass_;
  for (auto& [key, plot] : plots_) {
    while (!plot.samples.empty() && plot.samples.front().time < now - window) plot.samples.pop_front();
  }
  std::erase_if(plots_, [](const auto& entry) { return entry.second.samples.empty(); });
}

const ValuePlots::Plot& ValuePlots::see(const JobRow& row) {
  const BranchInfo& branch = *row.branch;
  COTWEEN_ASSERT(!branch.value.empty());
  const auto address = reinterpret_cast<std::uintptr_t>(branch.target);
  // `position` and `position.x` share an address.
  Plot& plot =
      plots_[address != 0 ? Key{address, 0, 0, branch.value.size()}
                          : Key{0, row.job->handle.id(), &branch - row.job->branches.data(), branch.value.size()}];
  std::deque<Sample>& samples = plot.samples;
  Sample sample{now_, branch.value, !samples.empty() && pass_ - plot.pass <= 1};
  plot.pass = pass_;
  // The newest sample moves along until it is far enough from the one before, which bounds their number.
  const bool crowded =
      samples.size() >= 2 && samples.back().time - samples[samples.size() - 2].time < window / most_samples;
  if (!samples.empty() && (samples.back().time == now_ || (crowded && sample.joined))) {
    sample.joined = samples.back().joined;
    samples.pop_back();
  }
  samples.push_back(std::move(sample));
  return plot;
}

void RecentLines::add(const Replacement& replacement, double time) {
  const bool fights = replacement.cause == Replacement::Cause::fight;
  const char* manner = replacement.cause == Replacement::Cause::slot ? " in a slot" : " on the same value";
  add({side_of(replacement.newer_job, replacement.newer) + (fights ? " fights " : " replaces ") +
           side_of(replacement.older_job, replacement.older) + (fights ? " over a transform" : manner),
       time, 1, fights});
}

void RecentLines::add(const Diagnostic& diagnostic, double time) {
  add({to_string(diagnostic), time, 1, diagnostic.kind != Diagnostic::Kind::log});
}

void RecentLines::add(Line line) {
  if (const auto same = std::ranges::find(lines_, line.text, &Line::text); same != lines_.end()) {
    line.count += same->count;
    lines_.erase(same);
  }
  if (lines_.size() == capacity) lines_.pop_back();
  lines_.insert(lines_.begin(), std::move(line));
}

std::string duration_text(double seconds) {
  if (seconds < 60) return printed("%.2f s", seconds);
  return seconds < 3600 ? printed("%.1f min", seconds / 60) : printed("%.1f h", seconds / 3600);
}

}  // namespace cotween::detail
