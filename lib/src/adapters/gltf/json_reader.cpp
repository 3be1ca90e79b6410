#include "adapters/gltf/json_reader.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>

namespace cotween::detail::gltf {
namespace {

constexpr bool is_surrogate(char32_t code) { return code >= 0xD800 && code <= 0xDFFF; }

// The lowest code point that takes one, two, three and four bytes.
constexpr std::array<char32_t, 4> utf8_thresholds{0, 0x80, 0x800, 0x10000};

void append_utf8(std::string& text, char32_t code) {
  constexpr std::array<char32_t, 4> lead{0, 0xC0, 0xE0, 0xF0};
  std::size_t more = 3;
  while (code < utf8_thresholds[more]) --more;
  text += static_cast<char>(lead[more] | code >> (6 * more));
  while (more-- > 0) text += static_cast<char>(0x80U | (code >> (6 * more) & 0x3FU));
}

}  // namespace

bool is_utf8(std::string_view text) {
  for (std::size_t i = 0; i < text.size();) {
    const auto lead = static_cast<unsigned char>(text[i++]);
    const auto size = static_cast<std::size_t>(std::countl_one(lead));
    if (size == 0) continue;
    if (size == 1 || size > 4 || text.size() - i < size - 1) return false;
    char32_t code = lead & (0x7FU >> size);
    for (const std::size_t end = i + size - 1; i < end; ++i) {
      const auto byte = static_cast<unsigned char>(text[i]);
      if (std::countl_one(byte) != 1) return false;
      code = code << 6U | (byte & 0x3FU);
    }
    if (code < utf8_thresholds[size - 1] || code > 0x10FFFF || is_surrogate(code)) return false;
  }
  return true;
}

void JsonReader::fail(const Error& found) {
  if (fault_) return;
  const std::string_view read = text_.substr(0, position_);
  fault_ = error("line ", std::ranges::count(read, '\n') + 1, ": ", found.message);
}

void JsonReader::expected(std::string_view what) {
  if (position_ >= text_.size()) {
    fail(error("the JSON is truncated: it ends where ", what, " should be"));
    return;
  }
  fail(error("the JSON is not valid: ", what, " should be at ", excerpt(text_.substr(position_, 20))));
}

bool JsonReader::take(std::string_view any_of) {
  if (position_ >= text_.size() || any_of.find(text_[position_]) == std::string_view::npos) return false;
  ++position_;
  return true;
}

char JsonReader::peek() {
  position_ = std::min(text_.find_first_not_of(" \t\r\n", position_), text_.size());
  return position_ < text_.size() ? text_[position_] : '\0';
}

void JsonReader::enter() {
  if (closers_.size() >= max_nesting_) {
    fail(error("the JSON is nested deeper than the limit of ", max_nesting_, " (GltfLimits::max_nesting)"));
  }
  closers_ += text_[position_++] == '{' ? '}' : ']';
  just_entered_ = true;
}

bool JsonReader::next() {
  const bool first = std::exchange(just_entered_, false);
  if (!fault_) {
    if (peek() == closers_.back()) {
      ++position_;
    } else if (first || take(",")) {
      return true;
    } else {
      expected(std::string("a comma or ") + closers_.back());
    }
  }
  closers_.pop_back();
  return false;
}

std::string JsonReader::key() {
  std::string name = string();
  peek();
  if (!take(":")) expected("a colon");
  return name;
}

std::string JsonReader::string() {
  std::string decoded;
  scan_string(&decoded);
  return decoded;
}

void JsonReader::scan_string(std::string* decoded) {
  peek();
  if (!take("\"")) {
    expected("a string in double quotes");
    return;
  }
  while (!fault_) {
    const std::size_t start = position_;
    const char* const letters = text_.data();
    for (const std::size_t end = text_.size(); position_ < end; ++position_) {
      const auto letter = static_cast<unsigned char>(letters[position_]);
      if (letter < ' ' || letter == '"' || letter == '\\') break;
    }
    if (decoded) *decoded += text_.substr(start, position_ - start);
    if (take("\"")) return;
    if (!take("\\")) {
      expected("a closing quote");
      return;
    }
    const char32_t code = escape();
    if (decoded) append_utf8(*decoded, code);
  }
}

char32_t JsonReader::escape() {
  constexpr std::string_view written = "\"\\/bfnrt";
  constexpr std::string_view meant = "\"\\/\b\f\n\r\t";
  if (take(written)) return static_cast<unsigned char>(meant[written.find(text_[position_ - 1])]);
  const char32_t high = hex_unit();
  if (high < 0xD800 || high > 0xDBFF || !text_.substr(position_).starts_with("\\u")) return high;
  ++position_;
  const char32_t low = hex_unit();
  return low >= 0xDC00 && low <= 0xDFFF ? 0x10000 + ((high - 0xD800) << 10U) + (low - 0xDC00) : high;
}

char32_t JsonReader::hex_unit() {
  std::uint32_t unit = 0;
  const std::string_view hex = take("u") ? text_.substr(position_, 4) : std::string_view();
  if (hex.size() == 4 && std::from_chars(hex.data(), hex.data() + hex.size(), unit, 16).ptr == hex.data() + 4) {
    position_ += 4;
  } else {
    expected(R"(an escape such as \\ or \u00e9)");
  }
  return unit;
}

void JsonReader::digits() {
  const std::size_t end = std::min(text_.find_first_not_of("0123456789", position_), text_.size());
  if (end == position_) expected("a digit");
  position_ = end;
}

void JsonReader::scalar() {
  const char first = peek();
  if (first == '"') {
    scan_string(nullptr);
    return;
  }
  if (first == '-' || (first >= '0' && first <= '9')) {
    take("-");
    if (!take("0")) digits();
    if (take(".")) digits();
    if (take("eE")) {
      take("+-");
      digits();
    }
    return;
  }
  for (const std::string_view word : {"true", "false", "null"}) {
    if (!text_.substr(position_).starts_with(word)) continue;
    position_ += word.size();
    return;
  }
  expected("a value");
}

std::string_view JsonReader::skip() {
  peek();
  const std::size_t start = position_;
  const std::size_t depth = closers_.size();
  for (;;) {
    if (const char first = peek(); first == '{' || first == '[') {
      enter();
    } else {
      scalar();
    }
    while (closers_.size() > depth && !next()) {
    }
    if (closers_.size() == depth) return text_.substr(start, position_ - start);
    if (closers_.back() == '}') key();
  }
}

void JsonReader::finish() {
  peek();
  if (position_ < text_.size()) expected("the end of the file");
}

}  // namespace cotween::detail::gltf
