#pragma once

// Unity's names and timing, in `cotween::unity`, for porting scripts line for line. See docs/unity.md.

#include "cotween/cotween.hpp"
#include "cotween/unity/animation_curve.hpp"
#include "cotween/unity/color.hpp"
#include "cotween/unity/mathf.hpp"
#include "cotween/unity/quaternion.hpp"
#include "cotween/unity/vector.hpp"
