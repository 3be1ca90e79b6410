#pragma once

#include <cotween/core/result.hpp>
#include <optional>
#include <string_view>
#include <vector>

namespace demo {

// clang-format off
/// Digits and letters have the value of their character.
enum class Key {  // NOLINT(readability-enum-initial-value)
  left, right, up, down, enter, space, tab, back_tab, page_up, page_down,
  zero = '0', one, two, three, four, five, six, seven, eight, nine,
  a = 'a', b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
};
// clang-format on

/// The key with that name in a script: "left", "space", "a", "1".
[[nodiscard]] std::optional<Key> key_named(std::string_view name);

struct KeyPress {
  double time = 0;  ///< Seconds since the app began.
  Key key = Key::space;
};

/// Reads a script such as "0:right,0.1:left", and puts it in order of time. Ties keep their order.
[[nodiscard]] cotween::Result<std::vector<KeyPress>> parse_keys(std::string_view script);

/// The finite number that is all of `text`.
[[nodiscard]] std::optional<double> parse_number(std::string_view text);

}  // namespace demo
