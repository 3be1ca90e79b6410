#include "adapters/unity_assets/dialect.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "adapters/files/source.hpp"

namespace cotween::detail::unity_assets {
namespace {

using files::error;
using files::Fault;

constexpr std::size_t nowhere = std::string_view::npos;

Fault check_is_text(std::string_view file) {
  if (Fault fault = files::check_is_content(file)) return fault;
  if (file.starts_with("\xFF\xFE") || file.starts_with("\xFE\xFF"))
    return error("the file is UTF-16; save it as UTF-8");
  if (file.substr(0, 64).find('\0') == nowhere) return {};
  return error(
      "the file is binary, and only Unity's text format can be read. In Unity, set Edit > Project Settings > Editor > "
      "Asset Serialization to Force Text, and save the asset again");
}

// The code of the escape "\uXXXX" that `text` starts with, or zero.
unsigned escaped_code(std::string_view text) {
  unsigned code = 0;
  if (text.size() >= 6 && text.starts_with("\\u")) std::from_chars(text.data() + 2, text.data() + 6, code, 16);
  return code;
}

// A character past U+FFFF may be written as the escapes of two surrogates, which YAML forbids.
void append_with_whole_escapes(std::string& yaml, std::string_view text) {
  const auto is_low = [](unsigned code) { return code >> 10U == 0xDC00 >> 10U; };
  const auto is_high = [](unsigned code) { return code >> 10U == 0xD800 >> 10U; };
  for (std::size_t at = text.find('\\'); at != nowhere; at = text.find('\\')) {
    yaml += text.substr(0, at);
    text.remove_prefix(at);
    const unsigned first = escaped_code(text);
    const unsigned second = is_high(first) ? escaped_code(text.substr(6)) : 0;
    if (is_low(second)) {
      const unsigned code = 0x10000 + ((first & 0x3FFU) << 10U | (second & 0x3FFU));
      yaml += "\\U";
      for (unsigned shift = 32; shift > 0; shift -= 4) yaml += "0123456789ABCDEF"[code >> (shift - 4) & 0xFU];
      text.remove_prefix(12);
    } else if (is_high(first) || is_low(first)) {
      yaml += "\\uFFFD";
      text.remove_prefix(6);
    } else {
      yaml += text.substr(0, 2);
      text.remove_prefix(std::min<std::size_t>(2, text.size()));
    }
  }
  yaml += text;
}

class Rewriter {
 public:
  Result<std::string> rewrite(std::string_view text) {
    yaml_.reserve(text.size());
    for (std::size_t number = 1; !text.empty(); ++number) {
      const auto length = static_cast<std::size_t>(
          std::ranges::find_if(text, [](char letter) { return letter == '\n' || letter == '\r'; }) - text.begin());
      if (const Fault fault = add_line(text.substr(0, length))) return error("line ", number, ": ", fault->message);
      text.remove_prefix(length);
      if (text.empty()) break;
      text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
      yaml_ += '\n';
    }
    if (!has_objects_)
      return error("this is not one of Unity's asset files: no line starts an object with \"--- !u!\"");
    return std::move(yaml_);
  }

 private:
  Fault add_line(std::string_view line) {
    if (line.starts_with("<<<<<<< ")) return error("the file has a merge conflict; resolve it");
    if (line.starts_with("--- !u!")) {
      add_header(line);
      return {};
    }
    // The parser takes time in the square of the number of these. Unity writes one.
    for (std::size_t at = line.find("%TAG"); at != nowhere; at = line.find("%TAG", at + 1)) {
      if (++tag_directives_ > 1000) return error("the file has over 1000 %TAG directives");
    }
    const std::size_t column = std::min(line.find_first_not_of(' '), line.size());
    yaml_ += line.substr(0, column);
    line.remove_prefix(column);
    // Unity writes an empty key as nothing. A colon also starts the value of a key that began with "? ".
    if (line.starts_with("? ")) explicit_key_column_ = column;
    if ((line.starts_with(": ") || line == ":") && std::exchange(explicit_key_column_, nowhere) != column)
      yaml_ += "''";
    append_with_whole_escapes(yaml_, line);
    return {};
  }

  // "--- !u!114 &-123 stripped" becomes "--- &-123". In YAML, a %TAG lasts for only one document.
  void add_header(std::string_view line) {
    has_objects_ = true;
    const std::string_view anchor = line.substr(std::min(line.find('&'), line.size()));
    yaml_.append("--- ").append(anchor.substr(0, anchor.find(' ')));
  }

  std::string yaml_;
  bool has_objects_ = false;
  std::size_t tag_directives_ = 0;
  std::size_t explicit_key_column_ = nowhere;
};

}  // namespace

Result<std::string> to_standard_yaml(std::string_view file) {
  if (const Fault fault = check_is_text(file)) return *fault;
  return Rewriter().rewrite(files::without_byte_order_mark(file));
}

}  // namespace cotween::detail::unity_assets
