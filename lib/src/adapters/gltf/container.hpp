#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "adapters/files/source.hpp"
#include "adapters/gltf/common.hpp"

namespace cotween::detail::gltf {

/// Where a chunk's content is in a .glb file.
struct Chunk {
  std::size_t offset = 0;
  std::size_t length = 0;
};

/// The parts of a file.
struct Container {
  std::string_view json;
  std::optional<Chunk> binary;  ///< The BIN chunk of a .glb file, which has not been read.
};

/// Finds the parts of a .gltf or .glb file, and reads its JSON. All but the BIN chunk is taken from `bytes`.
Result<Container> open_container(files::Source& file, const GltfLimits& limits, Budget& bytes);

}  // namespace cotween::detail::gltf
