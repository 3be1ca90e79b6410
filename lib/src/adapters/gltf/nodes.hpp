#pragma once

#include <tiny_gltf.h>

#include "adapters/gltf/common.hpp"
#include "cotween/adapters/gltf.hpp"

namespace cotween::detail::gltf {

/// Fills the skeleton and `bone_of_node`, if the nodes form trees and every mention of a node is in range.
Fault read_nodes(const tinygltf::Model& document, GltfModel& model);

}  // namespace cotween::detail::gltf
