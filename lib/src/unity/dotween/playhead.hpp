#pragma once

#include <compare>
#include <cstdint>

#include "cotween/unity/dotween/options.hpp"

namespace cotween::detail::dotween {

/// Where a tween is. On the boundary between two loops it is at the end of the earlier one.
struct Playhead {
  std::int64_t cycle = 0;
  float time = 0;  ///< Within that loop. It is a float, and sums frames with a float's rounding, as DOTween's does.
  bool at_end = false;  ///< Of that loop. With no duration, the time alone cannot tell.

  [[nodiscard]] bool rewound() const { return *this == Playhead{}; }
  [[nodiscard]] std::int64_t completed_loops() const { return cycle + (at_end ? 1 : 0); }

  friend auto operator<=>(const Playhead&, const Playhead&) = default;
};

enum class Heading : std::uint8_t { forwards, backwards };

/// How long a tween lasts, without its delay.
struct Timing {
  static constexpr int endless = -1;

  float duration = 0;  ///< Of one loop.
  int loops = 1;
  unity::LoopType loop_type = unity::LoopType::Restart;

  /// Not for an endless one.
  [[nodiscard]] Playhead end() const { return {loops - 1, duration, true}; }
  [[nodiscard]] bool is_end(const Playhead& at) const { return loops != endless && at == end(); }
  /// Infinite for an endless one.
  [[nodiscard]] float full_duration() const;

  /// Where `time` more takes it. With no duration, any time is enough for all its loops, or one of endlessly many.
  [[nodiscard]] Playhead after(Playhead from, float time) const;
  [[nodiscard]] Playhead before(Playhead from, float time) const;

  /// Whether that loop runs from the end value to the start.
  [[nodiscard]] bool mirrored(std::int64_t cycle) const { return loop_type == unity::LoopType::Yoyo && cycle % 2 == 1; }
  /// From 0 at the start value to 1 at the end value, before easing.
  [[nodiscard]] float share(const Playhead& at) const;
  /// How many times over the change has been added before this loop.
  [[nodiscard]] std::int64_t increments(std::int64_t cycle) const {
    return loop_type == unity::LoopType::Incremental ? cycle : 0;
  }
};

}  // namespace cotween::detail::dotween
