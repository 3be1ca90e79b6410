#pragma once

#include <cstdint>
#include <optional>
#include <tuple>
#include <vector>

#include "timeline/segments.hpp"
#include "tween/holds.hpp"
#include "tween/layers.hpp"

namespace cotween::detail {
class Engine;
}

namespace cotween::detail::timeline {

/// A place in a play. Gaps close by a clock of their own, which only goes forwards.
struct Instant {
  double time = 0;
  double gap_clock = 0;  ///< A gap takes 1 to close.
};

/// Where a value lies: in place, or wherever its `Animated` now is.
struct Address {
  void* fixed = nullptr;
  const ValueRecord* record = nullptr;
  std::size_t offset = 0;  ///< In the record's value.

  /// Null once it is gone.
  [[nodiscard]] void* get() const {
    if (!record) return fixed;
    return record->address ? static_cast<char*>(record->address) + offset : nullptr;
  }
};

/// One value that a timeline animates: a float, the whole of another type, or whatever a setter sets.
class Property {
 public:
  enum class Kind : std::uint8_t {
    owned,
    additive,  ///< All its steps are, so it only adds to whatever else moves the value.
    setter,
  };

  /// Of two values that may be one thing, the one with the later turn is written last.
  using Turn = std::tuple<int, double, std::int32_t, std::uint32_t>;

  const Kind kind;
  const Part first;  ///< Of its first step.
  const Address address;
  const ChannelRef keeper;
  Segments segments;
  Hold hold;
  std::vector<Property*> overlapping;  ///< The others that share memory with it, such as a struct's members.
  std::size_t current = 0;             ///< Its segment.
  bool is_lost = false;                ///< Something else has the value.

  // For `Properties`.
  bool is_touched = false;
  bool is_listed = false;
  bool is_owed = false;
  std::uint32_t ramp_number = 0;  ///< Counts from 1.
  bool is_unrehearsed = false;    ///< For `Arrangement`.

  /// `layers` are the scheduler's, or null.
  Property(Kind its_kind, const Part& part, Layers* layers);

  [[nodiscard]] const Segment& segment() const { return segments[current]; }
  [[nodiscard]] bool moves() const { return segment().moves() || has_gap(); }
  [[nodiscard]] Turn turn_in(const Segment& segment) const;
  [[nodiscard]] bool is_unkeyed_setter() const { return hold.target.address == nullptr; }
  /// Brings `hold.target` up to date. Gives false if the value is gone.
  bool locate();

  /// These two work under any tweens' layers on the value. What a getter or a setter throws comes out of them.
  void read(Anchor anchor);
  void write(const Segment& segment, const Instant& instant);
  /// Takes the value from `shown` to `instant`, unless the program has assigned to it since.
  void settle(const Instant& shown, const Instant& instant);

  /// Writes a value in memory without the shakes and punches that are on it.
  void calm(const Instant& instant);

  [[nodiscard]] bool has_gap() const { return gap_.size() > 0; }
  [[nodiscard]] double gap_end() const { return gap_start_ + 1; }
  void drop_gap() { gap_ = {}; }
  /// Sets `Anchor::shown`.
  void show(const Segment& segment, const Instant& instant) const;
  /// Opens a gap if `Anchor::to`, which has been read, is not `Anchor::shown`.
  void open_gap(const Instant& instant);

  /// While an additive value is played it is one of the engine's layers, so that tweens can move its base.
  void begin_layer(double time);
  [[nodiscard]] bool has_layer() const { return layer_ != nullptr; }
  void end_layer(Engine& engine, Loss loss);

 private:
  /// While this lives, the value holds its base alone.
  [[nodiscard]] std::optional<Layers::Lift> lifted() const;
  [[nodiscard]] double gap_left(const Instant& instant) const;
  void call_setter(const Segment& segment, const Instant& instant);
  void find_base();
  void write_offset(const Segment& segment, double time, Segments::Depth depth);

  Layers* layers_;
  Layer* layer_ = nullptr;
  Coordinates offset_;  ///< What an additive value has added, as last written.
  Coordinates gap_;
  double gap_start_ = 0;
};

}  // namespace cotween::detail::timeline
