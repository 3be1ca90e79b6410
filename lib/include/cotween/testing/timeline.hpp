#pragma once

// The kit's actions for cutscenes and timelines.

#include <concepts>
#include <functional>
#include <utility>

#include "cotween/testing.hpp"
#include "cotween/timeline.hpp"

namespace cotween::verify {

/// Skips every job, scope by scope and oldest first. It is a cut: the watched values may jump in the frame after it.
inline constexpr detail::BuiltInAction skip{detail::Act::Kind::skip};

/// Plays a `TimelinePlayer` the other way. `player` is a data member of the subject, or a callable that takes it.
template <std::copy_constructible Get>
[[nodiscard]] auto turn(Get player) {
  return [player = std::move(player)](auto& subject) {
    TimelinePlayer& turned = std::invoke(player, subject);
    turned.direction() == PlayDirection::forward ? turned.play_backward() : turned.play_forward();
  };
}

}  // namespace cotween::verify
