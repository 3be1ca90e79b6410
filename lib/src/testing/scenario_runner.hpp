#pragma once

#include <vector>

#include "cotween/testing/script.hpp"

namespace cotween::detail {

/// Runs a sound script once, with frames that end at `times`, and fills in what happened.
void perform(const Script& script, const verify::FrameRate& rate, const std::vector<double>& times,
             const std::vector<Interruption>& interruptions, verify::Recording& recording);

}  // namespace cotween::detail
