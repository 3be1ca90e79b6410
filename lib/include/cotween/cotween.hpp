#pragma once

// Maths, smoothing, tasks and tweens. Skeletons, the Unity layer, the adapters and the testing kit have their own
// headers.

#include "cotween/core/diagnostic.hpp"
#include "cotween/core/result.hpp"
#include "cotween/core/seconds.hpp"
#include "cotween/math/angle.hpp"
#include "cotween/math/easing.hpp"
#include "cotween/math/lerp.hpp"
#include "cotween/math/lerp_int.hpp"
#include "cotween/math/noise.hpp"
#include "cotween/math/oklab.hpp"
#include "cotween/math/path.hpp"
#include "cotween/math/quat.hpp"
#include "cotween/math/scalar.hpp"
#include "cotween/math/track.hpp"
#include "cotween/math/value_traits.hpp"
#include "cotween/math/vector.hpp"
#include "cotween/smooth/each.hpp"
#include "cotween/smooth/exponential.hpp"
#include "cotween/smooth/settings.hpp"
#include "cotween/smooth/spring.hpp"
#include "cotween/smooth/towards.hpp"
