#pragma once

#include <cotween/task/scheduler.hpp>

#include "draw/canvas.hpp"

namespace demo {

/// Lists the scheduler's live jobs along one edge of `canvas`, and gives the room that is left.
[[nodiscard]] Canvas draw_inspector(Canvas canvas, const cotween::Scheduler& scheduler);

}  // namespace demo
