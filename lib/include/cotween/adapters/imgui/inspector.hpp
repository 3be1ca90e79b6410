#pragma once

#include <array>
#include <cmath>
#include <optional>
#include <source_location>
#include <string>
#include <utility>

#include "cotween/adapters/imgui/job_table.hpp"
#include "cotween/task/scheduler.hpp"

namespace cotween::imgui {

/// A window that shows a scheduler's jobs, replacements and diagnostics, and pauses, steps, slows, skips and stops
/// them.
///
///     imgui::Inspector inspector{scheduler};
///     inspector.tick(dt);  // In each frame, in place of scheduler.tick(dt).
///     inspector.draw();
///
/// Use it on the scheduler's thread. Either may be destroyed first, but call nothing once the scheduler is gone.
class Inspector : public Observer {
  using Where = std::source_location;

 public:
  /// Becomes the scheduler's observer, and passes all that it hears on to `next`, which must outlive it. With no
  /// `next`, diagnostics also go where they would with no observer.
  explicit Inspector(Scheduler& scheduler, Observer* next = nullptr) : scheduler_(&scheduler), next_(next) {
    scheduler.set_observer(this);
  }

  /// Ticks the scheduler by `frame_time(dt)`, if that gives a time.
  void tick(Seconds dt, Where where = Where::current()) {
    if (const std::optional<Seconds> time = frame_time(dt)) scheduler_->tick(*time, where);
  }

  /// The time that this frame should take: `dt` times the speed, or nothing while paused. It is for a loop that does
  /// not just call `Scheduler::tick`. Until this or `tick` is called, the window's controls of time are disabled.
  [[nodiscard]] std::optional<Seconds> frame_time(Seconds dt) {
    controls_time_ = true;
    if (!std::exchange(steps_, false) && paused_) return std::nullopt;
    return dt.count() * speed_;
  }

  /// Holds frames back until `resume`, so that no job moves, on either clock.
  void pause() { paused_ = true; }
  /// Lets frames run again.
  void resume() { paused_ = false; }
  /// Whether it holds frames back.
  [[nodiscard]] bool paused() const { return paused_; }
  /// Pauses, and lets one more frame run.
  void step() { paused_ = steps_ = true; }

  /// Frames take `factor` times their time. One that is negative or not finite changes nothing, and gives a diagnostic.
  void set_speed(double factor, Where where = Where::current()) {
    if (factor >= 0 && std::isfinite(factor)) {
      speed_ = factor;
      return;
    }
    on_diagnostic({Diagnostic::Kind::misuse, "Inspector::set_speed",
                   "the factor is " + detail::number_text(factor) + "; pass zero or more. Nothing was changed.",
                   where});
  }
  /// 1 by default.
  [[nodiscard]] double speed() const { return speed_; }

  /// Shows the window. `title` and `open` are as for `ImGui::Begin`; nothing is shown while `*open` is false.
  /// A job is skipped or stopped after the window has ended, so its code may do anything, even destroy the inspector.
  void draw(const char* title = "cotween", bool* open = nullptr) {
    if (open != nullptr && !*open) return;
    std::optional<detail::JobCommand> command;
    if (ImGui::Begin(title, open)) {
      // Not `SetNextWindowSize`, which would undo the caller's.
      ImGui::SetWindowSize({74 * ImGui::GetFontSize(), 34 * ImGui::GetFontSize()}, ImGuiCond_FirstUseEver);
      draw_toolbar();
      const float height = ImGui::GetContentRegionAvail().y;
      command = table_.draw(scheduler_->jobs(), filter_.data(), scheduler_->real_time(), height * 0.7f);
      draw_recent();
    }
    ImGui::End();
    if (command) obey(*scheduler_, *command);
  }

  /// Passes it on.
  void on_start(const JobLabel& job) override {
    if (next_) next_->on_start(job);
  }
  /// Passes it on.
  void on_end(const JobLabel& job, Outcome outcome) override {
    if (next_) next_->on_end(job, outcome);
  }
  /// Lists it, and passes it on.
  void on_replace(const Replacement& replacement) override {
    replacements_.add(replacement, scheduler_->real_time());
    if (next_) next_->on_replace(replacement);
  }
  /// Lists it, and passes it on.
  void on_diagnostic(const Diagnostic& diagnostic) override {
    // Under a `DiagnosticRedirect` to the inspector, what it passes on comes back to it.
    if (passing_on_ == &diagnostic) {
      report(diagnostic);
      return;
    }
    diagnostics_.add(diagnostic, scheduler_->real_time());
    const Diagnostic* const outer = std::exchange(passing_on_, &diagnostic);
    next_ ? next_->on_diagnostic(diagnostic) : report(diagnostic);
    passing_on_ = outer;
  }

