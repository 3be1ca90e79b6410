#pragma once

#include <string>
#include <string_view>

#include "draw/screen.hpp"

namespace demo {

/// `value` with that many decimals, in any locale, and never "-0".
[[nodiscard]] std::string fixed(double value, int decimals = 0);

/// The same with at most that many decimals: "60", "0.25".
[[nodiscard]] std::string trimmed(double value, int decimals = 2);

/// One glyph for each cell that the UTF-8 `text` fills. Symbols get an ASCII stand-in where they need one. Whatever
/// might not be one cell wide, control characters included, becomes '?'.
[[nodiscard]] std::u32string to_glyphs(std::string_view text, Glyphs glyphs);

/// The number of cells that `text` fills.
[[nodiscard]] int text_width(std::string_view text);

/// `glyph` must be below U+10000.
void append_utf8(std::string& text, char32_t glyph);

}  // namespace demo
