#pragma once

#include <cstdint>
#include <source_location>

#include "cotween/unity/mathf.hpp"
#include "cotween/unity/quaternion.hpp"
#include "cotween/unity/vector.hpp"

namespace cotween::detail {

[[nodiscard]] std::int64_t random_whole(std::int64_t from, std::int64_t past, std::source_location where);
[[nodiscard]] float random_real(float from, float to, std::source_location where);

}  // namespace cotween::detail

/// Random numbers with Unity's ranges, but not its values. Each loop has its own sequence, which starts from seed 0, so
/// a run repeats exactly, on any platform. These use the current loop's. With no current loop they give a diagnostic,
/// and draw from a sequence that belongs to the thread.
namespace cotween::unity::Random {

/// Starts the sequence again, from `seed`.
void InitState(int seed, std::source_location where = std::source_location::current());

/// Of two integers, an integer from `from` up to but not including `to`, or `from` if they are equal. Otherwise a
/// float, with both ends included. Either may be the greater.
template <detail::Arithmetic From, detail::Arithmetic To>
[[nodiscard]] detail::UnityNumber<From, To> Range(From from, To to,
                                                  std::source_location where = std::source_location::current()) {
  using Number = detail::UnityNumber<From, To>;
  if constexpr (detail::Integer<Number>) {
    return static_cast<Number>(detail::random_whole(static_cast<Number>(from), static_cast<Number>(to), where));
  } else {
    return detail::random_real(static_cast<float>(from), static_cast<float>(to), where);
  }
}

/// From 0 to 1, both included.
[[nodiscard]] float value(std::source_location where = std::source_location::current());
void value(detail::AddBracketsToReadThisProperty, int) = delete;

///@{
/// Each is spread evenly over its shape, which has a radius of 1.
[[nodiscard]] Vector2 insideUnitCircle(std::source_location where = std::source_location::current());
[[nodiscard]] Vector3 insideUnitSphere(std::source_location where = std::source_location::current());
[[nodiscard]] Vector3 onUnitSphere(std::source_location where = std::source_location::current());
///@}

///@{
/// Both are spread evenly over all rotations.
[[nodiscard]] Quaternion rotation(std::source_location where = std::source_location::current());
[[nodiscard]] Quaternion rotationUniform(std::source_location where = std::source_location::current());
///@}

}  // namespace cotween::unity::Random
