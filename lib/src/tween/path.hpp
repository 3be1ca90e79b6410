#pragma once

#include <cstdint>
#include <limits>

#include "cotween/task/frame_pool.hpp"
#include "tween/pooled_array.hpp"

namespace cotween::detail {

enum class PathKind : std::uint8_t {
  plain,     ///< `from + span * blend`.
  bent,      ///< `end - pull * (final blend - blend) - drift * (final phase - phase)`, between `low` and `high`.
  coasting,  ///< The same going forwards, with the blend ramped, and the pull less what has been coasted.
  shake,
  punch,
  swinging,  ///< These two are made of `Piece`s.
  creeping,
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

class GoalSource;

/// How a spring's motion dies away: at `slow` a second, while it swings at `root` radians a second. If it creeps, it
/// has in place of the swing a second part that dies away at `slow + 2 root`.
struct SpringRoots {
  double slow = 0;
  double root = 0;
  bool creeps = false;
};

/// One coordinate of a spring from `start` on: `end + lean t + decay (pull cos + drift sin / root)`, and its limits.
struct Piece {
  SpringRoots roots;
  double start;
  double end;
  double lean;
  double pull;
  double drift;

  [[nodiscard]] double value_at(double seconds) const;
  [[nodiscard]] double velocity_at(double seconds) const;
};

struct SpringTerms {
  SpringRoots roots{};  ///< Of the spring that moves it to a new goal.
  double max_speed = std::numeric_limits<double>::infinity();
  double rest_distance = 0;
  double seconds = 0;                 ///< Of one cycle.
  double read_at = 0;                 ///< When a `follow` last read its goal, from its start.
  GoalSource* goal_source = nullptr;  ///< Of a `follow`. Its channel owns it.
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
  SpringTerms spring;
  PooledArray<Piece> pieces;  ///< The same number for each coordinate, in order of time.

  [[nodiscard]] bool bends() const { return kind == PathKind::bent || kind == PathKind::coasting; }
  [[nodiscard]] bool wobbles() const { return kind == PathKind::shake || kind == PathKind::punch; }
  [[nodiscard]] bool springs() const { return kind >= PathKind::swinging; }
  [[nodiscard]] const Piece& piece_at(std::size_t index, double seconds) const;
  [[nodiscard]] const Piece& last_piece(std::size_t index) const {
    return pieces[(index + 1) * pieces.size() / terms.size() - 1];
  }
  /// How many cycles `other` lies past this path's own.
  [[nodiscard]] std::int32_t cycles_to(double other) const {
    return static_cast<std::int32_t>(static_cast<std::uint32_t>(static_cast<std::int64_t>(other)) - cycle);
  }
  void straighten() {
    if (!bends()) return;
    kind = PathKind::plain;
    retargeted = false;
  }

  /// These two are for any kind but the plain one. The second gives the derivative by phase. A spring's `at`
  /// counts its earlier cycles too.
  [[nodiscard]] double coordinate(std::size_t index, double at, double blend) const;
  [[nodiscard]] double slope(std::size_t index, double at, double blend, double blend_slope) const;
};

}  // namespace cotween::detail
