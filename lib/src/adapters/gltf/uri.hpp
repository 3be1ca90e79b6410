#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "cotween/adapters/gltf.hpp"

namespace cotween::detail::gltf {

/// Without the white space that editors and line wrapping add.
std::string tidied(std::string uri);

/// The bytes of a URI that starts with "data:".
Result<std::string> decode_data_uri(std::string_view uri);

/// The file that any other URI names, if `allowed` lets a model in `folder` read it. It is never on a network.
Result<std::filesystem::path> resolve(std::string_view uri, const std::filesystem::path& folder,
                                      GltfBufferPaths allowed);

}  // namespace cotween::detail::gltf
