// How the loaders of files word their errors and warnings.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cotween/core/result.hpp"

namespace cotween::detail::files {

/// What a check found, or nothing.
using Fault = std::optional<Error>;

template <class T>
concept MessagePart = std::is_arithmetic_v<T> || std::convertible_to<const T&, std::string_view>;

/// Text and numbers, end to end.
template <MessagePart... Parts>
std::string joined(const Parts&... parts) {
  std::string message;
  const auto append = [&message]<class Part>(const Part& part) {
    if constexpr (std::integral<Part>) {
      message += std::to_string(part);
    } else if constexpr (std::floating_point<Part>) {
      message += number_text(part);
    } else {
      message += part;
    }
  };
  (append(parts), ...);
  return message;
}

template <MessagePart... Parts>
Error error(const Parts&... parts) {
  return {joined(parts...)};
}

/// "nodes[3]"
inline std::string item(std::string_view array, std::size_t index) { return joined(array, "[", index, "]"); }

/// The bytes of the character that `text`, which is not empty, starts with. Zero if it is not valid UTF-8.
inline std::size_t utf8_size(std::string_view text) {
  constexpr std::array<char32_t, 5> lowest_of_size{0, 0, 0x80, 0x800, 0x10000};
  const auto lead = static_cast<unsigned char>(text.front());
  const auto size = static_cast<std::size_t>(std::countl_one(lead));
  if (size == 0) return 1;
  if (size == 1 || size > 4 || text.size() < size) return 0;
  char32_t code = lead & (0x7FU >> size);
  for (const char letter : text.substr(1, size - 1)) {
    const auto byte = static_cast<unsigned char>(letter);
    if (std::countl_one(byte) != 1) return 0;
    code = code << 6U | (byte & 0x3FU);
  }
  const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
  return code < lowest_of_size[size] || code > 0x10FFFF || surrogate ? 0 : size;
}

inline bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    const std::size_t size = utf8_size(text);
    if (size == 0) return false;
    text.remove_prefix(size);
  }
  return true;
}

/// Text from the file, fit for a message: in quotes, short, valid UTF-8, and with no control characters.
inline std::string excerpt(std::string_view text, std::size_t longest = 80) {
  std::string shown;
  while (!text.empty() && shown.size() < longest) {
    const bool control = static_cast<unsigned char>(text.front()) < ' ' || text.front() == '\x7f';
    const std::size_t size = control ? 0 : utf8_size(text);
    shown += size == 0 ? "?" : text.substr(0, size);
    text.remove_prefix(std::max<std::size_t>(size, 1));
  }
  return '"' + shown + (text.empty() ? "\"" : "...\"");
}

/// Adds a line to a result's list of what was passed over. The list is cut short, so that no file can make it huge.
template <MessagePart... Parts>
void warn(std::vector<std::string>& warnings, const Parts&... parts) {
  constexpr std::size_t most = 10'000;
  if (warnings.size() < most) {
    warnings.push_back(joined(parts...));
  } else if (warnings.size() == most) {
    warnings.emplace_back("more was passed over than this list holds");
  }
}

/// What is left of one of the caller's limits.
class Budget {
 public:
  explicit Budget(std::size_t limit) : left_(limit) {}

  /// Takes `count` times `size`, or takes nothing and gives false if that much is not left.
  [[nodiscard]] bool take(std::size_t count, std::size_t size = 1) {
    if (size != 0 && count > left_ / size) return false;
    left_ -= count * size;
    return true;
  }

 private:
  std::size_t left_;
};

}  // namespace cotween::detail::files
