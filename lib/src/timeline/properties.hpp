#pragma once

#include <cstdint>
#include <deque>
#include <span>
#include <vector>

#include "timeline/property.hpp"

namespace cotween::detail::timeline {

/// Takes a timeline's values from one time to another, at the cost of those that move on the way. It runs none of the
/// user's code but easings.
class Properties {
 public:
  /// `layers` are the scheduler's, or null.
  Properties(std::deque<Property>& all, const Layers* layers) : layers_(layers), all_(&all) {}

  /// Call once their segments are made.
  void index();

  /// What the values were last written for.
  [[nodiscard]] const Instant& shown() const { return shown_; }
  [[nodiscard]] bool shows(const Instant& instant) const {
    return instant.time == shown_.time && instant.gap_clock == shown_.gap_clock && !has_debts_;
  }
  /// Writes the values in memory.
  void write(const Instant& instant) {
    shown_ = instant;
    if (is_stale_ || instant.time < earlier_ || instant.time >= later_) [[unlikely]]
      regroup();
    if (layers_ && !layers_->empty()) [[unlikely]] {
      write_under_layers();
    } else {
      for (const ActiveRamp& each : ramps_) each.write(instant.time);
    }
    if (!composed_.empty()) write_composed();
  }
  /// Those that are to be called after `write`, in order. Clear `is_owed` in each.
  [[nodiscard]] std::span<Property* const> setters() const { return setters_; }
  /// Those that may be moving.
  [[nodiscard]] std::span<Property* const> active() const { return active_; }

  /// The next `write` includes the value, even if it does not move.
  void touch(Property& property);
  /// Call when a value is lost.
  void mark_stale() { is_stale_ = true; }

  /// Opens a gap for each value that is not where it was last written.
  void open_gaps();
  void drop_gaps();
  /// When the last one closes, on their clock. Not after now, if none is open.
  [[nodiscard]] double gaps_end() const;

 private:
  /// From `time` on, the value is in the segment after the one before.
  struct Boundary {
    double time;
    Property* property;
  };

  struct ActiveRamp {
    Ramp ramp;
    Address address;

    void write(double time) const {
      const float value = ramp.value_at(time);
      if (void* const place = address.get()) std::memcpy(place, &value, sizeof value);
    }
  };

  void regroup();
  void cross_boundaries();
  void write_under_layers() const;
  void write_composed();
  [[nodiscard]] static bool is_ramp(const Property& property);

  // What a frame reads comes first.
  Instant shown_;
  double earlier_ = 0;  ///< The boundaries on each side of the time.
  double later_ = 0;
  bool is_stale_ = true;    ///< The three lists below do not match `active_`.
  bool has_debts_ = false;  ///< A value has been touched since the last `write`.
  const Layers* layers_;
  std::vector<ActiveRamp> ramps_;
  std::vector<Property*> composed_;
  std::vector<Property*> setters_;

  std::deque<Property>* all_;
  std::vector<Property*> active_;
  std::vector<Property*> unkeyed_;  ///< The setters that have no key, in order of their starts.
  std::vector<Boundary> boundaries_;
  std::size_t crossed_ = 0;
};

}  // namespace cotween::detail::timeline
