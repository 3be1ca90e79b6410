#include "draw/text.hpp"

#include <array>
#include <charconv>

namespace demo {
namespace {

constexpr std::u32string_view symbols = U"─│┌┐└┘├┤┬┴┼╭╮╰╯←→↑↓▲▼▶◀●○◆◎•·×°…█▓▒░♣⌂";
constexpr std::string_view stand_ins = "-|+++++++++++++<>^v^v><Oo#@*.x'.#%:.TH";

/// Removes the first character of `text` and gives it; '?' for a malformed one.
char32_t take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;
  if (lead < 0xC0) return U'?';
  int more = 1 + static_cast<int>(lead >= 0xE0) + static_cast<int>(lead >= 0xF0);
  char32_t code = lead & (0x3FU >> more);
  for (; more > 0; --more) {
    if (text.empty() || (static_cast<unsigned char>(text.front()) & 0xC0U) != 0x80) return U'?';
    code = (code << 6U) | (static_cast<unsigned char>(text.front()) & 0x3FU);
    text.remove_prefix(1);
  }
  return code;
}

char32_t shown(char32_t code, Glyphs glyphs) {
  if (code >= U' ' && code <= U'~') return code;
  const std::size_t symbol = symbols.find(code);
  if (symbol != std::u32string_view::npos) {
    return glyphs == Glyphs::unicode ? code : static_cast<unsigned char>(stand_ins[symbol]);
  }
  const bool latin_letter = code >= 0xC0 && code < 0x250;
  return latin_letter && glyphs == Glyphs::unicode ? code : U'?';
}

}  // namespace

std::string fixed(double value, int decimals) {
  std::array<char, 400> digits{};
  char* end = std::to_chars(digits.data(), &digits.back(), value, std::chars_format::fixed, decimals).ptr;
  std::string text{digits.data(), end};
  if (text.front() == '-' && text.find_first_not_of("-0.") == std::string::npos) text.erase(0, 1);
  return text;
}

std::string trimmed(double value, int decimals) {
  std::string text = fixed(value, decimals);
  if (text.find('.') == std::string::npos) return text;
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text;
}

std::u32string to_glyphs(std::string_view text, Glyphs glyphs) {
  static_assert(symbols.size() == stand_ins.size());
  std::u32string result;
  while (!text.empty()) result += shown(take_character(text), glyphs);
  return result;
}

int text_width(std::string_view text) { return static_cast<int>(to_glyphs(text, Glyphs::unicode).size()); }

void append_utf8(std::string& text, char32_t glyph) {
  const auto put = [&text](char32_t byte) { text += static_cast<char>(byte); };
  if (glyph < 0x80) {
    put(glyph);
    return;
  }
  if (glyph < 0x800) {
    put(0xC0U | (glyph >> 6U));
  } else {
    put(0xE0U | (glyph >> 12U));
    put(0x80U | ((glyph >> 6U) & 0x3FU));
  }
  put(0x80U | (glyph & 0x3FU));
}

}  // namespace demo
