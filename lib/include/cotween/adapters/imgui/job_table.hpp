#pragma once

// The inspector's table of jobs.

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "cotween/adapters/imgui/basics.hpp"
#include "cotween/adapters/imgui/inspection.hpp"

namespace cotween::detail {

/// What a button in the table asks for.
struct JobCommand {
  enum class Kind { pause, resume, skip, stop };

  Kind kind;
  Handle job;
};

class JobTable {
 public:
  /// Draws only the rows that are in view. `now` is the time for the plots.
  std::optional<JobCommand> draw(const std::vector<JobInfo>& jobs, std::string_view filter, double now, float height) {
    command_.reset();
    plots_.begin(now);
    constexpr ImGuiTableFlags flags =
        ImGuiTableFlags_RowBg | ImGuiTableFlags_BordersV | ImGuiTableFlags_Resizable | ImGuiTableFlags_ScrollY;
    if (!ImGui::BeginTable("jobs", 7, flags, {0, height})) return command_;
    draw_headings();
    const std::vector<JobRow> rows = detail::job_rows(jobs, folded_, filter);
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(rows.size()));
    while (clipper.Step()) {
      for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) draw_row(rows[static_cast<std::size_t>(i)]);
    }
    ImGui::EndTable();
    return command_;
  }

 private:
  static ImU32 dim() { return ImGui::GetColorU32(ImGuiCol_TextDisabled); }
  static float button_width(const char* label) {
    return ImGui::CalcTextSize(label).x + 2 * ImGui::GetStyle().FramePadding.x;
  }

  static void draw_headings() {
    const float buttons =
        button_width("Resume") + button_width("Skip") + button_width("Stop") + 2 * ImGui::GetStyle().ItemSpacing.x;
    ImGui::TableSetupScrollFreeze(0, 1);
    ImGui::TableSetupColumn("Job", ImGuiTableColumnFlags_WidthStretch, 6.5f);
    ImGui::TableSetupColumn("Waits for", ImGuiTableColumnFlags_WidthStretch, 3);
    ImGui::TableSetupColumn("For", ImGuiTableColumnFlags_WidthFixed, ImGui::CalcTextSize("00.00 s").x);
    ImGui::TableSetupColumn("Source", ImGuiTableColumnFlags_WidthStretch, 3);
    ImGui::TableSetupColumn("Value", ImGuiTableColumnFlags_WidthStretch, 2.5f);
    ImGui::TableSetupColumn("Plot", ImGuiTableColumnFlags_WidthStretch, 3);
    ImGui::TableSetupColumn("##buttons", ImGuiTableColumnFlags_WidthFixed, buttons);
    ImGui::TableHeadersRow();
  }

  // Widgets are named by their job or scope, not their place, so that a click cannot land on a row that has moved up.
  static void push_id(std::uint64_t id) {
    ImGui::PushID(static_cast<int>(id >> 32U));
    ImGui::PushID(static_cast<int>(id));
  }
  static void pop_id() {
    ImGui::PopID();
    ImGui::PopID();
  }

  /// Text that is cut off shows whole under the mouse.
  static void draw_text(const std::string& text, ImU32 color = ImGui::GetColorU32(ImGuiCol_Text)) {
    const float room = ImGui::GetContentRegionAvail().x;
    ImGui::AlignTextToFramePadding();
    detail::imgui_text(text, color);
    if (ImGui::GetItemRectSize().x > room) detail::imgui_tooltip(text);
  }

  void draw_row(const JobRow& row) {
    ImGui::TableNextRow(0, ImGui::GetFrameHeight() + 2 * ImGui::GetStyle().CellPadding.y);
    ImGui::TableNextColumn();
    if (!row.branch) {
      draw_scope(row);
      return;
    }
    draw_name(row);
    ImGui::TableNextColumn();
    draw_wait(row);
    ImGui::TableNextColumn();
    draw_text(row.waited());
    ImGui::TableNextColumn();
    draw_text(row.source(), dim());
    if (ImGui::IsItemHovered() && row.branch->where.line() != 0 && row.job->where.line() != 0) {
      detail::imgui_tooltip("The job was started at " + detail::place_text(row.job->where));
    }
    ImGui::TableNextColumn();
    draw_text(row.value());
    ImGui::TableNextColumn();
    if (!row.branch->value.empty()) draw_plot(plots_.see(row));
    ImGui::TableNextColumn();
    if (row.is_job()) draw_buttons(*row.job);
  }

  void draw_scope(const JobRow& row) {
    const std::uint64_t scope = row.job->scope;
    ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg1, ImGui::GetColorU32(ImGuiCol_Header, 0.6f));
    push_id(scope);
    const bool folded = folded_.contains(scope);
    if (ImGui::ArrowButton("fold", folded ? ImGuiDir_Right : ImGuiDir_Down) && folded_.erase(scope) == 0) {
      folded_.insert(scope);
    }
    pop_id();
    ImGui::SameLine();
    draw_text(row.name());
    ImGui::TableNextColumn();
    draw_text(row.wait(), dim());
    ImGui::TableSetColumnIndex(3);
    draw_text(row.source(), dim());
  }

  static void draw_name(const JobRow& row) {
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetFontSize() * static_cast<float>(row.branch->depth + 1));
    if (row.is_job()) {
      draw_text(row.name());
      ImGui::SameLine();
    }
    draw_text(row.tasks(), dim());
  }

  static void draw_wait(const JobRow& row) {
    if (row.branch->progress) {
      const ImVec2 corner = ImGui::GetCursorScreenPos();
      const float width = ImGui::GetContentRegionAvail().x * *row.branch->progress;
      ImGui::GetWindowDrawList()->AddRectFilled(corner, {corner.x + width, corner.y + ImGui::GetFrameHeight()},
                                                ImGui::GetColorU32(ImGuiCol_PlotHistogram, 0.35f));
    }
    draw_text(row.wait());
  }

  /// A line for each component, with the present at the right.
  void draw_plot(const ValuePlots::Plot& plot) const {
    constexpr std::array<ImU32, 4> colors{IM_COL32(255, 120, 110, 255), IM_COL32(120, 210, 100, 255),
                                          IM_COL32(100, 160, 255, 255), IM_COL32(160, 160, 160, 255)};
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size{ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()};
    const std::pair<double, double> range = plot.range();
    const auto point = [&](const ValuePlots::Sample& sample, std::size_t component) {
      const double age = (plots_.now() - sample.time) / ValuePlots::window;
      const double drop = (range.second - sample.value[component]) / (range.second - range.first);
      return ImVec2{corner.x + size.x * static_cast<float>(1 - age), corner.y + size.y * static_cast<float>(drop)};
    };
    for (std::size_t i = 1; i < plot.samples.size(); ++i) {
      for (std::size_t part = 0; plot.samples[i].joined && part < plot.samples[i].value.size(); ++part) {
        const ImVec2 from = point(plot.samples[i - 1], part);
        const ImVec2 to = point(plot.samples[i], part);
        if (std::isfinite(from.y + to.y)) ImGui::GetWindowDrawList()->AddLine(from, to, colors[part % colors.size()]);
      }
    }
    ImGui::Dummy(size);
    if (!ImGui::IsItemHovered()) return;
    detail::imgui_tooltip("From " + detail::number_text(range.first) + " to " + detail::number_text(range.second) +
                          ", over " + detail::duration_text(ValuePlots::window));
  }

  void draw_buttons(const JobInfo& job) {
    using Kind = JobCommand::Kind;
    push_id(job.handle.id());
    if (ImGui::Button(job.paused ? "Resume###pause" : "Pause###pause", {button_width("Resume"), 0})) {
      command_ = {job.paused ? Kind::resume : Kind::pause, job.handle};
    }
    ImGui::SameLine();
    ImGui::BeginDisabled(job.paused);
    if (ImGui::Button("Skip")) command_ = {Kind::skip, job.handle};
    ImGui::EndDisabled();
    ImGui::SameLine();
    if (ImGui::Button("Stop")) command_ = {Kind::stop, job.handle};
    pop_id();
  }

  ValuePlots plots_;
  std::set<std::uint64_t> folded_;
  std::optional<JobCommand> command_;
};

}  // namespace cotween::detail
