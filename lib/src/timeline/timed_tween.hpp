#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "cotween/timeline/step.hpp"
#include "timeline/cadence.hpp"
#include "tween/handovers.hpp"
#include "tween/motion.hpp"
#include "tween/tween_table.hpp"

namespace cotween::detail::timeline {

/// From when `time` counts as reached. As with a deadline, that absorbs the rounding of float arguments.
[[nodiscard]] inline double threshold_of(double time) { return time - slack_of(time); }

/// A player's copy of one step: its value as a function of the timeline's time. It does not touch the target. A
/// *component* is one float of packed floats, and 0 for the whole of any other type.
class TimedTween {
 public:
  const std::shared_ptr<const StepSource> source;
  const double start;
  const double end;
  const std::int32_t rank;  ///< Among the steps, in order of their starts. It counts from 1.

  TimedTween(const TimelineStep& step, std::int32_t its_rank);

  /// Of all its cycles.
  [[nodiscard]] static double length_of(const StepSource& source);

  [[nodiscard]] const Plan& plan() const { return source->plan; }
  [[nodiscard]] Target target() const { return order_->target(); }
  [[nodiscard]] ValueRecord* record() const { return order_->record.get(); }
  [[nodiscard]] const Motion& motion() const { return motion_; }
  [[nodiscard]] Channel& channel() const { return motion_.channel(); }
  /// Another channel on the whole of its target, which must not be packed floats.
  [[nodiscard]] ChannelRef new_channel() const;
  /// Once it is settled: none unless it only moves between its start value and its goal.
  [[nodiscard]] const std::optional<Cadence>& cadence() const { return cadence_; }

  [[nodiscard]] void* start_value(std::size_t component) const { return part(Anchor::from, component); }
  /// Call once the start value is set. `handovers` are those of the steps that it cuts off, by coordinate.
  void settle(const PooledArray<Handover>& handovers);

  /// Valid until the next call. From `end` on, it is exactly the end value.
  [[nodiscard]] const void* value_at(double time, std::size_t component);
  /// The same for an additive step: its coordinates from `component` on.
  [[nodiscard]] const double* offset_at(double time, std::size_t component);
  /// By coordinate, while the timeline's time passes at `rate`.
  [[nodiscard]] PooledArray<Handover> handovers_at(double time, double rate);

 private:
  [[nodiscard]] void* part(Anchor anchor, std::size_t component) const {
    return static_cast<char*>(channel().value(anchor)) + component * sizeof(float);
  }

  std::unique_ptr<Order> order_;
  Coordinates offset_;  ///< These two are for an additive step.
  ChannelRef offset_channel_;
  Motion motion_;
  std::optional<Cadence> cadence_;
};

}  // namespace cotween::detail::timeline
