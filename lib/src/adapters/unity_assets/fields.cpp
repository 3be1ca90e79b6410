#include "adapters/unity_assets/fields.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <limits>
#include <utility>

namespace cotween::detail::unity_assets {

std::optional<std::int64_t> parse_integer(std::string_view text, int base) {
  std::int64_t value = 0;
  const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), value, base);
  if (problem != std::errc{} || end != text.data() + text.size()) return {};
  return value;
}

Value Fields::required(Value owner, std::string_view name) {
  const Value member = owner[name];
  if (!member) fail(owner, error("\"", name, "\" is missing; the file may be truncated"));
  return member;
}

std::optional<float> Fields::parse_float(std::string_view text) {
  using Float = std::numeric_limits<float>;
  if (text == "0") return 0.0f;  // Most numbers are.
  const float infinity = text.starts_with('-') ? -Float::infinity() : Float::infinity();
  if (const std::optional<double> value = decimal_(text)) {
    // The largest float is written with too few digits to be exact.
    if (std::abs(*value) > Float::max() * (1 + 1e-6)) return infinity;
    return static_cast<float>(std::clamp<double>(*value, Float::lowest(), Float::max()));
  }
  // Unity also reads a float's bits, with a remark after them: 0x3f800000(1).
  if (text.starts_with("0x")) {
    const std::optional<std::int64_t> bits = parse_integer(text.substr(0, text.find('(')).substr(2), 16);
    if (!bits || !std::in_range<std::uint32_t>(*bits)) return {};
    return std::bit_cast<float>(static_cast<std::uint32_t>(*bits));
  }
  if (text.starts_with('-')) text.remove_prefix(1);
  if (text == "Infinity" || text == ".inf") return infinity;
  if (text == "NaN" || text == ".nan") return Float::quiet_NaN();
  return {};
}

float Fields::number(Value value, float absent) {
  if (!value) return absent;
  const std::optional<float> parsed = parse_float(value.text());
  if (!parsed) refuse(value, "a number, such as -1.5");
  return parsed.value_or(0);
}

float Fields::finite_number(Value value, float absent) {
  const float parsed = number(value, absent);
  if (std::isfinite(parsed)) return parsed;
  refuse(value, "a finite number");
  return 0;
}

std::int64_t Fields::integer(Value value, std::int64_t lowest, std::int64_t highest, std::int64_t absent) {
  if (!value) return absent;
  const std::optional<std::int64_t> parsed = parse_integer(value.text());
  if (parsed && *parsed >= lowest && *parsed <= highest) return *parsed;
  refuse(value, files::joined("a whole number from ", lowest, " to ", highest));
  return 0;
}

int Fields::any_int(Value value) {
  return static_cast<int>(integer(value, std::numeric_limits<int>::min(), std::numeric_limits<int>::max()));
}

std::int64_t Fields::file_id(Value reference) {
  using Id = std::numeric_limits<std::int64_t>;
  return integer(reference["fileID"], Id::min(), Id::max());
}

void Fields::fail(Value where, const Error& found) {
  if (!fault_) fault_ = error("line ", where.line(), ": ", found.message);
}

void Fields::refuse(Value value, std::string_view wanted) {
  const std::string found = value.is(Tree::Kind::scalar) ? excerpt(value.text()) : "not a single value";
  fail(value, error(value.key(), " is ", found, "; it must be ", wanted));
}

}  // namespace cotween::detail::unity_assets
