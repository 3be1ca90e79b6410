#pragma once

#include <cstdint>
#include <type_traits>

#include "cotween/math/value_traits.hpp"

namespace cotween {
namespace detail {

template <class T>
concept MachineInteger = Integer<T> && sizeof(T) <= sizeof(std::uint64_t);

struct Quotient {
  std::uint64_t whole = 0;
  std::uint64_t remainder = 0;
};

/// `amount * part / parts`, for `part` below `parts`, with no wider type.
constexpr Quotient share_of(std::uint64_t amount, std::uint64_t part, std::uint64_t parts) {
  const std::uint64_t even_share = amount / parts * part;
  const std::uint64_t rest = amount % parts;
  if (parts <= UINT32_MAX) return {even_share + rest * part / parts, rest * part % parts};

  // Long multiplication of `rest` by `part`, one bit at a time, keeping the remainder below `parts`.
  Quotient product;
  const auto add = [&product, parts](std::uint64_t term) {
    const bool carries = product.remainder >= parts - term;
    product.remainder += carries ? term - parts : term;
    product.whole += carries ? 1U : 0U;
  };
  for (int bit = 63; bit >= 0; --bit) {
    product.whole *= 2;
    add(product.remainder);
    if (((part >> bit) & 1U) != 0) add(rest);
  }
  return {even_share + product.whole, product.remainder};
}

}  // namespace detail

/// Exactly `(to * step + from * (steps - step)) / steps`, rounded towards zero as integer division is, with no overflow
/// for any values. `step` is clamped to 0..`steps`. If `steps` is not positive, gives `to`.
template <detail::MachineInteger T, detail::MachineInteger Step, detail::MachineInteger Steps>
[[nodiscard]] constexpr T lerp_int(T from, std::type_identity_t<T> to, Step step, Steps steps) {
  const auto wide = [](auto number) { return static_cast<std::uint64_t>(number); };
  if (steps <= 0) return to;
  if (step <= 0) return from;
  if (wide(step) >= wide(steps)) return to;

  // Unsigned arithmetic wraps, so it gives the true distance between signed ends too.
  const bool rising = from < to;
  const std::uint64_t distance = rising ? wide(to) - wide(from) : wide(from) - wide(to);
  const detail::Quotient moved = detail::share_of(distance, wide(step), wide(steps));
  const auto moved_by = [&](std::uint64_t by) { return static_cast<T>(rising ? wide(from) + by : wide(from) - by); };
  const T before = moved_by(moved.whole);
  const bool heading_for_zero = before != 0 && rising != (before > 0);
  return moved.remainder != 0 && heading_for_zero ? moved_by(moved.whole + 1) : before;
}

}  // namespace cotween
