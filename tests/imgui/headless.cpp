#include "headless.hpp"

#include <cmath>
#include <map>
#include <span>
#include <stdexcept>
#include <utility>

namespace cotween::test {
namespace {

struct Line {
  std::string text;
  std::vector<ImVec2> places;  // Of each letter.
};

std::span<ImDrawList* const> draw_lists() {
  const ImDrawData& data = *ImGui::GetDrawData();
  return {data.CmdListsCount == 0 ? nullptr : &data.CmdLists[0], static_cast<std::size_t>(data.CmdListsCount)};
}

/// A letter is a quad whose first corner has the place of its glyph in the font's texture.
std::vector<Line> read_lines() {
  std::map<std::pair<float, float>, const ImFontGlyph*> glyphs;
  for (const ImFontGlyph& glyph : ImGui::GetIO().Fonts->Fonts[0]->Glyphs) {
    if (glyph.Codepoint > ' ' && glyph.Codepoint <= '~') glyphs[{glyph.U0, glyph.V0}] = &glyph;
  }
  std::map<float, std::map<float, char>> rows;
  for (const ImDrawList* list : draw_lists()) {
    for (const ImDrawCmd& command : list->CmdBuffer) {
      for (unsigned i = 0; i < command.ElemCount; i += 3) {
        const ImDrawVert& corner = list->VtxBuffer[list->IdxBuffer[static_cast<int>(command.IdxOffset + i)]];
        const auto found = glyphs.find({corner.uv.x, corner.uv.y});
        const ImVec4 clip = command.ClipRect;
        const auto [x, y] = corner.pos;
        if (found == glyphs.end() || x < clip.x || x >= clip.z || y < clip.y || y >= clip.w) continue;
        const ImFontGlyph& glyph = *found->second;
        rows[std::round(y - glyph.Y0)][std::round(x - glyph.X0)] = static_cast<char>(glyph.Codepoint);
      }
    }
  }
  const ImVec2 letter{7, 13};  // Of the default font.
  std::vector<Line> lines;
  for (const auto& [y, letters] : rows) {
    Line& line = lines.emplace_back();
    for (const auto& [x, code] : letters) {
      const ImVec2 middle{x + letter.x / 2, y + letter.y / 2};
      if (!line.text.empty() && middle.x - line.places.back().x > letter.x + 1) line.text += ' ';
      line.text += code;
      line.places.resize(line.text.size(), middle);
    }
  }
  return lines;
}

}  // namespace

Headless::Headless(ImVec2 size) : context_(ImGui::CreateContext()) {
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.DisplaySize = size;
  io.Fonts->Build();
}

Headless::~Headless() { ImGui::DestroyContext(context_); }

void Headless::frames(int count) const {
  for (int i = 0; i < count; ++i) {
    ImGui::GetIO().DeltaTime = dt;
    ImGui::NewFrame();
    draw();
    ImGui::Render();
  }
}

std::string Headless::text() const {
  std::string text;
  for (const Line& line : read_lines()) text += line.text + '\n';
  return text;
}

std::string Headless::line_with(std::string_view part) const {
  for (const Line& line : read_lines()) {
    if (line.text.find(part) != std::string::npos) return line.text;
  }
  return {};
}

ImVec2 Headless::find(std::string_view part, std::string_view beside) const {
  for (const Line& line : read_lines()) {
    const std::size_t at = line.text.find(part);
    if (at != std::string::npos && line.text.find(beside) != std::string::npos) return line.places[at];
  }
  throw std::runtime_error{"\"" + std::string{part} + "\" is not on the screen:\n" + text()};
}

std::vector<ImVec2> Headless::corners(ImU32 color) const {
  std::vector<ImVec2> places;
  for (const ImDrawList* list : draw_lists()) {
    for (const ImDrawVert& corner : list->VtxBuffer) {
      if (corner.col == color) places.push_back(corner.pos);
    }
  }
  return places;
}

void Headless::move_to(ImVec2 place) const {
  ImGui::GetIO().MousePos = place;
  frames();
}

void Headless::press() const {
  ImGui::GetIO().MouseDown[0] = true;
  frames();
}

void Headless::release() const {
  ImGui::GetIO().MouseDown[0] = false;
  frames();
}

void Headless::click(ImVec2 place) const {
  move_to(place);
  press();
  release();
  frames();
}

}  // namespace cotween::test
