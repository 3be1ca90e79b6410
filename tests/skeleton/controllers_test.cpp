#include <limits>

#include "rigs.hpp"

namespace cotween::test {
namespace {

/// An arm of two bones, 2 long each, that lies along x from (2, 0). Bone 1 is the shoulder and bone 3 the wrist.
template <class Bone>
struct Arm : ::testing::Test {
  using Point = BonePoint<Bone>;

  Point joint(BoneIndex bone) const {
    std::vector<ModelBone<Bone>> model;
    skeleton.to_model_space(pose, model);
    return model[bone].position;
  }
  float miss(BoneIndex bone, Point point) const { return length(joint(bone) - point); }
  void reach(Point target, std::optional<Point> pole = {}, float weight = 1) {
    solve_two_bone_ik(pose, skeleton, {1, 2, 3, target, pole, weight});
  }

  BasicSkeleton<Bone> skeleton = chain<Bone>(4, 2);
  BasicPose<Bone> pose = skeleton.rest_pose();
};
TYPED_TEST_SUITE(Arm, BothKinds);

TYPED_TEST(Arm, AimPointsABoneUnderATurnedParentByItsWeight) {
  this->pose.set(0, bone_at<TypeParam>(0, 90));  // The shoulder is at (0, 2), and points up.
  const auto before = this->pose;
  aim_bone(this->pose, this->skeleton, {.bone = 1, .target = {7, 9}, .weight = 0});
  aim_bone(this->pose, this->skeleton, {.bone = 1, .target = this->joint(1)});
  EXPECT_TRUE(this->pose == before);
  aim_bone(this->pose, this->skeleton, {.bone = 1, .target = {9, 2}, .weight = 0.5f});
  EXPECT_NEAR(degrees_of(this->pose[1]), -45, 1e-3);
  aim_bone(this->pose, this->skeleton, {.bone = 1, .target = {-3, -2}});
  EXPECT_LT(this->miss(2, {-1.2f, 0.4f}), 1e-5);
  aim_bone(this->pose, this->skeleton, {.bone = 1, .target = {0, 9}, .forward = {0, 1}});
  EXPECT_NEAR(degrees_of(this->pose[1]), -90, 1e-3);
}

TYPED_TEST(Arm, ATrackerIsACriticallyDampedSpringAtAnyFrameRate) {
  for (const int frames : {1, 60}) {
    BasicAimTracker<TypeParam> tracker;
    const auto follow = [&](double seconds, float weight) {
      for (int i = 0; i < frames; ++i) {
        this->pose = this->skeleton.rest_pose();
        tracker.update(this->pose, this->skeleton, {.bone = 1, .target = {2, 5}, .weight = weight}, 0.2,
                       seconds / frames);
      }
    };
    follow(0.1, 1);
    EXPECT_NEAR(degrees_of(this->pose[1]), 90 * (1 - 2 * std::exp(-1.0)), 1e-2);
    follow(20, 0);
    EXPECT_TRUE(this->pose == this->skeleton.rest_pose());
  }
}

TYPED_TEST(Arm, IkReachesEveryTargetInRangeAndKeepsTheLengths) {
  for (int x = -2; x <= 2; ++x) {
    for (int y = -2; y <= 2; ++y) {
      const BonePoint<TypeParam> target{2 + 1.3f * static_cast<float>(x), 1.3f * static_cast<float>(y)};
      for (const bool from_rest : {false, true}) {
        if (from_rest) this->pose = this->skeleton.rest_pose();
        this->reach(target);
        EXPECT_LT(this->miss(3, target), 1e-4) << x << ", " << y;
        EXPECT_NEAR(this->miss(2, {2, 0}), 2, 1e-5);
      }
    }
  }
}

TYPED_TEST(Arm, IkBendsTowardsThePoleOrElseAsThePoseDoes) {
  const float height = std::numbers::sqrt3_v<float>;
  for (const float side : {1.0f, -1.0f}) {
    this->reach({4, 0}, BonePoint<TypeParam>{3, 9 * side});
    EXPECT_LT(this->miss(2, {3, height * side}), 1e-4);
    this->reach({2 + 2 * height, 0});
    EXPECT_LT(this->miss(2, {2 + height, side}), 1e-4);
  }
}

TYPED_TEST(Arm, IkStretchesTowardsAFarTargetAndFoldsTowardsANearOne) {
  this->reach({2 + 30, -40});
  EXPECT_LT(this->miss(3, {2 + 2.4f, -3.2f}), 1e-4);
  this->pose.set(3, bone_at<TypeParam>(0.5f));
  this->reach({2, 0.1f});
  EXPECT_LT(this->miss(3, {2, 1.5f}), 1e-4);
}

TYPED_TEST(Arm, IkBlendsInByItsWeight) {
  this->reach({2, 99}, {}, 0);
  EXPECT_TRUE(this->pose == this->skeleton.rest_pose());
  this->reach({2, 99}, {}, 0.5f);
  EXPECT_NEAR(degrees_of(this->pose[1]), 45, 1e-3);
}

TYPED_TEST(Arm, AMisuseChangesNothing) {
  const Diagnostics diagnostics;
  this->reach({std::numeric_limits<float>::quiet_NaN(), 0});
  solve_two_bone_ik(this->pose, this->skeleton, {.upper = 2, .lower = 1, .end = 3});
  aim_bone(this->pose, this->skeleton, {.bone = 4});
  aim_bone(this->pose, this->skeleton, {.bone = 1, .forward = {}});
  EXPECT_TRUE(this->pose == this->skeleton.rest_pose());
  EXPECT_THAT(diagnostics.lines, ElementsAre(HasSubstr("target is NaN"), HasSubstr("bone 1 is not below bone 2"),
                                             HasSubstr("no bone 4"), HasSubstr("forward is zero")));
}

using Arm3D = Arm<Bone3D>;

TEST_F(Arm3D, IkWorksOutOfThePlaneAndUnderAnUnevenScale) {
  pose.set(0, {{1, 2, 3}, Quat::from_rotation_vector({0.3f, -1, 0.5f}), {2, 1, 1.5f}});
  const Vec3 target = joint(1) + Vec3{1, -2, 1.5f};
  reach(target, Vec3{0, 0, 50});
  EXPECT_LT(miss(3, target), 1e-4);
}

TEST_F(Arm3D, AHingeBendsOnlyAboutItsAxisAsThePoleCirclesTheLimb) {
  for (const float stretch : {1.0f, 3.0f}) {
    for (int step = 0; step < 24; ++step) {
      pose = skeleton.rest_pose();
      pose.set(1, {.translation = {2, 0, 0}, .scale = Vec3{1, 1, 1} * stretch});
      const Vec3 side = Quat::from_axis_angle({1, 0, 0}, full_turn * static_cast<float>(step) / 24) * Vec3{0, 1, 0};
      const Vec3 target{2 + 2 * stretch, 0, 0};
      solve_two_bone_ik(pose, skeleton, {1, 2, 3, target, Vec3{3, 0, 0} + side * 9.0f, 1, Vec3{0, 5, 0}});
      EXPECT_LT(miss(3, target), 1e-4);
      EXPECT_LT(miss(2, Vec3{2 + stretch, 0, 0} + side * (std::numbers::sqrt3_v<float> * stretch)), 1e-4) << step;
      EXPECT_LT(length(rotation_vector(pose[2].rotation) - Vec3{0, full_turn / 3, 0}), 1e-4) << step;
    }
  }
}

TEST_F(Arm3D, AHingeThatIsNotSquareToTheBonesStillReaches) {
  const Vec3 hinge = normalized(Vec3{0.3f, 1, 0});
  solve_two_bone_ik(pose, skeleton, {.upper = 1, .lower = 2, .end = 3, .target = {3, 2, 1}, .hinge = hinge});
  EXPECT_LT(miss(3, {3, 2, 1}), 1e-4);
  EXPECT_LT(length(normalized(rotation_vector(pose[2].rotation)) - hinge), 1e-4);
}

TEST_F(Arm3D, WithNoPoleTheElbowMovesSmoothlyAsTheTargetSweepsPastEachAxis) {
  for (const std::optional<Vec3> hinge : {std::optional<Vec3>{}, {{0, 1, 0}}, {{0, 0, 1}}}) {
    for (const Vec3 ahead : {Vec3{3, 0, 0}, {0, 3, 0}, {0, 0, 3}, {0, 0, -3}, {4, 0, 0}}) {
      for (const Vec3 sweep : {Vec3{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}) {
        if (dot(ahead, sweep) != 0) continue;
        Vec3 last;
        for (int step = -5; step <= 5; ++step) {
          pose = skeleton.rest_pose();
          const Vec3 target = Vec3{2, 0, 0} + ahead + sweep * (0.01f * static_cast<float>(step));
          solve_two_bone_ik(pose, skeleton, {.upper = 1, .lower = 2, .end = 3, .target = target, .hinge = hinge});
          EXPECT_LT(miss(3, target), 1e-3);
          EXPECT_TRUE(step == -5 || miss(2, last) < 0.02f) << miss(2, last);
          last = joint(2);
        }
      }
    }
  }
}

TYPED_TEST(Arm, AHingePicksTheSideWhateverThePoseHad) {
  for (const float sign : {1.0f, -1.0f, 1.0f}) {
    solve_two_bone_ik(this->pose, this->skeleton,
                      {.upper = 1, .lower = 2, .end = 3, .target = {4, 0}, .hinge = Vec3{0, 0, sign}});
    EXPECT_NEAR(degrees_of(this->pose[2]), 120 * sign, 1e-3);
    EXPECT_LT(this->miss(3, {4, 0}), 1e-4);
  }
}

TYPED_TEST(Arm, AnAimStopsAtItsLimit) {
  aim_bone(this->pose, this->skeleton, {.bone = 1, .target = {-5, -1}, .max_angle = Angle::from_degrees(70)});
  EXPECT_NEAR(degrees_of(this->pose[1]), -70, 1e-3);
}

TEST_F(Arm3D, AnUpAxisKeepsAHeadUprightForATargetBehindIt) {
  const float rise = to_radians(20);
  const Vec3 behind{0, std::sin(rise), -std::cos(rise)};
  for (const float limit : {180.0f, 75.0f, 10.0f}) {
    pose = skeleton.rest_pose();
    aim_bone(pose, skeleton,
             {.bone = 0,
              .target = behind * 5.0f,
              .forward = {0, 0, 1},
              .up = Vec3{0, 1, 0},
              .max_angle = Angle::from_degrees(limit)});
    const Quat head = pose[0].rotation;
    EXPECT_NEAR(to_degrees(angle_between(head * Vec3{0, 0, 1}, Vec3{0, 0, 1})), std::min(limit, 160.0f), 1e-2);
    EXPECT_NEAR(to_degrees(angle_between(head * Vec3{0, 1, 0}, Vec3{0, 1, 0})), std::min(limit, 20.0f), 1e-2);
    EXPECT_NEAR((head * Vec3{1, 0, 0}).y, 0, 1e-5);
    EXPECT_GT((head * Vec3{0, 0, 1}).y, 0);
  }
}

TEST_F(Arm3D, AFaultyAxisOrLimitChangesNothing) {
  const Diagnostics diagnostics;
  aim_bone(pose, skeleton, {.bone = 1, .target = {0, 5, 0}, .up = Vec3{-2, 0, 0}});
  aim_bone(pose, skeleton, {.bone = 1, .target = {0, 5, 0}, .max_angle = {-1}});
  solve_two_bone_ik(pose, skeleton, {.upper = 1, .lower = 2, .end = 3, .hinge = Vec3{}});
  EXPECT_TRUE(pose == skeleton.rest_pose());
  EXPECT_THAT(diagnostics.lines,
              ElementsAre(HasSubstr("up is along forward"), HasSubstr("max_angle is -1"), HasSubstr("hinge is zero")));
}

TEST(Arm2D, IkEndsOnTheTipOfTheLowerBone) {
  Skeleton2D skeleton;
  skeleton.add_bone("forearm", skeleton.add_bone("arm", no_bone, {.length = 3}), {.length = 4});
  Pose2D pose = skeleton.rest_pose();
  solve_two_bone_ik(pose, skeleton, {.upper = 0, .lower = 1, .target = {0, 5}});
  std::vector<ModelBone2D> model;
  skeleton.to_model_space(pose, model);
  EXPECT_LT(length(model[1].tip - Vec2{0, 5}), 1e-4);
  EXPECT_NEAR(std::abs(degrees_of(pose[1])), 90, 1e-3);
}

}  // namespace
}  // namespace cotween::test
