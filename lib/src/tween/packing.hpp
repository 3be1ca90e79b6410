#pragma once

#include "tween/blocks.hpp"
#include "tween/motion.hpp"

// How a tween lies in the columns of its lane.

namespace cotween::detail {

[[nodiscard]] Shape shape_of(const Motion& motion);
/// The lane has the motion's shape. What a channel needs of the path stays with the channel.
void pack(const Motion& motion, const Lane& lane);
/// A lane does not hold its job's speed, and one of `Timing::once` not what it last wrote: that was for `written_at`.
void unpack(const Lane& lane, double speed, double written_at, Motion& motion);
/// Stores only `Anchor::shown`.
void pack_shown(const Motion& motion, const Lane& lane);

[[nodiscard]] inline Channel* channel_in(const Lane& lane) {
  return lane.shape().has_channel() ? static_cast<Channel*>(lane.get<void*>(Column::target)) : nullptr;
}

[[nodiscard]] inline Target target_in(const Lane& lane) {
  void* const target = lane.get<void*>(Column::target);
  if (lane.shape().sink == Sink::floats) return {target, lane.shape().width * sizeof(float)};
  return lane.shape().sink == Sink::rotation ? target_of(static_cast<Quat*>(target))
                                             : static_cast<Channel*>(target)->target();
}

}  // namespace cotween::detail
