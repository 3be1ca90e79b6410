#pragma once

#include <tiny_gltf.h>

#include "adapters/gltf/buffers.hpp"
#include "adapters/gltf/common.hpp"
#include "cotween/adapters/gltf.hpp"

namespace cotween::detail::gltf {

/// Adds a clip for each animation to a model that has its nodes.
Fault read_animations(const tinygltf::Model& document, const Buffers& buffers, const GltfLimits& limits,
                      GltfModel& model);

}  // namespace cotween::detail::gltf
