#include "testing/xml.hpp"

#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>

#include "testing/measure.hpp"

namespace cotween::detail {
namespace {

/// The bytes in the character that starts `text`, or 0 unless it is good UTF-8 that XML allows.
std::size_t xml_character_length(std::string_view text) {
  const auto lead = static_cast<std::uint8_t>(text[0]);
  if (lead < 0x80) return lead >= 0x20 || lead == '\t' || lead == '\n' || lead == '\r' ? 1 : 0;
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length < 2 || length > 4 || length > text.size()) return 0;
  std::uint32_t code = lead & (0x7FU >> length);
  for (const char c : text.substr(1, length - 1)) {
    const auto byte = static_cast<std::uint8_t>(c);
    if (std::countl_one(byte) != 1) return 0;
    code = code << 6U | (byte & 0x3FU);
  }
  constexpr std::array<std::uint32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
  const bool is_barred = (code >= 0xD800 && code <= 0xDFFF) || code == 0xFFFE || code == 0xFFFF || code > 0x10FFFF;
  return code < least[length] || is_barred ? 0 : length;
}

}  // namespace

std::string xml_text(std::string_view text) {
  std::string escaped;
  while (!text.empty()) {
    const std::size_t length = xml_character_length(text);
    switch (text[0]) {
      case '<': escaped += "&lt;"; break;
      case '>': escaped += "&gt;"; break;
      case '&': escaped += "&amp;"; break;
      case '"': escaped += "&quot;"; break;
      default: escaped += length == 0 ? "\xEF\xBF\xBD" : text.substr(0, length);
    }
    text.remove_prefix(length == 0 ? 1 : length);
  }
  return escaped;
}

XmlAttribute::XmlAttribute(std::string_view name, std::string_view value)
    : text(" " + std::string(name) + "=\"" + xml_text(value) + '"') {}

XmlAttribute::XmlAttribute(std::string_view name, double value) : XmlAttribute(name, pixel_text(value)) {}

std::string xml_element(std::string_view name, std::initializer_list<XmlAttribute> attributes,
                        std::string_view content) {
  std::string element = "<" + std::string(name);
  for (const XmlAttribute& attribute : attributes) element += attribute.text;
  if (content.empty()) return element + "/>\n";
  return element + ">" + std::string(content) + "</" + std::string(name) + ">\n";
}

std::string pixel_text(double pixels) { return exact_text(std::round(pixels * 10) / 10 + 0.0); }

}  // namespace cotween::detail
