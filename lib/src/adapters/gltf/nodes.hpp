#pragma once

#include "adapters/gltf/common.hpp"
#include "adapters/gltf/document.hpp"

namespace cotween::detail::gltf {

/// Fills the skeleton and `bone_of_node`, if the nodes form trees and every mention of a node is in range.
Fault read_nodes(const Document& document, GltfModel& model);

}  // namespace cotween::detail::gltf
