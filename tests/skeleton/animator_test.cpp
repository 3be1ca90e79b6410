#include <limits>
#include <optional>

#include "rigs.hpp"

namespace cotween::test {
namespace {

struct Playing : AnimatorFixture<Bone3D> {
  Clip ramp = clip_of<Bone3D>({{0, 0}, {2, 20}}, "ramp");
};

TEST_F(Playing, ALoopWrapsAndAOneShotHoldsItsEnd) {
  const Playback looping = animator.play(ramp, {.loop = true});
  animator.update(604800.5);
  EXPECT_NEAR(x(), 5, 1e-4);
  EXPECT_FALSE(looping.ready());
  animator.play(ramp, {.restart = true});
  animator.update(7);
  EXPECT_EQ(x(), 20);
  EXPECT_EQ(animator.time(), 2);
}

TEST_F(Playing, SpeedAndStartMoveTheClipsClockAndNotTheFades) {
  animator.play(ramp, {.fade = 1, .speed = 2, .start = 0.5});
  animator.update(0.25);
  EXPECT_FLOAT_EQ(x(), 10 * 0.25f);
}

TEST_F(Playing, AStepKeyAndAnEndAreReachedByFramesThatAddUpToThem) {
  const Playback playback = animator.play(clip_of<Bone3D>({{0, 0}, {0.1, 1}, {0.2, 2}}, "", 0, Interpolation::step));
  run(4, 0.02f);
  EXPECT_EQ(x(), 0);
  run(1, 0.02f);
  EXPECT_EQ(x(), 1);
  run(5, 0.02f);
  EXPECT_EQ(playback.result(), PlayOutcome::finished);
}

TEST_F(Playing, AClipOfNoLengthIsAPose) {
  for (const bool loop : {false, true}) {
    const Playback playback = animator.play(clip_of<Bone3D>({{0, 4}}), {.loop = loop});
    animator.update(1);
    EXPECT_EQ(x(), 4);
    EXPECT_EQ(playback.ready(), !loop);
  }
}

TEST_F(Playing, AClipIsFoundByName) {
  Skeleton skeleton = chain<Bone3D>(1);
  skeleton.add_clip(ramp);
  animator = Animator{skeleton};
  animator.play("ramp");
  EXPECT_TRUE(animator.current() == ramp);
  EXPECT_EQ(animator.play("rump").result(), PlayOutcome::refused);
  EXPECT_THAT(diagnostics.lines, ElementsAre(HasSubstr("no clip called \"rump\"; pass one of \"ramp\"")));
}

TEST_F(Playing, AMisuseChangesNothing) {
  constexpr double nan = std::numeric_limits<double>::quiet_NaN();
  const Playback playback = animator.play(ramp);
  animator.update(1);
  animator.update(nan);
  animator.update(-1);
  animator.play(holding<Bone3D>(0), {.fade = -1});
  animator.play(holding<Bone3D>(0), {.speed = std::numeric_limits<float>::infinity()});
  animator.play(clip_of<Bone3D>({{0, 0}}, "foreign", 2));
  animator.play(*BlendTree::masked(ramp, ramp, {1}));
  animator.set_parameter("speed", static_cast<float>(nan));
  EXPECT_THAT(diagnostics.lines,
              ElementsAre(HasSubstr("dt is NaN"), HasSubstr("dt is -1"), HasSubstr("fade time is -1"),
                          HasSubstr("speed is infinite"), HasSubstr("\"foreign\" moves bone 2"),
                          HasSubstr("a mask has 1 weights"), HasSubstr("value is NaN")));
  animator.update(0.5);
  EXPECT_EQ(x(), 15);
  EXPECT_FALSE(playback.ready());
}

TEST_F(Playing, APlaybackKeepsItsFirstOutcome) {
  const Playback first = animator.play(ramp);
  const Playback again = animator.play(ramp);
  const Playback second = animator.play(ramp, {.restart = true});
  animator.update(2);
  animator.play(Clip{});
  EXPECT_EQ(first.result(), PlayOutcome::interrupted);
  EXPECT_EQ(again.result(), PlayOutcome::interrupted);
  EXPECT_EQ(second.result(), PlayOutcome::finished);
}

TEST_F(Playing, APlaybackFollowsAMoveAndNotACopyAndOutlivesItsAnimator) {
  const Playback playback = animator.play(ramp);
  Animator copy = animator;
  copy.update(2);
  std::optional<Animator> moved{std::move(animator)};
  EXPECT_FALSE(playback.ready());
  moved.reset();
  EXPECT_EQ(playback.result(), PlayOutcome::interrupted);
}

TEST_F(Playing, TheSpeedChangesWithNoJumpAndAClipPlayedBackwardsFinishesAtItsStart) {
  const Playback forwards = animator.play(ramp);
  animator.update(0.5);
  animator.set_speed(3);
  animator.update(0.25);
  EXPECT_FLOAT_EQ(x(), 12.5f);
  animator.update(60);
  animator.set_speed(-2);
  const Playback backwards = animator.play(ramp);
  animator.update(0.25);
  EXPECT_FLOAT_EQ(x(), 15);
  EXPECT_EQ(forwards.result(), PlayOutcome::finished);
  EXPECT_FALSE(backwards.ready());
  animator.update(0.75);
  EXPECT_EQ(x(), 0);
  EXPECT_EQ(backwards.result(), PlayOutcome::finished);
}

TEST_F(Playing, BackwardsItBeginsAtTheEndAndALoopWraps) {
  const Playback playback = animator.play(ramp, {.speed = -20});
  EXPECT_EQ(x(), 20);
  run(5, 0.02f);
  EXPECT_EQ(playback.result(), PlayOutcome::finished);
  animator.play(ramp, {.loop = true, .restart = true, .speed = -1, .start = 0.5});
  animator.update(5);
  EXPECT_FLOAT_EQ(x(), 15);
}

TEST_F(Playing, ASeekShowsAtOnceAndLetsAFadeGoOn) {
  animator.play(ramp, {.loop = true, .fade = 1});
  animator.update(0.5);
  animator.seek(5.5);
  EXPECT_FLOAT_EQ(animator.model_pose()[1].position.x, 15 * 0.5f);
  animator.play(ramp, {.restart = true});
  animator.seek(9);
  EXPECT_EQ(x(), 20);
  animator.seek(-1);
  animator.set_speed(std::numeric_limits<float>::quiet_NaN());
  EXPECT_THAT(diagnostics.lines, ElementsAre(HasSubstr("time is -1"), HasSubstr("speed is NaN")));
  animator.update(0);
  animator.seek(0);
  EXPECT_FALSE(animator.play(ramp).ready());
}

TEST_F(Playing, AnimatorsShareOneCopyOfTheSkeletonThatLaterChangesDoNotReach) {
  Skeleton skeleton = chain<Bone3D>(2);
  const std::vector<Clip>& clips = skeleton.clips();
  const Animator first{skeleton};
  const Animator second{Skeleton{skeleton}};
  skeleton.add_clip(ramp);
  EXPECT_EQ(&first.skeleton(), &second.skeleton());
  EXPECT_TRUE(first.skeleton().clips().empty());
  EXPECT_EQ(clips.size(), 1U);
  EXPECT_EQ(Animator{skeleton}.skeleton().clips().size(), 1U);
}

TEST_F(Playing, AnAnimatorThatWasMovedFromHasNoBones) {
  const Animator taken = std::move(animator);
  animator.update(1);
  EXPECT_EQ(animator.skeleton().size(), 0U);
  EXPECT_EQ(animator.play(ramp).result(), PlayOutcome::refused);
  animator = taken;
  EXPECT_EQ(animator.model_pose().size(), 2U);
}

struct Blends : AnimatorFixture<Bone3D> {
  Clip idle = clip_of<Bone3D>({{0, -10}});
  Clip walk = clip_of<Bone3D>({{0, 0}, {2, 10}});
  Clip sprint = clip_of<Bone3D>({{0, 100}, {1, 130}});
  BlendTree gait = *BlendTree::along("speed", {{0, idle}, {1, walk}, {5, sprint}});
};

TEST_F(Blends, TwoClipsPlayInPhaseOverABlendedCycle) {
  animator.play(*BlendTree::mix(walk, sprint, 0.25f), {.loop = true});
  animator.update(1.75 * 3.5);
  EXPECT_NEAR(animator.phase(), 0.5, 1e-9);
  EXPECT_NEAR(x(), 0.75 * 5 + 0.25 * 115, 1e-4);
}

TEST_F(Blends, AParameterChoosesTheStopsAndKeepsThePhase) {
  animator.play(gait, {.loop = true});
  animator.set_parameter("speed", 1);
  animator.update(1);
  for (const auto& [speed, expected] :
       std::vector<std::pair<float, float>>{{-3, -10}, {0.5f, -2.5f}, {1, 5}, {3, 60}, {5, 115}, {99, 115}}) {
    animator.set_parameter("speed", speed);
    animator.update(0);
    EXPECT_FLOAT_EQ(x(), expected) << speed;
  }
}

TEST_F(Blends, AStillPoseDoesNotSpeedUpTheClipBesideIt) {
  animator.set_parameter("speed", 0.1f);
  animator.play(gait, {.loop = true});
  animator.update(0.5);
  EXPECT_NEAR(animator.phase(), 0.25, 1e-9);
}

TEST_F(Blends, TreesNestAndAreFadedToLikeAClip) {
  const Clip lean = holding<Bone3D>(30);
  const auto tree = [&] { return *BlendTree::mix(gait, *BlendTree::mix(idle, lean, 0.5f), 0.5f); };
  animator.play(tree(), {.fade = 1, .speed = 0});
  animator.set_parameter("speed", 5);
  animator.update(0.25);
  animator.play(tree(), {.fade = 1});  // An equal tree is the same tree.
  animator.update(0.25);
  EXPECT_FLOAT_EQ(x(), (100 + 10) / 2.0f * 0.5f);
}

TEST_F(Blends, AMaskLaysOneClipOverPartOfAnother) {
  const Clip both{"", {holding<Bone3D>(50).tracks()[0], clip_of<Bone3D>({{0, 8}}, "", 1).tracks()[0]}};
  animator.play(*BlendTree::masked(walk, both, animator.skeleton().branch_mask(1)));
  animator.update(1);
  EXPECT_EQ(x(), 5);
  EXPECT_EQ(x_of(animator.pose()[1]), 8);
}

TEST_F(Blends, TwoParametersChooseAmongStopsOnAPlane) {
  const auto at = [](float x) { return holding<Bone3D>(x); };
  animator.play(
      *BlendTree::across("side", "ahead", {{{0, 0}, at(0)}, {{2, 0}, at(4)}, {{0, 2}, at(40)}, {{2, 2}, at(400)}}));
  const auto x_at = [&](Vec2 place) {
    animator.set_parameter("side", place.x);
    animator.set_parameter("ahead", place.y);
    animator.update(0);
    return x();
  };
  for (const auto& [place, expected] : std::vector<std::pair<Vec2, float>>{
           {{0, 2}, 40}, {{0.5f, 0}, 1}, {{2, 1}, 202}, {{1, 1}, 111}, {{9, 9}, 400}, {{-1e30f, -1e30f}, 0}}) {
    EXPECT_FLOAT_EQ(x_at(place), expected) << place.x << ", " << place.y;
  }
  for (float turn = 0, last = x_at({2.2f, 1}); turn < full_turn; turn += 0.01f) {
    const float now = x_at({1 + 1.2f * std::cos(turn), 1 + 1.2f * std::sin(turn)});
    ASSERT_NEAR(now, std::exchange(last, now), 400 * 0.012);
  }
}

TEST_F(Blends, APlaneBlendsTheCyclesOfTheClipsThatMove) {
  animator.play(*BlendTree::across("x", "y", {{{-1, 1}, walk}, {{1, 1}, sprint}, {{0, -1}, idle}}), {.loop = true});
  animator.update(0.75);
  EXPECT_NEAR(animator.phase(), 0.5, 1e-9);
  EXPECT_THAT(BlendTree::across("x", "y", {}).error(), HasSubstr("no stops"));
  EXPECT_THAT(BlendTree::across("x", "y", {{{1, 2}, walk}, {{1, 2}, idle}}).error(), HasSubstr("stop 1 is at (1, 2)"));
}

TEST_F(Blends, AFaultyTreeIsNotMade) {
  EXPECT_THAT(BlendTree::mix(walk, sprint, 1.5f).error(), HasSubstr("1.5; pass one from 0 to 1"));
  EXPECT_THAT(BlendTree::masked(walk, sprint, {0, -1}).error(), HasSubstr("-1; pass one from 0 to 1"));
  EXPECT_THAT(BlendTree::along("speed", {}).error(), HasSubstr("no stops"));
  EXPECT_THAT(BlendTree::along("speed", {{1, walk}, {1, sprint}}).error(), HasSubstr("stop 1 is at 1"));
  BlendTree deep = walk;
  for (std::size_t level = 0; level < max_blend_depth; ++level) deep = *BlendTree::mix(idle, deep, 1);
  EXPECT_THAT(BlendTree::mix(idle, deep, 1).error(), HasSubstr("nest more than 16"));
  animator.play(deep);
  animator.update(1);
  EXPECT_EQ(x(), 5);
}

}  // namespace
}  // namespace cotween::test
