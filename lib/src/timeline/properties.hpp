#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <deque>
#include <vector>

#include "timeline/arena.hpp"
#include "timeline/property.hpp"
#include "timeline/ramp_batch.hpp"

namespace cotween::detail::timeline {

inline void prefetch_lines(const void* memory, std::size_t bytes) {
  const auto first = reinterpret_cast<std::uintptr_t>(memory);
  for (std::uintptr_t line = first / 64 * 64; line < first + bytes; line += 64) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): pointer arithmetic would be undefined on null
    prefetch(reinterpret_cast<const void*>(line));
  }
}

/// Takes a timeline's values from one time to another, at the cost of those that move on the way.
class Properties {
 public:
  /// A value that is no ramp, and that moves or is owed a write.
  struct Other {
    Property* property;
    Channel* writer;  ///< If not null, all that is to be done is to give it the blend.
    Cadence cadence;
    Property::Turn turn;
  };

  /// How much of this a frame reads.
  static constexpr std::size_t hot_bytes = 80;

  /// `layers` and `arena` are the scheduler's, or null.
  Properties(std::deque<Property>& all, const Layers* layers, Arena* arena)
      : layers_(layers), ramps_(InArena<ActiveRamp>{arena}), all_(&all) {}

  /// Call once their segments are made.
  void index();

  /// What the values were last written for.
  [[nodiscard]] const Instant& shown() const { return shown_; }
  [[nodiscard]] bool shows(const Instant& instant) const {
    return instant.time == shown_.time && instant.gap_clock == shown_.gap_clock && !has_changes_ && !owes_others_;
  }
  /// Writes the values in memory.
  void write(const Instant& instant);
  /// The first part of that, for a scheduler with no layers. Gives true if there is no more to do.
  bool write_ramps(const Instant& instant, RampBatch& batch);
  void prefetch_ramps() const {
    prefetch_lines(ramps_.data(), std::min<std::size_t>(ramps_.size(), 16) * sizeof(ActiveRamp));
  }

  /// How many setters are to be called after `write`, in order.
  [[nodiscard]] std::size_t setter_count() const { return has_others_ ? setters_.size() : 0; }
  /// What it throws comes out of this.
  void call_setter(std::size_t index) { write(setters_[index]); }
  /// Visits those that may be moving.
  template <std::invocable<Property&> Visit>
  void each_active(Visit visit) const {
    for (Property* const property : ramp_owners_) visit(*property);
    for (Property* const property : others_) visit(*property);
  }

  /// The next `write` includes the value, even if it does not move. Call this too when it is lost.
  void touch(Property& property);

  /// Opens a gap for each value in memory that is not where it was last written.
  void open_gaps();
  /// The same for a setter that has a getter. What that throws comes out of this.
  void open_gap_of_setter(Property& property);
  void drop_gaps();
  /// When the last one closes, on their clock. Not after now, if none is open.
  [[nodiscard]] double gaps_end() const;

 private:
  /// From `time` on, the value is in the segment after the one before.
  struct Boundary {
    double time;
    Property* property;
    const Segment* segment;  ///< Only to fetch it early.
  };

  struct ActiveRamp {
    Ramp ramp;
    void* place;  ///< Null for an `Animated`, which may have moved.
  };

  void move_to(const Instant& instant) {
    shown_ = instant;
    if (has_changes_ || instant.time < earlier_ || instant.time >= later_) [[unlikely]]
      regroup();
  }
  void regroup();
  void cross_boundaries();
  void place(Property& property);
  void sort_others();
  void write_ramp(std::size_t index) const;
  void write(const Other& other);

  // What a frame reads comes first.
  Instant shown_;
  double earlier_ = 0;  ///< The boundaries on each side of the time.
  double later_ = 0;
  bool has_changes_ = false;  ///< The next `write` must regroup.
  bool has_others_ = false;
  bool others_are_stale_ = false;
  bool owes_others_ = false;  ///< Only the ramps have been written.
  const Layers* layers_;
  ArenaVector<ActiveRamp> ramps_;  ///< The ramps that are moving, in no order.
  ArenaVector<Property*> ramp_owners_{ramps_.get_allocator()};
  /// The rest that are moving or owed a write. The next two hold them, in order.
  ArenaVector<Property*> others_{ramps_.get_allocator()};
  ArenaVector<Other> composed_{ramps_.get_allocator()};
  ArenaVector<Other> setters_{ramps_.get_allocator()};

  std::deque<Property>* all_;
  ArenaVector<Property*> touched_{ramps_.get_allocator()};
  std::vector<Property*> unkeyed_;  ///< The setters that have no key, in order of their starts.
  ArenaVector<Boundary> boundaries_{ramps_.get_allocator()};
  std::size_t crossed_ = 0;
};

}  // namespace cotween::detail::timeline
