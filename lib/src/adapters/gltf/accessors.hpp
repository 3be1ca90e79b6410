#pragma once

#include <cstddef>
#include <vector>

#include "adapters/gltf/buffers.hpp"

namespace cotween::detail::gltf {

/// What an accessor must hold.
struct Element {
  std::string_view type;
  std::size_t width;  ///< Numbers in each.
  enum class Numbers { floats, floats_or_small_integers } numbers;
};

inline constexpr Element key_time{"SCALAR", 1, Element::Numbers::floats};
inline constexpr Element morph_weight{"SCALAR", 1, Element::Numbers::floats_or_small_integers};
inline constexpr Element vector3{"VEC3", 3, Element::Numbers::floats_or_small_integers};
inline constexpr Element vector4{"VEC4", 4, Element::Numbers::floats_or_small_integers};
inline constexpr Element matrix4{"MAT4", 16, Element::Numbers::floats};

/// Checks that every buffer view lies inside its buffer, and that every accessor names views that exist.
Fault check_views(const Document& document);

/// The finite numbers of an accessor. `check_views` has passed, and the caller has bounded the accessor's count.
Result<std::vector<float>> read_accessor(const Document& document, Buffers& buffers, std::size_t index,
                                         const Element& element);

}  // namespace cotween::detail::gltf
