#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cotween/math/vector.hpp"

namespace plots {

/// A number with no needless zeros, whatever the locale.
std::string number(double value, int decimals = 1);

/// ` name="value"`.
std::string attribute(std::string_view name, std::string_view value);
std::string attribute(std::string_view name, double value);

/// Text that is safe inside an element.
std::string escaped(std::string_view text);

/// A picture on a card of its own, so that it reads on any page. It is light or dark as the reader prefers.
///
/// A style is a list of classes. The colours are `ink`, `dim`, `grid`, `red`, `orange`, `green`, `blue` and `violet`.
/// Text takes `bold`, `small`, `code`, `middle` and `end`, and a line `thin` and `dashed`.
class Svg {
 public:
  /// `title` is for screen readers. All that moves starts again after `period` seconds.
  Svg(double width, double height, std::string_view title, double period = 0);

  void text(cotween::Vec2 at, std::string_view style, std::string_view words);
  /// `motion`, here and below, is a run of results of `animate`.
  void line(const std::vector<cotween::Vec2>& points, std::string_view style, std::string_view motion = {});
  void box(cotween::Vec2 corner, cotween::Vec2 size, std::string_view style, std::string_view motion = {});
  void dot(cotween::Vec2 centre, double radius, std::string_view style, std::string_view motion = {});
  /// Any other SVG.
  void add(std::string_view markup) { body_ += markup; }

  /// Gives an attribute each of `values` in turn, for equal parts of the period. It does not blend them, so a jump
  /// stays a jump.
  [[nodiscard]] std::string animate(std::string_view name, const std::vector<std::string>& values) const;
  [[nodiscard]] std::string animate(std::string_view name, const std::vector<float>& values, int decimals = 1) const;

  [[nodiscard]] std::string finish() const { return body_ + "</svg>\n"; }

 private:
  void element(std::string_view name, const std::string& attributes, std::string_view content);

  std::string body_;
  double period_;
};

}  // namespace plots