 private:
  static void obey(Scheduler& scheduler, detail::JobCommand command) {
    switch (command.kind) {
      case detail::JobCommand::Kind::pause: scheduler.pause(command.job); break;
      case detail::JobCommand::Kind::resume: scheduler.resume(command.job); break;
      case detail::JobCommand::Kind::skip: scheduler.skip(command.job); break;
      case detail::JobCommand::Kind::stop: scheduler.stop(command.job); break;
    }
  }

  void draw_toolbar() {
    const float em = ImGui::GetFontSize();
    ImGui::BeginGroup();
    ImGui::BeginDisabled(!controls_time_);
    const float width = ImGui::CalcTextSize("Resume all").x + 2 * ImGui::GetStyle().FramePadding.x;
    if (ImGui::Button(paused_ ? "Resume all###pause" : "Pause all###pause", {width, 0})) paused_ = !paused_;
    ImGui::SameLine();
    if (ImGui::Button("Step")) step();
    for (const auto& [label, speed] : {std::pair{"1x", 1.0}, {"1/4", 0.25}, {"1/16", 0.0625}}) {
      ImGui::SameLine();
      if (ImGui::RadioButton(label, speed_ == speed)) speed_ = speed;
    }
    ImGui::EndDisabled();
    ImGui::EndGroup();
    if (!controls_time_) detail::imgui_tooltip("To use these, call inspector.tick(dt) in place of scheduler.tick(dt).");

    ImGui::SameLine(0, 2 * em);
    ImGui::SetNextItemWidth(14 * em);
    ImGui::InputTextWithHint("##filter", "Filter", filter_.data(), filter_.size());
    ImGui::SameLine(0, 2 * em);
    detail::imgui_text("live jobs: " + std::to_string(scheduler_->live()) + ", frame " +
                       std::to_string(scheduler_->frame()));
  }

  /// Two lists, so that a flood of replacements cannot push a diagnostic out.
  void draw_recent() {
    if (ImGui::BeginChild("recent")) {
      draw_lines("Diagnostics", diagnostics_);
      draw_lines("Replacements", replacements_);
    }
    ImGui::EndChild();
  }

  void draw_lines(const char* title, detail::RecentLines& recent) const {
    const std::string label = title + (" (" + std::to_string(recent.lines().size()) + ")###") + title;
    if (!ImGui::CollapsingHeader(label.c_str(), ImGuiTreeNodeFlags_DefaultOpen) || recent.lines().empty()) return;
    const float indent = ImGui::CalcTextSize("00.00 s ago x000  ").x;
    for (const detail::RecentLines::Line& line : recent.lines()) {
      const std::string repeats = line.count > 1 ? " x" + std::to_string(line.count) : "";
      detail::imgui_text(detail::duration_text(scheduler_->real_time() - line.time) + " ago" + repeats,
                         ImGui::GetColorU32(ImGuiCol_TextDisabled));
      ImGui::GetItemRectSize().x < indent ? ImGui::SameLine(indent) : ImGui::SameLine();
      ImGui::PushTextWrapPos();
      detail::imgui_text(line.text, line.is_fault ? IM_COL32(240, 100, 80, 255) : ImGui::GetColorU32(ImGuiCol_Text));
      ImGui::PopTextWrapPos();
    }
    ImGui::PushID(title);
    if (ImGui::SmallButton("Clear")) recent.clear();
    ImGui::PopID();
  }

  Scheduler* scheduler_;
  Observer* next_;
  const Diagnostic* passing_on_ = nullptr;

  double speed_ = 1;
  bool paused_ = false;
  bool steps_ = false;
  bool controls_time_ = false;

  detail::JobTable table_;
  std::array<char, 128> filter_{};
  detail::RecentLines diagnostics_;
  detail::RecentLines replacements_;
};

}  // namespace cotween::imgui
