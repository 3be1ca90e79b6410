// The demo's own drawing, frame by frame. A piece of a row is written once, and shown in each frame that has it.

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "app/simulation.hpp"
#include "pictures.hpp"
#include "svg.hpp"

namespace plots {
namespace {

constexpr int cell_width = 10;
constexpr int cell_height = 20;
constexpr int screen_margin = 14;

std::string css_colour(cotween::Color colour) {
  std::string text = "#";
  for (const float channel : {colour.r, colour.g, colour.b}) {
    const long byte = std::lround(std::clamp(channel, 0.0f, 1.0f) * 255);
    text += {"0123456789abcdef"[byte / 16], "0123456789abcdef"[byte % 16]};
  }
  return text;
}

/// Braille as dots, since fonts differ in it. Unicode numbers them down the left, down the right, then along the foot.
std::string dots_of(char32_t glyph, int left, int top) {
  constexpr std::array<std::array<int, 2>, 8> places{{{0, 0}, {0, 1}, {0, 2}, {1, 0}, {1, 1}, {1, 2}, {0, 3}, {1, 3}}};
  std::string path;
  for (std::size_t bit = 0; bit < places.size(); ++bit) {
    if ((glyph >> bit & 1U) == 0) continue;
    path +=
        "M" + std::to_string(left + 2 + 5 * places[bit][0]) + " " + std::to_string(top + 2 + 5 * places[bit][1]) + "h0";
  }
  return path;
}

bool is_braille(const demo::Cell& cell) { return cell.glyph >> 8 == 0x28; }

bool look_alike(const demo::Cell& a, const demo::Cell& b) {
  return a.color == b.color && a.background == b.background && a.emphasis == b.emphasis &&
         is_braille(a) == is_braille(b) && (a.glyph == U' ') == (b.glyph == U' ');
}

/// The cells of row `y` from `first` until `last`, which look alike.
std::string markup_of(const demo::Screen& screen, int y, int first, int last) {
  demo::Cell look = screen.at(first, y);
  if (look.emphasis == demo::Emphasis::reverse) std::swap(look.color, look.background);
  const int left = screen_margin + first * cell_width;
  const int top = screen_margin + y * cell_height;
  const int width = (last - first) * cell_width;
  std::string markup;
  if (look.background != demo::ink::paper) {
    markup = "<rect" + attribute("x", left) + attribute("y", top) + attribute("width", width) +
             attribute("height", cell_height) + attribute("fill", css_colour(look.background)) + "/>";
  }
  if (look.glyph == U' ') return markup;

  std::string content;
  for (int x = first; x < last; ++x) {
    const char32_t glyph = screen.at(x, y).glyph;
    if (is_braille(look)) {
      content += dots_of(glyph, screen_margin + x * cell_width, top);
    } else {
      content += glyph < 128 ? escaped(std::string(1, static_cast<char>(glyph))) : "&#" + std::to_string(glyph) + ";";
    }
  }
  const std::string colour = attribute("color", css_colour(look.color));
  if (is_braille(look)) return markup + "<path" + colour + attribute("d", content) + "/>";
  return markup + "<text" + colour + (look.emphasis == demo::Emphasis::bold ? R"( class="bold")" : "") +
         attribute("x", left) + attribute("y", top + 15) + attribute("textLength", width) + ">" + content + "</text>";
}

}  // namespace

std::string demo_screen() {
  constexpr std::size_t frames = 45;
  constexpr std::size_t ticks_per_frame = 2;
  const demo::Options options;
  demo::App app{options, demo::simulated_keys(options)};

  std::map<std::string, std::vector<std::string>> shown_in;
  for (std::size_t frame = 0; frame < frames; ++frame) {
    for (std::size_t tick = 1; tick <= ticks_per_frame; ++tick) {
      app.frame(static_cast<double>(frame * ticks_per_frame + tick) / options.fps);
    }
    demo::Screen screen{options.width, options.height, {demo::Glyphs::unicode, demo::Colors::many}};
    app.draw(screen);
    for (int y = 0; y < screen.height(); ++y) {
      for (int first = 0, last = 0; first < screen.width(); first = last) {
        while (last < screen.width() && look_alike(screen.at(first, y), screen.at(last, y))) ++last;
        const std::string markup = markup_of(screen, y, first, last);
        if (!markup.empty()) shown_in.try_emplace(markup, frames, "none").first->second[frame] = "inline";
      }
    }
  }

  // Pieces that come and go together share one animation.
  std::map<std::vector<std::string>, std::string> groups;
  for (const auto& [markup, displays] : shown_in) groups[displays] += markup;

  const cotween::Vec2 size{static_cast<float>(options.width * cell_width + 2 * screen_margin),
                           static_cast<float>(options.height * cell_height + 2 * screen_margin)};
  Svg svg{size.x, size.y, "The demo's compare scene, at half speed", 2.0 * frames * ticks_per_frame / options.fps};
  svg.add("<style>.card{fill:" + css_colour(demo::ink::paper) +
          "}text{font-size:16.6px}path{stroke-width:3}</style>\n");
  svg.add("<g class=\"code\">\n");
  for (const auto& [displays, markup] : groups) {
    svg.add("<g" + attribute("display", displays.back()) + ">" + svg.animate("display", displays) + markup + "</g>\n");
  }
  svg.add("</g>\n");
  return svg.finish();
}

}  // namespace plots
