#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cotween/adapters/gltf.hpp"

namespace cotween::detail::gltf {

/// An item of `buffers`.
struct BufferSource {
  std::size_t length = 0;
  std::optional<std::string> uri;
};

/// What is left of a document for tinygltf to read, and the buffers, which it must not fetch.
struct Screened {
  std::string json;
  std::vector<BufferSource> buffers;
};

/// Checks a document's syntax, and keeps only the members that nodes and animations need, each of its proper type.
///
/// tinygltf passes over a member of the wrong type, wraps large integers, recurses without limit, and fails or reads
/// out of bounds on faults in meshes and images. So it sees nothing but this function's output.
Result<Screened> screen(std::string_view json, const GltfLimits& limits);

}  // namespace cotween::detail::gltf
