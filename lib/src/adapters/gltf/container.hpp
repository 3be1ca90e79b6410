#pragma once

#include <optional>
#include <string_view>

#include "cotween/core/result.hpp"

namespace cotween::detail::gltf {

/// The parts of a file, as views of its bytes.
struct Container {
  std::string_view json;
  std::optional<std::string_view> binary;  ///< The BIN chunk of a .glb file.
};

/// Finds the parts of a .gltf or .glb file.
Result<Container> open_container(std::string_view file);

}  // namespace cotween::detail::gltf
