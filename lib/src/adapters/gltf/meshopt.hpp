#pragma once

#include <string>
#include <string_view>

#include "adapters/gltf/document.hpp"

namespace cotween::detail::gltf {

/// Whether the document says that it cannot be read without a meshopt decoder.
bool requires_meshopt(const Document& document);

/// The `count` times `stride` bytes that `bytes` stand for. The caller has bounded that size.
Result<std::string> decode_meshopt(const Meshopt& packed, std::string_view bytes);

}  // namespace cotween::detail::gltf
