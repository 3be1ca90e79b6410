// The logic of the scenes that only smooth.
#include <gmock/gmock.h>

#include <set>

#include "play.hpp"
#include "scenes/arena.hpp"
#include "scenes/camera.hpp"
#include "scenes/noise.hpp"
#include "scenes/paths.hpp"
#include "scenes/steps.hpp"
#include "scenes/tree.hpp"
#include "scenes/turn.hpp"

namespace demo::test {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

/// The largest slope between neighbouring points, and the largest change in that slope.
Vec2 steepest_and_sharpest(const std::vector<Vec2>& trace) {
  Vec2 most{};
  float before = 0;
  for (std::size_t i = 1; i < trace.size(); ++i) {
    const float slope = (trace[i].y - trace[i - 1].y) / (trace[i].x - trace[i - 1].x);
    most = {std::max(most.x, std::abs(slope)), std::max(most.y, std::abs(slope - before))};
    before = slope;
  }
  return most;
}

TEST(CameraScene, TheLerpKinksAndSmoothDampDoesNot) {
  CameraScene scene;
  play(scene, 6);
  const auto& traces = scene.response.traces;
  EXPECT_EQ(traces[0].front().y, 1);
  EXPECT_EQ(traces[0][60].y, 3);
  EXPECT_EQ(traces[0].back().y, 9);
  EXPECT_NEAR(traces[0].back().x, 5, 0.02);
  // A step of 6 changes the lerp's speed by 6 × 3 at once, and smooth_damp's by at most 6 × omega² × dt.
  EXPECT_NEAR(steepest_and_sharpest(traces[1]).y, 18, 0.1);
  EXPECT_LT(steepest_and_sharpest(traces[2]).y, 6 * (2 / 0.7) * (2 / 0.7) / 60);
  EXPECT_LT(steepest_and_sharpest(traces[3]).y, 6 * (2 / 1.2) * (2 / 1.2) / 60);
  EXPECT_NEAR(steepest_and_sharpest(traces[4]).x, 2, 0.02);
}

TEST(CameraScene, BothCamerasLagAWalkAndThenCatchUp) {
  CameraScene scene;
  for (int i = 0; i < 8; ++i) scene.press(Key::right);
  play(scene, 5, 600);
  EXPECT_NEAR(scene.character - scene.lerp_camera, 40 / 3.0, 0.1);
  EXPECT_NEAR(scene.character - scene.damp_camera, 40 * 0.7, 0.1);
  play(scene, 8);
  EXPECT_NEAR(scene.lerp_camera, 240, 0.01);
  EXPECT_NEAR(scene.damp_camera, 240, 0.01);
}

TEST(TreeScene, NodesSettleUnderTheirParentsByTheWidthsOfSubtrees) {
  TreeScene scene;  // A(B(D, E), C(F)) is 3 wide.
  play(scene, 8);
  for (const auto& [name, place] : std::vector<std::pair<char, Vec2>>{
           {'A', {0, 0}}, {'B', {-0.5f, -1}}, {'C', {1, -1}}, {'D', {-1, -2}}, {'E', {0, -2}}, {'F', {1, -2}}}) {
    EXPECT_LT(length(scene.node(name).position - place), 1e-4f) << name;
  }
}

TEST(TreeScene, ANewNodeGrowsOutOfItsParentAndARemovedOneLeavesItsChildren) {
  TreeScene scene;
  play(scene, 0.1);
  scene.press(Key::right);
  scene.press(Key::a);
  EXPECT_EQ(scene.node('G').parent, 'B');
  EXPECT_EQ(scene.node('G').position, scene.node('B').position);
  scene.press(Key::x);
  EXPECT_EQ(scene.nodes.size(), 6U);
  EXPECT_EQ(scene.node('G').parent, 'A');
  scene.press(Key::right);
  scene.press(Key::m);
  EXPECT_THAT(scene.node('C').parent, ::testing::AnyOf('D', 'E', 'G'));
}

TEST(TreeScene, AnyKeysLeaveOneTreeAndMoveNothingByThemselves) {
  TreeScene scene;
  Random random{1};
  for (int i = 0; i < 600; ++i) {
    const std::vector before = scene.nodes;
    scene.press(std::array{Key::left, Key::right, Key::a, Key::a, Key::x, Key::m}[random.below(6)]);
    for (const auto& node : scene.nodes) {
      ASSERT_TRUE(scene.is_under(node.name, 'A'));
      const auto old = std::ranges::find(before, node.name, &TreeScene::Node::name);
      ASSERT_TRUE(old == before.end() || old->position == node.position);
    }
    ASSERT_LE(scene.nodes.size(), 26U);
    scene.update(0.01f);
  }
}

TEST(PathsScene, TheBlendIsTwiceAsFastAsTheTravel) {
  PathsScene scene;
  EXPECT_EQ(scene.point(), (Vec2{-90, 5}));
  scene.press(Key::down);
  play(scene, 1);
  EXPECT_NEAR(scene.along, 1 - std::exp(-1.5), 1e-4);
  EXPECT_NEAR(scene.blend, 1 - std::exp(-3.0), 1e-4);
  play(scene, 30);
  EXPECT_EQ(scene.point(), (Vec2{90, -25}));
  scene.press(Key::left);
  scene.press(Key::up);
  EXPECT_EQ(scene.point(), (Vec2{90, -25}));
  play(scene, 10);
  EXPECT_LT(length(scene.point() - Vec2{-90, 5}), 0.01f);
}

TEST(ArenaScene, TheSpellHurtsOnlyWhileItsRadiusCoversAnEnemy) {
  ArenaScene scene;
  scene.enemies.fill({{500, 0}, 1});
  scene.enemies[0].position = {8, 0};  // Near enough to stand still.
  scene.press(Key::space);
  play(scene, 0.5);
  EXPECT_NEAR(scene.spell_radius, 36 * std::exp(-0.6), 1e-3);
  EXPECT_NEAR(scene.enemies[0].health, 1 - 1.2 * 0.5, 1e-4);
  EXPECT_EQ(scene.enemies[1].health, 1);
  scene.spell_radius = 7;
  play(scene, 0.5);
  EXPECT_NEAR(scene.enemies[0].health, 0.4, 1e-4);
}

TEST(ArenaScene, ABulletIsDrawnOnlyWhenAliveAndVisible) {
  ArenaScene scene;
  scene.enemies.fill({{500, 0}, 1});
  scene.fire(ArenaScene::fog);  // It is in the middle of the fog after a second.
  play(scene, 0.4);
  EXPECT_THAT(picture(scene), HasSubstr("•"));
  play(scene, 0.6);
  EXPECT_TRUE(scene.bullets[0].alive);
  EXPECT_THAT(picture(scene), Not(HasSubstr("•")));
  play(scene, 0.5);
  EXPECT_THAT(picture(scene), HasSubstr("•"));
  scene.bullets[0].alive = false;
  EXPECT_THAT(picture(scene), Not(HasSubstr("•")));
}

TEST(ArenaScene, ABulletHitsOnceEvenInALongFrame) {
  ArenaScene scene;
  scene.enemies.fill({{0, 500}, 1});
  scene.enemies[0].position = {20, 0};
  scene.fire({60, 0});
  play(scene, 2, 1);
  EXPECT_FLOAT_EQ(scene.enemies[0].health, 0.6f);
  EXPECT_FALSE(scene.bullets[0].alive);
}

TEST(TurnScene, OnlySlerpKeepsItsSpeedAndTheLerpDoesNotArrive) {
  TurnScene scene;
  play(scene, 1 / 60.0);
  // At the start of an arc of 2h, nlerp has sin(h) / h of slerp's speed.
  EXPECT_NEAR(scene.by_nlerp.degrees_a_second, 90 * std::sin(to_radians(80)) / to_radians(80), 1);
  for (int frame = 1; frame < 106; ++frame) {  // 160° at 1.5° a frame.
    ASSERT_NEAR(scene.by_slerp.degrees_a_second, 90, 0.01);
    play(scene, 1 / 60.0);
  }
  play(scene, 1);
  EXPECT_EQ(scene.by_slerp.rotation, scene.goal);
  EXPECT_EQ(scene.by_nlerp.rotation, scene.goal);
  play(scene, 20);
  EXPECT_NE(scene.by_lerp.rotation, scene.goal);
}

TEST(TurnScene, TheLerpDependsOnTheFrameRateAndSlerpDoesNot) {
  TurnScene slow;
  TurnScene fast;
  play(slow, 1, 5);
  play(fast, 1, 144);
  EXPECT_GT(to_degrees(angle_between(slow.by_lerp.rotation, fast.by_lerp.rotation)), 5);
  EXPECT_LT(to_degrees(angle_between(slow.by_slerp.rotation, fast.by_slerp.rotation)), 0.01);
}

TEST(StepsScene, TheBallMovesFourAStepAndTurnsAtTheEnds) {
  StepsScene scene;
  for (int step = 0; step <= 400; ++step) {
    const int expected = 500 - 4 * std::abs(step % 200 - 100);
    ASSERT_EQ(scene.by_integers(), expected) << step;
    ASSERT_NEAR(scene.by_fraction(), expected, 1e-3) << step;
    scene.update(0.01f);
  }
}

TEST(StepsScene, KeysReachEveryEasing) {
  StepsScene scene;
  std::set<Ease> seen;
  for (std::size_t i = 0; i < ease_count; ++i) {
    scene.press(Key::right);
    seen.insert(scene.curve);
    EXPECT_THAT(picture(scene), HasSubstr(std::string{ease_name(scene.curve)}));
  }
  EXPECT_EQ(seen.size(), 31U);
  scene.curve = Ease::in_quad;
  play(scene, 0.5);
  EXPECT_FLOAT_EQ(scene.by_easing(), 200);
}

TEST(NoiseScene, TreesAndHousesStandOnlyOnLand) {
  std::set<NoiseScene::Object> found;
  int sea = 0;
  for (int i = 0; i < 3600; ++i) {
    const std::div_t cell = std::div(i, 60);
    const Vec2 at{static_cast<float>(cell.rem), static_cast<float>(cell.quot)};
    found.insert(NoiseScene::object(at));
    if (NoiseScene::height(at) >= 0) continue;
    ++sea;
    ASSERT_EQ(NoiseScene::object(at), NoiseScene::Object::none);
  }
  EXPECT_GT(sea, 0);
  EXPECT_EQ(found.size(), 3U);
}

TEST(NoiseScene, AShakeStaysInBoundsAndDiesAway) {
  NoiseScene scene;
  scene.press(Key::space);
  float largest = 0;
  for (int frame = 1; frame <= 120; ++frame) {
    play(scene, 1 / 60.0);
    ASSERT_LE(std::abs(scene.shake().x), 8 * std::exp(-2 * frame / 60.0));
    largest = std::max(largest, std::abs(scene.shake().x));
  }
  EXPECT_GT(largest, 1);
  play(scene, 60, 10);
  EXPECT_EQ(scene.shake(), Vec2{});
}

}  // namespace
}  // namespace demo::test
