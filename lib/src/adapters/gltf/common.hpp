#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "cotween/core/result.hpp"

namespace cotween::detail::gltf {

/// What a check found, or nothing.
using Fault = std::optional<Error>;

/// An error whose message is `parts`, which are text and numbers, end to end.
template <class... Parts>
Error error(const Parts&... parts) {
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
  return {std::move(message)};
}

/// Text from the file, fit for a message: in quotes, short, and with no control characters.
inline std::string excerpt(std::string_view text) {
  constexpr std::size_t longest = 80;
  std::string shown(text.substr(0, longest));
  for (char& letter : shown) {
    if (static_cast<unsigned char>(letter) < ' ' || letter == '\x7f') letter = '?';
  }
  return '"' + shown + (text.size() > longest ? "...\"" : "\"");
}

/// "nodes[3]"
inline std::string item(std::string_view array, std::integral auto index) {
  return error(array, "[", index, "]").message;
}

/// Checks that `index`, the value of `place`, names one of the `count` items of `array`.
inline Fault check_index(const std::string& place, int index, std::size_t count, std::string_view array) {
  if (index >= 0 && std::cmp_less(index, count)) return {};
  return error(place, " is ", index, ", an index out of range: ", array, " has ", count,
               count == 1 ? " item" : " items");
}

/// The unsigned integer in the `size` bytes at `offset`, least significant first.
inline std::uint32_t little_endian(std::string_view bytes, std::size_t offset, std::size_t size) {
  std::uint32_t value = 0;
  for (std::size_t i = size; i-- > 0;) value = value << 8U | static_cast<unsigned char>(bytes[offset + i]);
  return value;
}

}  // namespace cotween::detail::gltf
