#pragma once

#if !__has_include(<imgui.h>)
#error \
    "cotween::imgui needs <imgui.h>: install Dear ImGui (libimgui-dev on Debian), or put your copy on the include path"
#endif

#include <imgui.h>

#include <concepts>
#include <string_view>

#include "cotween/math/value_traits.hpp"

namespace cotween {

/// Lets a position or a size be tweened and smoothed.
template <>
struct ValueTraits<ImVec2> : Members<&ImVec2::x, &ImVec2::y> {};
/// Lets a colour be tweened and smoothed, channel by channel.
template <>
struct ValueTraits<ImVec4> : Members<&ImVec4::x, &ImVec4::y, &ImVec4::z, &ImVec4::w> {};
/// The same for ImGui's other type of colour.
template <>
struct ValueTraits<ImColor> : Members<&ImColor::Value> {};

/// Tools for Dear ImGui. Those that draw or take an `Id` are called between `ImGui::NewFrame` and `ImGui::Render`.
namespace imgui {

/// Names something as ImGui names a widget.
class Id {
 public:
  /// An id that ImGui gave, as by `ImGui::GetID`.
  Id(ImGuiID id) : id_(id) {}

  /// A label, under the current window and `ImGui::PushID`: the id that a widget with that label would have.
  template <std::convertible_to<std::string_view> Label>
  Id(const Label& label) : id_(of_label(label)) {}

  /// As ImGui has it.
  [[nodiscard]] ImGuiID get() const { return id_; }

 private:
  // ImGui takes a length of zero to mean that the text ends with a null.
  static ImGuiID of_label(std::string_view label) {
    return label.empty() ? ImGui::GetID("") : ImGui::GetID(label.data(), label.data() + label.size());
  }

  ImGuiID id_;
};

}  // namespace imgui

namespace detail {

/// Shows `text` as it is. Most of ImGui's calls would read `%` as a format, or hide what follows `##`.
inline void imgui_text(std::string_view text, ImU32 color = ImGui::GetColorU32(ImGuiCol_Text)) {
  if (text.empty()) text = "";
  ImGui::PushStyleColor(ImGuiCol_Text, color);
  ImGui::TextUnformatted(text.data(), text.data() + text.size());
  ImGui::PopStyleColor();
}

/// Shows `text` while the mouse is over the last item, even a disabled one.
inline void imgui_tooltip(std::string_view text) {
  if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) return;
  ImGui::BeginTooltip();
  detail::imgui_text(text);
  ImGui::EndTooltip();
}

}  // namespace detail
}  // namespace cotween
