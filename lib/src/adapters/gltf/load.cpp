#include <tiny_gltf.h>

#include <algorithm>
#include <array>
#include <limits>

#include "adapters/gltf/accessors.hpp"
#include "adapters/gltf/animations.hpp"
#include "adapters/gltf/buffers.hpp"
#include "adapters/gltf/nodes.hpp"
#include "cotween/adapters/gltf.hpp"

namespace cotween {
namespace detail::gltf {
namespace {

// Extensions that change only what is drawn, by how their names start.
constexpr std::array<std::string_view, 10> harmless_extensions{
    "KHR_materials_", "KHR_texture_",          "EXT_texture_",   "MSFT_texture_",       "KHR_lights_",
    "EXT_lights_",    "KHR_mesh_quantization", "KHR_draco_mesh", "KHR_node_visibility", "EXT_mesh_gpu_instancing",
};

Fault check_support(const tinygltf::Model& document) {
  const tinygltf::Asset& asset = document.asset;
  if (!asset.version.starts_with("2.")) {
    return error("asset.version is ", excerpt(asset.version), "; export the model as glTF 2.0");
  }
  if (!asset.minVersion.empty() && asset.minVersion != "2.0") {
    return error("asset.minVersion is ", excerpt(asset.minVersion), "; export the model as glTF 2.0");
  }
  for (const std::string& extension : document.extensionsRequired) {
    if (std::ranges::none_of(harmless_extensions,
                             [&](std::string_view start) { return extension.starts_with(start); })) {
      return error("the file requires the extension ", excerpt(extension),
                   ", which is not supported; export without it");
    }
  }
  return {};
}

Fault parse_document(const std::string& json, tinygltf::Model& document) {
  if (json.size() > std::numeric_limits<unsigned>::max()) return error("the JSON is too large for tinygltf");
  std::string message;
  std::string warning;
  if (tinygltf::TinyGLTF().LoadASCIIFromString(&document, &message, &warning, json.data(),
                                               static_cast<unsigned>(json.size()), "")) {
    return check_support(document);
  }
  // Only the last line is the reason: the others are remarks on channels that target no node.
  message.erase(message.find_last_not_of('\n') + 1);
  return error("tinygltf reports ", excerpt(message.substr(message.rfind('\n') + 1)));
}

Result<GltfModel> load(std::string_view file, const std::filesystem::path& folder, const GltfLimits& limits) {
  if (file.size() > limits.max_bytes) return too_large(limits);
  const Result<Container> container = open_container(file);
  if (!container) return error(container.error());
  const Result<Screened> screened = screen(container->json, limits);
  if (!screened) return error(screened.error());
  tinygltf::Model document;
  if (const Fault fault = parse_document(screened->json, document)) return *fault;
  const Result<Buffers> buffers = load_buffers(screened->buffers, *container, folder, file.size(), limits);
  if (!buffers) return error(buffers.error());

  GltfModel model;
  Fault fault = check_views(document, screened->buffers);
  if (!fault) fault = read_nodes(document, model);
  if (!fault) fault = read_animations(document, *buffers, limits, model);
  if (fault) return *fault;
  return model;
}

Result<GltfModel> load_file(const std::filesystem::path& file, const GltfLimits& limits) {
  const Result<std::size_t> size = size_of_file(file);
  if (!size) return error(size.error());
  if (*size > limits.max_bytes) return too_large(limits);
  const Result<std::string> bytes = read_file(file, *size);
  if (!bytes) return error(bytes.error());
  return load(*bytes, file.has_parent_path() ? file.parent_path() : ".", limits);
}

}  // namespace
}  // namespace detail::gltf

Result<GltfModel> load_gltf(const std::filesystem::path& file, const GltfLimits& limits) {
  Result<GltfModel> model = detail::gltf::load_file(file, limits);
  if (model) return model;
  const std::u8string name = file.u8string();
  return detail::gltf::error(std::string(name.begin(), name.end()), ": ", model.error());
}

Result<GltfModel> load_gltf_from_memory(std::span<const std::byte> bytes, const std::filesystem::path& folder,
                                        const GltfLimits& limits) {
  return detail::gltf::load({reinterpret_cast<const char*>(bytes.data()), bytes.size()}, folder, limits);
}

}  // namespace cotween
