#include <gmock/gmock.h>

#include <cmath>
#include <cotween/adapters/imgui/smoothers.hpp>
#include <limits>

#include "headless.hpp"
#include "support/diagnostics.hpp"

namespace cotween::test {
namespace {

struct SmoothersTest : testing::Test {
  Headless screen;
  imgui::Smoothers smoothers;
  float target = 0;
  float value = -1;
};

TEST_F(SmoothersTest, ANewIdIsAtItsTargetAndEachLawThenFollowsItsFormulaAtAnyFrameRate) {
  for (const int fps : {4, 64, 1000}) {
    float damped = 0;
    float capped = 0;
    float sprung = 0;
    screen.dt = 1.0f / static_cast<float>(fps);
    screen.draw = [&] {
      ImGui::PushID(fps);
      value = smoothers.smooth("a", target, 4);
      damped = smoothers.smooth_damp("b", target, 250ms);
      capped = smoothers.smooth_damp("c", target, Damp{.smooth_time = 0.01f, .max_speed = 8});
      sprung = smoothers.spring("d", target, {.stiffness = 16, .damping = 0});
      ImGui::PopID();
    };
    target = 10;
    screen.frames();
    EXPECT_THAT((std::array{value, damped, capped, sprung}), testing::Each(10));
    target = 110;
    screen.frames(fps / 4);
    EXPECT_NEAR(value, 110 - 100 * std::exp(-1), 1e-2);
    EXPECT_NEAR(damped, 110 - 100 * 3 * std::exp(-2), 1e-2);
    EXPECT_NEAR(capped, 10 + 8 * 0.25, 0.1);
    EXPECT_NEAR(sprung, 110 - 100 * std::cos(1), 1e-2);
  }
}

TEST_F(SmoothersTest, AnEntranceGivesTheFirstValueAndASecondCallInAFrameDoesNotStep) {
  screen.draw = [&] {
    value = smoothers.smooth("alpha", 1.0f, 64, {.from = 0});
    EXPECT_EQ(smoothers.smooth("alpha", 1.0f, 64), value);
  };
  screen.frames();
  EXPECT_EQ(value, 0);
  screen.frames();
  EXPECT_FLOAT_EQ(value, 1 - std::exp(-1.0f));
}

TEST_F(SmoothersTest, AnIdThatMissesAFrameIsDroppedAndBeginsAgain) {
  screen.draw = [&] {
    for (int i = 0; i < 10; ++i) smoothers.spring(static_cast<ImGuiID>(10 * ImGui::GetFrameCount() + i), 1.0f);
  };
  screen.frames(100);
  EXPECT_EQ(smoothers.size(), 20U);  // This frame's and the last one's.

  const auto ask = [&] { value = smoothers.smooth("x", 1.0f, 8, {.from = 0}); };
  screen.draw = ask;
  screen.frames(5);
  EXPECT_EQ(smoothers.size(), 1U);
  EXPECT_GT(value, 0);
  screen.draw = [] {};
  screen.frames();
  screen.draw = ask;
  screen.frames();
  EXPECT_EQ(value, 0);
}

TEST_F(SmoothersTest, IdsAreThoseOfWidgetsAndEachTypeHasItsOwn) {
  screen.draw = [&] {
    const std::string label = "50% ##a";
    smoothers.set(label, 1.0f);
    EXPECT_EQ(smoothers.smooth(ImGui::GetID("50% ##a"), 0.0f, 1), 1);
    EXPECT_EQ(smoothers.smooth(std::string_view{"50% ##abc", 7}, 0.0f, 1), 1);
    EXPECT_EQ(smoothers.smooth("50% ##b", 2.0f, 1), 2);
    EXPECT_EQ(smoothers.smooth(std::string_view{}, 3.0f, 1), 3);
    EXPECT_EQ(smoothers.smooth(label, 4.0, 1), 4);
    ImGui::Begin("another window");
    EXPECT_EQ(smoothers.smooth(label, 5.0f, 1), 5);
    ImGui::End();
  };
  screen.frames();
  EXPECT_EQ(smoothers.size(), 5U);
}

TEST_F(SmoothersTest, TakesImGuisOwnTypesAndArrivesExactly) {
  ImVec2 place;
  ImVec4 tint;
  ImColor color;
  screen.draw = [&] {
    place = smoothers.spring("x", ImVec2{3, 4}, {}, {.from = ImVec2{}});
    tint = smoothers.smooth("x", ImVec4{1, 2, 3, 4}, 64, {.from = ImVec4{}});
    color = smoothers.smooth_damp("x", ImColor{1.0f, 0.5f, 0.25f}, 0.1, {.from = ImColor{}});
  };
  screen.frames(2);
  EXPECT_FLOAT_EQ(tint.w, 4 * (1 - std::exp(-1.0f)));
  screen.frames(600);
  EXPECT_THAT((std::array{place.x, place.y, tint.z, color.Value.y}), testing::ElementsAre(3, 4, 3, 0.5f));
}

TEST_F(SmoothersTest, SetHoldsAValueAtRestAndItMovesOnFromThere) {
  const Spring loose{.stiffness = 16, .damping = 0};
  screen.draw = [&] { value = smoothers.spring("y", 0.0f, loose, {.from = 100}); };
  screen.frames(10);
  const auto spring = std::exchange(screen.draw, [&] { smoothers.set("y", 7.0f); });
  screen.frames();
  screen.draw = spring;
  screen.frames(16);
  EXPECT_NEAR(value, 7 * std::cos(1), 1e-4);
}

TEST_F(SmoothersTest, ABadSettingIsReportedAtTheCallAndABadTargetIsOutlived) {
  const Diagnostics diagnostics;
  screen.draw = [&] { value = smoothers.smooth("x", 1.0f, -1, {.from = 0}); };
  screen.frames(2);
  EXPECT_EQ(value, 0);
  EXPECT_THAT(diagnostics.lines, testing::ElementsAre(testing::StartsWith("smoothers_test.cpp:")));

  target = std::numeric_limits<float>::quiet_NaN();
  screen.draw = [&] { value = smoothers.spring("y", target); };
  screen.frames(2);
  target = 5;
  screen.frames();
  EXPECT_EQ(value, 5);
}

}  // namespace
}  // namespace cotween::test
