#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>

#include "cotween/adapters/imgui/basics.hpp"
#include "cotween/adapters/imgui/inspection.hpp"
#include "cotween/timeline.hpp"

namespace cotween {
namespace detail {

/// The widgets of `imgui::timeline_bar`. They only note what is asked, since the player's cues and setters may use
/// ImGui or destroy the player.
class TimelineBar {
 public:
  enum class Command { none, play_forward, play_backward, pause, finish, seek };

  explicit TimelineBar(const TimelinePlayer& player) : player_(&player) {}

  void draw_buttons() {
    const bool plays = player_->playing();
    const bool forwards = player_->direction() == PlayDirection::forward;
    if (ImGui::Button("Rewind")) ask_to_seek(0);
    draw_toggle("Reverse", plays && !forwards, Command::play_backward);
    draw_toggle("Play", plays && forwards, Command::play_forward);
    ImGui::SameLine();
    if (ImGui::Button("Finish")) command = Command::finish;
    ImGui::SameLine();
    detail::imgui_text(detail::duration_text(player_->time()) + " of " + detail::duration_text(player_->duration()));
  }

  void draw_track() {
    corner_ = ImGui::GetCursorScreenPos();
    size_ = {(std::max)(ImGui::GetContentRegionAvail().x, 4 * ImGui::GetFontSize()), ImGui::GetFrameHeight()};
    ImGui::InvisibleButton("track", size_);
    scrub();

    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float bottom = corner_.y + size_.y;
    const float head = x_of(player_->time());
    const ImGuiCol back = ImGui::IsItemHovered() ? ImGuiCol_FrameBgHovered : ImGuiCol_FrameBg;
    list.AddRectFilled(corner_, {corner_.x + size_.x, bottom}, ImGui::GetColorU32(back));
    list.AddRectFilled(corner_, {head, bottom}, ImGui::GetColorU32(ImGuiCol_SliderGrab, 0.5f));
    draw_labels(list);
    list.AddRectFilled({head - 2, corner_.y}, {head + 2, bottom}, ImGui::GetColorU32(ImGuiCol_PlotHistogram));
  }

  Command command = Command::none;
  double time = 0;  ///< For `seek`.
  bool is_held = false;

 private:
  void ask_to_seek(double to) {
    command = Command::seek;
    time = to;
  }

  /// The button of the way that it is playing pauses it.
  void draw_toggle(const char* label, bool is_on, Command play) {
    ImGui::SameLine();
    ImGui::PushID(label);
    const float width = ImGui::CalcTextSize("Reverse").x + 2 * ImGui::GetStyle().FramePadding.x;
    const std::string text = std::string{is_on ? "Pause" : label} + "###toggle";
    if (ImGui::Button(text.c_str(), {width, 0})) command = is_on ? Command::pause : play;
    ImGui::PopID();
  }

  [[nodiscard]] float x_of(double moment) const {
    const double length = player_->duration();
    return corner_.x + (length > 0 ? size_.x * static_cast<float>(moment / length) : 0);
  }

  /// The player stands still while the track is held, and then plays on as it did.
  void scrub() {
    int& resumes = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("resumes"), static_cast<int>(Command::none));
    if (ImGui::IsItemActivated()) {
      const Command play =
          player_->direction() == PlayDirection::forward ? Command::play_forward : Command::play_backward;
      resumes = static_cast<int>(player_->playing() ? play : Command::none);
    }
    if (ImGui::IsItemDeactivated()) command = static_cast<Command>(resumes);
    if (!ImGui::IsMousePosValid() || !(ImGui::IsItemActive() || ImGui::IsItemHovered())) return;

    const float mouse = ImGui::GetIO().MousePos.x;
    double under = std::clamp(static_cast<double>((mouse - corner_.x) / size_.x), 0.0, 1.0) * player_->duration();
    std::string names;
    float reach = ImGui::GetFontSize() / 4;  // A label draws the mouse to its exact time.
    for (const auto& label : player_->labels()) {
      const float distance = std::abs(x_of(label.time) - mouse);
      if (distance > reach) continue;
      names = (distance < reach ? "" : names) + '\n' + std::string{label.name};
      reach = distance;
      under = label.time;
    }
    if (ImGui::IsItemActive()) {
      is_held = true;
      ask_to_seek(under);
    }
    detail::imgui_tooltip(detail::duration_text(under) + names);
  }

  /// Each name is cut off at the next label. One goes before its mark if it fits only there.
  void draw_labels(ImDrawList& list) const {
    const auto& labels = player_->labels();
    const float pad = ImGui::GetStyle().FramePadding.x;
    const float right = corner_.x + size_.x;
    float free_from = corner_.x;
    for (std::size_t i = 0; i < labels.size(); ++i) {
      const float x = x_of(labels[i].time);
      list.AddLine({x, corner_.y}, {x, corner_.y + size_.y}, ImGui::GetColorU32(ImGuiCol_TextDisabled));
      const std::string name{labels[i].name};
      const float width = ImGui::CalcTextSize(name.c_str()).x + 2 * pad;
      const float end = i + 1 < labels.size() ? x_of(labels[i + 1].time) : right;
      const float start = x + width > end && x - width >= free_from ? x - width : x;
      const ImVec4 clip{start, corner_.y, end, corner_.y + size_.y};
      list.AddText(nullptr, 0, {start + pad, corner_.y + ImGui::GetStyle().FramePadding.y},
                   ImGui::GetColorU32(ImGuiCol_Text), name.c_str(), nullptr, 0, &clip);
      free_from = (std::min)(start + width, end);
    }
  }

  const TimelinePlayer* player_;
  ImVec2 corner_;
  ImVec2 size_;
};

}  // namespace detail

namespace imgui {

/// Shows buttons that rewind, reverse, play, pause and finish, and under them a track with the player's labels, as wide
/// as the room that is left. Dragging along the track seeks, which fires no cues; the player stands still meanwhile.
/// `id` is not shown. Gives true if the user steered the player in this frame.
inline bool timeline_bar(Id id, TimelinePlayer& player) {
  using Command = detail::TimelineBar::Command;
  detail::TimelineBar bar{player};
  ImGui::PushID(static_cast<int>(id.get()));
  ImGui::BeginGroup();
  bar.draw_buttons();
  bar.draw_track();
  ImGui::EndGroup();
  ImGui::PopID();

  if (bar.is_held) player.pause();
  switch (bar.command) {
    case Command::none: return false;
    case Command::play_forward: player.play_forward(); break;
    case Command::play_backward: player.play_backward(); break;
    case Command::pause: player.pause(); break;
    case Command::finish: player.finish(); break;
    case Command::seek: player.seek(bar.time); break;
  }
  return true;
}

}  // namespace imgui
}  // namespace cotween
