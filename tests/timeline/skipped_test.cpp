#include "timeline/stage.hpp"

namespace cotween {
namespace {

using SkippedTimeline = test::TimelineWorld;

TEST_F(SkippedTimeline, AnEndlessPlayIsEndlessMotion) {
  TimelinePlayer player{scheduler, slide().cue(says("lap ")), {.cycles = endless}};
  const Handle play = player.play_forward();
  EXPECT_FALSE(scheduler.skip(play));
  EXPECT_EQ(log, "");
  EXPECT_FALSE(scheduler.skip(scheduler.start(all(play, delay(2.25)))));
  EXPECT_EQ(log, "lap lap ");
  EXPECT_NEAR(x, 25, 1e-3);
  scheduler.tick(0.25);
  EXPECT_NEAR(x, 50, 1e-3);
}

}  // namespace
}  // namespace cotween
