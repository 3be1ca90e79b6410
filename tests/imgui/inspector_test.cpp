#include <gmock/gmock.h>

#include <algorithm>
#include <cotween/adapters/imgui/inspector.hpp>
#include <cotween/cotween.hpp>
#include <memory>

#include "headless.hpp"
#include "support/diagnostics.hpp"

namespace cotween::test {
namespace {

using testing::HasSubstr;
using testing::Not;

struct InspectorTest : testing::Test {
  Diagnostics diagnostics;
  Headless screen;
  float x = 0;
  float y = 0;
  Event<> never;
  Scheduler scheduler;
  std::unique_ptr<imgui::Inspector> inspector = std::make_unique<imgui::Inspector>(scheduler);

  InspectorTest() {
    screen.draw = [this] {
      if (!inspector) return;
      inspector->tick(screen.dt);
      ImGui::SetNextWindowPos({0, 0});
      ImGui::SetNextWindowSize({1200, 800});
      inspector->draw();
    };
    screen.frames(2);
  }

  Task<> listen() { co_await never; }
  Task<> both() { co_await all(tween(x, 64.0f, 1), delay(2)); }

  /// The corners of the lines that plot first components.
  std::vector<ImVec2> plot() const { return screen.corners(IM_COL32(255, 120, 110, 255)); }
};

TEST_F(InspectorTest, ListsJobsByScopeWithTheirWaitsTimesPlacesAndValues) {
  const std::string line = std::to_string(__LINE__ + 1);
  Scope door{scheduler, "Door"};
  door.start(both(), "swing");
  door.start(listen(), "ear");
  scheduler.start(tween(y, 8.0f, 2), "loose");
  screen.frames(32);
  const std::string file = "inspector_test.cpp:";
  EXPECT_EQ(screen.line_with("Door"), "Door 2 jobs " + file + line);
  EXPECT_THAT(screen.line_with("loose"),
              HasSubstr("tween 25% 0.50 s " + file + std::to_string(std::stoi(line) + 3) + " 2 "));
  EXPECT_THAT(screen.line_with("ear "), HasSubstr("event 0.50 s " + file + std::to_string(std::stoi(line) + 2)));
  EXPECT_THAT(screen.line_with("tween 50%"), testing::EndsWith(" 32"));
  float above = 0;
  for (const char* row : {"No scope", "loose", "Door", "swing", "tween 50%", "delay 25%", "ear "}) {
    EXPECT_LT(std::exchange(above, screen.find(row).y), screen.find(row).y) << row;
  }
}

TEST_F(InspectorTest, AWaitIsTimedFromItsStartThoughTheWindowWasClosed) {
  scheduler.start(listen(), "stuck");
  for (int i = 0; i < 90; ++i) scheduler.tick(1);
  screen.frames();
  EXPECT_THAT(screen.line_with("stuck"), HasSubstr("event 1.5 min"));
}

TEST_F(InspectorTest, NamesStayText) {
  Scope scope{scheduler, "%s%n###a"};
  scope.start(tween(x, 1.0f, 9), "100%d ##old");
  scope.start(tween(x, 2.0f, 9), "%n ###new\nline");
  inspector->on_diagnostic({Diagnostic::Kind::log, "Debug::Log", "%s ## %n", {}});
  screen.frames();
  for (const char* text : {"%s%n###a 1 job", "%n ###new\\x0aline tween", "replaces 100%d ##old (", "Log: %s ## %n"}) {
    EXPECT_THAT(screen.text(), HasSubstr(text));
  }
}

TEST_F(InspectorTest, EachJobHasItsOwnButtonsEvenUnderOneName) {
  const Handle first = scheduler.start(tween(x, 640.0f, 10), "same");
  const Handle second = scheduler.start(tween(y, 5.0f, 10), "same");
  screen.frames();
  screen.click("Pause", "same");
  const float held = x;
  screen.frames(5);
  EXPECT_EQ(x, held);
  EXPECT_FALSE(scheduler.paused(second));
  screen.click("Resume", "same");
  EXPECT_FLOAT_EQ(x, held + 1);
  screen.click("Skip");
  EXPECT_EQ(x, 640);
  EXPECT_FALSE(scheduler.running(first));
  screen.click("Stop");
  EXPECT_EQ(scheduler.live(), 0U);
  EXPECT_LT(y, 1);
}

TEST_F(InspectorTest, AClickDoesNotLandOnTheRowThatTookItsJobsPlace) {
  const Handle first = scheduler.start(listen());
  const Handle second = scheduler.start(listen());
  screen.frames();
  screen.move_to(screen.find("Stop"));
  screen.press();
  scheduler.stop(first);
  screen.release();
  EXPECT_TRUE(scheduler.running(second));
}

TEST_F(InspectorTest, AJobThatItStopsMayDestroyIt) {
  const auto job = [](std::unique_ptr<imgui::Inspector>& owner) -> Task<> {
    const Defer on_exit{[&] { owner.reset(); }};
    co_await delay(9);
  };
  scheduler.start(job(inspector));
  screen.frames();
  screen.click("Stop");
  EXPECT_EQ(inspector, nullptr);
  scheduler.tick(-1);
  EXPECT_EQ(diagnostics.lines.size(), 1U);
}

TEST_F(InspectorTest, PausesStepsAndSlowsBothClocksAndLeavesTheTimeScaleAlone) {
  scheduler.set_time_scale(0.5);
  scheduler.start(tween(x, 640.0f, 10, {.time_base = TimeBase::real}));
  screen.click("Pause all");
  EXPECT_FLOAT_EQ(x, 3);
  const std::uint64_t frame = scheduler.frame();
  screen.click("Step");
  screen.frames(5);
  EXPECT_FLOAT_EQ(x, 4);
  EXPECT_EQ(scheduler.frame(), frame + 1);
  screen.click("1/4");
  screen.click("Resume all");
  screen.frames(7);
  EXPECT_FLOAT_EQ(x, 6);
  EXPECT_EQ(scheduler.time_scale(), 0.5);

  inspector->set_speed(-1);
  EXPECT_EQ(inspector->speed(), 0.25);
  EXPECT_THAT(diagnostics.lines, testing::ElementsAre(HasSubstr("set_speed: the factor is -1")));
}

TEST_F(InspectorTest, SaysWhyItCannotPauseALoopThatItDoesNotTick) {
  imgui::Inspector idle{scheduler};
  screen.draw = [&] { idle.draw("idle"); };
  screen.frames(3);
  screen.click("Pause all");
  EXPECT_FALSE(idle.paused());
  EXPECT_THAT(screen.text(), HasSubstr("call inspector.tick(dt)"));
  EXPECT_THAT(screen.text(), HasSubstr("Replacements"));  // It has chosen a size.

  bool open = false;
  screen.draw = [&] { idle.draw("idle", &open); };
  screen.frames();
  EXPECT_EQ(screen.text(), "");
}

TEST_F(InspectorTest, ThePlotShowsTheValueAndGoesOnAcrossAReplacement) {
  scheduler.start(tween(x, 100.0f, 2));
  screen.frames(64);
  scheduler.start(tween(x, 0.0f, 4));
  screen.frames(64);
  // It rose to 50 in a second, and has fallen by a quarter of that in another.
  const std::vector<ImVec2> corners = plot();
  ASSERT_GT(corners.size(), 100U);
  const auto [first, last] = std::ranges::minmax(corners, {}, &ImVec2::x);
  const ImVec2 peak = std::ranges::min(corners, {}, &ImVec2::y);
  EXPECT_NEAR((peak.x - first.x) / (last.x - first.x), 0.5, 0.05);
  EXPECT_NEAR((last.y - peak.y) / (first.y - peak.y), 0.25, 0.15);
}

TEST_F(InspectorTest, APlotStaysSmallAtAnyFrameRateAndLeavesOutWhatItDidNotSee) {
  const Handle job = scheduler.start(tween(x, 1.0f, 60));
  screen.dt = 1 / 256.0f;
  screen.frames(1024);
  EXPECT_THAT(plot().size(), testing::AllOf(testing::Gt(4 * 80U), testing::Le(4 * 122U)));  // Four corners to a line.
  scheduler.stop(job);
  screen.dt = 0.5f;
  screen.frames(7);
  scheduler.start(tween(x, 0.0f, 60));
  screen.frames(2);
  EXPECT_EQ(plot().size(), 4U);
}

TEST_F(InspectorTest, CountsRepeatsAndKeepsADiagnosticThroughAFloodOfReplacements) {
  scheduler.start(delay(-1));
  for (int i = 0; i < 200; ++i) scheduler.start(tween(x, 1.0f, 9), std::to_string(i));
  Slot slot{scheduler};
  for (int i = 0; i < 4; ++i) slot.restart(delay(9), "again");
  screen.frames(64);
  EXPECT_THAT(screen.line_with("delay: the"), testing::StartsWith("1.00 s ago inspector_test.cpp:"));
  EXPECT_THAT(screen.line_with("in a slot"), HasSubstr("ago x3 again (inspector_test.cpp:"));
  EXPECT_THAT(screen.text(), HasSubstr("Replacements (64)"));
  EXPECT_EQ(diagnostics.lines.size(), 1U);
  screen.click("Clear");
  EXPECT_THAT(screen.text(), HasSubstr("Diagnostics (0)"));
}

TEST_F(InspectorTest, PassesEverythingOnOnceEvenUnderARedirectToItself) {
  struct Tally : Observer {
    std::string heard;
    void on_start(const JobLabel&) override { heard += 's'; }
    void on_end(const JobLabel&, Outcome) override { heard += 'e'; }
    void on_replace(const Replacement&) override { heard += 'r'; }
  } tally;
  inspector = std::make_unique<imgui::Inspector>(scheduler, &tally);
  const DiagnosticRedirect redirect{*inspector};
  for (int i = 0; i < 2; ++i) scheduler.start(tween(x, 1.0f, 9));
  scheduler.tick(-1);
  y = smooth(y, 1, -1, 1);
  screen.frames();
  EXPECT_EQ(tally.heard, "ssre");
  EXPECT_EQ(diagnostics.lines.size(), 2U);
  EXPECT_THAT(screen.text(), testing::AllOf(HasSubstr("Diagnostics (2)"), Not(HasSubstr("ago x"))));
  inspector.reset();
}

TEST_F(InspectorTest, ScrollsFiltersAndFoldsThousandsOfJobs) {
  Scope crowd{scheduler, "Crowd"};
  for (int i = 0; i < 2000; ++i) crowd.start(delay(99), "Walker " + std::to_string(i) + ';');
  screen.frames();
  EXPECT_LT(ImGui::GetDrawData()->TotalVtxCount, 20000);
  screen.move_to(screen.find("Walker 3;"));
  ImGui::GetIO().MouseWheel = -10000;
  screen.frames(2);
  EXPECT_THAT(screen.text(), testing::AllOf(HasSubstr("Walker 1999;"), Not(HasSubstr("Walker 3;"))));

  screen.click("Filter");
  ImGui::GetIO().AddInputCharactersUTF8("wALKER 77");
  screen.frames(12);
  EXPECT_THAT(screen.line_with("Crowd"), HasSubstr("11 jobs"));
  EXPECT_THAT(screen.text(), HasSubstr("Walker 779;"));
  const ImVec2 heading = screen.find("Crowd");
  screen.click({heading.x - 20, heading.y});
  EXPECT_THAT(screen.text(), testing::AllOf(HasSubstr("11 jobs"), Not(HasSubstr("Walker 779;"))));
}

}  // namespace
}  // namespace cotween::test
