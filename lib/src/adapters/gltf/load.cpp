#include "adapters/gltf/accessors.hpp"
#include "adapters/gltf/animations.hpp"
#include "adapters/gltf/deformers.hpp"
#include "adapters/gltf/extensions.hpp"
#include "adapters/gltf/nodes.hpp"
#include "cotween/adapters/gltf.hpp"

namespace cotween {
namespace detail::gltf {
namespace {

Result<GltfModel> load(files::Source& file, const std::filesystem::path& folder, const GltfLimits& limits) {
  Budget bytes(limits.max_bytes);
  const Result<Container> container = open_container(file, limits, bytes);
  if (!container) return error(container.error());
  GltfModel model;
  const Result<Document> document = parse_document(container->json, limits, model.warnings);
  if (!document) return error(document.error());
  Buffers buffers(*document, {file, container->binary, folder}, limits, bytes);

  Fault fault = check_extensions(*document);
  if (!fault) fault = check_views(*document);
  if (!fault) fault = read_nodes(*document, model);
  if (fault) return *fault;
  read_morph_targets(*document, limits, model);
  if (fault = read_animations(*document, buffers, limits, model); fault) return *fault;
  read_skins(*document, buffers, limits, model);
  if (fault = buffers.failure(); fault) return *fault;
  return model;
}

}  // namespace
}  // namespace detail::gltf

Result<GltfModel> load_gltf(const std::filesystem::path& file, const GltfLimits& limits) {
  return detail::files::load_file(file, [&](detail::files::Source& source) {
    return detail::gltf::load(source, file.has_parent_path() ? file.parent_path() : ".", limits);
  });
}

Result<GltfModel> load_gltf_from_memory(std::span<const std::byte> bytes, const std::filesystem::path& folder,
                                        const GltfLimits& limits) {
  detail::files::Source source(bytes);
  return detail::gltf::load(source, folder, limits);
}

}  // namespace cotween
