#pragma once

#include <string_view>

#include "draw/screen.hpp"

namespace demo {

/// How a line is drawn.
struct Pen {
  cotween::Color color = ink::text;
  char mark = 0;  ///< What tells this line from others where there is no colour or no braille. 0 for nothing.
};

/// A rectangle of a `Screen`, cheap to copy. (0, 0) is its top left cell, and whatever falls outside it is clipped.
class Canvas {
 public:
  explicit Canvas(Screen& screen);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] Look look() const { return screen_->look(); }

  /// The part of that rectangle which is inside this canvas.
  [[nodiscard]] Canvas part(int x, int y, int width, int height) const;

  // Each gives a strip along one edge, and leaves this canvas the rest.
  Canvas take_top(int rows);
  Canvas take_bottom(int rows);
  Canvas take_left(int columns);
  Canvas take_right(int columns);

  /// Clears the canvas, draws a border with a title, and gives the inside.
  Canvas panel(std::string_view title) const;

  /// Clears the canvas to a background colour.
  void fill(cotween::Color background = ink::paper) const;

  /// Writes UTF-8 text, and gives the column after it.
  int text(int x, int y, std::string_view text, cotween::Color color = ink::text,
           Emphasis emphasis = Emphasis::none) const;
  /// The same, ending just before column `end`.
  void text_before(int end, int y, std::string_view text, cotween::Color color = ink::text) const;
  /// Text that fades into its background as `opacity` falls to 0. With few colours it dissolves letter by letter.
  void faded_text(int x, int y, std::string_view text, cotween::Color color, float opacity) const;

  /// A bar `width` cells long, filled to `fraction`.
  void meter(int x, int y, int width, float fraction, cotween::Color color) const;

  /// Sets one dot. A cell has 2 by 4 of them, so they are about square.
  void dot(int dot_x, int dot_y, Pen pen) const;

  /// Fills a cell with two pixels of a picture: half blocks, or with few colours a shade of their brightness.
  void pixels(int x, int y, cotween::Color top, cotween::Color bottom) const;

  /// Null outside the canvas.
  [[nodiscard]] Cell* cell(int x, int y) const;

 private:
  void put(int x, int y, char32_t glyph, cotween::Color color, Emphasis emphasis = Emphasis::none) const;

  Screen* screen_;
  int left_ = 0;
  int top_ = 0;
  int width_;
  int height_;
};

}  // namespace demo
