#pragma once

// Unity's names and timing, in `cotween::unity`, for porting scripts line for line. See docs/unity.md.

#include "cotween/cotween.hpp"
#include "cotween/unity/animation_curve.hpp"
#include "cotween/unity/behaviour_ref.hpp"
#include "cotween/unity/core_names.hpp"
#include "cotween/unity/coroutine.hpp"
#include "cotween/unity/mathf.hpp"
#include "cotween/unity/mono_behaviour.hpp"
#include "cotween/unity/player_loop.hpp"
#include "cotween/unity/quaternion.hpp"
#include "cotween/unity/time.hpp"
#include "cotween/unity/vector.hpp"
#include "cotween/unity/yield_instructions.hpp"
