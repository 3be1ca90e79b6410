#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "adapters/gltf/container.hpp"
#include "adapters/gltf/screen.hpp"

namespace cotween::detail::gltf {

/// The bytes of each buffer. One that has no source, which an extension would fill, is empty.
using Buffers = std::vector<std::string>;

/// The error for a model that is larger than `GltfLimits::max_bytes`.
Error too_large(const GltfLimits& limits);

/// The size of a regular file.
Result<std::size_t> size_of_file(const std::filesystem::path& file);

/// The first `size` bytes of a file.
Result<std::string> read_file(const std::filesystem::path& file, std::size_t size);

/// Reads every buffer from the container, a data URI or a file in `folder`. `bytes_read` counts towards the limit.
Result<Buffers> load_buffers(std::span<const BufferSource> sources, const Container& container,
                             const std::filesystem::path& folder, std::size_t bytes_read, const GltfLimits& limits);

}  // namespace cotween::detail::gltf
