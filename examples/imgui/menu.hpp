// A menu that stores one bool. Each item's slide and glow are held by its id.
#pragma once

#include <algorithm>
#include <cotween/adapters/imgui/smoothers.hpp>
#include <cotween/math/lerp.hpp>

namespace showcase {

using namespace cotween;

class Menu {
 public:
  explicit Menu(imgui::Smoothers& smoothers) : smoothers_(&smoothers) {}

  void begin() {
    if (ImGui::Button(open_ ? "Close the menu###toggle" : "Open the menu###toggle")) open_ = !open_;
    items_ = 0;
  }

  /// Gives true when it is chosen.
  bool item(const char* label) {
    ImGui::PushID(label);
    // Each item's spring is a little slower than the one above. They slide in when they first appear, too.
    const Spring spring = Spring::from_duration(0.35 + 0.1 * items_++, open_ ? 0.3 : 0);
    const float shown = smoothers_->spring("shown", open_ ? 1.0f : 0.0f, spring, {.from = 0.0f});

    const ImVec2 size{ImGui::GetContentRegionAvail().x - 16, 34};
    ImVec2 corner = ImGui::GetCursorScreenPos();
    const bool chosen = ImGui::InvisibleButton("item", {std::max(size.x, 1.0f), size.y}) && open_;
    const float glow = smoothers_->smooth("glow", open_ && ImGui::IsItemHovered() ? 1.0f : 0.0f, 14);
    if (chosen) smoothers_->set("flash", 1.0f);
    const float flash = smoothers_->smooth("flash", 0.0f, 6);

    corner.x += (shown - 1) * (size.x + 20);
    const ImVec4 rest = lerp(ImVec4{0.16f, 0.22f, 0.33f, 1}, ImVec4{0.2f, 0.45f, 0.8f, 1}, glow);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(corner, {corner.x + size.x, corner.y + size.y}, ImColor{lerp(rest, ImVec4{1, 1, 1, 1}, flash)},
                       5);
    list.AddText({corner.x + 12 + 10 * glow, corner.y + 10}, IM_COL32_WHITE, label);
    ImGui::PopID();
    return chosen;
  }

 private:
  imgui::Smoothers* smoothers_;
  bool open_ = true;
  int items_ = 0;
};

}  // namespace showcase
