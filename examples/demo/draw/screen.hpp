#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "draw/ink.hpp"

namespace demo {

enum class Glyphs { ascii, unicode };
enum class Colors { none, few, many };  ///< 0, 8 and 256.

/// What the output can show. Drawing falls back by itself, so scenes seldom ask.
struct Look {
  Glyphs glyphs = Glyphs::unicode;
  Colors colors = Colors::none;
};

enum class Emphasis { none, bold, reverse };

struct Cell {
  char32_t glyph = U' ';
  std::uint8_t dots = 0;  ///< The braille dots that are set, so that lines which cross share a cell.
  cotween::Color color = ink::text;
  cotween::Color background = ink::paper;
  Emphasis emphasis = Emphasis::none;
};

/// One frame, as a grid of cells. It knows no terminal; a `Canvas` draws on it.
class Screen {
 public:
  Screen(int width, int height, Look look = {});

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] Look look() const { return look_; }

  /// The cell must be on the screen.
  [[nodiscard]] Cell& at(int x, int y) { return cells_[index(x, y)]; }
  [[nodiscard]] const Cell& at(int x, int y) const { return cells_[index(x, y)]; }

  /// UTF-8, a line for each row, with no colour and no trailing spaces.
  [[nodiscard]] std::string plain_text() const;

 private:
  [[nodiscard]] std::size_t index(int x, int y) const {
    return static_cast<std::size_t>(y) * static_cast<std::size_t>(width_) + static_cast<std::size_t>(x);
  }

  int width_;
  int height_;
  Look look_;
  std::vector<Cell> cells_;
};

}  // namespace demo
