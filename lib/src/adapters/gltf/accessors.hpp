#pragma once

#include <tiny_gltf.h>

#include <cstddef>
#include <span>
#include <vector>

#include "adapters/gltf/buffers.hpp"
#include "adapters/gltf/common.hpp"

namespace cotween::detail::gltf {

/// Checks that every buffer view lies inside its buffer, and that every accessor names views that exist.
Fault check_views(const tinygltf::Model& document, std::span<const BufferSource> sources);

/// The finite numbers of an accessor, `width` to an element. `check_views` has passed, and the caller has bounded the
/// accessor's count.
Result<std::vector<float>> read_accessor(const tinygltf::Model& document, const Buffers& buffers, std::size_t index,
                                         std::size_t width);

}  // namespace cotween::detail::gltf
