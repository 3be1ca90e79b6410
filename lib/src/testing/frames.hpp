#pragma once

#include <string>
#include <vector>

#include "cotween/testing/frame_rate.hpp"

namespace cotween::detail {

/// Times this close are one moment, so that an action at 0.1f does not cut a sliver off the frame that ends at 0.1.
inline constexpr double same_moment = 1e-6;

/// Times at which frames must end.
struct Splits {
  std::vector<double> always;
  std::vector<double> outside_hitches;
};

/// The time at the end of each frame, from frame 0 at time 0 up to `length`. A greater length only adds frames, if the
/// lesser one is among the splits.
std::vector<double> frame_times(const verify::FrameRate& rate, double length, const Splits& splits);

/// What is wrong with running at `rate` for `length`, and the fix, or "".
std::string flaw_of_rate(const verify::FrameRate& rate, double length);

/// "60 fps with jitter (seed 1)".
std::string rate_label(const verify::FrameRate& rate);
/// "verify::jitter(60, 1)".
std::string rate_code(const verify::FrameRate& rate);

}  // namespace cotween::detail
