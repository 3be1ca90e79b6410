#pragma once

// As much of Unity's scene as ported scripts need: no rendering, physics or input. See docs/unity-scene.md.

#include "cotween/unity.hpp"
#include "cotween/unity/scene/color32.hpp"
#include "cotween/unity/scene/debug.hpp"
#include "cotween/unity/scene/game_object.hpp"
#include "cotween/unity/scene/gradient.hpp"
#include "cotween/unity/scene/prefab.hpp"
#include "cotween/unity/scene/random.hpp"
#include "cotween/unity/scene/rect.hpp"
#include "cotween/unity/scene/scene_behaviour.hpp"
#include "cotween/unity/scene/transform.hpp"
#include "cotween/unity/scene/unity_event.hpp"
