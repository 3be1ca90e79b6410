#include <gtest/gtest.h>

#include <climits>
#include <cmath>
#include <cstddef>
#include <type_traits>

#include "cotween/unity.hpp"

namespace cotween::unity {
namespace {

static_assert(std::is_same_v<decltype(Mathf::Max(1, 2)), int> && std::is_same_v<decltype(Mathf::Max(0, 2.0)), float>);
static_assert(Mathf::Min(3, 1, 2) == 1 && Mathf::Max(0, 2.5f) == 2.5f && Mathf::Abs(-3) == 3);
static_assert(Mathf::Clamp(-1, 0, std::size_t{4}) == 0 && Mathf::Clamp(9, 0, 4) == 4 && Mathf::Clamp01(1.5f) == 1);
static_assert(Mathf::Sign(0) == 1 && Mathf::Sign(-0.1f) == -1 && Mathf::Abs(INT_MIN) == INT_MAX);

TEST(Mathf, LerpAndItsKinClamp) {
  EXPECT_EQ(Mathf::Lerp(2, 10, 0.25f), 4);
  EXPECT_EQ(Mathf::Lerp(2, 10, 1.5f), 10);
  EXPECT_EQ(Mathf::Lerp(2, 10, -1), 2);
  EXPECT_EQ(Mathf::LerpUnclamped(2, 10, 1.5f), 14);
  EXPECT_EQ(Mathf::InverseLerp(10, 2, 4), 0.75f);
  EXPECT_EQ(Mathf::InverseLerp(2, 10, 11), 1);
  EXPECT_EQ(Mathf::InverseLerp(2, 2, 3), 0);
  EXPECT_EQ(Mathf::SmoothStep(0, 32, 0.25f), 5);
  EXPECT_EQ(Mathf::SmoothStep(0, 32, 2), 32);
}

TEST(Mathf, MovesRepeatsAndBounces) {
  EXPECT_EQ(Mathf::MoveTowards(10, 2, 3), 7);
  EXPECT_EQ(Mathf::MoveTowards(10, 2, 30), 2);
  EXPECT_EQ(Mathf::MoveTowards(10, 2, -3), 13);
  EXPECT_EQ(Mathf::Repeat(-0.25f, 3), 2.75f);
  EXPECT_EQ(Mathf::PingPong(4, 3), 2);
  EXPECT_EQ(Mathf::PingPong(7, 3), 1);
}

TEST(Mathf, AnglesAreDegreesAndAreNotWrapped) {
  EXPECT_EQ(Mathf::DeltaAngle(350, 10), 20);
  EXPECT_EQ(Mathf::DeltaAngle(10, 350), -20);
  EXPECT_EQ(Mathf::DeltaAngle(180, 0), 180);
  EXPECT_EQ(Mathf::LerpAngle(350, 10, 1), 370);
  EXPECT_EQ(Mathf::MoveTowardsAngle(350, 10, 15), 365);
  EXPECT_EQ(Mathf::MoveTowardsAngle(350, 10, 25), 10);
  float velocity = 0;
  EXPECT_NEAR(Mathf::SmoothDampAngle(350, 10, velocity, 0.1f, Mathf::Infinity, 100), 370, 1e-3);
}

TEST(Mathf, SmoothDampUsesTheCubicInPlaceOfTheExponential) {
  const float decay = 1 / (1 + 1 + 0.48f + 0.235f);  // omega dt = 1
  float velocity = 0;
  EXPECT_FLOAT_EQ(Mathf::SmoothDamp(0, 1, velocity, 0.2f, Mathf::Infinity, 0.1f), 1 - 2 * decay);
  EXPECT_FLOAT_EQ(velocity, 10 * decay);
  velocity = 0;
  EXPECT_FLOAT_EQ(Mathf::SmoothDamp(0, 500, velocity, 0.2f, 5, 0.1f), 1 - 2 * decay) << "5 times 0.2 is a reach of 1";
}

TEST(Mathf, SmoothDampTakesASmoothTimeOfAtLeastATenthOfAMillisecond) {
  float velocity = 0;
  EXPECT_NEAR(Mathf::SmoothDamp(0, 1, velocity, -3, Mathf::Infinity, 0.00005f), 1 - 2 / 2.715, 1e-6);
}

TEST(Mathf, SmoothDampLandsOnATargetThatItWouldPass) {
  float velocity = 100;
  EXPECT_EQ(Mathf::SmoothDamp(0, 0.01f, velocity, 0.3f, Mathf::Infinity, 0.02f), 0.01f);
  EXPECT_EQ(velocity, 0);
  Vector2 swing{100, 0};
  EXPECT_TRUE(Vector2::SmoothDamp({}, {0.01f, 0}, swing, 0.3f, Mathf::Infinity, 0.02f).Equals({0.01f, 0}));
  EXPECT_TRUE(swing.Equals({}));
}

TEST(Mathf, OnTheTargetOnlyTheScalarSmoothDampWipesANegativeVelocity) {
  float velocity = -5;
  EXPECT_EQ(Mathf::SmoothDamp(2, 2, velocity, 0.3f, Mathf::Infinity, 0), 2);
  EXPECT_EQ(velocity, -5) << "dt 0 leaves it alone";
  EXPECT_EQ(Mathf::SmoothDamp(2, 2, velocity, 0.3f, Mathf::Infinity, 0.02f), 2);
  EXPECT_EQ(velocity, 0);
  Vector3 swing{-5, 0, 0};
  EXPECT_LT(Vector3::SmoothDamp({}, {}, swing, 0.3f, Mathf::Infinity, 0.02f).x, 0);
  EXPECT_LT(swing.x, -3);
}

TEST(Mathf, ApproximatelyIsRelative) {
  EXPECT_TRUE(Mathf::Approximately(1e8f, 1e8f + 64));
  EXPECT_FALSE(Mathf::Approximately(1, 1.00001f));
  EXPECT_FALSE(Mathf::Approximately(0, 1e-30f));
  EXPECT_TRUE(Mathf::Approximately(0, 0));
}

TEST(Mathf, HalvesRoundToEven) {
  EXPECT_EQ(Mathf::RoundToInt(0.5f), 0);
  EXPECT_EQ(Mathf::RoundToInt(1.5f), 2);
  EXPECT_EQ(Mathf::RoundToInt(-2.5f), -2);
  EXPECT_EQ(Mathf::RoundToInt(2.51f), 3);
  EXPECT_EQ(Mathf::FloorToInt(-0.5f), -1);
  EXPECT_EQ(Mathf::CeilToInt(0.1f), 1);
  EXPECT_EQ(Mathf::CeilToInt(1e20f), INT_MAX);
  EXPECT_EQ(Mathf::FloorToInt(NAN), 0);
}

TEST(Mathf, ElementaryFunctionsAgreeWithTheCLibrary) {
  for (const float x : {-1.0f, -0.7f, 0.0f, 0.001f, 0.5f, 1.0f}) {
    EXPECT_FLOAT_EQ(Mathf::Sin(x), std::sin(x));
    EXPECT_FLOAT_EQ(Mathf::Cos(x), std::cos(x));
    EXPECT_FLOAT_EQ(Mathf::Tan(x), std::tan(x));
    EXPECT_FLOAT_EQ(Mathf::Asin(x), std::asin(x));
    EXPECT_FLOAT_EQ(Mathf::Acos(x), std::acos(x));
    EXPECT_FLOAT_EQ(Mathf::Atan(x), std::atan(x));
    EXPECT_FLOAT_EQ(Mathf::Atan2(x, -2), std::atan2(x, -2.0f));
    EXPECT_FLOAT_EQ(Mathf::Exp(x), std::exp(x));
    EXPECT_FLOAT_EQ(Mathf::Log(x + 2), std::log(x + 2));
  }
  EXPECT_TRUE(std::isnan(Mathf::Acos(1.5f)) && std::isnan(Mathf::Asin(1.5f)));
  EXPECT_EQ(Mathf::Log(8, 2), 3);
  EXPECT_EQ(Mathf::Log10(1000), 3);
  EXPECT_EQ(Mathf::Sqrt(9), 3);
}

TEST(Mathf, PowAgreesWithTheCLibrary) {
  for (const float base : {-Mathf::Infinity, -2.0f, -0.5f, 0.0f, 0.3f, 1.0f, 10.0f, Mathf::Infinity}) {
    for (const float power : {-Mathf::Infinity, -3.0f, -0.5f, 0.0f, 1.0f, 2.0f, 2.2f, 3.0f, Mathf::Infinity}) {
      const float expected = std::pow(base, power);
      if (std::isnan(expected) && std::isnan(Mathf::Pow(base, power))) continue;
      EXPECT_FLOAT_EQ(Mathf::Pow(base, power), expected) << base << " to the " << power;
    }
  }
}

TEST(Mathf, PerlinNoiseIsSmoothAndSpansMostOfZeroToOne) {
  float lowest = 1;
  float highest = 0;
  for (int i = 0; i < 5000; ++i) {
    const float x = static_cast<float>(i) * 0.02f;
    const float value = Mathf::PerlinNoise(x, 0);
    ASSERT_NEAR(value, Mathf::PerlinNoise1D(x + 0.02f), 0.03);
    lowest = Mathf::Min(lowest, value);
    highest = Mathf::Max(highest, value);
  }
  EXPECT_TRUE(lowest >= 0 && lowest < 0.25f) << lowest;
  EXPECT_TRUE(highest <= 1 && highest > 0.75f) << highest;
}

TEST(UnityColor, LerpClampsAndColoursTint) {
  EXPECT_EQ(Color::Lerp(Color::red, Color::clear, 0.25f), (Color{0.75f, 0, 0, 0.75f}));
  EXPECT_EQ(Color::Lerp(Color::black, Color::white, 7), Color::white);
  EXPECT_EQ(Color::Lerp(Color::black, Color::white, -7), Color::black);
  EXPECT_EQ(Color::LerpUnclamped(Color::black, Color::gray, 2), Color::white);
  EXPECT_EQ(Color::cyan * Color::magenta, Color(0, 0, 1));
}

}  // namespace
}  // namespace cotween::unity
