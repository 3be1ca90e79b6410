#pragma once

#include "cotween/tween/channel.hpp"
#include "tween/pooled_array.hpp"

// Whole turns of a curved type, whose period the engine does not know.

namespace cotween::detail {

/// Whether `way` goes further round than the short arc to where it ends.
[[nodiscard]] bool has_whole_turns(const Channel& channel, Anchor origin, const Coordinates& way);
/// The way from `origin` to `goal` for a curved type: the short arc, with the whole turns that `like` has.
[[nodiscard]] Coordinates way_round(const Channel& channel, Anchor origin, Spot goal, const Coordinates& like);

}  // namespace cotween::detail
