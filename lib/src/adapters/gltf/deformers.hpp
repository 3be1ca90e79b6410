// Skins and morph targets. A file's bones can move without them, so what is faulty here is passed over with a warning.
#pragma once

#include "adapters/gltf/buffers.hpp"

namespace cotween::detail::gltf {

/// Fills `skins`, in a model that has its nodes.
void read_skins(const Document& document, Buffers& buffers, const GltfLimits& limits, GltfModel& model);

/// Fills `morph_targets`, and gives the skeleton its default weights, in a model that has its nodes.
void read_morph_targets(const Document& document, const GltfLimits& limits, GltfModel& model);

}  // namespace cotween::detail::gltf
