#pragma once

#include "app/app.hpp"
#include "draw/canvas.hpp"

namespace demo {

/// Draws what surrounds a scene, as much as fits: the tabs and summary above, the keys below. Gives the room between.
[[nodiscard]] Canvas draw_chrome(Canvas canvas, const SceneInfo& scene, const Controls& controls);

}  // namespace demo
