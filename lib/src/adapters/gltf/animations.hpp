#pragma once

#include "adapters/gltf/buffers.hpp"

namespace cotween::detail::gltf {

/// Adds a clip for each animation to a model that has its nodes and morph targets.
Fault read_animations(const Document& document, Buffers& buffers, const GltfLimits& limits, GltfModel& model);

}  // namespace cotween::detail::gltf
