#include "adapters/gltf/stand_ins.hpp"

#include <algorithm>
#include <charconv>

#include "adapters/files/messages.hpp"

namespace cotween::detail::gltf {
namespace {

constexpr std::size_t escape_size = 6;
constexpr unsigned high_surrogates = 0xD800;
constexpr unsigned low_surrogates = 0xDC00;

// Whether `text` starts with the escape of one of the 1,024 codes from `first`.
bool starts_with_escape(std::string_view text, unsigned first) {
  if (text.size() < escape_size || !text.starts_with("\\u")) return false;
  unsigned code = 0;
  std::from_chars(text.data() + 2, text.data() + escape_size, code, 16);
  return code >= first && code < first + 0x400;
}

// Passes the character or escape at `at` in a string, and gives its length.
std::size_t pass_in_string(std::string& json, std::size_t at) {
  const std::string_view rest = std::string_view(json).substr(at);
  const bool high = starts_with_escape(rest, high_surrogates);
  if (high && starts_with_escape(rest.substr(escape_size), low_surrogates)) return 2 * escape_size;
  if (high || starts_with_escape(rest, low_surrogates)) json.replace(at, escape_size, "\\ufffd");
  if (rest.starts_with('\\')) return 2;
  const std::size_t size = files::utf8_size(rest);
  if (size == 0) json[at] = '?';
  return std::max<std::size_t>(size, 1);
}

}  // namespace

std::size_t number_length(std::string_view text) {
  const auto has = [text](std::size_t at, std::string_view any_of) {
    return at < text.size() && any_of.find(text[at]) != std::string_view::npos;
  };
  constexpr std::string_view digits = "0123456789";
  const auto past_digits = [&](std::size_t at) { return std::min(text.find_first_not_of(digits, at), text.size()); };
  std::size_t end = has(0, "-") ? 1 : 0;
  if (!has(end, digits)) return 0;
  end = has(end, "0") ? end + 1 : past_digits(end);
  if (has(end, ".") && has(end + 1, digits)) end = past_digits(end + 1);
  const std::size_t exponent = end + (has(end + 1, "+-") ? 2 : 1);
  return has(end, "eE") && has(exponent, digits) ? past_digits(exponent) : end;
}

std::string with_stand_ins(std::string_view json) {
  std::string copy(json);
  bool in_string = false;
  for (std::size_t at = 0; at < json.size();) {
    if (json[at] == '"') {
      in_string = !in_string;
      ++at;
    } else if (in_string) {
      at += pass_in_string(copy, at);
    } else {
      // Numbers are read from the original, so any of the same length will do: "1e999" becomes "0e000".
      const std::size_t length = json[at] == '-' ? 0 : number_length(json.substr(at));
      if (length >= 5) copy.replace(at, length, length, '0')[at + 1] = 'e';
      at += std::max<std::size_t>(length, 1);
    }
  }
  return copy;
}

}  // namespace cotween::detail::gltf
