#include "app/keys.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <string>

namespace demo {
namespace {

// In the order of `Key`.
constexpr std::array<std::string_view, 10> key_names{"left",  "right", "up",      "down",   "enter",
                                                     "space", "tab",   "backtab", "pageup", "pagedown"};

std::string_view without_spaces(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  return text;
}

cotween::Result<KeyPress> parse_press(std::string_view entry) {
  const auto refuse = [entry](const std::string& why) {
    return cotween::Error{std::string{"'"}.append(entry).append("' ").append(why)};
  };
  const std::size_t colon = entry.find(':');
  if (colon == std::string_view::npos) return refuse("is not TIME:KEY; write, for example, 0:right,0.1:left");
  const std::optional<double> time = parse_number(without_spaces(entry.substr(0, colon)));
  if (!time || *time < 0) return refuse("has a bad time; give zero or more seconds");
  const std::optional<Key> key = key_named(without_spaces(entry.substr(colon + 1)));
  if (key) return KeyPress{*time, *key};
  std::string why = "has an unknown key; use ";
  for (const std::string_view name : key_names) why.append(name).append(", ");
  return refuse(why + "a small letter or a digit");
}

}  // namespace

std::optional<Key> key_named(std::string_view name) {
  if (name.size() == 1 && ((name[0] >= 'a' && name[0] <= 'z') || (name[0] >= '0' && name[0] <= '9'))) {
    return static_cast<Key>(name[0]);
  }
  for (std::size_t i = 0; i < key_names.size(); ++i) {
    if (key_names[i] == name) return static_cast<Key>(i);
  }
  return std::nullopt;
}

cotween::Result<std::vector<KeyPress>> parse_keys(std::string_view script) {
  std::vector<KeyPress> presses;
  if (script.empty()) return presses;
  for (std::size_t start = 0; start <= script.size();) {
    const std::size_t end = std::min(script.find(',', start), script.size());
    const auto press = parse_press(script.substr(start, end - start));
    if (!press) return cotween::Error{press.error()};
    presses.insert(std::ranges::upper_bound(presses, press->time, {}, &KeyPress::time), *press);
    start = end + 1;
  }
  return presses;
}

std::optional<double> parse_number(std::string_view text) {
  double value = 0;
  const char* first = std::to_address(text.begin());
  const char* last = std::to_address(text.end());
  const auto [stop, error] = std::from_chars(first, last, value);
  if (error != std::errc{} || stop != last || !std::isfinite(value)) return std::nullopt;
  return value;
}

}  // namespace demo
