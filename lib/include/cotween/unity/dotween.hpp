#pragma once

// DOTween's calls, with DOTween's rules and results. See docs/unity-dotween.md.

#include "cotween/unity/dotween/creating.hpp"
#include "cotween/unity/dotween/groups.hpp"
#include "cotween/unity/dotween/tween.hpp"
#include "cotween/unity/scene.hpp"
