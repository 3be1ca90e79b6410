#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "adapters/files/messages.hpp"
#include "cotween/adapters/gltf.hpp"

namespace cotween::detail::gltf {

using files::Budget;
using files::error;
using files::excerpt;
using files::Fault;
using files::item;
using files::warn;

/// Checks that `index`, the value of `place`, names one of the `count` items of `array`.
inline Fault check_index(const std::string& place, std::size_t index, std::size_t count, std::string_view array) {
  if (index < count) return {};
  return error(place, " is ", index, ", an index out of range: ", array, " has ", count,
               count == 1 ? " item" : " items");
}

/// The unsigned integer in the `size` bytes at `offset`, least significant first.
inline std::uint32_t little_endian(std::string_view bytes, std::size_t offset, std::size_t size) {
  std::uint32_t value = 0;
  for (std::size_t i = size; i-- > 0;) value = value << 8U | static_cast<unsigned char>(bytes[offset + i]);
  return value;
}

inline Error too_many_bytes(const GltfLimits& limits) {
  return error("the model is larger than the size limit of ", limits.max_bytes, " bytes (GltfLimits::max_bytes)");
}

inline Error too_many_objects(const GltfLimits& limits) {
  return error("the file has more objects than the limit of ", limits.max_objects, " (GltfLimits::max_objects)");
}

inline Error too_many_keys(const GltfLimits& limits) {
  return error("the animations have more keys than the limit of ", limits.max_keys, " (GltfLimits::max_keys)");
}

}  // namespace cotween::detail::gltf
