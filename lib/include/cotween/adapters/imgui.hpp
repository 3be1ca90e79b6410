#pragma once

// Dear ImGui 1.86 or later. Every call of ImGui is inline, so it is compiled against the copy that your game uses.

#include "cotween/adapters/imgui/inspector.hpp"
#include "cotween/adapters/imgui/smoothers.hpp"
#include "cotween/adapters/imgui/timeline_bar.hpp"
