#pragma once

#include <string>
#include <string_view>

namespace cotween::detail {

/// Writes control characters as \x0a and so on, so that a name cannot break the line that shows it.
inline std::string on_one_line(std::string_view text) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string line;
  for (const char letter : text) {
    const auto code = static_cast<unsigned char>(letter);
    if (code >= 0x20 && code != 0x7F) {
      line += letter;
    } else {
      line += {'\\', 'x', digits[code / 16], digits[code % 16]};
    }
  }
  return line;
}

}  // namespace cotween::detail
