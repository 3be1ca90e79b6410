#include <gmock/gmock.h>

#include <cotween/adapters/imgui/timeline_bar.hpp>
#include <cotween/cotween.hpp>
#include <memory>

#include "headless.hpp"
#include "support/diagnostics.hpp"

namespace cotween::test {
namespace {

/// x is 100 times the time, which is also how many pixels the head is along the track.
struct TimelineBarTest : testing::Test {
  Diagnostics diagnostics;
  Headless screen;
  Scheduler scheduler;
  float x = 0;
  int cues = 0;
  int steerings = 0;
  std::function<void()> on_cue = [this] { ++cues; };
  std::unique_ptr<TimelinePlayer> player;
  ImVec2 left_end;

  TimelineBarTest() {
    Timeline timeline;
    timeline.then(tween(x, 333.3f, 3.333)).label("50%s ##half").cue([this] { on_cue(); });
    timeline.then(tween(x, 800.0f, 4.667)).label("the end");
    player = std::make_unique<TimelinePlayer>(scheduler, timeline);
    screen.draw = [this] {
      scheduler.tick(screen.dt);
      ImGui::SetNextWindowPos({100, 0});
      ImGui::SetNextWindowSize({800 + 2 * ImGui::GetStyle().WindowPadding.x, 200});
      ImGui::Begin("bar");
      if (player) steerings += imgui::timeline_bar("story", *player) ? 1 : 0;
      left_end = {ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y - 5};
      ImGui::End();
    };
    screen.frames(2);
  }
  ~TimelineBarTest() override { EXPECT_THAT(diagnostics.lines, testing::IsEmpty()); }

  ImVec2 along(float pixels) const { return {left_end.x + pixels, left_end.y}; }
};

TEST_F(TimelineBarTest, ShowsItsTimeAndItsLabelsAsText) {
  player->seek(2);
  screen.frames();
  EXPECT_THAT(screen.text(), testing::HasSubstr("2.00 s of 8.00 s\n50%s ##half the end\n"));
  EXPECT_NEAR(screen.find("50%s").x, along(333).x, 12);
  EXPECT_EQ(steerings, 0);
}

TEST_F(TimelineBarTest, DraggingSeeksWithinTheEndsFiresNoCueAndCatchesOnALabel) {
  screen.move_to(along(100));
  screen.press();
  EXPECT_NEAR(x, 100, 1e-3);
  screen.move_to(along(335));
  EXPECT_EQ(player->time(), 3.333);
  screen.move_to(along(900));
  EXPECT_EQ(x, 800);
  screen.move_to(along(-50));
  EXPECT_EQ(x, 0);
  screen.release();
  screen.frames(5);
  EXPECT_EQ(x, 0);
  EXPECT_EQ(cues, 0);
}

TEST_F(TimelineBarTest, APlayStandsStillWhileTheTrackIsHeldAndThenGoesOnTheSameWay) {
  for (const int way : {1, -1}) {
    player->seek(4);
    way > 0 ? player->play_forward() : player->play_backward();
    screen.move_to(along(600));
    screen.press();
    screen.frames(10);
    EXPECT_NEAR(x, 600, 1e-3);
    screen.release();
    screen.frames(64);
    EXPECT_NEAR(x, 600 + 100 * way, 1e-2);
  }
}

TEST_F(TimelineBarTest, ItsButtonsPlayPauseReverseFinishAndRewind) {
  screen.click("Play");
  screen.frames(60);
  screen.click("Pause");
  screen.frames(5);
  EXPECT_NEAR(x, 100, 1e-2);
  screen.click("Reverse");
  screen.frames(27);
  screen.click("Play");
  EXPECT_NEAR(x, 100 - 100 * (31 - 1) / 64.0, 1e-2);
  screen.click("Finish");
  EXPECT_EQ(x, 800);
  EXPECT_EQ(cues, 1);
  screen.click("Rewind");
  EXPECT_EQ(x, 0);
  EXPECT_EQ(steerings, 6);
}

TEST_F(TimelineBarTest, ACueMayDestroyThePlayerAndATimelineMayBeEmpty) {
  on_cue = [this] { player.reset(); };
  screen.click("Finish");
  EXPECT_FALSE(player);
  player = std::make_unique<TimelinePlayer>(scheduler, Timeline{});
  screen.frames();
  screen.click(along(400));
  screen.click("Play");
  EXPECT_THAT(screen.text(), testing::HasSubstr("0.00 s of 0.00 s"));
}

}  // namespace
}  // namespace cotween::test
