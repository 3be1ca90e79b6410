#include "adapters/gltf/extensions.hpp"

#include <algorithm>
#include <array>

namespace cotween::detail::gltf {
namespace {

constexpr std::array<std::string_view, 3> extensions_read{"EXT_meshopt_compression", "KHR_meshopt_compression",
                                                          "KHR_animation_pointer"};

// An extension's name is its vendor, then its subject. These subjects are only drawn, heard or described.
constexpr auto other_subjects = std::to_array<std::string_view>({
    "audio",
    "blend",
    "draco_mesh",
    "gaussian_splatting",
    "lights_",
    "lod",
    "materials_",
    "mesh_",
    "node_hoverability",
    "node_selectability",
    "node_visibility",
    "packing_",
    "primitive_",
    "structural_metadata",
    "technique",
    "texture_",
    "xmp",
});

bool is_harmless(std::string_view name) {
  const std::string_view subject = name.substr(name.find('_') + 1);
  return std::ranges::count(extensions_read, name) != 0 ||
         std::ranges::any_of(other_subjects, [subject](std::string_view start) { return subject.starts_with(start); });
}

}  // namespace

Fault check_extensions(const Document& document) {
  const auto unknown = std::ranges::find_if_not(document.extensions_required, is_harmless);
  if (unknown == document.extensions_required.end()) return {};
  return error("the file requires the extension ", excerpt(*unknown), ", which is not supported; export without it");
}

}  // namespace cotween::detail::gltf
