#pragma once

#include "cotween/math/vector.hpp"

namespace cotween::unity {

/// The core's own type, so that the name is not ambiguous beside `using namespace cotween`. It has Unity's members.
using cotween::Color;

}  // namespace cotween::unity
