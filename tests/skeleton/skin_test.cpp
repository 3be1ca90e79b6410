#include <cotween/skeleton/skin.hpp>

#include "rigs.hpp"

namespace cotween::test {
namespace {

using ::testing::FloatNear;
using ::testing::Pointwise;
using Matrix = std::array<float, 16>;

TEST(Skin, AJointsMatrixIsModelSpaceTimesItsInverseBindAndKeepsShear) {
  Skeleton skeleton;
  skeleton.add_bone("stretched", no_bone, {.translation = {0, 0, 7}, .scale = {2, 1, 1}});
  skeleton.add_bone("slanted", 0, {.translation = {1, 0, 0}, .rotation = about_z(45)});
  const std::vector<BoneIndex> joints{1};
  const std::vector<Matrix> binds{{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 3, 0, -1, 0, 0, 1}};
  std::vector<Matrix> out;
  compute_joint_matrices(Animator{skeleton}.model_pose(), joints, binds, out);
  const float r = std::sqrt(0.5f);
  const Matrix expected{2 * r, r, 0, 0, -2 * r, r, 0, 0, 0, 0, 3, 0, 2 - 2 * r, -r, 7, 1};
  EXPECT_THAT(out, ElementsAre(Pointwise(FloatNear(1e-6f), expected)));

  const Diagnostics diagnostics;
  compute_joint_matrices(std::vector<ModelBone3D>(1), joints, binds, out);
  compute_joint_matrices(std::vector<ModelBone3D>(2), joints, {}, out);
  EXPECT_THAT(out, ElementsAre(Pointwise(FloatNear(1e-6f), expected)));
  EXPECT_THAT(diagnostics.lines, ElementsAre(HasSubstr("a joint is bone 1"), HasSubstr("0 inverse bind matrices")));
}

struct Morphs : ::testing::Test {
  static Skeleton face() {
    Skeleton skeleton = chain<Bone3D>(3);
    skeleton.set_morph_weights(2, {0.5f});
    skeleton.set_morph_weights(1, {0, 0.25f});
    return skeleton;
  }

  Track<float> rise = *Track<float>::make({{0, 0}, {2, 1}});
  Clip smile{"smile", {{.bone = 1, .morph_weights = {rise}}, {.bone = 2, .morph_weights = {rise, rise}}}};
  Animator animator{face()};
};

TEST_F(Morphs, APoseAndASkeletonTakeWeightsInTheSameForms) {
  Skeleton skeleton = face();
  Pose pose = skeleton.rest_pose();
  pose.set_morph_weights(0, {1, 0.5f});
  skeleton.set_morph_weights(0, pose.morph_weights(0));
  EXPECT_THAT(skeleton.rest_pose().morph_weights(0), ElementsAre(1, 0.5f));
}

TEST_F(Morphs, AClipSetsTheWeightsThatItHasTracksFor) {
  EXPECT_EQ(smile.duration(), 2);
  animator.play(smile);
  animator.update(1.5);
  EXPECT_THAT(animator.morph_weights(0), ElementsAre());
  EXPECT_THAT(animator.morph_weights(1), ElementsAre(0.75f, 0.25f));
  EXPECT_THAT(animator.morph_weights(2), ElementsAre(0.75f));
}

TEST_F(Morphs, TheyFadeAndAreMaskedWithTheirBone) {
  animator.play(*BlendTree::masked(Clip{}, smile, {0, 0.5f, 0}), {.fade = 4});
  animator.update(2);
  EXPECT_THAT(animator.morph_weights(1), ElementsAre(0.25f, 0.25f));
  EXPECT_THAT(animator.morph_weights(2), ElementsAre(0.5f));
}

TEST_F(Morphs, AnInertialFadeKeepsTheirVelocity) {
  animator.play(smile);
  animator.update(1);
  animator.play(Clip{}, {.fade = 1, .mode = FadeMode::inertial});
  animator.update(0.5);
  EXPECT_NEAR(animator.morph_weights(1)[0], 0.5 / 2 + 0.5 / 8, 1e-4);
}

TEST_F(Morphs, APoseWithNoTargetsCanStillBeSampledAndBlended) {
  const Diagnostics diagnostics;
  Pose bare(3);
  smile.sample(1, bare);
  EXPECT_THAT(bare.morph_weights(1), ElementsAre());
  blend_poses(bare, animator.pose(), 0.5f, bare);
  EXPECT_THAT(bare.morph_weights(1), ElementsAre(0, 0.25f));
  EXPECT_THAT(diagnostics.lines, ElementsAre());
}

}  // namespace
}  // namespace cotween::test
