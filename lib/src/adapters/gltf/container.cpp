#include "adapters/gltf/container.hpp"

namespace cotween::detail::gltf {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t glb_header_size = 12;
constexpr std::size_t chunk_header_size = 8;

struct TypedChunk : Chunk {
  std::string_view type;
};

struct Layout {
  Chunk json;
  std::optional<Chunk> binary;
};

Result<TypedChunk> find_chunk(files::Source& file, int index, std::size_t offset, std::size_t end) {
  const Error truncated =
      error("GLB chunk ", index, " is truncated: it runs past the ", end, " bytes that the header gives");
  if (offset + chunk_header_size > end) return truncated;
  const Result<std::string_view> header = file.read(offset, chunk_header_size);
  if (!header) return error(header.error());
  const Chunk chunk{offset + chunk_header_size, little_endian(*header, 0, 4)};
  if (chunk.length > end - chunk.offset) return truncated;
  return TypedChunk{chunk, header->substr(4)};
}

Result<Layout> glb_layout(files::Source& file, std::string_view header) {
  if (header.size() < glb_header_size) return error("the file is truncated: it ends inside the GLB header");
  if (const std::uint32_t version = little_endian(header, 4, 4); version != 2) {
    return error("the GLB version is ", version, "; export the model as glTF 2.0");
  }
  const std::size_t end = little_endian(header, 8, 4);
  if (end > file.size()) {
    return error("the file is truncated: its header gives ", end, " bytes, and it has ", file.size());
  }
  const Result<TypedChunk> json = find_chunk(file, 0, glb_header_size, end);
  if (!json) return error(json.error());
  if (json->type != "JSON") return error("the first GLB chunk has the type ", excerpt(json->type), "; it must be JSON");
  Layout layout{*json, {}};
  if (json->offset + json->length == end) return layout;
  const Result<TypedChunk> second = find_chunk(file, 1, json->offset + json->length, end);
  if (!second) return error(second.error());
  if (second->type == "BIN\0"sv) layout.binary = *second;
  return layout;
}

}  // namespace

Result<Container> open_container(files::Source& file, const GltfLimits& limits, Budget& bytes) {
  const Result<std::string_view> start = file.read(0, 64);
  if (!start) return error(start.error());
  if (Fault fault = files::check_is_content(*start)) return *fault;
  if (start->starts_with("\xFF\xFE") || start->starts_with("\xFE\xFF") ||
      start->substr(0, 2).find('\0') != std::string_view::npos) {
    return error("the file is UTF-16, or is not glTF; save it as UTF-8");
  }
  const Result<Layout> layout = start->starts_with("glTF") ? glb_layout(file, *start) : Layout{{0, file.size()}, {}};
  if (!layout) return error(layout.error());
  if (!bytes.take(file.size() - layout->binary.value_or(Chunk{}).length)) return too_many_bytes(limits);
  const Result<std::string_view> json = file.read(layout->json.offset, layout->json.length);
  if (!json) return error(json.error());
  // A chunk's padding should be spaces, but some exporters use zeros.
  return Container{files::without_byte_order_mark(json->substr(0, json->find_last_not_of('\0') + 1)), layout->binary};
}

}  // namespace cotween::detail::gltf
