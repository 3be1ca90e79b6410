#pragma once

#include <cstdint>
#include <optional>

#include "cotween/core/seconds.hpp"

namespace cotween::verify {

/// One long frame.
struct Hitch {
  Seconds at = 0.1;       ///< It begins with the first frame that starts at or after this time. Zero or more.
  Seconds length = 0.25;  ///< More than zero.
};

/// How a run's frames are timed. A number converts to a steady rate. The functions below spoil one, and they combine:
/// `jitter(week_old(60))`.
struct FrameRate {
  FrameRate(double frames_per_second) : fps(frames_per_second) {}

  double fps;                                ///< More than zero.
  std::optional<std::uint32_t> jitter_seed;  ///< Set by `jitter`.
  std::optional<Hitch> hitch;                ///< Set by `hitch`.
  bool has_zero_frames = false;              ///< Set by `zero_frames`.
  bool is_week_old = false;                  ///< Set by `week_old`.
};

/// Each frame lasts from half to one and a half times as long as it should. A seed gives the same frames everywhere.
[[nodiscard]] FrameRate jitter(FrameRate rate, std::uint32_t seed = 1);

/// One frame is very long. Only an action can split it.
[[nodiscard]] FrameRate hitch(FrameRate rate, Hitch long_frame = {});

/// A frame with a dt of zero comes before each ordinary one.
[[nodiscard]] FrameRate zero_frames(FrameRate rate);

/// The scheduler has run for a week before the subject is built. The times of actions and traces still start at 0.
[[nodiscard]] FrameRate week_old(FrameRate rate);

}  // namespace cotween::verify
