#include "svg.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace plots {
namespace {

constexpr std::string_view style_sheet = R"(<style>
.card{fill:#fff;stroke:#d0d7de}.ink{color:#1f2328}.dim{color:#59636e}.grid{color:#dde2e7}
.red{color:#cf222e}.orange{color:#bc6a00}.green{color:#1a7f37}.blue{color:#0969da}.violet{color:#8250df}
@media (prefers-color-scheme:dark){
.card{fill:#0d1117;stroke:#3d444d}.ink{color:#e6edf3}.dim{color:#9198a1}.grid{color:#2f3742}
.red{color:#ff7b72}.orange{color:#e3a43b}.green{color:#56d364}.blue{color:#58a6ff}.violet{color:#c297ff}}
svg{fill:currentColor;font:14px Helvetica,Arial,sans-serif}
path{fill:none;stroke:currentColor;stroke-width:2;stroke-linecap:round;stroke-linejoin:round}
.thin{stroke-width:1}.dashed{stroke-dasharray:3 4}.bold{font-weight:bold}.small{font-size:12px}
.code{font-family:Menlo,Consolas,"DejaVu Sans Mono",monospace}.middle{text-anchor:middle}.end{text-anchor:end}
</style>
)";

std::string joined(const std::vector<std::string>& items) {
  std::string text;
  for (const std::string& item : items) text += (text.empty() ? "" : ";") + item;
  return text;
}

}  // namespace

std::string number(double value, int decimals) {
  std::array<char, 64> digits{};
  char* const end =
      std::to_chars(digits.data(), digits.data() + digits.size(), value, std::chars_format::fixed, decimals).ptr;
  std::string text{digits.data(), end};
  if (decimals > 0) text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text == "-0" ? "0" : text;
}

std::string attribute(std::string_view name, std::string_view value) {
  return " " + std::string(name) + "=\"" + std::string(value) + "\"";
}

std::string attribute(std::string_view name, double value) { return attribute(name, number(value)); }

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char letter : text) {
    if (letter == '<' || letter == '>' || letter == '&') {
      safe += "&#" + std::to_string(letter) + ";";
    } else {
      safe += letter;
    }
  }
  return safe;
}

Svg::Svg(double width, double height, std::string_view title, double period) : period_(period) {
  body_ = "<svg" + attribute("xmlns", "http://www.w3.org/2000/svg") + attribute("width", width) +
          attribute("height", height) + attribute("viewBox", "0 0 " + number(width) + " " + number(height)) + ">\n";
  element("title", "", escaped(title));
  add(style_sheet);
  element("rect",
          R"( class="card" x=".5" y=".5" rx="8")" + attribute("width", width - 1) + attribute("height", height - 1),
          "");
}

void Svg::text(cotween::Vec2 at, std::string_view style, std::string_view words) {
  element("text", attribute("class", style) + attribute("x", at.x) + attribute("y", at.y), escaped(words));
}

void Svg::line(const std::vector<cotween::Vec2>& points, std::string_view style, std::string_view motion) {
  std::string path = "M";
  for (const cotween::Vec2 point : points) path += number(point.x) + " " + number(point.y) + " ";
  path.pop_back();
  element("path", attribute("class", style) + attribute("d", path), motion);
}

void Svg::box(cotween::Vec2 corner, cotween::Vec2 size, std::string_view style, std::string_view motion) {
  element("rect",
          attribute("class", style) + attribute("x", corner.x) + attribute("y", corner.y) + attribute("width", size.x) +
              attribute("height", size.y) + attribute("rx", std::min(4.0f, std::min(size.x, size.y) / 2)),
          motion);
}

void Svg::dot(cotween::Vec2 centre, double radius, std::string_view style, std::string_view motion) {
  element("circle",
          attribute("class", style) + attribute("cx", centre.x) + attribute("cy", centre.y) + attribute("r", radius),
          motion);
}

std::string Svg::animate(std::string_view name, const std::vector<std::string>& values) const {
  // Listing only the changes, with their times, is shorter if there are few.
  std::vector<std::string> changes;
  std::vector<std::string> times;
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (i > 0 && values[i] == values[i - 1]) continue;
    changes.push_back(values[i]);
    times.push_back(number(static_cast<double>(i) / static_cast<double>(values.size()), 4));
  }
  const std::string all = attribute("values", joined(values));
  const std::string few = attribute("values", joined(changes)) + attribute("keyTimes", joined(times));
  return "<animate" + attribute("attributeName", name) + attribute("dur", number(period_, 3) + "s") +
         R"( calcMode="discrete" repeatCount="indefinite")" + (few.size() < all.size() ? few : all) + "/>";
}

std::string Svg::animate(std::string_view name, const std::vector<float>& values, int decimals) const {
  std::vector<std::string> texts;
  texts.reserve(values.size());
  for (const float value : values) texts.push_back(number(value, decimals));
  return animate(name, texts);
}

void Svg::element(std::string_view name, const std::string& attributes, std::string_view content) {
  body_ += "<" + std::string(name) + attributes;
  body_ += content.empty() ? "/>\n" : ">" + std::string(content) + "</" + std::string(name) + ">\n";
}

}  // namespace plots
