#include <limits>

#include "math/lane_target.hpp"
#include "rigs.hpp"

namespace cotween::test {
namespace {

template <class Bone>
struct Poses : ::testing::Test {};
TYPED_TEST_SUITE(Poses, BothKinds);

/// More bones than fill two blocks, all different.
template <BoneType Bone>
BasicPose<Bone> fan(float step) {
  BasicPose<Bone> pose;
  for (int i = 0; i < 37; ++i)
    pose.push_back(bone_at<Bone>(step * static_cast<float>(i), step * static_cast<float>(i)));
  return pose;
}

TYPED_TEST(Poses, ABlendMovesEveryBoneAndIsExactAtItsEnds) {
  const auto from = fan<TypeParam>(1);
  const auto to = fan<TypeParam>(3);
  auto out = from;
  blend_poses(out, to, 0.5f, out);
  for (BoneIndex i = 0; i < out.size(); ++i) {
    EXPECT_NEAR(x_of(out[i]), 2.0 * static_cast<double>(i), 1e-4);
    EXPECT_NEAR(degrees_of(out[i]), 2.0 * static_cast<double>(i), 1e-3);
  }
  blend_poses(from, to, 0, out);
  EXPECT_TRUE(out == from);
  blend_poses(from, to, 1, out);
  EXPECT_TRUE(out == to);
}

TYPED_TEST(Poses, AMaskWeighsEachBone) {
  const auto from = fan<TypeParam>(1);
  const auto to = fan<TypeParam>(3);
  BoneMask mask(from.size());
  mask[5] = 1;
  mask[36] = 0.5f;
  auto out = from;
  blend_poses(from, to, 1, mask, out);
  EXPECT_TRUE(out[5] == to[5]);
  EXPECT_TRUE(out[20] == from[20]);
  EXPECT_NEAR(x_of(out[36]), 72, 1e-4);
  blend_poses(from, to, 0.5f, mask, out);
  EXPECT_NEAR(x_of(out[36]), 54, 1e-4);
}

TYPED_TEST(Poses, EveryVectorTargetGivesTheSameBits) {
  const auto from = fan<TypeParam>(1.7f);
  const auto to = fan<TypeParam>(-9.3f);
  std::vector<BasicPose<TypeParam>> results;
  for (const detail::LaneTarget target : detail::all_lane_targets) {
    if (!detail::use_lane_target(target)) continue;
    auto& out = results.emplace_back(from);
    blend_poses(from, to, 0.37f, out);
    blend_poses(out, to, 0.9f, BoneMask(out.size(), 0.3f), out);
    EXPECT_TRUE(out == results.front()) << detail::lane_target_name(target);
  }
}

TEST(Pose, LengthsAndScalesBlendLinearly) {
  Pose2D flat{{.offset = {0, 4}, .length = 2}};
  blend_poses(flat, Pose2D{{.length = 6}}, 0.25f, flat);
  EXPECT_TRUE((flat[0] == Bone2D{.offset = {0, 3}, .length = 3}));
  Pose solid(1);
  blend_poses(solid, Pose{{.translation = {0, 4, 8}, .scale = {5, 9, 13}}}, 0.25f, solid);
  EXPECT_TRUE((solid[0] == Bone3D{.translation = {0, 1, 2}, .scale = {2, 3, 4}}));
}

TEST(Pose, AMisuseChangesNothingAndSaysWhy) {
  const Diagnostics diagnostics;
  const Pose before = fan<Bone3D>(1);
  Pose pose = before;
  blend_poses(pose, Pose(2), 0.5f, pose);
  blend_poses(pose, fan<Bone3D>(2), std::numeric_limits<float>::quiet_NaN(), pose);
  blend_poses(pose, fan<Bone3D>(2), 1, BoneMask(3), pose);
  pose.set(37, {});
  EXPECT_TRUE(pose[no_bone] == Bone3D{});
  EXPECT_TRUE(pose == before);
  EXPECT_THAT(diagnostics.lines,
              ElementsAre(HasSubstr("is for 2 bones, not 37"), HasSubstr("the weight is NaN"),
                          HasSubstr("the mask is for 3"), HasSubstr("no bone 37"), HasSubstr("find_bone")));
  EXPECT_THAT(diagnostics.lines[0], HasSubstr("pose_test.cpp:"));
}

TEST(Skeleton, A2DBoneStartsAtItsParentsTip) {
  Skeleton2D skeleton;
  const BoneIndex upper = skeleton.add_bone("upper", no_bone, {Angle::from_degrees(90), {1, 0}, 2});
  const BoneIndex lower = skeleton.add_bone("lower", upper, {Angle::from_degrees(90), {1, 0.5f}, 3});
  const ModelBone2D bone = Animator2D{skeleton}.model_pose()[lower];
  EXPECT_LT(length(bone.position - Vec2{0.5f, 3}), 1e-5);
  EXPECT_LT(length(bone.tip - Vec2{-2.5f, 3}), 1e-5);
  EXPECT_NEAR(std::abs(bone.angle.degrees()), 180, 1e-3);
}

TEST(Skeleton, A3DBoneIsScaledThenTurnedThenMoved) {
  Skeleton skeleton;
  skeleton.add_bone("root", no_bone, {{10, 0, 0}, about_z(90), {2, 3, 1}});
  skeleton.add_bone("child", 0, {{1, 1, 1}, about_z(90)});
  const ModelBone3D bone = Animator{skeleton}.model_pose()[1];
  EXPECT_LT(length(bone.position - Vec3{7, 2, 1}), 1e-5);
  EXPECT_LT(length(bone.to_model({1, 0, 0}) - Vec3{4, 2, 1}), 1e-5);
  EXPECT_LT(angle_between(bone.rotation, about_z(180)), 1e-5);
}

TEST(Skeleton, FindsBonesAndMasksABranch) {
  Skeleton skeleton = chain<Bone3D>(3);
  skeleton.add_bone("tail", 0);
  skeleton.add_bone("finger", 2);
  EXPECT_EQ(skeleton.find_bone("tail"), 3U);
  EXPECT_EQ(skeleton.find_bone("wing"), no_bone);
  EXPECT_EQ(skeleton.branch_mask(1), (BoneMask{0, 1, 1, 0, 1}));
}

TEST(Skeleton, RefusesAMissingParentAndARestThatIsNotFinite) {
  const Diagnostics diagnostics;
  Skeleton2D skeleton;
  EXPECT_EQ(skeleton.add_bone("itself", 0), no_bone);
  EXPECT_EQ(skeleton.add_bone("endless", no_bone, {.length = std::numeric_limits<float>::infinity()}), no_bone);
  EXPECT_EQ(skeleton.size(), 0U);
  EXPECT_THAT(diagnostics.lines, ElementsAre(HasSubstr("no bone 0"), HasSubstr("rest pose is infinite")));
}

}  // namespace
}  // namespace cotween::test
