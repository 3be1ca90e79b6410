#include <gmock/gmock.h>

#include "play.hpp"
#include "scenes/skeleton.hpp"
#include "scenes/skeleton_model.hpp"

namespace demo::test {
namespace {

using ::testing::HasSubstr;

TEST(SkeletonScene, OnlyTheFigureWithNoFadePopsAndOnlyTheInertialOneKeepsItsSpeed) {
  SkeletonScene scene;
  scene.press(Key::three);
  play(scene, 1, 1000);
  const auto& [cut, crossfade, inertial] = scene.trio.dancers;
  const float running = cut.speed;
  scene.press(Key::one);
  scene.update(0.001f);
  EXPECT_GT(cut.speed, 20 * running);
  EXPECT_LT(crossfade.speed, 0.9 * running);
  EXPECT_NEAR(inertial.speed, running, 0.05 * running);
  play(scene, 0.3, 1000);
  EXPECT_TRUE(crossfade.animator.pose() == cut.animator.pose());
  EXPECT_TRUE(inertial.animator.pose() == cut.animator.pose());
}

TEST(SkeletonScene, APunchPlaysOnceAndGivesWayToTheGait) {
  SkeletonScene scene;
  scene.press(Key::two);
  scene.press(Key::space);
  play(scene, 0.7);
  EXPECT_THAT(picture(scene), HasSubstr("[4 punch]"));
  play(scene, 0.2);
  EXPECT_THAT(picture(scene), HasSubstr("[2 walk]"));
}

TEST(SkeletonScene, TheFigureWalksByItsStrideAndLeavesAFootprintForEachStep) {
  for (const double fps : {10.0, 100.0}) {
    SkeletonScene scene;
    scene.press(Key::two);
    play(scene, 4.4, fps);
    EXPECT_NEAR(scene.walkers[0].x, 4 * 1.5, 1e-4);
    EXPECT_NEAR(scene.walkers[1].x, 4 * 1.5 - 1.5 / 1.1 * 0.3 / 2, 1e-4);  // It gathers speed through the fade.
    EXPECT_NEAR(scene.trio.dancers[0].animator.model_pose()[figure::hips].position.x, 0, 1e-6);
    EXPECT_THAT(picture(scene), HasSubstr("8 steps"));
    EXPECT_THAT(picture(scene), HasSubstr("^"));
  }
}

TEST(SkeletonScene, TheLeanAddsToAnyGait) {
  for (const auto& [gait, upright] : {std::pair{Key::two, 86}, {Key::three, 72}}) {
    SkeletonScene scene;
    scene.press(gait);
    scene.press(Key::l);
    play(scene, 2);
    EXPECT_NEAR(scene.aimers[1].bones[figure::spine].angle.degrees(), upright - 30, 0.01);
  }
}

TEST(SkeletonScene, TheArmPointsAtTheTarget) {
  SkeletonScene scene;
  scene.press(Key::down);
  play(scene, 2);
  const ModelBone2D forearm = scene.aimers[1].bones[figure::forearm];
  EXPECT_LT(angle_between(forearm.tip - forearm.position, Vec2{0.9f, 1.5f} - forearm.position), 0.02);
}

TEST(ModelScene, KeysChooseClipsAndAModelNeedsNone) {
  Skeleton skeleton;
  skeleton.add_bone("tip", skeleton.add_bone("root", no_bone), {.translation = {0, 2, 0}});
  ModelScene still{skeleton};
  for (const Key key : {Key::one, Key::down, Key::space}) still.press(key);
  play(still, 0.1);
  EXPECT_THAT(picture(still), HasSubstr("no clips"));

  for (const char* name : {"nod", "shake"}) skeleton.add_clip({name, {{.bone = 0}}, 1});
  ModelScene scene{skeleton};
  scene.press(Key::up);
  scene.press(Key::nine);
  EXPECT_THAT(picture(scene), HasSubstr("[2 shake]"));
}

TEST(ModelScene, TheOptionOpensTheSceneAndABadFileIsNamed) {
  const auto options = parse_options({"--gltf", "absent.glb"});
  ASSERT_TRUE(options);
  EXPECT_EQ(options->scene, "skeleton");
  EXPECT_THAT(make_model_scene(options->gltf).error(), HasSubstr("--gltf: "));
}

}  // namespace
}  // namespace demo::test
