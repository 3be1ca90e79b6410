#pragma once

#include <limits>
#include <optional>

#include "cotween/tween/plan.hpp"
#include "tween/packed.hpp"
#include "tween/path.hpp"
#include "tween/tween_clock.hpp"

namespace cotween::detail {

/// When another tween takes over, a curve's slope counts as at most this. Some curves are vertical.
inline constexpr double steepest_counted_slope = 8;

/// A rotation's coordinates are floats, so its start moves along once it has gone this many laps.
inline constexpr double laps_between_rebases = 16;

/// All of one tween, out of its lane: its value as a function of time. It does not touch the target.
class Motion {
 public:
  TweenClock clock;
  Easing ease;
  TweenPath path;
  ClaimRules rules;
  double first_cycle = 0;  ///< The incremental cycle that runs from `from` to `to`.
  double kept_speed = 0;   ///< Of a `tween_at_speed`; otherwise 0.

  Motion() = default;
  Motion(const Motion&) = delete;
  Motion& operator=(const Motion&) = delete;

  /// Call one of these first. The second makes a channel that lives as long as this.
  void use(Channel& channel);
  PackedChannel& use_packed(const Target& target);

  [[nodiscard]] Channel& channel() const { return *channel_; }
  /// Null for a tween that has a channel of its own.
  [[nodiscard]] const PackedChannel* packed() const { return packed_ ? &*packed_ : nullptr; }
  [[nodiscard]] const Form& form() const { return form_; }
  /// The largest coordinate that the type can hold.
  [[nodiscard]] double largest() const {
    return form_.single ? static_cast<double>(std::numeric_limits<float>::max()) : std::numeric_limits<double>::max();
  }

  /// Brings the terms of the plain path in line with the channel's `from`, `to` and span.
  void read_ends();
  /// Makes the span the shortest way from `from` to `to`. If that is not finite, `from` becomes `to`.
  void measure_span();
  /// Makes the span `change`, and moves `to` to match.
  void set_span(const double* change);
  /// Moves `from` and `to` along an incremental tween, so that they are the ends of `cycle`.
  void rebase(double cycle);
  /// Forgets what only matters before `time`.
  void age(double time);

  [[nodiscard]] bool bends_at(const CyclePoint& point) const {
    return path.bends() && path.cycles_to(point.cycle) == 0;
  }
  [[nodiscard]] bool is_plain_at(const CyclePoint& point) const {
    return path.bends() ? !bends_at(point) : path.kind == PathKind::plain;
  }
  [[nodiscard]] double laps(const CyclePoint& point) const {
    return clock.repeat == Repeat::incremental ? point.cycle - first_cycle : 0;
  }
  /// The origin of the coordinates at `point`.
  [[nodiscard]] Anchor origin_at(const CyclePoint& point) const {
    return (bends_at(point) || path.springs()) && path.retargeted ? Anchor::pivot : Anchor::from;
  }
  /// The value after `count` cycles of an incremental tween: `from` at 0, and `to` at 1. It may refer to `room`.
  [[nodiscard]] Spot after_cycles(double count, const Coordinates& room) const;

  void coordinates_at(const CyclePoint& point, double* coordinates) const;
  /// Their derivatives by phase, with the curve's own slope limited to `steepest`.
  void slopes_at(const CyclePoint& point, double steepest, double* slopes) const;
  /// The type's own `Velocity`, for each second of the clock.
  void velocity_at(double time, double steepest, double* velocity) const;
  /// Sets `Anchor::shown`.
  void show(const CyclePoint& point);

 private:
  std::optional<PackedChannel> packed_;
  Channel* channel_ = nullptr;
  Form form_;
};

}  // namespace cotween::detail
