// The logic of the scenes that use the scheduler.
#include <gmock/gmock.h>

#include "app/scene.hpp"
#include "play.hpp"
#include "scenes/compare.hpp"
#include "scenes/crowd.hpp"
#include "scenes/cutscene.hpp"
#include "scenes/list.hpp"
#include "scenes/menu.hpp"

namespace demo::test {
namespace {

template <SceneLogic Logic>
struct Ticked : ::testing::Test {
  Scheduler scheduler;
  Logic scene{scheduler};

  /// Frames of 10 ms. The keys come in the first.
  void frames(int count, std::vector<Key> keys = {}) {
    for (int i = 0; i < count; ++i) run_frame(scheduler, scene, std::exchange(keys, {}), 0.01);
  }
};

using CompareSceneTest = Ticked<CompareScene>;
using CrowdSceneTest = Ticked<CrowdScene>;
using CutsceneTest = Ticked<CutsceneScene>;
using ListSceneTest = Ticked<ListScene>;
using MenuSceneTest = Ticked<MenuScene>;

TEST_F(CompareSceneTest, TheOldestNaiveCoroutineWritesLastAndTheValueJumpsWhenItEnds) {
  frames(10, {Key::right});
  frames(6, {Key::left});
  EXPECT_NEAR(scene.naive.x, 87.5, 1e-3);  // The first curve at 75%, as if the second key had not come.
  frames(30);
  // It falls from 100 to the second curve, which left 40.5 for 0 and is then 55% or 60% through. That
  // curve explains up to 4 of the step.
  EXPECT_NEAR(scene.watches[1].jumps.largest(), 100 - 40.5 * 0.36 - 4, 3);
}

TEST_F(CompareSceneTest, TheFixedOneStopsDeadAndTheTweenKeepsItsVelocity) {
  frames(10, {Key::right});
  frames(1, {Key::left});
  EXPECT_EQ(scene.watches[2].velocity.x, 0);
  EXPECT_GT(scene.watches[3].velocity.x, 800);  // The curve's top speed is 2 × 100 / 0.2.
  frames(30);
  // From 32 to 40.5 in a frame, then still. The new curve's start explains up to 100 of that.
  EXPECT_NEAR(scene.watches[2].kinks.largest(), 800, 51);
}

TEST(CompareScene, OnlyRealJumpsAndKinksScoreAtAnyUsualFrameRate) {
  enum : std::size_t { naive = 1, mended, tweened, smoothed, damped, sprung };
  for (const int fps : {60, 144, 960}) {
    for (const double second_key : {0.05, 0.1, 0.15, 1.0}) {
      SCOPED_TRACE(testing::Message() << fps << " fps, second key at " << second_key);
      Scheduler scheduler;
      CompareScene scene{scheduler};
      for (int frame = 0; frame < 2 * fps; ++frame) {
        std::vector<Key> keys;
        if (frame == 0) keys = {Key::right};
        if (frame == std::lround(second_key * fps)) keys = {Key::left};
        run_frame(scheduler, scene, keys, 1.0 / fps);
      }
      const bool interrupted = second_key < 0.2;
      EXPECT_EQ(scene.watches[naive].jumps.largest() > 10, interrupted);
      EXPECT_EQ(scene.watches[mended].kinks.largest() > 100, interrupted);
      for (std::size_t i = mended; i <= sprung; ++i) EXPECT_LT(scene.watches[i].jumps.largest(), 0.05) << i;
      for (const std::size_t i : {tweened, damped, sprung}) EXPECT_LT(scene.watches[i].kinks.largest(), 0.5) << i;
      EXPECT_NEAR(scene.watches[smoothed].kinks.largest(), 100 * 10, 200);  // The gap times the speed.
    }
  }
}

TEST(CompareWatch, ScoresAJumpAndAKinkByTheirSizesAndIgnoresAHitch) {
  const auto watched = [](auto position, int long_frame = -1) {
    Watch watch;
    float time = 0;
    for (int frame = 0; frame < 64; ++frame) {
      const float dt = frame == long_frame ? 0.3f : 1 / 64.0f;
      watch.see(position(time += dt), dt);
    }
    return Vec2{watch.jumps.largest(), watch.kinks.largest()};
  };
  EXPECT_NEAR(watched([](float t) { return Vec2{900 * t * t, t > 0.5f ? 7.0f : 0}; }).x, 7, 1e-3);
  const Vec2 kinked = watched([](float t) { return Vec2{900 * t * t, 30 * std::max(t - 0.5f, 0.0f)}; });
  EXPECT_NEAR(kinked.x, 0, 1e-3);
  EXPECT_NEAR(kinked.y, 30, 0.1);
  EXPECT_LT(length(watched([](float t) { return Vec2{100 - 100 * std::cos(9 * t), 0}; }, 20)), 0.1f);
}

TEST_F(CompareSceneTest, AllSixArriveAfterAnyKeysAndLeaveNoJob) {
  Random random{3};
  for (int i = 0; i < 200; ++i) frames(static_cast<int>(random.below(4)) + 1, {static_cast<Key>(random.below(4))});
  frames(300);
  EXPECT_NE(scene.target, Vec2{});
  for (const Vec2 point : scene.points()) EXPECT_LT(length(point - scene.target), 1e-2f);
  EXPECT_EQ(scheduler.live(), 0U);
}

TEST_F(CompareSceneTest, ThePlotsHoldStillAtRestAndThenShowTheTrueTime) {
  frames(500, {Key::up});
  EXPECT_TRUE(scene.plots_y);
  EXPECT_EQ(scene.watches[0].ys.window().low, 0);
  frames(10, {Key::up});
  EXPECT_NEAR(scene.watches[0].ys.window().high, 5.1, 1e-3);
  EXPECT_EQ(scene.watches[0].ys.points().back().y, 200);
}

TEST_F(MenuSceneTest, ItemsSlideSlowerThanTheyFadeAndCloseTwiceAsFast) {
  frames(25);
  const MenuLook::Item& smoothed = scene.smoothed.items[0];
  const MenuLook::Item& tweened = scene.tweened.items[0];
  EXPECT_NEAR(scene.smoothed.backdrop, 0.8 * (1 - std::exp(-1.5)), 1e-4);
  EXPECT_NEAR(smoothed.opacity, 1 - std::exp(-1.5), 1e-4);
  EXPECT_NEAR(smoothed.offset / smoothed.closed_offset, std::exp(-1.0), 1e-4);
  EXPECT_NEAR(tweened.opacity, 1 - 1 / 8.0, 1e-4);
  EXPECT_NEAR(tweened.offset / tweened.closed_offset, 8 / 27.0, 1e-4);
  frames(400);
  frames(11, {Key::space});
  EXPECT_NEAR(smoothed.opacity, std::exp(-12 * 0.11), 1e-4);
  EXPECT_NEAR(tweened.opacity, 0.6 * 0.6 * 0.6, 1e-4);  // Its tween began at the end of the key's frame.
}

TEST_F(MenuSceneTest, HammeringTheKeyBreaksNeither) {
  Random random{9};
  for (const bool ends_open : {false, true}) {
    for (int i = 0; i < 500 || scene.open != ends_open; ++i) {
      const MenuLook before = scene.tweened;
      frames(1, std::vector<Key>(random.below(6) / 3 * random.below(3), Key::space));
      // out_cubic is at most three times as fast as its mean.
      ASSERT_LE(std::abs(scene.tweened.items[3].opacity - before.items[3].opacity), 3 * 0.01 / 0.25);
      ASSERT_LE(scheduler.live(), 2U);
    }
    frames(400);
    for (const MenuLook* look : {&scene.smoothed, &scene.tweened}) {
      EXPECT_NEAR(look->backdrop, ends_open ? 0.8 : 0, 1e-4);
      for (const MenuLook::Item& item : look->items) {
        EXPECT_TRUE(item.closed_offset >= 20 && item.closed_offset <= 60);
        EXPECT_NEAR(item.opacity, ends_open ? 1 : 0, 1e-4);
        EXPECT_NEAR(item.offset, ends_open ? 0 : item.closed_offset, 1e-3);
      }
    }
  }
}

TEST_F(MenuSceneTest, ButtonsAnswerOnceAndOnlyWhileItIsOpen) {
  frames(1, {Key::space, Key::up, Key::enter});
  EXPECT_EQ(scene.chosen, "nothing");
  frames(1, {Key::space, Key::up, Key::enter});
  EXPECT_EQ(scene.chosen, "Credits");
  frames(1, {Key::down});
  EXPECT_TRUE(scene.open);
  frames(1, {Key::enter});  // Play.
  EXPECT_FALSE(scene.open);
}

TEST_F(ListSceneTest, BouncesAtItsTopAndRestsOnAWholeRowAfterAnyKeys) {
  frames(10, {Key::up});
  EXPECT_LT(scene.scroll, -0.5f);
  frames(300);
  EXPECT_EQ(scene.scroll, 0);

  Random random{3};
  for (int i = 0; i < 50; ++i) {
    frames(static_cast<int>(random.below(30)) + 1, {random.below(3) == 0 ? Key::up : Key::down});
    if (random.below(4) != 0) continue;
    frames(400);
    EXPECT_EQ(scene.scroll, std::clamp(std::round(scene.scroll), 0.0f, scene.last_stop()));
    EXPECT_EQ(scheduler.live(), 0U);
  }
}

TEST_F(ListSceneTest, ComesBackFromPastItsEndWhenTheWindowGrows) {
  scene.fit_height(12);
  for (int i = 0; i < 30; ++i) frames(5, {Key::down});
  frames(400);
  EXPECT_EQ(scene.scroll, 100 - 10);
  scene.fit_height(42);
  frames(1);
  EXPECT_GT(scene.scroll, 85);
  frames(400);
  EXPECT_EQ(scene.scroll, 100 - 40);
}

TEST_F(CrowdSceneTest, TheSurvivorsCloseRanksAndBobOn) {
  for (int i = 0; i < 6; ++i) frames(15, {Key::space, Key::enter});
  frames(400);
  ASSERT_GT(scene.members.size(), 0U);
  EXPECT_LT(scene.members.size(), 22U);
  EXPECT_EQ(scheduler.live(), scene.members.size());
  for (std::size_t i = 0; i < scene.members.size(); ++i) {
    const Vec2 offset = scene.members[i].position.get() - CrowdScene::place(i);
    EXPECT_GT(scene.members[i].health, 0);
    EXPECT_EQ(offset.x, 0);
    EXPECT_NEAR(offset.y, 2, 2.001);
    EXPECT_TRUE(is_tweening(scheduler, scene.members[i].position));
  }
}

TEST_F(CutsceneTest, PlaysThroughAndMakesEachSoundOnce) {
  frames(100);
  EXPECT_NEAR(scene.rider.x, -90 + 82 * 0.75, 1e-3);  // Out-quad, at half time.
  frames(260);
  EXPECT_THAT(picture(scene), testing::HasSubstr(CutsceneScene::greeting));
  frames(500);
  EXPECT_EQ(scene.player.time(), 8);
  EXPECT_THAT(scene.sounds, testing::ElementsAre("horn", "chains", "hooves", "fanfare"));
  EXPECT_EQ(scheduler.live(), 0U);
}

TEST_F(CutsceneTest, ScrubbingPausesStopsAtTheEndsAndMakesNoSound) {
  frames(10, {Key::right, Key::down, Key::down, Key::right});
  EXPECT_NEAR(scene.player.time(), 4.2, 1e-9);
  frames(10, {Key::up});
  EXPECT_THAT(picture(scene), testing::HasSubstr("4.00 of 8.00 s"));
  frames(1, std::vector(50, Key::right));
  EXPECT_EQ(scene.title, 1);
  frames(1, std::vector(50, Key::left));
  EXPECT_EQ(scene.rider.x, -90);
  EXPECT_EQ(scene.bridge, 90);
  EXPECT_THAT(scene.sounds, testing::IsEmpty());
}

TEST_F(CutsceneTest, ReversingRetracesItsSteps) {
  frames(350);
  frames(1, {Key::space});
  const double paused_at = scene.player.time();
  frames(101, {Key::b});  // The play begins at the end of the key's frame.
  EXPECT_NEAR(scene.player.time(), paused_at - 1, 1e-6);
  EXPECT_NEAR(scene.letters, 37 * (paused_at - 3) / 1.5, 0.51);
  frames(300);
  EXPECT_EQ(scene.rider, (Vec2{-90, 0}));
  EXPECT_THAT(scene.sounds, testing::ElementsAre("horn"));
  frames(11, {Key::space});
  EXPECT_NEAR(scene.player.time(), 0.1, 1e-6);
}

TEST_F(CutsceneTest, SkippingAfterAnyKeysGivesTheLastPictureAndLeavesNoJob) {
  frames(1, {Key::enter});
  EXPECT_THAT(scene.sounds, testing::ElementsAre("horn", "chains", "hooves", "fanfare"));
  Random random{4};
  for (int round = 0; round < 30; ++round) {
    for (int i = 0; i < 12; ++i) {
      const std::array keys{Key::left, Key::right, Key::up, Key::up, Key::down, Key::space, Key::b};
      frames(static_cast<int>(random.below(20)) + 1, {keys[random.below(keys.size())]});
    }
    frames(1, {Key::enter});
    EXPECT_THAT((std::array{scene.rider.x, scene.rider.y, scene.bridge, scene.speech, scene.title}),
                testing::ElementsAre(48, 0, 0, 0, 1));
    frames(2);
    EXPECT_EQ(scheduler.live(), 0U);
  }
}

}  // namespace
}  // namespace demo::test
