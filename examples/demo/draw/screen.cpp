#include "draw/screen.hpp"

#include <algorithm>

#include "draw/text.hpp"

namespace demo {

Screen::Screen(int width, int height, Look look)
    : width_(std::max(width, 0)), height_(std::max(height, 0)), look_(look), cells_(index(0, height_)) {}

std::string Screen::plain_text() const {
  std::string text;
  for (int y = 0; y < height_; ++y) {
    std::string line;
    for (int x = 0; x < width_; ++x) append_utf8(line, at(x, y).glyph);
    line.erase(line.find_last_not_of(' ') + 1);
    text += line + '\n';
  }
  return text;
}

}  // namespace demo
