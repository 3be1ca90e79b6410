#pragma once

#include <cstddef>
#include <functional>
#include <iosfwd>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cotween/core/diagnostic.hpp"
#include "cotween/task/job_info.hpp"
#include "cotween/testing/trace.hpp"

namespace cotween {
namespace detail {

/// What followed a run's last interruption or, if it had none, its last action.
struct Aftermath {
  std::vector<verify::NamedTrace> traces;  ///< Each starts with the value that the action left.
  std::size_t undisturbed_frames = 0;      ///< How many frames passed before the next action, or the end of a pause.
};

}  // namespace detail

namespace verify {

/// What happened in one run of a scenario.
struct Recording {
  std::string label;   ///< "60 fps, interrupted on frame 17".
  std::string replay;  ///< The call that makes this run alone.
  std::string error;   ///< What is wrong with the scenario, and the fix. If there is one, no matcher accepts the run.

  std::vector<NamedTrace> traces;       ///< One for each watched value. Frame 0 is taken after the actions at time 0.
  std::vector<Diagnostic> diagnostics;  ///< What the library reported during the run, in order.
  std::vector<JobInfo> live_jobs;       ///< At the end of the run.
  bool subject_destroyed = false;       ///< That is what ended the run.

  std::optional<detail::Aftermath> aftermath;  ///< For the matchers.

  /// A copy of the trace that has this name. Empty if none has.
  [[nodiscard]] AnyTrace trace(std::string_view name) const;
};

/// Several runs of one scenario; never none. Each is made when it is read, so a matcher stops at the first that fails,
/// and a long sweep takes no more memory than one run. What the scenario's callables refer to must outlive this.
class [[nodiscard("nothing runs until the recordings are read")]] Recordings {
 public:
  /// Plays a run when it is read.
  class Iterator {
   public:
    using iterator_category = std::input_iterator_tag;
    using value_type = Recording;
    using difference_type = std::ptrdiff_t;

    Iterator() = default;
    Iterator(const Recordings& runs, std::size_t index) : runs_(&runs), index_(index) {}

    Recording operator*() const { return (*runs_)[index_]; }
    Iterator& operator++() {
      ++index_;
      return *this;
    }
    Iterator operator++(int) { return {*runs_, index_++}; }
    friend bool operator==(const Iterator&, const Iterator&) = default;

   private:
    const Recordings* runs_ = nullptr;
    std::size_t index_ = 0;
  };

  using value_type = Recording;
  using size_type = std::size_t;
  using const_iterator = Iterator;

  Recordings(std::size_t count, std::function<Recording(std::size_t)> make) : count_(count), make_(std::move(make)) {}

  /// The number of runs. It plays none.
  [[nodiscard]] std::size_t size() const { return count_; }
  [[nodiscard]] Iterator begin() const { return {*this, 0}; }
  [[nodiscard]] Iterator end() const { return {*this, count_}; }

  /// Makes one run. Past the end it has only an `error`.
  [[nodiscard]] Recording operator[](std::size_t index) const;

 private:
  std::size_t count_;
  std::function<Recording(std::size_t)> make_;
};

/// These keep GoogleTest's messages short.
void PrintTo(const Recording& run, std::ostream* out);
void PrintTo(const Recordings& runs, std::ostream* out);

}  // namespace verify
}  // namespace cotween
