// A list that stores only its order. Each row springs to its place, whatever changed it.
#pragma once

#include <algorithm>
#include <cmath>
#include <cotween/adapters/imgui/smoothers.hpp>
#include <string>
#include <utility>
#include <vector>

namespace showcase {

using namespace cotween;

struct Cargo {
  static constexpr float pitch = 32;

  std::vector<std::string> names{"Tea", "Wool, 100%", "Crate ##7", "Salt", "Apples", "Rope"};
  float grip = 0;  // How far down its row the mouse took hold.

  void draw(imgui::Smoothers& smoothers) {
    if (ImGui::Button("Sort")) std::ranges::sort(names);
    ImGui::SameLine();
    if (ImGui::Button("Flip")) std::ranges::reverse(names);
    ImGui::SameLine();
    ImGui::TextDisabled("or drag a row");

    const ImVec2 top = ImGui::GetCursorScreenPos();
    const ImVec2 size{std::max(ImGui::GetContentRegionAvail().x, 1.0f), pitch - 4};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    std::pair<std::size_t, std::size_t> move{};
    list.ChannelsSplit(2);  // The row that is held goes on top.
    for (std::size_t i = 0; i < names.size(); ++i) {
      // By name and not by index, so that a row's motion follows it.
      ImGui::PushID(names[i].c_str());
      const float place = pitch * static_cast<float>(i);
      ImGui::SetCursorScreenPos({top.x, top.y + place});
      ImGui::InvisibleButton("row", size);
      const bool held = ImGui::IsItemActive() && ImGui::IsMousePosValid();
      const float mouse = ImGui::GetIO().MousePos.y - top.y;
      float y = smoothers.spring("y", place, Spring::from_duration(0.35, 0.2));
      if (ImGui::IsItemActivated()) grip = mouse - y;
      if (held) {
        y = smoothers.set("y", std::clamp(mouse - grip, 0.0f, pitch * static_cast<float>(names.size() - 1)));
        move = {i, static_cast<std::size_t>(std::lround(y / pitch))};
      }
      const ImVec4 color =
          smoothers.smooth("color", held ? ImVec4{0.75f, 0.5f, 0.15f, 1} : ImVec4{0.2f, 0.3f, 0.27f, 1}, 12);
      list.ChannelsSetCurrent(held ? 1 : 0);
      list.AddRectFilled({top.x, top.y + y}, {top.x + size.x, top.y + y + size.y}, ImColor{color}, 5);
      list.AddText({top.x + 10, top.y + y + 7}, IM_COL32_WHITE, names[i].c_str());
      ImGui::PopID();
    }
    list.ChannelsMerge();
    for (auto [from, to] = move; from != to;) {
      const std::size_t next = from < to ? from + 1 : from - 1;
      std::swap(names[from], names[next]);
      from = next;
    }
  }
};

}  // namespace showcase
