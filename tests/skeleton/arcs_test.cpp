#include "rigs.hpp"

namespace cotween::test {
namespace {

template <class Bone>
struct HalfATurnApart : AnimatorFixture<Bone> {
  using Tree = BasicBlendTree<Bone>;

  /// The largest step of bone 0, in degrees, in three loops at 120 frames each.
  float largest_step() {
    float largest = 0;
    for (int frame = 0; frame < 360; ++frame) {
      const float before = this->degrees();
      this->animator.update(1 / 120.0);
      largest = std::max(largest, degrees_apart(before, this->degrees()));
    }
    return largest;
  }

  static BasicClip<Bone> swinging(float way) {
    return clip_of<Bone>({{0, 0, 80 * way}, {0.5, 0, 100 * way}, {1, 0, 80 * way}});
  }

  BasicClip<Bone> still = holding<Bone>(0);
  BasicClip<Bone> spin = spinning<Bone>(0, 360);
};
TYPED_TEST_SUITE(HalfATurnApart, BothKinds);

TYPED_TEST(HalfATurnApart, NoKindOfBlendStepsFurtherThanItsClips) {
  using Tree = BasicBlendTree<TypeParam>;
  for (const auto& [a, b, own_step] : {std::tuple{this->swinging(1), this->swinging(-1), 40.0f / 120},
                                       {this->still, this->spin, 3.0f},
                                       {spinning<TypeParam>(0, -360), this->still, 3.0f}}) {
    for (const float weight : {0.5f, 0.3f, 0.9f}) {
      this->animator.set_parameter("x", weight);
      for (const Tree& tree : {*Tree::mix(a, b, weight), *Tree::masked(a, b, {weight, 1}),
                               *Tree::across("x", "y", {{{0, 0}, a}, {{1, 0}, b}}),
                               *Tree::mix(*Tree::mix(a, b, weight), *Tree::mix(b, a, 1 - weight), 0.5f)}) {
        for (const float speed : {1.0f, -1.0f}) {
          this->animator.play(tree, {.loop = true, .restart = true, .speed = speed});
          EXPECT_LE(this->largest_step(), own_step * 1.001f) << weight;
        }
      }
    }
  }
}

TYPED_TEST(HalfATurnApart, HalfOfASpinIsASpinAtHalfTheSpeedAtAnyFrameRate) {
  for (const int rate : {12, 144}) {
    this->animator.play(*BasicBlendTree<TypeParam>::mix(this->still, this->spin, 0.5f),
                        {.loop = true, .restart = true});
    for (int quarter = 1; quarter <= 16; ++quarter) {
      this->run(rate / 4, 1.0 / rate);
      EXPECT_LT(degrees_apart(this->degrees(), 45.0f * static_cast<float>(quarter)), 0.01) << quarter;
    }
  }
}

TYPED_TEST(HalfATurnApart, AfterManyTurnsTheWeightStillLeadsSmoothlyToEitherClip) {
  for (const float goal : {0.0f, 1.0f}) {
    this->animator.set_parameter("x", 0.3f);
    this->animator.play(*BasicBlendTree<TypeParam>::along("x", {{0, this->still}, {1, this->spin}}),
                        {.loop = true, .restart = true});
    this->run(413, 1 / 20.0);
    for (int step = 1; step <= 200; ++step) {
      const float before = this->degrees();
      this->animator.set_parameter("x", lerp(0.3f, goal, static_cast<float>(step) / 200));
      this->animator.update(0);
      ASSERT_LT(degrees_apart(before, this->degrees()), 4) << step;
    }
    EXPECT_LT(degrees_apart(this->degrees(), goal * 0.65f * 360), 0.01);
  }
}

TYPED_TEST(HalfATurnApart, PartOfAnAdditiveSpinDoesNotJump) {
  this->animator.layer("spin").play(this->spin, {.loop = true});
  this->animator.layer("spin").set_weight(0.25f);
  EXPECT_NEAR(this->largest_step(), 0.75, 0.01);
  EXPECT_LT(degrees_apart(this->degrees(), 270), 0.01);
}

TEST(HalfATurnApart3D, ASpinBesideAClipThatIsTiltedOffItsAxisDoesNotJump) {
  for (const float tilt : {0.02f, 0.2f, 0.4f, 0.8f, 1.0f, 1.2f, 1.57f, 2.0f, 2.5f, 3.1f}) {
    const Clip tilted{"", {{.bone = 0, .rotation = *Track<Quat>::make({{0, Quat::from_axis_angle({1, 0, 0}, tilt)}})}}};
    Animator animator{chain<Bone3D>(1)};
    animator.play(*BlendTree::mix(tilted, spinning<Bone3D>(0, 360), 0.5f), {.loop = true});
    float largest = 0;
    for (int frame = 0; frame < 480; ++frame) {
      const Quat before = animator.pose()[0].rotation;
      animator.update(1 / 120.0);
      largest = std::max(largest, to_degrees(angle_between(before, animator.pose()[0].rotation)));
    }
    EXPECT_LT(largest, tilt < 1.6f ? 3.01 : 6) << tilt;
  }
}

}  // namespace
}  // namespace cotween::test
