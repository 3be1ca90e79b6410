#include "skeleton/marker_tracker.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "skeleton/clip_time.hpp"

namespace cotween {

CrossedMarkers::Iterator CrossedMarkers::at(std::size_t index) const {
  Iterator place;
  if (markers_) place.markers_ = *markers_;
  place.index_ = first_ + step_ * static_cast<std::ptrdiff_t>(index);
  place.step_ = step_;
  return place;
}

bool CrossedMarkers::contains(std::string_view name) const {
  if (empty()) return false;
  const Iterator after_one_lap = at(std::min(size(), markers_->size()));
  return std::any_of(begin(), after_one_lap, [name](const ClipMarker& marker) { return marker.name == name; });
}

namespace detail {
namespace {

// Counts the markers up to a phase. What an update crossed is the difference between two counts, and each update starts
// from the count at which the last one ended, so that none is lost or fired twice. A marker that the clock misses by
// rounding counts as reached.
struct MarkerRuler {
  std::span<const ClipMarker> markers;
  double duration;

  [[nodiscard]] std::ptrdiff_t reached(double phase) const {
    const double time = phase * duration + clip_clock_margin(duration);
    return std::partition_point(markers.begin(), markers.end(),
                                [time](const ClipMarker& m) { return m.time.count() <= time; }) -
           markers.begin();
  }
  [[nodiscard]] std::ptrdiff_t before(double phase) const {
    const double time = phase * duration - clip_clock_margin(duration);
    return std::partition_point(markers.begin(), markers.end(),
                                [time](const ClipMarker& m) { return m.time.count() < time; }) -
           markers.begin();
  }

  // At the seam of a loop, the markers at the other end are reached too.
  [[nodiscard]] std::ptrdiff_t reached_in_loop(double phase) const { return reached(phase) + reached(phase - 1); }
  [[nodiscard]] std::ptrdiff_t before_in_loop(double phase) const {
    return before(phase) + before(phase + 1) - std::ssize(markers);
  }
};

}  // namespace

MarkerWaiters& MarkerWaiters::operator=(const MarkerWaiters& other) {
  if (this != &other) settle_all(MarkerOutcome::interrupted);
  return *this;
}

std::shared_ptr<const MarkerOutcome> MarkerWaiters::join(std::string_view name) {
  for (const Waiter& waiter : waiters_) {
    if (waiter.name == name) return waiter.outcome;
  }
  waiters_.push_back({std::string(name), std::make_shared<MarkerOutcome>(MarkerOutcome::waiting)});
  return waiters_.back().outcome;
}

void MarkerWaiters::settle_reached(const CrossedMarkers& crossed) {
  for (const Waiter& waiter : waiters_) {
    if (crossed.contains(waiter.name)) *waiter.outcome = MarkerOutcome::reached;
  }
  std::erase_if(waiters_, [](const Waiter& waiter) { return *waiter.outcome == MarkerOutcome::reached; });
}

void MarkerWaiters::settle_all(MarkerOutcome outcome) {
  for (const Waiter& waiter : waiters_) *waiter.outcome = outcome;
  waiters_.clear();
}

void MarkerTracker::cross(const SharedMarkers& markers, double duration, const Playhead& playhead,
                          const Stretch& stretch) {
  crossed_.count_ = 0;
  if (stretch.empty() && playhead.cycle() > 0) return;
  const bool from_start = std::exchange(start_, Start::passed) == Start::counts;
  if (!markers) return;

  const MarkerRuler ruler{*markers, duration};
  const bool backwards = stretch.backwards();
  const bool loops = playhead.loops() && duration > 0;
  const auto count_at = [&](double phase) {
    if (backwards) return loops ? ruler.before_in_loop(phase) : ruler.before(phase);
    return loops ? ruler.reached_in_loop(phase) : ruler.reached(phase);
  };
  const std::ptrdiff_t at_start = backwards ? ruler.reached(stretch.from) : ruler.before(stretch.from);
  const std::ptrdiff_t first = from_start ? at_start : count_at(stretch.from);
  constexpr auto most = static_cast<double>(std::numeric_limits<std::ptrdiff_t>::max()) / 2;
  const double in_laps = loops ? std::clamp(stretch.laps * static_cast<double>(markers->size()), -most, most) : 0;
  const std::ptrdiff_t last = static_cast<std::ptrdiff_t>(in_laps) + count_at(stretch.to);

  crossed_.step_ = backwards ? -1 : 1;
  crossed_.first_ = backwards ? first - 1 : first;
  crossed_.count_ = static_cast<std::size_t>(std::max<std::ptrdiff_t>(0, (last - first) * crossed_.step_));
  if (crossed_.count_ == 0) return;
  crossed_.markers_ = markers;
  waiters_.settle_reached(crossed_);
}

}  // namespace detail
}  // namespace cotween
