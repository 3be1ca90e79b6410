#pragma once

#include "cotween/tween/channel.hpp"
#include "tween/pooled_array.hpp"

// Arithmetic on the values that a channel keeps, whatever their type.

namespace cotween::detail {

/// Moves one of the channel's values by `change`.
void shift(Channel& channel, Anchor anchor, const Coordinates& change);
/// The shift that takes `from` to `to`.
[[nodiscard]] Coordinates change_between(const Channel& channel, Anchor from, Anchor to);

/// These two are for a target in memory, which cannot throw. The second also sets `Anchor::shown`.
void read_into(Channel& channel, Anchor anchor);
void write_from(Channel& channel, Anchor anchor);

}  // namespace cotween::detail
