#pragma once

// What the inspector shows, apart from how. It names nothing of ImGui, so it is compiled into the library.

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "cotween/task/job_info.hpp"
#include "cotween/task/observer.hpp"

namespace cotween::detail {

/// A line of the table of jobs: a scope's heading, a job, or a branch in one.
struct JobRow {
  const JobInfo* job;         ///< For a heading, the scope's first.
  const BranchInfo* branch;   ///< Null for a heading.
  std::size_t jobs_in_scope;  ///< For a heading.

  [[nodiscard]] bool is_job() const { return branch == job->branches.data(); }

  // The texts of its cells, each on one line.
  [[nodiscard]] std::string name() const;
  [[nodiscard]] std::string tasks() const;
  [[nodiscard]] std::string wait() const;
  [[nodiscard]] std::string waited() const;
  [[nodiscard]] std::string source() const;
  [[nodiscard]] std::string value() const;
};

/// The rows for `jobs`, which they point into. It leaves out the jobs of `folded` scopes, and those whose name, tasks,
/// files and scope all lack the text `filter`, in any case.
[[nodiscard]] std::vector<JobRow> job_rows(std::span<const JobInfo> jobs, const std::set<std::uint64_t>& folded,
                                           std::string_view filter);

/// The recent course of each animated value that is in view. It follows the value, and so goes on across a replacement.
class ValuePlots {
 public:
  static constexpr double window = 3;       ///< Seconds.
  static constexpr int most_samples = 120;  ///< In an unbroken plot, at any frame rate.

  struct Sample {
    double time;
    std::vector<double> value;
    bool joined;  ///< The value was also seen in the frame before.
  };

  struct Plot {
    std::deque<Sample> samples;  ///< Oldest first, and all of one size.
    std::uint64_t pass = 0;      ///< When it was last seen.

    /// The lowest and the highest finite number in it, moved apart if they are equal.
    [[nodiscard]] std::pair<double, double> range() const;
  };

  /// Begins a pass over the rows at that time of the scheduler, and drops what has left the window.
  void begin(double now);
  /// Notes the value of a row that has one.
  const Plot& see(const JobRow& row);

  [[nodiscard]] double now() const { return now_; }

 private:
  /// The value's address, or if that is not known its job and branch. Then its number of components.
  using Key = std::tuple<std::uintptr_t, std::uint64_t, std::ptrdiff_t, std::size_t>;

  std::map<Key, Plot> plots_;
  double now_ = 0;
  std::uint64_t pass_ = 0;  // Counts the times at which a pass began.
};

/// The latest lines of one kind, newest first. A line that comes again is counted, and moves to the front.
class RecentLines {
 public:
  static constexpr std::size_t capacity = 64;

  struct Line {
    std::string text;
    double time;  ///< Of its latest coming.
    std::uint64_t count;
    bool is_fault;
  };

  /// A replacement is a fault if it is a fight.
  void add(const Replacement& replacement, double time);
  /// A diagnostic is a fault unless it is a script's plain log.
  void add(const Diagnostic& diagnostic, double time);
  void clear() { lines_.clear(); }

  [[nodiscard]] const std::vector<Line>& lines() const { return lines_; }

 private:
  void add(Line line);

  std::vector<Line> lines_;
};

/// "0.25 s", "3.5 min" or "1.2 h".
[[nodiscard]] std::string duration_text(double seconds);

}  // namespace cotween::detail
