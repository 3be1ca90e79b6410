#pragma once

#include <cstdint>

#include "cotween/task/frame_pool.hpp"
#include "tween/pooled_array.hpp"

namespace cotween::detail {

enum class PathKind : std::uint8_t {
  plain,     ///< `from + span * blend`.
  bent,      ///< `end - pull * (final blend - blend) - drift * (final phase - phase)`, between `low` and `high`.
  coasting,  ///< The same going forwards, with the blend ramped, and the pull less what has been coasted.
  shake,
  punch,
};

/// The terms of one coordinate.
struct Terms {
  double from;
  double to;  ///< The strength of a shake or a punch.
  double span;

  double end;
  double pull;
  double drift;
  double low;
  double high;

  double reach;  ///< How far the coast would get in endless time.
  double haste;  ///< Its starting speed, in reaches for each cycle.
  double hide;   ///< The share of the curve's own starting speed that is hidden at first: see `ramp`.
};

struct WobbleTerms {
  float turns = 0;   ///< Over its whole length: swings of a punch, or cells of a shake's noise.
  float peak = 0;    ///< The phase at which the first swing is about at its height.
  float offset = 0;  ///< Where in its first cell the noise begins.
  std::uint32_t cell = 0;
  std::uint32_t seed = 0;  ///< The cell at which a shake from rest begins.
};

/// A tween's coordinates as a function of its phase, and of the eased blend at that phase. A bent or a coasting path
/// holds for one cycle; the others are plain.
struct TweenPath : Pooled {
  PathKind kind = PathKind::plain;
  bool retargeted = false;  ///< Then the origin is `Anchor::pivot`.
  std::uint32_t cycle = 0;  ///< The low bits of the one that it holds for.
  float final_phase = 1;
  float phase = 0;  ///< Where the kernels leave it, for a channel.
  WobbleTerms wobble;
  PooledArray<Terms> terms;

  [[nodiscard]] bool bends() const { return kind == PathKind::bent || kind == PathKind::coasting; }
  [[nodiscard]] bool wobbles() const { return kind == PathKind::shake || kind == PathKind::punch; }
  /// How many cycles `other` lies past this path's own.
  [[nodiscard]] std::int32_t cycles_to(double other) const {
    return static_cast<std::int32_t>(static_cast<std::uint32_t>(static_cast<std::int64_t>(other)) - cycle);
  }
  void straighten() {
    if (bends()) kind = PathKind::plain;
    retargeted = false;
  }

  /// These two are for any kind but the plain one. The second gives the derivative by phase.
  [[nodiscard]] double coordinate(std::size_t index, double at, double blend) const;
  [[nodiscard]] double slope(std::size_t index, double at, double blend, double blend_slope) const;
};

}  // namespace cotween::detail
