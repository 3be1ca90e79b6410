#pragma once

// Sequences that can be sought and played backwards.

#include "cotween/timeline/player.hpp"
#include "cotween/timeline/timeline.hpp"
