#include "cotween/smooth/spring.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <complex>
#include <numbers>

#include "cotween/math/angle.hpp"
#include "cotween/math/quat.hpp"
#include "subjects.hpp"
#include "support/diagnostics.hpp"
#include "support/reference.hpp"

namespace cotween {
namespace {

constexpr Spring omega_ten{.stiffness = 100, .damping = 20};

TEST(Spring, MatchesTheReferenceTableInOneStepAndInMany) {
  SKIP_WITHOUT_SHARED_FOLDER();
  for (const test::Row& row : test::reference_table("spring.csv")) {
    for (const int steps : {1, 7, 100}) {
      float x = row["from"];
      float v = row["velocity"];
      for (int i = 0; i < steps; ++i) {
        x = spring(x, row["target"], v, {row["stiffness"], row["damping"], row["mass"]}, row.number("seconds") / steps);
      }
      EXPECT_NEAR(x, row["value"], 1e-3) << row.line << " in " << steps;
      EXPECT_NEAR(v, row["velocity_out"], 1e-2) << row.line << " in " << steps;
    }
  }
}

TEST(Spring, MatchesTheTextbookSolutionAtEveryDamping) {
  for (const float damping : {0.0f, 3.0f, 39.9f, 39.9999f, 40.0001f, 40.1f, 90.0f, 4000.0f}) {
    // The roots of 2 s^2 + damping s + 200, and their weights for a distance of -3 and a velocity of 8.
    const auto root = std::sqrt(std::complex<double>{double{damping} * damping - 1600});
    const auto s1 = (root - double{damping}) / 4.0;
    const auto s2 = (-root - double{damping}) / 4.0;
    const auto a = (8.0 + 3.0 * s2) / (s1 - s2);
    for (const double t : {1e-4, 0.016, 0.3, 2.0}) {
      const auto first = a * std::exp(s1 * t);
      const auto second = (-3.0 - a) * std::exp(s2 * t);
      float v = 8;
      double wide_v = 8;
      SCOPED_TRACE(testing::Message() << "damping " << damping << " for " << t);
      EXPECT_NEAR(spring(1.0f, 4, v, {200, damping, 2}, t), 4 + (first + second).real(), 1e-5);
      EXPECT_NEAR(v, (s1 * first + s2 * second).real(), 1e-4);
      EXPECT_NEAR(spring(1.0, 4, wide_v, {200, damping, 2}, t), 4 + (first + second).real(), 1e-11);
    }
  }
}

TEST(Spring, TakesOneLongCriticalStepExactlyAsSmoothDampDoes) {
  float v = 0;
  float damp_v = 0;
  EXPECT_NEAR(spring(0.0f, 1, v, omega_ten, 1), 0.999501, 1e-6);
  EXPECT_NEAR(smooth_damp(0.0f, 1, damp_v, 0.2, 1), 0.999501, 1e-6);
  EXPECT_NEAR(v, 0.004540, 1e-6);
  EXPECT_NEAR(damp_v, 0.004540, 1e-6);
}

TEST(Spring, KeepsItsValueAndVelocityThroughAChangeOfTarget) {
  float v = 0;
  const float x = spring(0.0f, 100, v, omega_ten, 0.1);
  EXPECT_NEAR(x, 26.4241, 1e-4);
  EXPECT_NEAR(v, 367.879, 1e-3);
  float just_after = v;
  EXPECT_NEAR(spring(x, 200, just_after, omega_ten, 1e-8), 26.4241, 1e-4);
  EXPECT_NEAR(just_after, 367.879, 1e-3);
  EXPECT_NEAR(spring(x, 200, v, omega_ten, 0.1), 85.8235, 1e-4);
}

TEST(Spring, WithNoStiffnessCoasts) {
  float v = 2;
  EXPECT_FLOAT_EQ(spring(1.0f, 50, v, {0, 0, 1}, 3), 7);
  EXPECT_EQ(v, 2);
  EXPECT_FLOAT_EQ(spring(1.0f, 50, v, {0, 4, 1}, 100), 1.5f);
  EXPECT_EQ(v, 0);
}

TEST(Spring, WithNoDampingKeepsItsEnergy) {
  float x = 1;
  float v = 0;
  for (int frame = 0; frame < 6000; ++frame) x = spring(x, 0, v, {100, 0, 1}, 1.0 / 60);
  EXPECT_NEAR(std::hypot(x, v / 10), 1, 1e-3);
}

TEST(Spring, StaysFiniteForExtremeSettings) {
  const std::array extremes{1e-44f, 1e-20f, 1.0f, 1e20f, 3e38f, INFINITY};
  for (const float stiffness : extremes) {
    for (const float damping : extremes) {
      for (const float mass : extremes) {
        for (const float dt : extremes) {
          float v = 1e30f;
          const float x = spring(-3e38f, 3e38f, v, {stiffness, damping, mass}, dt);
          EXPECT_TRUE(std::isfinite(x) && std::isfinite(v)) << stiffness << ' ' << damping << ' ' << mass << ' ' << dt;
        }
      }
    }
  }
}

TEST(Spring, ComesToRestFarFromTheOriginAtAHighFrameRate) {
  for (const Spring settings : {Spring{}, Spring{100, 2, 1}, Spring{20, 20, 1}}) {
    float x = 0;
    float v = 0;
    for (int frame = 0; frame < 25000; ++frame) x = spring(x, 100000, v, settings, 0.001);
    EXPECT_EQ(x, 100000) << settings.damping;
    EXPECT_EQ(v, 0) << settings.damping;
  }
}

TEST(Spring, StopsRingingOnAFloatThatIsComputedAsADouble) {
  const test::Subject& mixed = test::subjects()[8];
  ASSERT_EQ(mixed.name, "UserFlatType");
  test::Motion motion{{-1, -1}, {-0.0125, -0.0125}};
  for (int step = 0; step < 1000; ++step) {
    motion = mixed.step({test::Smoother::Kind::spring, 0.1f, 0.1f}, motion, {-1, -1}, 7.6422);
  }
  EXPECT_TRUE(same_bits(motion, {{-1, -1}, {}}));
}

TEST(Spring, IsMadeFromADurationAndABounce) {
  const Spring bouncy = Spring::from_duration(500ms, 0.3);
  EXPECT_NEAR(bouncy.stiffness, 157.914, 1e-3);  // (2 pi / 0.5)^2
  EXPECT_NEAR(bouncy.damping, 17.593, 1e-3);     // 2 (1 - 0.3) 2 pi / 0.5
  EXPECT_NEAR(Spring::from_duration(0.5).damping, 25.133, 1e-3);
  EXPECT_NEAR(Spring::from_duration(0.5, -0.5).damping, 50.265, 1e-3);
  float v = 0;
  EXPECT_NEAR(spring(0.0f, 1, v, Spring::from_duration(2, 1), 1), 2, 1e-5);
  EXPECT_EQ(spring(0.0f, 1, v, Spring::from_duration(0, 0.5), 0.001), 1);
}

TEST(Spring, OfNoDurationArrivesAtOnceWhateverItsBounce) {
  for (const double bounce : {-1.0, 0.0, 1.0}) {
    float v = 0;
    EXPECT_EQ(spring(0.0f, 1, v, Spring::from_duration(0, bounce), 0.001), 1) << bounce;
    EXPECT_EQ(v, 0) << bounce;
  }
}

TEST(Spring, TurnsByTheShortArc) {
  // From rest, a critical spring has 2 / e of its gap left after 1 / omega.
  const float expected = to_radians(10 - 20 * 2 / std::numbers::e_v<float>);
  float turning = 0;
  EXPECT_NEAR(spring(Angle::from_degrees(350), Angle::from_degrees(10), turning, omega_ten, 0.1).radians, expected,
              1e-6);
  const auto yaw = [](float radians) { return Quat::from_axis_angle({0, 1, 0}, radians); };
  Vec3 spin{};
  EXPECT_LT(angle_between(smooth_damp(yaw(to_radians(350)), yaw(to_radians(10)), spin, 0.2, 0.1), yaw(expected)), 1e-6);
  EXPECT_NEAR(turning, to_radians(200) / std::numbers::e, 1e-5);
  EXPECT_LT(length(spin - Vec3{0, turning, 0}), 1e-5);
}

TEST(Spring, ReportsEachBadSettingAndMovesNothing) {
  test::Diagnostics diagnostics;
  float v = 2;
  for (const Spring bad : {Spring{-1, 1, 1}, {1, NAN, 1}, {1, 1, 0}}) EXPECT_EQ(spring(3.0f, 10, v, bad, 1), 3);
  for (const Damp bad : {Damp{NAN}, {1, -4}}) EXPECT_EQ(smooth_damp(3.0f, 10, v, bad, 1), 3);
  EXPECT_EQ(v, 2);
  const std::array faults{"spring: the stiffness is -1; pass zero or more", "spring: the damping is NaN",
                          "the mass is 0; pass more than zero", "smooth_damp: the smooth time is NaN",
                          "the max_speed is -4"};
  ASSERT_EQ(diagnostics.lines.size(), faults.size());
  for (std::size_t i = 0; i < faults.size(); ++i) {
    EXPECT_THAT(diagnostics.lines[i], testing::HasSubstr(faults[i]));
    EXPECT_THAT(diagnostics.lines[i], testing::HasSubstr("spring_test.cpp:"));
  }
}

TEST(SmoothDamp, LeavesItsTargetInMirrorImages) {
  float up = 5;
  float down = -5;
  const float above = smooth_damp(0.0f, 0, up, 0.2, 0.05);
  EXPECT_FLOAT_EQ(above, 0.25f * std::exp(-0.5f));
  EXPECT_EQ(smooth_damp(0.0f, 0, down, 0.2, 0.05), -above);
  EXPECT_EQ(down, -up);
}

TEST(SmoothDamp, WithNoSmoothTimeArrivesAtOnce) {
  for (const float smooth_time : {0.0f, -1.0f}) {
    float v = 9;
    EXPECT_EQ(smooth_damp(3.0f, 10, v, smooth_time, 1e-6), 10);
    EXPECT_EQ(v, 0);
  }
}

TEST(SmoothDamp, CruisesAtItsCapAndBrakesWithoutOvershootAtAnyFrameRate) {
  for (const int rate : {1, 10, 60, 1000}) {
    Vec2 x{};
    Vec2 v{};
    for (int frame = 1; frame <= 30 * rate; ++frame) {
      x = smooth_damp(x, {60, 80}, v, Damp{.smooth_time = 0.7f, .max_speed = 10}, 1.0 / rate);
      ASSERT_LE(x.y, 80) << rate;
      if (frame != 5 * rate) continue;
      EXPECT_NEAR(length(x), 50, 0.1) << rate;
      EXPECT_LT(length(v - Vec2{6, 8}), 1e-3) << rate;
    }
    EXPECT_EQ(x, (Vec2{60, 80})) << rate;
  }
}

TEST(SmoothDamp, WithACapOfZeroStandsStill) {
  float v = 5;
  EXPECT_EQ(smooth_damp(3.0f, 10, v, Damp{0.3f, 0}, 0.1), 3);
  EXPECT_EQ(v, 0);
}

TEST(Smoothers, ChangeNothingInNoTime) {
  for (const auto kind : test::smoother_kinds) {
    for (const double target : {10, 3}) {
      const test::Motion start{{3}, {2}};
      EXPECT_TRUE(same_bits(test::subjects()[0].step({kind}, start, {target}, 0), start));
    }
  }
}

TEST(IsAtRest, NeedsBothClosenessAndSlowness) {
  EXPECT_TRUE(is_at_rest(1.0005f, 1, 0.005f));
  EXPECT_FALSE(is_at_rest(1.0f, 1, 0.02f));
  EXPECT_FALSE(is_at_rest(1.002f, 1, 0));
  EXPECT_FALSE(is_at_rest(NAN, 1, 0));
  EXPECT_TRUE(is_at_rest(Vec2{3, 4}, {}, {}, {.distance = 5}));
  EXPECT_TRUE(is_at_rest(Quat{}, -Quat{}, {}));
}

}  // namespace
}  // namespace cotween
