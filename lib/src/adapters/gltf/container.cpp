#include "adapters/gltf/container.hpp"

#include "adapters/gltf/common.hpp"

namespace cotween::detail::gltf {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t glb_header_size = 12;
constexpr std::size_t chunk_header_size = 8;

Result<Container> open_glb(std::string_view file) {
  if (file.size() < glb_header_size) return error("the file is truncated: it ends inside the GLB header");
  if (const std::uint32_t version = little_endian(file, 4, 4); version != 2) {
    return error("the GLB version is ", version, "; export the model as glTF 2.0");
  }
  const std::size_t length = little_endian(file, 8, 4);
  if (length > file.size()) {
    return error("the file is truncated: its header gives ", length, " bytes, and it has ", file.size());
  }

  Container container;
  std::size_t offset = glb_header_size;
  for (int chunk = 0; chunk == 0 || offset < length; ++chunk) {
    if (offset + chunk_header_size > length || little_endian(file, offset, 4) > length - offset - chunk_header_size) {
      return error("GLB chunk ", chunk, " is truncated: it runs past the ", length, " bytes that the header gives");
    }
    const std::string_view type = file.substr(offset + 4, 4);
    const std::string_view content = file.substr(offset + chunk_header_size, little_endian(file, offset, 4));
    if (chunk == 0) {
      if (type != "JSON") return error("the first GLB chunk has the type ", excerpt(type), "; it must be JSON");
      // The padding should be spaces, but some exporters use zeros.
      container.json = content.substr(0, content.find_last_not_of('\0') + 1);
    } else if (chunk == 1 && type == "BIN\0"sv) {
      container.binary = content;
    }
    offset += chunk_header_size + content.size();
  }
  return container;
}

}  // namespace

Result<Container> open_container(std::string_view file) {
  if (file.empty()) return error("the file is empty");
  if (file.starts_with("\xFF\xFE") || file.starts_with("\xFE\xFF") ||
      file.substr(0, 2).find('\0') != std::string_view::npos) {
    return error("the file is UTF-16, or is not glTF; save it as UTF-8");
  }
  if (file.starts_with("version https://git-lfs")) {
    return error("the file is a Git LFS pointer, not the model; run `git lfs pull`");
  }
  Result<Container> container = file.starts_with("glTF") ? open_glb(file) : Container{file, {}};
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  while (container && container->json.starts_with(byte_order_mark))
    container->json.remove_prefix(byte_order_mark.size());
  return container;
}

}  // namespace cotween::detail::gltf
