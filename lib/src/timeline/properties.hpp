#pragma once

#include <concepts>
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
    return instant.time == shown_.time && instant.gap_clock == shown_.gap_clock && !has_changes_;
  }
  /// Writes the values in memory.
  void write(const Instant& instant) {
    shown_ = instant;
    if (has_changes_ || instant.time < earlier_ || instant.time >= later_) [[unlikely]]
      regroup();
    if (layers_ && !layers_->empty()) [[unlikely]] {
      for (Property* const property : ramp_owners_) property->write(property->segment(), instant);
    } else {
      write_ramps(instant.time);
    }
    if (has_others_) write_others();
  }
  /// Those that are to be called after `write`, in order. Clear `is_owed` in each.
  [[nodiscard]] std::span<Property* const> setters() const {
    return has_others_ ? setters_ : std::span<Property* const>{};
  }
  /// Visits those that may be moving.
  template <std::invocable<const Property&> Visit>
  void each_active(Visit visit) const {
    for (const Property* const property : ramp_owners_) visit(*property);
    for (const Property* const property : others_) visit(*property);
  }

  /// The next `write` includes the value, even if it does not move. Call this too when it is lost.
  void touch(Property& property);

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
    void* place;  ///< Null for an `Animated`, which may have moved.
  };

  void regroup();
  void cross_boundaries();
  void place(Property& property);
  void sort_others();
  void write_ramps(double time) const;
  void write_others();

  // What a frame reads comes first.
  Instant shown_;
  double earlier_ = 0;  ///< The boundaries on each side of the time.
  double later_ = 0;
  bool has_changes_ = false;  ///< The next `write` must regroup.
  bool has_others_ = false;
  bool others_are_stale_ = false;
  const Layers* layers_;
  std::vector<ActiveRamp> ramps_;  ///< The ramps that are moving, in no order.
  std::vector<Property*> ramp_owners_;
  std::vector<Property*> others_;  ///< The rest that are moving or owed a write. The next two hold them, in order.
  std::vector<Property*> composed_;
  std::vector<Property*> setters_;

  std::deque<Property>* all_;
  std::vector<Property*> touched_;
  std::vector<Property*> unkeyed_;  ///< The setters that have no key, in order of their starts.
  std::vector<Boundary> boundaries_;
  std::size_t crossed_ = 0;
};

}  // namespace cotween::detail::timeline
