#pragma once

#include <array>
#include <cstddef>
#include <filesystem>
#include <source_location>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cotween/core/result.hpp"
#include "cotween/skeleton.hpp"

namespace cotween {

/// The bones that deform a mesh.
struct GltfSkin {
  std::string name;                                  ///< It may be empty.
  std::vector<BoneIndex> joints;                     ///< In the order that the vertices' joint indices count.
  std::vector<std::array<float, 16>> inverse_binds;  ///< For each joint, column-major. Identities if the file has none.
  std::vector<BoneIndex> mesh_bones;                 ///< The bones of the nodes whose meshes it deforms.

  /// Sets `out` to each joint's matrix in model space times its inverse bind, column-major, as a vertex shader takes
  /// them. It allocates only if `out` is too small. A pose that lacks a joint changes nothing, and gives a diagnostic.
  void joint_matrices(std::span<const ModelBone3D> model_pose, std::vector<std::array<float, 16>>& out,
                      std::source_location where = std::source_location::current()) const;
};

/// A mesh that has morph targets. `Animator::morph_weights(bone)` gives their weights.
struct GltfMorphTargets {
  std::size_t mesh = 0;              ///< Its index in the file.
  std::vector<std::string> names{};  ///< One for each target, from `extras.targetNames`. They may be empty.
  std::vector<BoneIndex> bones{};    ///< The bones of the nodes that show the mesh. Each has its own weights.
};

/// The node hierarchy, the skins and the animations of a glTF 2.0 file.
struct GltfModel {
  /// One bone for each node, parents first. It holds the clips too, so an animator can play them by name.
  Skeleton skeleton;
  /// One clip for each animation, in the file's order. An animation with no name is called "animation 0" and so on.
  std::vector<Clip> clips;
  /// The bone of each node, by the node's index in the file.
  std::vector<BoneIndex> bone_of_node;
  /// In the file's order.
  std::vector<GltfSkin> skins{};
  /// In the order of the file's meshes.
  std::vector<GltfMorphTargets> morph_targets{};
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
