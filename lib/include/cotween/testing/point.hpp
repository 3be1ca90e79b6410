#pragma once

// One value of any traceable type, so that matchers and exports are compiled once and not for each type.

#include <any>
#include <concepts>
#include <limits>
#include <string_view>
#include <type_traits>
#include <vector>

#include "cotween/math/value_traits.hpp"

namespace cotween {
namespace verify {

/// Any type that has a `ValueTraits`. A `bool` or an enum counts as its number.
template <class T>
concept Traceable = Interpolable<T> || std::same_as<T, bool> || std::is_enum_v<T>;

}  // namespace verify

namespace detail {

struct PointType {
  /// The shortest change from one value to another. Null for a flat type, whose numbers are subtracted.
  std::vector<double> (*curved_difference)(const std::any& from, const std::any& to);
  bool is_float;          ///< As opposed to double.
  std::string_view axes;  ///< A letter for each number, or empty.
};

struct Point {
  const PointType* type;
  std::vector<double> numbers;  ///< Empty for a curved type whose members are not known.
  std::any value;
};

template <class Array>
std::vector<double> widened(const Array& numbers) {
  return {numbers.begin(), numbers.end()};
}

template <Curved T>
std::vector<double> curved_difference(const std::any& from, const std::any& to) {
  return detail::widened(detail::difference(*std::any_cast<T>(&from), *std::any_cast<T>(&to)));
}

template <class T>
inline constexpr PointType point_type = [] {
  PointType type{};
  if constexpr (Curved<T>) type.curved_difference = &detail::curved_difference<T>;
  if constexpr (Interpolable<T>) type.is_float = std::same_as<Scalar<T>, float>;
  if constexpr (requires(T value) { value.r + value.g + value.b; }) type.axes = "rgba";
  if constexpr (requires(T value) { value.x + value.y; }) type.axes = "xyzw";
  return type;
}();

template <verify::Traceable T>
Point point_of(const T& value) {
  Point point{&point_type<T>, {}, value};
  if constexpr (!Interpolable<T>) {
    point.numbers = {static_cast<double>(value)};
  } else if constexpr (!Curved<T>) {
    point.numbers = detail::widened(ValueTraits<T>::to_components(value));
  } else if constexpr (requires { value.x + value.y + value.z + value.w; }) {
    point.numbers = {value.x, value.y, value.z, value.w};
  } else if constexpr (requires { double{value.radians}; }) {
    point.numbers = {value.radians};
  }
  return point;
}

}  // namespace detail
}  // namespace cotween
