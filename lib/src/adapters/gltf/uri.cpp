#include "adapters/gltf/uri.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "adapters/gltf/common.hpp"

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

// Stops at the padding, or at any other letter that is no digit.
std::string base64_decoded(std::string_view text) {
  static constexpr unsigned char no_digit = 64;
  static constexpr auto digit_of = [] {
    constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::array<unsigned char, 256> digits{};
    digits.fill(no_digit);
    for (unsigned char digit = 0; digit < no_digit; ++digit) digits[static_cast<unsigned char>(letters[digit])] = digit;
    return digits;
  }();
  std::string bytes;
  bytes.reserve(text.size() / 4 * 3 + 2);
  unsigned bits = 0;
  unsigned bit_count = 0;
  for (const char letter : text) {
    const unsigned char digit = digit_of[static_cast<unsigned char>(letter)];
    if (digit == no_digit) break;
    bits = bits << 6U | digit;
    bit_count += 6;
    if (bit_count < 8) continue;
    bit_count -= 8;
    bytes += static_cast<char>(bits >> bit_count);
  }
  return bytes;
}

// "file:///C:/a" is "C:/a", and "file:///a" is "/a". Any other name stays as it is.
std::string_view without_file_scheme(std::string_view name) {
  constexpr std::string_view scheme = "file://";
  if (!name.starts_with("file:///")) return name;
  name.remove_prefix(scheme.size());
  return name.find(':') == 2 ? name.substr(1) : name;
}

}  // namespace

std::string tidied(std::string uri) {
  std::erase_if(uri, [](char letter) { return letter == '\t' || letter == '\n' || letter == '\r'; });
  uri.erase(uri.find_last_not_of(' ') + 1);
  return uri.erase(0, uri.find_first_not_of(' '));
}

Result<std::string> decode_data_uri(std::string_view uri) {
  const std::size_t comma = uri.find(',');
  if (comma == std::string_view::npos) return error("the data URI is truncated: it has no comma");
  std::string content = percent_decoded(uri.substr(comma + 1));
  if (!uri.substr(0, comma).ends_with(";base64")) return content;
  std::string bytes = base64_decoded(content);
  if (bytes.empty()) return error("the data URI is not valid base64");
  return bytes;
}

Result<fs::path> resolve(std::string_view uri, const fs::path& folder, GltfBufferPaths allowed) {
  std::string decoded = percent_decoded(uri);
  std::ranges::replace(decoded, '\\', '/');
  const std::string_view name = without_file_scheme(decoded);
  if (name.find('\0') != std::string_view::npos || !files::is_utf8(name)) return error("that is not a file name");
  const fs::path path = fs::path(std::u8string(name.begin(), name.end())).lexically_normal();
  if (path.empty()) return error("the path is empty");

  // A colon in the first part is a drive if one letter comes before it, and otherwise a scheme.
  const bool has_colon = name.find(':') < name.find('/');
  if ((has_colon && name.find(':') != 1) || name.starts_with("//")) {
    return error("it is outside the model's folder, and nothing is downloaded; put the buffer beside the model");
  }
  const bool confined = allowed == GltfBufferPaths::inside_folder;
  const Error outside = error(
      "the path leads outside the model's folder; put the buffer beside the model, or allow it with "
      "GltfLimits::buffer_paths");
  if (confined && (path.has_root_path() || *path.begin() == ".." || has_colon)) return outside;
  if (folder.empty()) return error("the buffer is a separate file; pass the folder that holds it");

  // Symbolic links must stay inside too.
  std::error_code problem;
  const fs::path root = fs::canonical(folder, problem);
  fs::path file = problem ? fs::path() : fs::canonical(root / path, problem);
  if (problem) return error("cannot open it: ", problem.message());
  if (confined && std::ranges::mismatch(root, file).in1 != root.end()) return outside;
  return file;
}

}  // namespace cotween::detail::gltf
