#pragma once

#include <cotween/math/vector.hpp>

namespace demo {

/// The number of the nearest colour in xterm's cube or its greys: 16 to 255.
[[nodiscard]] int nearest_of_256(cotween::Color color);

/// The number of the basic colour with about that hue, 1 to 7. Never black, so that it shows on black.
[[nodiscard]] int nearest_of_8(cotween::Color color);

}  // namespace demo
