#include "rigs.hpp"

namespace cotween::test {
namespace {

struct RootMotion : AnimatorFixture<Bone3D> {
  RootMotion() { animator.extract_root_motion({.bone = 0}); }

  static Quat yaw(float radians) { return Quat::from_axis_angle({0, 1, 0}, radians); }

  /// Starts along z at `speed`, curves by `turn` radians in all, and bobs by 0.5 on the way.
  static Clip curving(double seconds, float speed, float turn) {
    std::vector<TrackKey<Vec3>> moves;
    std::vector<TrackKey<Quat>> turns;
    const float radius = speed * static_cast<float>(seconds) / turn;
    for (int key = 0; key <= 16; ++key) {
      const float angle = turn * static_cast<float>(key) / 16;
      moves.push_back(
          {seconds * key / 16, {radius * (1 - std::cos(angle)), key == 8 ? 0.5f : 0, radius * std::sin(angle)}});
      turns.push_back({seconds * key / 16, yaw(angle)});
    }
    return {"", {{0, *Track<Vec3>::make(moves), *Track<Quat>::make(turns)}}};
  }

  void walk(int frames, double seconds) {
    for (int i = 0; i < frames; ++i) {
      animator.update(seconds / frames);
      position += facing * animator.root_motion().translation;
      facing *= animator.root_motion().rotation;
    }
  }

  void go_home() {
    position = {};
    facing = {};
  }

