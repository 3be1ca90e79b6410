#pragma once

#include "adapters/unity_assets/fields.hpp"

namespace cotween::detail::unity_assets {

/// Reads the members of an `AnimationClip` object.
UnityClip read_clip(Value object, Fields& fields);

}  // namespace cotween::detail::unity_assets
