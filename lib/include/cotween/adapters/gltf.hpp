#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

#include "cotween/core/result.hpp"
#include "cotween/skeleton.hpp"

namespace cotween {

/// The node hierarchy and the animations of a glTF 2.0 file.
struct GltfModel {
  /// One bone for each node, parents first. It holds the clips too, so an animator can play them by name.
  Skeleton skeleton;
  /// One clip for each animation, in the file's order. An animation with no name is called "animation 0" and so on.
  std::vector<Clip> clips;
  /// The bone of each node, by the node's index in the file.
  std::vector<BoneIndex> bone_of_node;

  /// The first clip with this name, or null.
  [[nodiscard]] const Clip* find_clip(std::string_view name) const { return detail::find_clip(clips, name); }
};

/// What a file may cost. One that is past a limit is refused before the memory is taken.
struct GltfLimits {
  std::size_t max_bytes = std::size_t{256} << 20;  ///< The file and the files of its buffers, together.
  std::size_t max_nesting = 128;                   ///< JSON arrays and objects inside one another.
  std::size_t max_objects = 500'000;               ///< Nodes, accessors, channels and the like, together.
  std::size_t max_keys = 4'000'000;                ///< The keys of all channels, together.
};

/// Loads a .gltf or .glb file, told apart by content. Meshes, materials and images are never read.
/// Buffers are read only from the file's own folder and those below it.
[[nodiscard]] Result<GltfModel> load_gltf(const std::filesystem::path& file, const GltfLimits& limits = {});

/// The same from the bytes of a file. Buffers are looked for in `folder`; with none, no file is opened.
[[nodiscard]] Result<GltfModel> load_gltf_from_memory(std::span<const std::byte> bytes,
                                                      const std::filesystem::path& folder = {},
                                                      const GltfLimits& limits = {});

}  // namespace cotween
