#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>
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
  /// A line for each thing that was passed over and might be missed, such as a channel that animates a material.
  std::vector<std::string> warnings{};

  /// The first clip with this name, or null.
  [[nodiscard]] const Clip* find_clip(std::string_view name) const { return detail::find_clip(clips, name); }
};

/// Which files a model may name as its buffers. Nothing is ever downloaded.
enum class GltfBufferPaths {
  inside_folder,  ///< Those in the model's folder and below it, once symbolic links are followed.
  anywhere,       ///< Any that the program can read. Use it only for models that you trust.
};

/// What a file may cost, and what it may reach. One that is past a limit is refused before the memory is taken.
struct GltfLimits {
  std::size_t max_bytes = std::size_t{256} << 20;  ///< The JSON and the buffers that are read, together.
  std::size_t max_nesting = 128;                   ///< JSON arrays and objects inside one another.
  std::size_t max_objects = 500'000;               ///< Nodes, accessors, channels and the like, together.
  std::size_t max_keys = 4'000'000;                ///< The keys of all channels, together.
  GltfBufferPaths buffer_paths = GltfBufferPaths::inside_folder;  ///< Where buffers may be.
};

/// Loads a .gltf or .glb file, told apart by content. Vertices, materials and images are never read, nor is a
/// buffer that holds nothing else.
[[nodiscard]] Result<GltfModel> load_gltf(const std::filesystem::path& file, const GltfLimits& limits = {});

/// The same from the bytes of a file. Buffers are looked for in `folder`; with none, no file is opened.
[[nodiscard]] Result<GltfModel> load_gltf_from_memory(std::span<const std::byte> bytes,
                                                      const std::filesystem::path& folder = {},
                                                      const GltfLimits& limits = {});

}  // namespace cotween
