#pragma once

#include <array>
#include <cstddef>
#include <cstring>
#include <type_traits>

#include "cotween/core/type_id.hpp"
#include "cotween/math/value_traits.hpp"

namespace cotween::detail {

/// The memory that a tween writes.
struct Target {
  void* address = nullptr;  ///< For a setter, its key, or null.
  std::size_t size = 0;
  TypeId type{};  ///< None for packed floats, which match float by float whatever their type.
  bool is_key = false;

  [[nodiscard]] bool is_in_memory() const { return address != nullptr && !is_key; }
};

inline constexpr std::size_t max_packed_width = 4;
using PackedFloats = std::array<float, max_packed_width>;

template <class T>
concept ListsFloats = std::is_same_v<T, float> || is_components<T> || requires {
  requires& ValueTraits<T>::to_components == &ValueTraits<T>::ListedFloats::to_components;
  requires& ValueTraits<T>::from_components == &ValueTraits<T>::ListedFloats::from_components;
};

/// A type that is only a few floats, which its trait passes on unchanged. Tweens of these share one fast engine.
template <class T>
concept Packed = Flat<T> && ListsFloats<T> && std::is_trivially_copyable_v<T> && std::is_same_v<Scalar<T>, float> &&
                 sizeof(T) == sizeof(Delta<T>) && sizeof(T) <= sizeof(PackedFloats);

/// The floats of `value` in the order that they lie in memory, padded with zeros.
template <Packed T>
PackedFloats packed(const T& value) {
  PackedFloats floats{};
  std::memcpy(floats.data(), &value, sizeof value);
  return floats;
}

template <Packed T>
PackedFloats packed_delta(const Delta<T>& delta) {
  return detail::packed(ValueTraits<T>::from_components(delta));
}

template <Interpolable T>
Target target_of(const T* value) {
  return {const_cast<T*>(value), sizeof(T), Packed<T> ? TypeId{} : detail::type_id<T>()};
}

template <ComponentArray Array>
bool all_finite(const Array& numbers) {
  for (const auto number : numbers) {
    if (number * 0 != 0) return false;
  }
  return true;
}

template <Interpolable T>
bool has_finite_parts(const T& value) {
  return detail::all_finite(detail::difference(value, value));
}

}  // namespace cotween::detail
