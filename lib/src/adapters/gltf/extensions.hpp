#pragma once

#include "adapters/gltf/common.hpp"
#include "adapters/gltf/document.hpp"

namespace cotween::detail::gltf {

/// Refuses a document that requires an extension which might change its nodes or its animations, and is not read.
Fault check_extensions(const Document& document);

}  // namespace cotween::detail::gltf
