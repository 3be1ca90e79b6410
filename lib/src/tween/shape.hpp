#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "cotween/math/easing.hpp"
#include "cotween/task/timing.hpp"
#include "cotween/tween/plan.hpp"
#include "tween/path.hpp"

namespace cotween::detail {

/// How time becomes a phase.
enum class Timing : std::uint8_t {
  once,  ///< One cycle at speed 1, never steered. It needs the fewest columns.
  yoyo,  ///< Any other single cycle too.
  restart,
  incremental,
};

/// Where the result goes.
enum class Sink : std::uint8_t {
  floats,
  rotation,
  channel,
  exact_channel,  ///< Linear, and in doubles.
};

/// What the tweens of a block have in common. It decides their columns, and the kernels that step them.
struct Shape {
  /// As `curve`, after the numbers of `Ease`.
  static constexpr std::uint8_t bezier = ease_count;
  static constexpr std::uint8_t other_curve = ease_count + 1;

  std::uint8_t curve = 0;
  Timing timing = Timing::once;
  PathKind path = PathKind::plain;
  Sink sink = Sink::floats;
  std::uint8_t width = 0;  ///< How many coordinates the block holds: none for a channel.
  TimeBase base = TimeBase::game;
  bool stands = false;  ///< Such a block is not stepped.
  bool retargeted = false;
  bool has_rare = false;
  ClaimRules rules{};

  [[nodiscard]] bool has_channel() const { return sink >= Sink::channel; }
  [[nodiscard]] bool wobbles() const { return path == PathKind::shake || path == PathKind::punch; }
  [[nodiscard]] bool springs() const { return path >= PathKind::swinging; }
  [[nodiscard]] bool bends() const { return path == PathKind::bent || path == PathKind::coasting; }
  /// The commonest kind. It has quicker ways to begin and end.
  [[nodiscard]] bool is_simple() const { return timing == Timing::once && sink == Sink::floats && curve < bezier; }
  /// Never 0, and different for each shape.
  [[nodiscard]] std::uint32_t key() const {
    const auto bits = [](auto field, unsigned shift) { return static_cast<std::uint32_t>(field) << shift; };
    return bits(curve, 0) | bits(timing, 6) | bits(path, 8) | bits(sink, 11) | bits(width, 13) | bits(base, 16) |
           bits(stands, 17) | bits(retargeted, 18) | bits(has_rare, 19) | bits(rules.is_locked, 20) |
           bits(rules.lets_task_go_on, 21) | bits(1, 22);
  }
};

/// The arrays that a block may have, with an item for each lane.
enum class Column : std::uint8_t {
  zero,         ///< double: `TweenClock::zero`.
  rate,         ///< double: `TweenClock::rate`.
  stop,         ///< float: from this value of `(time - zero) * rate` on, the kernel's result may be wrong.
  first_cycle,  ///< float.
  bezier,       ///< 4 floats.
  easing,       ///< `Easing`.
  final_phase,  ///< float.
  turns,        ///< These five are `WobbleTerms`. A plain rotation has its quaternion's turns here.
  peak,
  offset,
  cell,
  seed,
  slow,  ///< These four are `SpringTerms`, as floats.
  root,
  seconds,
  rest_distance,
  from,  ///< These eleven are `Terms`, as floats for each coordinate.
  to,
  span,
  end,
  pull,
  drift,
  low,
  high,
  reach,
  haste,
  hide,
  pivot,      ///< 4 floats: a rotation's origin.
  across,     ///< 4 floats: where a plain rotation would be after half a turn.
  from_quat,  ///< `PackedFloats`, if that is not the pivot.
  to_quat,
  target,      ///< The value's address, or the `Channel`.
  shown,       ///< The floats that were last written, side by side.
  node,        ///< `NodeId`.
  duration,    ///< double, negative while it plays backwards.
  history,     ///< `ClockHistory`.
  bent_cycle,  ///< `TweenPath::cycle`.
  rare,        ///< `RareTerms`.
};

inline constexpr std::size_t column_count = static_cast<std::size_t>(Column::rare) + 1;

struct ClockHistory {
  double edited_at;
  float earlier_speed;
  std::int32_t cycles;
};

struct RareTerms {
  double length;
  double stretched_cycle;
  double first_cycle;
  double kept_speed;
};

inline constexpr std::size_t page_bytes = 12288;
inline constexpr std::size_t most_lanes = 256;

/// Where the columns of a shape lie in a page. Those that the kernels read come first. A column with several numbers
/// for each lane is that many arrays, one after another.
class Layout {
 public:
  /// Part of an array's items: where the first one's is, and how far apart they are.
  struct Piece {
    std::uint32_t offset;
    std::uint32_t stride;
  };

  explicit Layout(const Shape& shape);

  [[nodiscard]] bool has(Column column) const { return offset(column) != absent; }
  [[nodiscard]] std::size_t offset(Column column) const { return offsets_[static_cast<std::size_t>(column)]; }
  /// How many lanes a page holds: a multiple of the widest vector.
  [[nodiscard]] std::size_t capacity() const { return capacity_; }
  /// How many bytes of a lane the kernels touch.
  [[nodiscard]] std::size_t hot_bytes() const { return hot_bytes_; }
  /// All of a lane: where the arrays of 4-byte items and of 8-byte ones begin, and the rest in pieces of 4 bytes.
  [[nodiscard]] const std::vector<std::uint32_t>& short_arrays() const { return short_arrays_; }
  [[nodiscard]] const std::vector<std::uint32_t>& long_arrays() const { return long_arrays_; }
  [[nodiscard]] const std::vector<Piece>& pieces() const { return pieces_; }

 private:
  static constexpr std::uint16_t absent = 0xffff;

  std::array<std::uint16_t, column_count> offsets_{};
  std::vector<std::uint32_t> short_arrays_;
  std::vector<std::uint32_t> long_arrays_;
  std::vector<Piece> pieces_;
  std::size_t capacity_ = 0;
  std::size_t hot_bytes_ = 0;
};

}  // namespace cotween::detail
