#include "rigs.hpp"

namespace cotween::test {
namespace {

template <class Bone>
struct Crossfade : AnimatorFixture<Bone> {};
TYPED_TEST_SUITE(Crossfade, BothKinds);

TYPED_TEST(Crossfade, WithNoFadeTheSwitchIsImmediate) {
  this->animator.play(holding<TypeParam>(3), {.fade = 1});
  this->animator.play(holding<TypeParam>(10));
  EXPECT_EQ(this->x(), 10);
  EXPECT_EQ(this->animator.model_pose()[1].position.x, 10);
  EXPECT_FALSE(this->animator.fading());
}

TYPED_TEST(Crossfade, ASwitchDuringAFadeStartsFromTheBlendedPose) {
  const auto a = holding<TypeParam>(0);
  this->animator.play(a);
  this->animator.play(holding<TypeParam>(10), {.fade = 1});
  this->run(7, 0.1f);
  const auto before = this->animator.pose();
  EXPECT_NEAR(this->x(), 7, 1e-5);
  this->animator.play(a, {.fade = 1});
  EXPECT_TRUE(this->animator.pose() == before);
  this->run(5, 0.1f);
  EXPECT_NEAR(this->x(), 3.5, 1e-5);
  this->run(5, 0.1f);
  EXPECT_EQ(this->x(), 0);
}

TYPED_TEST(Crossfade, TheOldPoseIsFrozenAndTheNewClipIsAlreadyPlaying) {
  this->animator.play(clip_of<TypeParam>({{0, 0}, {10, 100}}));
  this->animator.update(1);
  this->animator.play(clip_of<TypeParam>({{0, 20}, {10, 420}}), {.fade = 1});
  this->animator.update(0.25);
  EXPECT_NEAR(this->x(), 0.75 * 10 + 0.25 * 30, 1e-4);
}

TYPED_TEST(Crossfade, AskingOnEveryFrameResetsNeitherTheFadeNorTheClip) {
  const auto walk = clip_of<TypeParam>({{0, 10}, {1, 20}});
  const auto ask = [&](int frames) {
    for (int i = 0; i < frames; ++i) {
      this->animator.play(walk, {.loop = true, .fade = 0.2});
      this->animator.update(0.02f);
    }
  };
  ask(5);
  EXPECT_NEAR(this->x(), 11 * 0.5, 1e-4);
  ask(5);
  EXPECT_FALSE(this->animator.fading());
  EXPECT_NEAR(this->x(), 12, 1e-4);
}

TYPED_TEST(Crossfade, ARestartFadesToTheStartOfTheSameClip) {
  const auto clip = clip_of<TypeParam>({{0, 0}, {1, 10}});
  this->animator.play(clip);
  this->animator.update(0.8);
  this->animator.play(clip, {.fade = 0.2, .restart = true});
  EXPECT_NEAR(this->x(), 8, 1e-5);
  this->animator.update(0.1);
  EXPECT_NEAR(this->x(), (8 + 1) / 2.0, 1e-5);
}

TYPED_TEST(Crossfade, TheRestPoseDoesNotShowThrough) {
  this->animator.play(holding<TypeParam>(0, 90));
  this->animator.play(holding<TypeParam>(0, 90), {.fade = 1});
  for (int frame = 0; frame < 10; ++frame) {
    this->animator.update(0.1);
    EXPECT_NEAR(this->degrees(), 90, 1e-4);
  }
}

TYPED_TEST(Crossfade, ABoneTurnsByTheShortArc) {
  this->animator.play(holding<TypeParam>(0, 359));
  this->animator.play(holding<TypeParam>(0, 1), {.fade = 1});
  for (int frame = 1; frame <= 4; ++frame) {
    this->animator.update(0.25);
    EXPECT_NEAR(this->degrees(), -1 + 0.5 * frame, 1e-3);
  }
}

TYPED_TEST(Crossfade, AFadeOutlastsAShortClip) {
  const Playback playback = this->animator.play(clip_of<TypeParam>({{0, 0}, {0.1, 9}}), {.fade = 0.3});
  this->run(2, 0.1f);
  EXPECT_EQ(playback.result(), PlayOutcome::finished);
  EXPECT_TRUE(this->animator.fading());
  EXPECT_NEAR(this->x(), 6, 1e-5);
  this->animator.update(0.1f);
  EXPECT_FALSE(this->animator.fading());
  EXPECT_EQ(this->x(), 9);
}

TYPED_TEST(Crossfade, APauseFreezesItAndAnEasingShapesIt) {
  this->animator.play(holding<TypeParam>(16), {.fade = 1, .ease = Ease::in_quad});
  this->animator.update(0.25);
  EXPECT_FLOAT_EQ(this->x(), 1);
  const auto before = this->animator.pose();
  this->run(10, 0);
  EXPECT_TRUE(this->animator.pose() == before);
  EXPECT_EQ(this->animator.fade_progress(), 0.25);
}

TYPED_TEST(Crossfade, ABoneThatTheNewClipLeavesAloneFadesToRest) {
  this->animator.play(holding<TypeParam>(8));
  this->animator.play(clip_of<TypeParam>({{0, 1}}, "", 1), {.fade = 1});
  this->animator.update(0.25);
  EXPECT_FLOAT_EQ(this->x(), 6);
}

// Half a turn from the frozen pose, the short arc changes sides.
TYPED_TEST(Crossfade, AClipThatSpinsPastHalfATurnDoesNotMakeItJump) {
  for (const float way : {1.0f, -1.0f}) {
    this->animator.play(BasicClip<TypeParam>{});
    const auto spin = clip_of<TypeParam>({{0, 0, 90 * way}, {0.5, 0, 210 * way}, {1, 0, 330 * way}});
    this->animator.play(spin, {.fade = 1});
    for (int frame = 0; frame < 100; ++frame) {
      const float before = this->degrees();
      this->animator.update(0.01);
      // 2.4 degrees from the clip, and from the blend the peak rate of nlerp over half a turn, 4 radians.
      ASSERT_LT(angle_between(to_radians(before), to_radians(this->degrees())), to_radians(2.4f) + 0.041) << frame;
    }
  }
}

TYPED_TEST(Crossfade, BothModesGiveTheSamePoseAtAnyFrameRate) {
  for (const FadeMode mode : {FadeMode::crossfade, FadeMode::inertial}) {
    std::vector<TypeParam> seen;
    for (const int frames : {1, 3, 48}) {
      this->animator.play(clip_of<TypeParam>({{0, 0, 0}, {1, 5, 80}}));
      this->run(frames, 0.3 / frames);
      this->animator.play(clip_of<TypeParam>({{0, 9, -40}, {1, 2, 10}}), {.fade = 0.5, .mode = mode});
      this->run(frames, 0.2 / frames);
      seen.push_back(this->animator.pose()[0]);
      EXPECT_NEAR(x_of(seen.back()), x_of(seen.front()), 1e-3);
      EXPECT_NEAR(degrees_of(seen.back()), degrees_of(seen.front()), 1e-2);
    }
  }
}

TYPED_TEST(Crossfade, AClipThatTurnsPastHalfATurnAndBackGivesTheSamePoseAtAnyFrameRate) {
  const auto out_and_back =
      clip_of<TypeParam>({{0, 0, 100}, {0.11, 0, 220}, {0.21, 0, 330}, {0.4, 0, 200}, {0.6, 0, 90}});
  for (const Ease curve : all_eases) {
    std::array<std::vector<float>, 2> seen;
    for (const int rate : {30, 144}) {
      this->animator.play(holding<TypeParam>(0));
      this->animator.play(out_and_back, {.fade = 1, .ease = curve});
      for (int sixth = 0; sixth < 5; ++sixth) {
        this->run(rate / 6, 1.0 / rate);
        seen[rate == 30 ? 0 : 1].push_back(this->degrees());
      }
    }
    for (std::size_t i = 0; i < 5; ++i)
      EXPECT_LT(degrees_apart(seen[0][i], seen[1][i]), 0.01) << static_cast<int>(curve) << " at " << i;
    if (curve == Ease::linear) {
      EXPECT_NEAR(seen[0][2], 145 / 2.0, 0.01);
    }
  }
}

TYPED_TEST(Crossfade, AnInertialFadeKeepsVelocityAndEndsOnTheClip) {
  this->animator.play(clip_of<TypeParam>({{0, 0, 0}, {1, 10, 60}}));
  this->animator.update(0.5);
  this->animator.play(clip_of<TypeParam>({{0, 0, -20}, {2, -8, -100}}), {.fade = 1, .mode = FadeMode::inertial});
  EXPECT_NEAR(this->x(), 5, 1e-5);
  this->animator.update(1e-3);
  EXPECT_NEAR((this->x() - 5) / 1e-3, 10, 0.1);
  EXPECT_NEAR((this->degrees() - 30) / 1e-3, 60, 1);
  // A cubic Hermite is at gap / 2 + rate / 8 in its middle. The gap is 5, and it grows by 10 + 4 a second.
  this->animator.update(0.499);
  EXPECT_NEAR(this->x(), -2 + 5 / 2.0 + 14 / 8.0, 1e-3);
  this->animator.update(0.5);
  EXPECT_NEAR(this->x(), -4, 1e-5);
  EXPECT_NEAR(this->degrees(), -60, 1e-3);
}

TYPED_TEST(Crossfade, AnInertialFadeTakesNoVelocityFromAJumpOrAHeldPose) {
  const auto ramp = clip_of<TypeParam>({{0, 0}, {1, 10}});
  // Just after the seam of a loop the bone moves at 10, and after the end of a one-shot it is still.
  for (const bool loop : {true, false}) {
    this->animator.play(ramp, {.loop = loop, .restart = true});
    this->animator.update(loop ? 1.0005 : 1.5);
    const float before = this->x();
    this->animator.play(holding<TypeParam>(before), {.fade = 1, .mode = FadeMode::inertial});
    this->animator.update(0.5);
    EXPECT_NEAR(this->x(), before, 10 / 8.0 * (loop ? 1.01 : 0) + 1e-5);
  }
}

TEST(InertialFade, KeepsASpinAboutAnotherAxisThanTheGapsEvenWhenItInterruptsAFade) {
  const auto turning = [](Vec3 from, Vec3 to) {
    const auto keys = Track<Quat>::make({{0, Quat::from_rotation_vector(from)}, {1, Quat::from_rotation_vector(to)}});
    return Clip{"", {{.bone = 0, .rotation = *keys}}};
  };
  Animator animator{chain<Bone3D>(1)};
  const auto spin = [&animator] {
    const Quat before = animator.pose()[0].rotation;
    animator.update(1e-3);
    return ValueTraits<Quat>::difference(before, animator.pose()[0].rotation) * 1e3f;
  };
  animator.play(turning({}, {2, 0, 0}));
  for (const Clip& next : {turning({0, 1.5f, 0}, {0, 1, 1}), turning({0, 0, -1}, {-1, 0, 0})}) {
    animator.update(0.3);
    const Vec3 before = spin();
    animator.play(next, {.fade = 1, .mode = FadeMode::inertial});
    EXPECT_LT(length(spin() - before), 0.03 * length(before));
  }
}

}  // namespace
}  // namespace cotween::test
