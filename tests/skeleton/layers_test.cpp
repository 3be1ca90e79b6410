#include <limits>

#include "rigs.hpp"

namespace cotween::test {
namespace {

template <class Bone>
struct Layers : AnimatorFixture<Bone> {};
TYPED_TEST_SUITE(Layers, BothKinds);

TYPED_TEST(Layers, TheyAddTheirDifferenceFromRestByAnyWeight) {
  this->animator.play(holding<TypeParam>(10, 20));
  this->animator.layer("first").play(holding<TypeParam>(1, 5));
  auto& lean = this->animator.layer("lean");
  for (const float turn : {30.0f, -170.0f}) {
    lean.play(holding<TypeParam>(4, turn));
    for (const float weight : {1.0f, 0.0f, 0.3f, -1.0f, 2.5f}) {
      lean.set_weight(weight);
      this->animator.update(0.1);
      EXPECT_FLOAT_EQ(this->animator.model_pose()[1].position.x, 11 + 4 * weight);
      EXPECT_LT(degrees_apart(this->degrees(), 25 + turn * weight), 1e-3) << weight;
    }
  }
}

TYPED_TEST(Layers, OneKeepsItsClockAndIsNotAddedTwiceThroughAFadeOfTheBase) {
  for (const FadeMode mode : {FadeMode::crossfade, FadeMode::inertial}) {
    this->animator.play(holding<TypeParam>(100));
    this->animator.layer("drift").play(clip_of<TypeParam>({{0, 0}, {10, 10}}));
    this->animator.update(1);
    this->animator.play(holding<TypeParam>(200), {.fade = 1, .mode = mode});
    EXPECT_FLOAT_EQ(this->x(), 101);
    this->animator.update(0.5);
    EXPECT_FLOAT_EQ(this->x(), 151.5f);
  }
}

TYPED_TEST(Layers, OneFadesInAndOutWithNoJumpWhenItIsInterrupted) {
  auto& flinch = this->animator.layer("flinch");
  const Playback playback = flinch.play(holding<TypeParam>(8).with_markers({{0.25, "ouch"}}), {.fade = 1});
  this->animator.update(0.5);
  EXPECT_FLOAT_EQ(this->x(), 4);
  EXPECT_TRUE(flinch.markers().contains("ouch"));
  for (const float expected : {2.0f, 0.0f}) {
    flinch.stop(1);
    this->animator.update(0.5);
    EXPECT_FLOAT_EQ(this->x(), expected);
  }
  EXPECT_EQ(playback.result(), PlayOutcome::interrupted);
}

TYPED_TEST(Layers, OneHasItsOwnSpeedAndParameters) {
  auto& lean = this->animator.layer("lean");
  lean.play(holding<TypeParam>(1));
  lean.set_speed(-2);
  lean.set_parameter("side", 0.5f);
  EXPECT_EQ(lean.speed(), -2);
  EXPECT_EQ(lean.parameter("side"), 0.5f);
  EXPECT_EQ(this->animator.speed(), 1);
  EXPECT_EQ(this->animator.parameter("side"), 0);
}

TYPED_TEST(Layers, ACopyOfTheAnimatorHasItsOwn) {
  this->animator.layer("lean").play(holding<TypeParam>(8));
  BasicAnimator<TypeParam> copy = this->animator;
  copy.layer("lean").set_weight(0.5f);
  copy.update(0);
  this->animator.update(0);
  EXPECT_EQ(x_of(copy.pose()[0]), 4);
  EXPECT_EQ(this->x(), 8);
}

using Layers3D = Layers<Bone3D>;

TEST_F(Layers3D, TheDifferenceIsFromTheReferenceAndInTheBonesOwnSpace) {
  const auto posed = [](const Bone3D& bone, float morph) {
    return Clip{"",
                {{0,
                  *Track<Vec3>::make({{0, bone.translation}}),
                  *Track<Quat>::make({{0, bone.rotation}}),
                  *Track<Vec3>::make({{0, bone.scale}}),
                  {},
                  {*Track<float>::make({{0, morph}})}}}};
  };
  const Quat stance = Quat::from_rotation_vector({0.5f, -1, 2});
  const Quat base = Quat::from_rotation_vector({-1, 0.2f, 0.7f});
  const Vec3 nod{0.4f, 0.8f, -0.2f};
  Skeleton skeleton = chain<Bone3D>(2, 1);
  skeleton.set_morph_weights(0, {0.1f});
  animator = Animator{skeleton};
  animator.play(posed({{10, 0, 0}, base, {3, 3, 3}}, 0.5f));
  Animator::Layer& layer = animator.layer("nod");
  layer.set_mask({0.5f, 1});
  layer.play(posed({{1, 5, 1}, -(stance * Quat::from_rotation_vector(nod)), {4, 2, 1}}, 0.5f));
  layer.set_reference({{{1, 1, 1}, stance, {2, 2, 0}}, {.rotation = stance}});
  animator.update(0);
  EXPECT_LT(distance_between(animator.pose()[0],
                             {{10, 2, 0}, base * Quat::from_rotation_vector(nod * 0.5f), {4.5f, 3, 3.5f}}),
            2e-6);
  EXPECT_FLOAT_EQ(animator.morph_weights(0)[0], 0.7f);
  EXPECT_TRUE(animator.pose()[1] == skeleton.rest_pose()[1]);
}

TEST_F(Layers3D, AMisuseChangesNothing) {
  Animator::Layer& layer = animator.layer("lean");
  layer.play(holding<Bone3D>(8));
  layer.set_weight(std::numeric_limits<float>::infinity());
  layer.set_mask({0});
  layer.set_reference(Pose(3));
  layer.play("absent");
  animator.update(0);
  EXPECT_EQ(x(), 8);
  EXPECT_THAT(diagnostics.lines, ElementsAre(HasSubstr("weight is infinite"), HasSubstr("mask is for 1"),
                                             HasSubstr("pose is for 3"), HasSubstr("\"absent\"")));
}

}  // namespace
}  // namespace cotween::test
