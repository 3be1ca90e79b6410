#include <gmock/gmock.h>

#include <array>
#include <cmath>

#include "cotween/unity.hpp"
#include "support/diagnostics.hpp"

namespace cotween::unity {
namespace {

TEST(AnimationCurve, IsAHermiteSplineWithSlopesPerUnitTime) {
  const AnimationCurve cube(Keyframe(-1, -1, 3, 3), Keyframe(1, 1, 3, 3), Keyframe(3, 27, 27, 27));
  for (const float t : {-1.0f, -0.3f, 0.5f, 1.0f, 1.7f, 2.5f, 3.0f}) EXPECT_NEAR(cube.Evaluate(t), t * t * t, 1e-5);
}

TEST(AnimationCurve, HasUnitysThreePresets) {
  EXPECT_FLOAT_EQ(AnimationCurve::Linear(1, 10, 5, 30).Evaluate(2), 15);
  EXPECT_FLOAT_EQ(AnimationCurve::EaseInOut(0, 0, 2, 32).Evaluate(0.5f), 5);
  EXPECT_EQ(AnimationCurve::Constant(0, 1, 7).Evaluate(0.3f), 7);
  EXPECT_EQ(AnimationCurve::Linear(1, 10, 1, 30).Evaluate(2), 10);
  EXPECT_EQ(AnimationCurve().Evaluate(1), 0);
}

TEST(AnimationCurve, WeightsMakeASegmentABezier) {
  // The control points are (0, 1), (1.6, 4.2), (1.8, 1.2) and (2, 1).
  const AnimationCurve curve{{0, 1, 0, 2, 0, 0.8f}, {2, 1, -1, 0, 0.1f, 0}};
  const auto bezier = [](std::array<float, 4> p, float s) {
    const float r = 1 - s;
    return r * r * r * p[0] + 3 * r * r * s * p[1] + 3 * r * s * s * p[2] + s * s * s * p[3];
  };
  for (const float s : {0.1f, 0.4f, 0.75f, 0.95f}) {
    EXPECT_NEAR(curve.Evaluate(bezier({0, 1.6f, 1.8f, 2}, s)), bezier({1, 4.2f, 1.2f, 1}, s), 1e-5);
  }
}

TEST(AnimationCurve, OnlyTheWeightsThatTheModeNamesCount) {
  Keyframe start{0, 0, 0, 0, 0.9f, 0.9f};
  Keyframe end{1, 32, 0, 0, 0.9f, 0.9f};
  start.weightedMode = WeightedMode::In;
  end.weightedMode = WeightedMode::Out;
  EXPECT_FLOAT_EQ(AnimationCurve(start, end).Evaluate(0.25f), 5);
  start.weightedMode = WeightedMode::Out;
  EXPECT_LT(AnimationCurve(start, end).Evaluate(0.25f), 2);
}

TEST(AnimationCurve, AnInfiniteTangentHoldsTheLeftValue) {
  const AnimationCurve curve{{0, 1, 0, Mathf::Infinity}, {1, 2}, {2, 3, Mathf::NegativeInfinity, 0}};
  EXPECT_EQ(curve.Evaluate(0.999f), 1);
  EXPECT_EQ(curve.Evaluate(1), 2);
  EXPECT_EQ(curve.Evaluate(1.999f), 2);
  EXPECT_EQ(curve.Evaluate(2), 3);
}

TEST(AnimationCurve, EachEndClampsLoopsOrPingPongs) {
  AnimationCurve curve = AnimationCurve::Linear(1, 0, 3, 20);
  EXPECT_EQ(curve.Evaluate(-5), 0);
  EXPECT_EQ(curve.Evaluate(9), 20);
  curve.preWrapMode = WrapMode::Loop;
  curve.postWrapMode = WrapMode::PingPong;
  EXPECT_FLOAT_EQ(curve.Evaluate(0.5f), 15);
  EXPECT_FLOAT_EQ(curve.Evaluate(3.5f), 15);
  std::swap(curve.preWrapMode, curve.postWrapMode);
  EXPECT_FLOAT_EQ(curve.Evaluate(0.5f), 5);
  EXPECT_FLOAT_EQ(curve.Evaluate(7.5f), 5);
  EXPECT_EQ(curve.Evaluate(NAN), 0);
  EXPECT_EQ(curve.Evaluate(Mathf::Infinity), 20);
}

TEST(AnimationCurve, KeepsItsKeysSortedAsTheyAreEdited) {
  AnimationCurve curve{{2, 20}, {0, 0}};
  EXPECT_EQ(curve.AddKey(Keyframe(1, 10)), 1);
  EXPECT_EQ(curve.AddKey(Keyframe(1, 99)), -1);
  EXPECT_EQ(curve.MoveKey(0, {3, 30}), 2);
  EXPECT_EQ(curve.MoveKey(0, {2, 11}), 0);
  curve.RemoveKey(1);
  EXPECT_EQ(curve.keys(), (std::vector<Keyframe>{{1, 11}, {3, 30}}));
}

TEST(AnimationCurve, AddingByTimeAndValueSmoothsTheTangents) {
  AnimationCurve curve;
  curve.AddKey(0, 0);
  curve.AddKey(2, 4);
  EXPECT_FLOAT_EQ(curve.Evaluate(0.5f), 1);
  curve.AddKey(3, 10);
  EXPECT_FLOAT_EQ(curve[1].inTangent, 4);
  curve.SmoothTangents(1, 1);
  EXPECT_FLOAT_EQ(curve[1].outTangent, 2);
}

TEST(AnimationCurve, RefusesBadKeysAndIndices) {
  const test::Diagnostics diagnostics;
  AnimationCurve curve{{0, 1}, {NAN, 2}, {1, 3}};
  EXPECT_EQ(curve.AddKey(0.5f, Mathf::Infinity), -1);
  EXPECT_EQ(curve.MoveKey(0, {0, 0, NAN, 0}), -1);
  curve.RemoveKey(2);
  curve.SmoothTangents(0, NAN);
  EXPECT_EQ(curve[-1], Keyframe());
  EXPECT_EQ(curve.keys(), (std::vector<Keyframe>{{0, 1}, {1, 3}}));
  ASSERT_EQ(diagnostics.lines.size(), 6U);
  EXPECT_THAT(diagnostics.lines[0], testing::HasSubstr("animation_curve_test.cpp"));
  EXPECT_THAT(diagnostics.lines[3], testing::HasSubstr("there is no key 2"));
}

TEST(AnimationCurve, ServesAsAnEasing) {
  const AnimationCurve curve = AnimationCurve::EaseInOut(0, 0, 1, 1);
  EXPECT_FLOAT_EQ(Easing(curve)(0.25f), 5.0f / 32);
}

}  // namespace
}  // namespace cotween::unity