  Vec3 position;
  Quat facing;
};

TEST_F(RootMotion, ALoopWalksOnAndLeavesOnlyTheBobInThePose) {
  for (const int frames : {1, 7, 144}) {
    for (const float speed : {1.0f, -1.0f}) {
      go_home();
      animator.play(curving(1, half_turn, half_turn / 2), {.loop = true, .speed = speed});  // A circle of radius 2.
      walk(frames, 6.5);
      const float angle = speed * 6.5f * half_turn / 2;
      EXPECT_LT(length(position - Vec3{2 - 2 * std::cos(angle), 0, 2 * std::sin(angle)}), 1e-4) << frames;
      EXPECT_LT(angle_between(facing, yaw(angle)), 1e-4);
      EXPECT_LT(distance_between(animator.pose()[0], {.translation = {0, 0.5f, 0}}), 1e-5);
    }
  }
}

TEST_F(RootMotion, AOneShotStopsAndNeitherASeekNorAPauseMoves) {
  animator.play(clip_of<Bone3D>({{0, 3}, {2, 13}}));
  walk(1, 0.5);
  animator.seek(1.5);
  walk(1, 0);
  walk(4, 3);
  EXPECT_FLOAT_EQ(position.x, 5);
  EXPECT_FLOAT_EQ(x(), 3);
  animator.stop_root_motion();
  walk(1, 0);
  EXPECT_EQ(x(), 13);
}

TEST_F(RootMotion, AFadeBlendsTheVelocities) {
  for (const auto& [options, new_share] :
       {std::pair{PlayOptions{}, 0.5}, {{.ease = Ease::in_quad}, 1 / 3.0}, {{.mode = FadeMode::inertial}, 0.5}}) {
    animator.play(clip_of<Bone3D>({{0, 0}, {1, 2}}), {.loop = true});
    animator.update(0.9);
    position = {};
    animator.play(clip_of<Bone3D>({{0, 0}, {0.3, 2.4f}}),
                  {.loop = true, .fade = 1, .ease = options.ease, .mode = options.mode});
    walk(1, 0.001);
    EXPECT_NEAR(position.x / 0.001, 2, 0.01);
    walk(7, 1.499);
    EXPECT_NEAR(position.x, 2 * (1 - new_share) + 8 * new_share + 4, 1e-3);
  }
}

TEST_F(RootMotion, TurningBlendsAndInterruptedFadesGiveOneTotalAtAnyFrameRate) {
  const Clip left = curving(0.7, 3, 2);
  const BlendTree tree = *BlendTree::mix(curving(1.1, 1, -1), curving(0.4, 5, 0.3f), 0.4f);
  for (const Ease curve : all_eases) {
    std::vector<Bone3D> ends;
    for (const int frames : {1, 5, 24}) {
      go_home();
      animator.play(left, {.loop = true, .restart = true});
      walk(frames, 0.9);
      animator.play(tree, {.loop = true, .fade = 0.5, .ease = curve});
      walk(frames, 0.3);
      animator.play(left, {.fade = 0.9, .ease = curve});
      walk(frames, 0.8);
      animator.play(tree, {.loop = true, .fade = 0.2, .mode = FadeMode::inertial, .speed = -1});
      walk(frames, 2.7);
      ends.push_back({position, facing});
      EXPECT_LT(distance_between(ends.back(), ends.front()), 1e-4) << static_cast<int>(curve) << " in " << frames;
    }
    EXPECT_GT(length(position), 1);
  }
}

TEST_F(RootMotion, ABlendGoesAtTheBlendedStrideAndAMaskCountsOnlyAtTheRoot) {
  const Clip walking = clip_of<Bone3D>({{0, 0}, {2, 2}});
  const Clip running = clip_of<Bone3D>({{0, 0}, {1, 6}});
  animator.play(*BlendTree::masked(*BlendTree::mix(walking, running, 0.25f), running, {0, 1}), {.loop = true});
  walk(3, 1.75 * 1000.5);
  EXPECT_FLOAT_EQ(position.x, 3 * 1000.5f);
  EXPECT_NEAR(x(), 0, 1e-6);
}

TEST_F(RootMotion, ALeftAndARightTurnBlendToAStraightLineAtFullSpeed) {
  animator.play(*BlendTree::mix(curving(1, 3, 2), curving(1, 3, -2), 0.5f), {.loop = true});
  walk(1, 2.5);
  EXPECT_LT(length(position - Vec3{0, 0, 7.5f}), 0.02);
}

TEST_F(RootMotion, ThePoseOnTheMovingModelIsTheClipUnderAnyParent) {
  const Clip tumble{"",
                    {{1, *Track<Vec3>::make({{0, {1, 2, 3}}, {1, {-4, 5, 9}}}),
                      *Track<Quat>::make({{0, Quat::from_rotation_vector({0.3f, 1, 0})},
                                          {1, Quat::from_rotation_vector({1, 0, 1.5f})}})}}};
  for (const float scale : {0.5f, -2.0f}) {
    for (const RootMotionPart part : {RootMotionPart::in_pose, RootMotionPart::extracted}) {
      Skeleton skeleton;
      skeleton.add_bone("z up", no_bone,
                        {{7, 1, 0}, Quat::from_axis_angle({1, 0, 0}, -half_turn / 2), {scale, scale, scale}});
      skeleton.add_bone("hand", skeleton.add_bone("hips", 0), {.translation = {1, 2, 3}});
      Animator plain{skeleton};
      plain.play(tumble);
      const Vec3 start = plain.model_pose()[1].position;
      animator = plain;
      animator.extract_root_motion({.bone = 1, .height = part, .turn = part});
      go_home();
      walk(5, 0.8);
      plain.update(0.8);
      EXPECT_LT(length(position + facing * animator.model_pose()[2].position - plain.model_pose()[2].position), 1e-4);
      const float height = part == RootMotionPart::extracted ? start.y : plain.model_pose()[1].position.y;
      EXPECT_LT(length(animator.model_pose()[1].position - Vec3{start.x, height, start.z}), 1e-4);
      EXPECT_EQ(facing == Quat{}, part == RootMotionPart::in_pose);
    }
  }
}

TEST_F(RootMotion, StepCubicAndEasedKeysMoveTheModelAsTheyWouldTheBone) {
  for (const auto& [how, curve] : {std::pair{Interpolation::step, Ease::linear},
                                   {Interpolation::hermite, Ease::linear},
                                   {Interpolation::eased, Ease::out_back}}) {
    const Vec3 slope{how == Interpolation::hermite ? 9.0f : 0, 0, 0};
    const auto track = *Track<Vec3>::make(
        {{0, {}, curve, how, {}, slope}, {0.5, {1, 0, 2}, curve, how}, {1, {3, 0, 1}, {}, how, slope}});
    animator.play(Clip{"", {{0, track}}}, {.loop = true});
    go_home();
    walk(9, 2.7);
    EXPECT_LT(length(position - (Vec3{6, 0, 2} + track.sample(0.7))), 1e-5);
    EXPECT_LT(length(animator.pose()[0].translation), 1e-6);
  }
}

TEST_F(RootMotion, In2DTheTurnStaysInThePoseUnlessItIsAskedFor) {
  Animator2D flat{chain<Bone2D>(1)};
  flat.play(clip_of<Bone2D>({{0, 0, 0}, {1, 4, 90}}), {.loop = true});
  flat.extract_root_motion({.bone = 0});
  flat.update(1.5);
  EXPECT_FLOAT_EQ(flat.root_motion().translation.x, 6);
  EXPECT_NEAR(degrees_of(flat.pose()[0]), 45, 1e-4);
  flat.seek(0);
  flat.extract_root_motion({.bone = 0, .height = RootMotionPart::extracted, .turn = RootMotionPart::extracted});
  flat.update(1.5);
  EXPECT_LT(length(flat.root_motion().translation - Vec2{4, 2}), 1e-5);
  EXPECT_NEAR(flat.root_motion().rotation.degrees(), 135, 1e-4);
  EXPECT_LT(distance_between(flat.pose()[0], {}), 1e-6);
}

TEST_F(RootMotion, AMisuseChangesNothing) {
  animator.extract_root_motion({});
  animator.extract_root_motion({.bone = 1, .up = {}});
  Skeleton flattened;
  flattened.add_bone("", flattened.add_bone("", no_bone, {.scale = {1, 0, 1}}));
  Animator{flattened}.extract_root_motion({.bone = 1});
  EXPECT_THAT(diagnostics.lines,
              ElementsAre(HasSubstr("no_bone"), HasSubstr("up is zero"), HasSubstr("scale of zero")));
  animator.play(clip_of<Bone3D>({{0, 0}, {1, 2}}));
  walk(1, 1);
  EXPECT_EQ(position.x, 2);
}

}  // namespace
}  // namespace cotween::test
