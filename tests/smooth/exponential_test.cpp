#include "cotween/smooth/exponential.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <limits>
#include <numbers>

#include "cotween/math/angle.hpp"
#include "cotween/math/quat.hpp"
#include "support/diagnostics.hpp"

namespace cotween {
namespace {

TEST(Smooth, GivesTheSameMotionAtAnyFrameRate) {
  for (const int rate : {10, 60, 240}) {
    float x = 0;
    float lerped = 0;
    for (int frame = 0; frame < rate / 2; ++frame) {
      x = smooth(x, 100, 5, 1.0 / rate);
      lerped = cotween::lerp(lerped, 100, exp_smooth(5, 1.0f / static_cast<float>(rate)));
    }
    EXPECT_NEAR(x, 91.7915, 2e-4) << rate;
    EXPECT_NEAR(lerped, 91.7915, 2e-4) << rate;
  }
  EXPECT_NEAR(smooth(0.0f, 100, 5, 1s), 99.3262, 1e-4);
}

TEST(Smooth, ArrivesWhereAPlainLerpSticks) {
  for (const float target : {10000.0f, 100000.0f}) {
    for (const int rate : {60, 1000}) {
      const float dt = 1 / static_cast<float>(rate);
      float x = 0;
      float lerped = 0;
      for (int frame = 0; frame < 20 * rate; ++frame) {
        x = smooth(x, target, 1, dt);
        lerped += (target - lerped) * exp_smooth(1, dt);
      }
      EXPECT_EQ(x, target) << rate;
      EXPECT_LT(lerped, target) << rate;
    }
  }
}

TEST(Smooth, CrossesTheWholeRangeOfAFloat) {
  constexpr float largest = std::numeric_limits<float>::max();
  EXPECT_FLOAT_EQ(smooth(-largest, largest, std::log(4.0), 1), largest / 2);
}

TEST(Smooth, StandsStillAtSpeedZeroAndArrivesAtInfiniteSpeed) {
  EXPECT_EQ(smooth(3.0f, 10, 0, 1), 3);
  EXPECT_EQ(smooth(3.0f, 10, INFINITY, 1e-9), 10);
}

TEST(Smooth, TurnsByTheShortArc) {
  const double half = std::numbers::ln2;
  EXPECT_NEAR(smooth(Angle::from_degrees(350), Angle::from_degrees(30), half, 1).degrees(), 10, 1e-4);
  const auto yaw = [](float degrees) { return Quat::from_axis_angle({0, 1, 0}, to_radians(degrees)); };
  EXPECT_LT(angle_between(smooth(yaw(350), yaw(30), half, 1), yaw(10)), 1e-6);
  EXPECT_LT(angle_between(smooth(yaw(350), -yaw(30), half, 1), yaw(10)), 1e-6);
}

TEST(Smooth, ReportsABadSpeedWithItsPlace) {
  test::Diagnostics diagnostics;
  const std::string place = "exponential_test.cpp:" + std::to_string(__LINE__ + 1);
  EXPECT_EQ(smooth(3.0f, 10, -2, 1), 3);
  EXPECT_EQ(smooth_moving(3.0f, 9, 10, NAN, 1), 3);
  ASSERT_EQ(diagnostics.lines.size(), 2);
  EXPECT_THAT(diagnostics.lines[0],
              testing::EndsWith(place + ": smooth: the speed is -2; pass zero or more. The value was not moved."));
  EXPECT_THAT(diagnostics.lines[1], testing::HasSubstr("smooth_moving: the speed is NaN"));
}

TEST(SmoothMoving, TrailsASteadyTargetByTheSameLagAtAnyFrameRate) {
  for (const auto& [rate, plain_lag] : {std::pair{1, 0.068}, {10, 1.541}, {60, 1.918}, {1000, 1.995}}) {
    float x = 0;
    float plain = 0;
    const auto target = [hertz = rate](int frame) { return static_cast<float>(10.0 * frame / hertz); };
    for (int frame = 1; frame <= 4 * rate; ++frame) {
      x = smooth_moving(x, target(frame - 1), target(frame), 5, 1.0 / rate);
      plain = smooth(plain, target(frame), 5, 1.0 / rate);
    }
    EXPECT_NEAR(40 - x, 2, 3e-4) << rate;
    EXPECT_NEAR(40 - plain, plain_lag, 1e-3) << rate;
  }
}

TEST(SmoothMoving, SolvesTheEquationOfMotion) {
  // x' = 5 (2 + 10 t - x) from 7 is 10 t + 7 e^(-5 t).
  for (const double t : {1e-5, 0.0019, 0.0021, 0.3, 50.0}) {
    EXPECT_NEAR(smooth_moving(7.0, 2, 2 + 10 * t, 5, t), 10 * t + 7 * std::exp(-5 * t), 1e-12) << t;
  }
}

TEST(SmoothMoving, FollowsAnAngleAcrossItsWrap) {
  Angle x{-0.4f};
  for (int frame = 1; frame <= 50; ++frame) {
    const auto at = [](int n) { return Angle{wrap_angle(0.2f * static_cast<float>(n))}; };
    x = smooth_moving(x, at(frame - 1), at(frame), 5, 0.1);
    EXPECT_NEAR(shortest_turn(x.radians, at(frame).radians), 0.4, 1e-5) << frame;
  }
}

TEST(SmoothMoving, IgnoresAPreviousTargetThatIsNotFinite) {
  for (const float previous : {NAN, INFINITY}) {
    EXPECT_NEAR(smooth_moving(0.0f, previous, 100, 5, 1), 99.3262, 1e-4);
    EXPECT_NEAR(smooth_moving(Angle{0}, Angle{previous}, Angle{1}, 5, 1).radians, 0.993262, 1e-6);
  }
}

TEST(ExpSmooth, IsAccurateForTinyAndHugeSteps) {
  static_assert(std::same_as<decltype(exp_smooth(5, 16ms)), float> &&
                std::same_as<decltype(exp_smooth(5, 0.1)), double>);
  for (int power = -400; power < 60; ++power) {
    const auto dt = static_cast<float>(std::pow(1.1, power));
    EXPECT_NEAR(exp_smooth(1, dt) / -std::expm1(-double{dt}), 1, 3e-7) << dt;
    EXPECT_NEAR(exp_smooth(1.0, dt) / -std::expm1(-double{dt}), 1, 1e-15) << dt;
  }
  EXPECT_EQ(exp_smooth(5, INFINITY), 1);
  for (const float bad : {0.0f, -1.0f, NAN}) {
    EXPECT_EQ(exp_smooth(INFINITY, bad), 0);
    EXPECT_EQ(exp_smooth(bad, INFINITY), 0);
  }
}

TEST(Speed, ComesFromAHalfLife) {
  EXPECT_FLOAT_EQ(smooth(0.0f, 8, speed_from_half_life(250ms), 0.5), 6);
  EXPECT_EQ(speed_from_half_life(0), INFINITY);
}

TEST(Speed, ComesFromALerpFactorAndItsFrameRate) {
  EXPECT_NEAR(smooth(0.0f, 1, speed_from_lerp_factor(0.1, 60), 0.5), 1 - std::pow(0.9, 30), 1e-6);
  EXPECT_FLOAT_EQ(speed_from_lerp_factor(1e-20, 60), 6e-19f);
  EXPECT_EQ(speed_from_lerp_factor(0, 60), 0);
  EXPECT_EQ(speed_from_lerp_factor(1, 60), INFINITY);
}

}  // namespace
}  // namespace cotween
