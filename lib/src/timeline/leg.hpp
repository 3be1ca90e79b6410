#pragma once

#include <source_location>

#include "timeline/arena.hpp"
#include "timeline/playhead.hpp"
#include "timeline/property.hpp"

namespace cotween::detail::timeline {

class Playback;

/// A play's way from where it is to its next stop. To the engine that is a linear tween of a setter, from 0 to 1, so it
/// has a tween's leftover time, pause, speed and skipping.
struct Leg {
  Instant from;
  Instant to;
  double length = 0;  ///< Seconds of its job's time.
  Stop stop{};
  bool is_aimed = false;  ///< False once the player has been steered, so that it no longer leads to `stop`.

  [[nodiscard]] Instant at(double share) const {
    if (share >= 1) return to;
    return {from.time + (to.time - from.time) * share, from.gap_clock + (to.gap_clock - from.gap_clock) * share};
  }
};

/// Begins the playback's next leg.
class LegWait final : public Wait {
 public:
  LegWait(Playback& playback, TimeBase base, std::source_location where)
      : playback_(&playback), where_(where), base_(base) {}

  Step begin(Core& core, Node& node) override;

 private:
  Playback* playback_;
  std::source_location where_;
  TimeBase base_;
};

/// Null for no scheduler.
[[nodiscard]] Arena* arena_of(Core* core);

[[nodiscard]] inline bool is_on_leg(const Node& node) { return node.is_driven() && !node.flags.delayed; }
/// These two are for a node that `is_on_leg`. The first gives how far it is at this moment, from 0 to 1.
[[nodiscard]] double share_of_leg(const Engine& engine, const Node& node);
void restart_leg(Engine& engine, Node& node, double length);

}  // namespace cotween::detail::timeline
