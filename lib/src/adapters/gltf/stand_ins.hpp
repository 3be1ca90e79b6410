#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace cotween::detail::gltf {

/// The length of the JSON number that `text` starts with, or zero.
std::size_t number_length(std::string_view text);

/// A copy of `json` with a stand-in of the same length for each thing that exporters write and the JSON parser refuses:
/// a byte that is not UTF-8, half of a surrogate pair, a number past the range of a double. A material with a Latin-1
/// name must not keep a file's animations from loading.
std::string with_stand_ins(std::string_view json);

}  // namespace cotween::detail::gltf
