#include "adapters/gltf/buffers.hpp"

#include <tiny_gltf.h>

#include <algorithm>
#include <charconv>
#include <fstream>

#include "adapters/gltf/common.hpp"
#include "adapters/gltf/json_reader.hpp"

namespace cotween::detail::gltf {
namespace {

namespace fs = std::filesystem;

// A % that starts no escape stands for itself, and so does a +.
std::string percent_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t i = 0; i < text.size(); ++i) {
    unsigned char byte = 0;
    const bool escape = text[i] == '%' && i + 2 < text.size() &&
                        std::from_chars(&text[i + 1], &text[i + 2] + 1, byte, 16).ptr == &text[i + 2] + 1;
    decoded += escape ? static_cast<char>(byte) : text[i];
    if (escape) i += 2;
  }
  return decoded;
}

// Without the white space that editors and line wrapping add.
std::string tidied(std::string uri) {
  std::erase_if(uri, [](char letter) { return letter == '\t' || letter == '\n' || letter == '\r'; });
  uri.erase(uri.find_last_not_of(' ') + 1);
  return uri.erase(0, uri.find_first_not_of(' '));
}

Result<std::string> decode_data_uri(std::string_view uri) {
  const std::size_t comma = uri.find(',');
  if (comma == std::string_view::npos) return error("the data URI is truncated: it has no comma");
  const std::string_view content = uri.substr(comma + 1);
  if (!uri.substr(0, comma).ends_with(";base64")) return percent_decoded(content);
  // tinygltf knows only a few media types.
  std::vector<unsigned char> bytes;
  std::string media_type;
  const std::string plain = "data:application/octet-stream;base64," + percent_decoded(content);
  if (!tinygltf::DecodeDataURI(&bytes, media_type, plain, 0, false)) return error("the data URI is not valid base64");
  return std::string(bytes.begin(), bytes.end());
}

Result<fs::path> resolve(std::string_view uri, const fs::path& folder) {
  std::string name = percent_decoded(uri);
  std::ranges::replace(name, '\\', '/');
  if (name.find('\0') != std::string::npos || !is_utf8(name)) return error("that is not a file name");
  const Error outside = error("the path leads outside the model's folder; put the buffer beside the model");
  const fs::path relative = fs::path(std::u8string(name.begin(), name.end())).lexically_normal();
  if (relative.empty()) return error("the path is empty");
  // A colon in the first part is a scheme or a drive.
  if (relative.has_root_path() || *relative.begin() == ".." || name.find(':') < name.find('/')) return outside;
  if (folder.empty()) return error("the buffer is a separate file; pass the folder that holds it");

  // Symbolic links must stay inside too.
  std::error_code problem;
  const fs::path root = fs::canonical(folder, problem);
  const fs::path file = problem ? fs::path() : fs::canonical(root / relative, problem);
  if (problem) return error("cannot open it: ", problem.message());
  if (std::ranges::mismatch(root, file).in1 != root.end()) return outside;
  return file;
}

Result<std::string> read_external(std::string_view uri, const fs::path& folder, std::size_t length) {
  const Result<fs::path> file = resolve(uri, folder);
  if (!file) return error(file.error());
  const Result<std::size_t> size = size_of_file(*file);
  if (!size) return error(size.error());
  return read_file(*file, std::min(*size, length));
}

}  // namespace

Error too_large(const GltfLimits& limits) {
  return error("the model is larger than the size limit of ", limits.max_bytes, " bytes (GltfLimits::max_bytes)");
}

Result<std::size_t> size_of_file(const fs::path& file) {
  std::error_code problem;
  const fs::file_status status = fs::status(file, problem);
  // Opening a pipe could wait for ever.
  if (!problem && !fs::is_regular_file(status)) return error("it is a folder or a device, not a file");
  const std::uintmax_t size = problem ? 0 : fs::file_size(file, problem);
  if (problem) return error("cannot open it: ", problem.message());
  return static_cast<std::size_t>(std::min<std::uintmax_t>(size, SIZE_MAX));
}

Result<std::string> read_file(const fs::path& file, std::size_t size) {
  std::ifstream stream(file, std::ios::binary);
  std::string bytes(size, '\0');
  if (!stream.read(bytes.data(), static_cast<std::streamsize>(size)))
    return error("cannot read it; check its permissions");
  return bytes;
}

Result<Buffers> load_buffers(std::span<const BufferSource> sources, const Container& container, const fs::path& folder,
                             std::size_t bytes_read, const GltfLimits& limits) {
  Buffers buffers;
  for (const BufferSource& source : sources) {
    std::string place = item("buffers", buffers.size());
    Result<std::string> bytes = std::string();
    if (source.uri) {
      const std::string uri = tidied(*source.uri);
      if (uri.starts_with("data:")) {
        bytes = decode_data_uri(uri);
      } else {
        place += " (" + excerpt(uri) + ")";
        if (source.length > limits.max_bytes - bytes_read) return error(place, ": ", too_large(limits).message);
        bytes_read += source.length;
        bytes = read_external(uri, folder, source.length);
      }
    } else if (buffers.empty() && container.binary) {
      bytes = std::string(container.binary->substr(0, source.length));
    } else {
      buffers.emplace_back();
      continue;
    }
    if (!bytes) return error(place, ": ", bytes.error());
    if (bytes->size() < source.length) {
      return error(place, " is truncated: its byteLength is ", source.length, ", and it has ", bytes->size(), " bytes");
    }
    bytes->resize(source.length);
    buffers.push_back(*std::move(bytes));
  }
  return buffers;
}

}  // namespace cotween::detail::gltf
