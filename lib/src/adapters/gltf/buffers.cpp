#include "adapters/gltf/buffers.hpp"

#include <algorithm>

#include "adapters/gltf/meshopt.hpp"
#include "adapters/gltf/uri.hpp"

namespace cotween::detail::gltf {

Fault check_range(const Document& document, const Range& range, const std::string& place) {
  if (Fault fault = check_index(place + ".buffer", range.buffer, document.buffers.size(), "buffers")) return fault;
  const std::size_t length = document.buffers[range.buffer].length;
  if (range.offset + range.length <= length) return {};
  return error(place, " is out of range: it ends at byte ", range.offset + range.length, " of ",
               item("buffers", range.buffer), ", which has ", length);
}

Buffers::Buffers(const Document& document, Origin origin, const GltfLimits& limits, Budget bytes)
    : document_(document),
      origin_(origin),
      limits_(limits),
      bytes_(bytes),
      decoded_bytes_(limits.max_bytes),
      meshopt_is_required_(requires_meshopt(document)) {}

Result<std::string_view> Buffers::view(std::size_t index) {
  if (const auto known = views_.find(index); known != views_.end()) return known->second;
  const BufferView& view = document_.views[index];
  const std::string place = item("bufferViews", index);
  const std::optional<Meshopt>& packed = view.extensions.meshopt;
  // A compressed view may have a plain copy as well, for loaders that lack the decoder.
  if (!packed || (has_data(view.buffer) && !meshopt_is_required_)) {
    return views_.emplace(index, range(view, place)).first->second;
  }
  Result<std::string_view> bytes = decompress(view, *packed, place);
  if (!bytes && !failure_ && meshopt_is_required_) failure_ = error(bytes.error());
  return views_.emplace(index, std::move(bytes)).first->second;
}

bool Buffers::has_data(std::size_t buffer) const {
  return document_.buffers[buffer].uri.has_value() || (buffer == 0 && origin_.binary.has_value());
}

Result<std::string_view> Buffers::range(const Range& range, const std::string& place) {
  if (!has_data(range.buffer)) {
    return error(place, " reads ", item("buffers", range.buffer), ", which has no uri and no GLB chunk");
  }
  auto known = buffers_.find(range.buffer);
  if (known == buffers_.end()) known = buffers_.emplace(range.buffer, read_buffer(range.buffer)).first;
  const Result<std::string_view>& bytes = known->second;
  if (bytes) return bytes->substr(range.offset, range.length);
  if (!failure_) failure_ = error(bytes.error());
  return bytes;
}

Result<std::string_view> Buffers::read_buffer(std::size_t index) {
  const Buffer& buffer = document_.buffers[index];
  std::string place = item("buffers", index);
  Result<std::string_view> bytes = too_many_bytes(limits_);
  if (buffer.uri) {
    const std::string uri = tidied(*buffer.uri);
    if (!uri.starts_with("data:")) place += " (" + excerpt(uri) + ")";
    bytes = read_uri(uri, buffer.length);
  } else if (origin_.binary && bytes_.take(origin_.binary->length)) {
    bytes = origin_.file.read(origin_.binary->offset, origin_.binary->length);
  }
  if (!bytes) return error(place, ": ", bytes.error());
  if (bytes->size() >= buffer.length) return bytes;
  return error(place, " is truncated: its byteLength is ", buffer.length, ", and it has ", bytes->size(), " bytes");
}

Result<std::string_view> Buffers::read_uri(std::string_view uri, std::size_t length) {
  if (uri.starts_with("data:")) return keep(decode_data_uri(uri));
  if (!bytes_.take(length)) return too_many_bytes(limits_);
  const Result<std::filesystem::path> path = resolve(uri, origin_.folder, limits_.buffer_paths);
  if (!path) return error(path.error());
  Result<files::Source> opened = files::Source::open(*path);
  if (!opened) return error(opened.error());
  files::Source& file = files_.emplace_front(*std::move(opened));
  Result<std::string_view> bytes = file.read(0, length);
  file.close();
  if (Fault fault = bytes && bytes->size() < length ? files::check_is_content(*bytes) : Fault()) {
    return error("it is truncated: ", fault->message);
  }
  return bytes;
}

Result<std::string_view> Buffers::decompress(const BufferView& view, const Meshopt& packed, const std::string& place) {
  const std::string extension = place + ".EXT_meshopt_compression";
  if (Fault fault = check_range(document_, packed, extension)) return *fault;
  if (std::uint64_t{packed.count} * packed.stride != view.length) {
    return error(extension, " has ", packed.count, " elements of ", packed.stride, " bytes, and the view has ",
                 view.length, " bytes");
  }
  if (!decoded_bytes_.take(view.length)) return error(extension, ": ", too_many_bytes(limits_).message);
  Result<std::string_view> bytes = range(packed, extension);
  if (!bytes) return bytes;
  Result<std::string_view> plain = keep(decode_meshopt(packed, *bytes));
  return plain ? plain : error(extension, ": ", plain.error());
}

Result<std::string_view> Buffers::keep(Result<std::string> bytes) {
  if (!bytes) return error(bytes.error());
  return std::string_view(decoded_.emplace_front(*std::move(bytes)));
}

}  // namespace cotween::detail::gltf
