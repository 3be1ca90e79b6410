#include "draw/canvas.hpp"

#include <algorithm>
#include <array>
#include <cotween/math/lerp.hpp>

#include "draw/text.hpp"

namespace demo {
namespace {

using cotween::Color;

constexpr char32_t blank_braille = 0x2800;
constexpr std::array<std::uint8_t, 8> braille_bits{0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80};  // Row by row.

/// The ASCII character that looks most like these braille dots.
char32_t ascii_dots(unsigned dots) {
  const bool high = (dots & 0x09U) != 0;
  const bool middle = (dots & 0x36U) != 0;
  const bool low = (dots & 0xC0U) != 0;
  if (high && low) return U'|';
  if (high) return U'\'';
  if (low) return middle ? U'.' : U'_';
  return U'-';
}

float brightness(Color color) { return 0.3f * color.r + 0.59f * color.g + 0.11f * color.b; }

}  // namespace

Canvas::Canvas(Screen& screen) : screen_(&screen), width_(screen.width()), height_(screen.height()) {}

Canvas Canvas::part(int x, int y, int width, int height) const {
  const int left = std::clamp(x, 0, width_);
  const int top = std::clamp(y, 0, height_);
  Canvas result = *this;
  result.left_ += left;
  result.top_ += top;
  result.width_ = std::clamp(x + width, left, width_) - left;
  result.height_ = std::clamp(y + height, top, height_) - top;
  return result;
}

Canvas Canvas::take_top(int rows) {
  const Canvas strip = part(0, 0, width_, rows);
  *this = part(0, strip.height_, width_, height_);
  return strip;
}

Canvas Canvas::take_bottom(int rows) {
  const Canvas strip = part(0, height_ - rows, width_, rows);
  height_ -= strip.height_;
  return strip;
}

Canvas Canvas::take_left(int columns) {
  const Canvas strip = part(0, 0, columns, height_);
  *this = part(strip.width_, 0, width_, height_);
  return strip;
}

Canvas Canvas::take_right(int columns) {
  const Canvas strip = part(width_ - columns, 0, columns, height_);
  width_ -= strip.width_;
  return strip;
}

Canvas Canvas::panel(std::string_view title) const {
  fill();
  for (int x = 1; x < width_ - 1; ++x) {
    for (const int y : {0, height_ - 1}) text(x, y, "─", ink::faint);
  }
  for (int y = 1; y < height_ - 1; ++y) {
    for (const int x : {0, width_ - 1}) text(x, y, "│", ink::faint);
  }
  text(0, 0, "╭", ink::faint);
  text(width_ - 1, 0, "╮", ink::faint);
  text(0, height_ - 1, "╰", ink::faint);
  text(width_ - 1, height_ - 1, "╯", ink::faint);
  if (!title.empty()) part(1, 0, width_ - 2, 1).text(0, 0, std::string{" "}.append(title).append(" "));
  return part(1, 1, width_ - 2, height_ - 2);
}

void Canvas::fill(Color background) const {
  for (int y = 0; y < height_; ++y) {
    for (int x = 0; x < width_; ++x) screen_->at(left_ + x, top_ + y) = Cell{.background = background};
  }
}

int Canvas::text(int x, int y, std::string_view text, Color color, Emphasis emphasis) const {
  for (const char32_t glyph : to_glyphs(text, look().glyphs)) put(x++, y, glyph, color, emphasis);
  return x;
}

void Canvas::text_before(int end, int y, std::string_view text, Color color) const {
  this->text(end - text_width(text), y, text, color);
}

void Canvas::faded_text(int x, int y, std::string_view text, Color color, float opacity) const {
  const bool blends = look().colors == Colors::many;
  int letter = 0;
  for (const char32_t glyph : to_glyphs(text, look().glyphs)) {
    const float needed = blends ? 0.05f : 0.1f + 0.1f * static_cast<float>(letter * 3 % 8);
    const Cell* under = cell(x + letter, y);
    if (under && opacity > needed) {
      put(x + letter, y, glyph, blends ? cotween::lerp(under->background, color, std::min(opacity, 1.0f)) : color);
    }
    ++letter;
  }
}

void Canvas::meter(int x, int y, int width, float fraction, Color color) const {
  for (int i = 0; i < width; ++i) {
    const bool full = static_cast<float>(i) + 0.5f < fraction * static_cast<float>(width);
    text(x + i, y, full ? "█" : "░", full ? color : ink::faint);
  }
}

void Canvas::dot(int dot_x, int dot_y, Pen pen) const {
  Cell* target = dot_x >= 0 && dot_y >= 0 ? cell(dot_x / 2, dot_y / 4) : nullptr;
  if (!target) return;
  const int bit = dot_y % 4 * 2 + dot_x % 2;
  target->dots |= braille_bits[static_cast<std::size_t>(bit)];
  target->color = pen.color;
  target->emphasis = Emphasis::none;
  if (look().glyphs == Glyphs::unicode) {
    target->glyph = blank_braille + target->dots;
  } else {
    target->glyph = pen.mark != 0 ? static_cast<unsigned char>(pen.mark) : ascii_dots(target->dots);
  }
}

void Canvas::pixels(int x, int y, Color top, Color bottom) const {
  Cell* target = cell(x, y);
  if (!target) return;
  const Color mean = (top + bottom) / 2;
  const bool unicode = look().glyphs == Glyphs::unicode;
  if (look().colors == Colors::many) {
    *target = unicode ? Cell{.glyph = U'▀', .color = top, .background = bottom} : Cell{.background = mean};
    return;
  }
  const std::u32string_view shades = unicode ? U" ·░▒▓█" : U" .:-=+*#%@";
  const float level = std::clamp(brightness(mean), 0.0f, 0.999f) * static_cast<float>(shades.size());
  *target = Cell{.glyph = shades[static_cast<std::size_t>(level)], .color = mean};
}

Cell* Canvas::cell(int x, int y) const {
  if (x < 0 || y < 0 || x >= width_ || y >= height_) return nullptr;
  return &screen_->at(left_ + x, top_ + y);
}

void Canvas::put(int x, int y, char32_t glyph, Color color, Emphasis emphasis) const {
  if (Cell* target = cell(x, y)) *target = {glyph, 0, color, target->background, emphasis};
}

}  // namespace demo
