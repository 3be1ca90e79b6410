#pragma once

#include <any>
#include <cstddef>
#include <iosfwd>
#include <string>
#include <vector>

#include "cotween/core/seconds.hpp"
#include "cotween/testing/point.hpp"

namespace cotween {
namespace detail {

struct TraceAccess;

}  // namespace detail

namespace verify {

/// One value over time, whatever its type. Matchers and exports take these; make one as a `Trace<T>`.
/// An index must be less than `size()`.
class AnyTrace {
 public:
  /// The number of samples.
  [[nodiscard]] std::size_t size() const { return samples_.size(); }
  /// True with no samples. No matcher accepts such a trace.
  [[nodiscard]] bool empty() const { return samples_.empty(); }

  /// When that sample was taken, in seconds.
  [[nodiscard]] double time(std::size_t index) const { return samples_[index].time; }

  /// The value's components: x, y, z and w for a rotation, and radians for an angle. For any other curved type they are
  /// its difference from the first sample.
  [[nodiscard]] std::vector<double> numbers(std::size_t index) const;

  /// The next sample is a deliberate cut, such as a teleport: value and velocity may jump there.
  void mark_cut() { next_is_cut_ = true; }
  /// Whether `mark_cut` came just before that sample.
  [[nodiscard]] bool is_cut(std::size_t index) const { return samples_[index].is_cut; }

 private:
  friend struct detail::TraceAccess;
  template <Traceable>
  friend class Trace;

  struct Sample {
    double time;
    detail::Point point;
    bool is_cut;
  };

  void add_point(double time, detail::Point point);

  std::vector<Sample> samples_;
  std::size_t first_frame_ = 0;
  bool next_is_cut_ = false;
};

/// The values that something had, usually one for each frame. Messages call the first sample frame 0.
template <Traceable T>
class Trace : public AnyTrace {
 public:
  /// A time may repeat. One that runs backwards is kept, and then no matcher accepts the trace.
  void add(Seconds time, const T& value) { add_point(time.count(), detail::point_of(value)); }

  /// That sample, as it was added.
  [[nodiscard]] const T& value(std::size_t index) const { return *std::any_cast<T>(&samples_[index].point.value); }
};

/// A trace, and what messages, columns and legends call it.
struct NamedTrace {
  std::string name;  ///< Any text: exports escape it.
  AnyTrace trace;    ///< A `Trace` of any type converts to it.
};

/// A summary: "61 samples, from 0 at 0 s to 100 at 1 s".
std::ostream& operator<<(std::ostream& out, const AnyTrace& trace);

}  // namespace verify
}  // namespace cotween
