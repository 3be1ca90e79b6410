#pragma once

#include <span>

#include "cotween/core/result.hpp"
#include "cotween/skeleton/bone.hpp"

namespace cotween::detail::gltf {

/// The translation, rotation and scale whose product is `matrix`, which is in column order. A mirror becomes a negative
/// x scale. Fails if the matrix has shear or perspective.
Result<Bone3D> decompose(std::span<const float, 16> matrix);

}  // namespace cotween::detail::gltf
