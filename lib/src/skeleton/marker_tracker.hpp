#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "cotween/skeleton/markers.hpp"
#include "skeleton/playhead.hpp"

namespace cotween::detail {

/// Those who wait for a player's markers. A copy has none.
class MarkerWaiters {
 public:
  MarkerWaiters() = default;
  MarkerWaiters(const MarkerWaiters&) {}
  MarkerWaiters& operator=(const MarkerWaiters& other);
  ~MarkerWaiters() { settle_all(MarkerOutcome::interrupted); }

  /// Those who wait for one name share an outcome.
  [[nodiscard]] std::shared_ptr<const MarkerOutcome> join(std::string_view name);
  void settle_reached(const CrossedMarkers& crossed);
  void settle_all(MarkerOutcome outcome);

 private:
  struct Waiter {
    std::string name;
    std::shared_ptr<MarkerOutcome> outcome;
  };

  std::vector<Waiter> waiters_;
};

/// Finds the markers that each update crosses, and tells those who wait for them.
class MarkerTracker {
 public:
  /// The playhead was put somewhere. `counts` lets a marker that is just there fire as it leaves.
  enum class Start : bool { passed, counts };
  void jump(Start start) { start_ = start; }

  /// `markers` are those of a clip of `duration` seconds, and may be null.
  void cross(const SharedMarkers& markers, double duration, const Playhead& playhead, const Stretch& stretch);

  [[nodiscard]] const CrossedMarkers& crossed() const { return crossed_; }
  [[nodiscard]] MarkerWait wait_for(std::string_view name) { return MarkerWait(waiters_.join(name)); }
  void end_waits(MarkerOutcome outcome) { waiters_.settle_all(outcome); }

 private:
  CrossedMarkers crossed_;
  MarkerWaiters waiters_;
  Start start_ = Start::passed;
};

}  // namespace cotween::detail
