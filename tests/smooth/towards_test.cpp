#include "cotween/smooth/towards.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "cotween/math/lerp.hpp"

namespace cotween {
namespace {

Quat yaw_of(float degrees) { return Quat::from_axis_angle({0, 1, 0}, to_radians(degrees)); }

TEST(MoveTowards, GoesInAStraightLineAndStopsOnTheTarget) {
  EXPECT_EQ(move_towards(1.0f, 10, 2), 3);
  EXPECT_EQ(move_towards(1.0f, -10, 20), -10);
  EXPECT_EQ(move_towards(Vec2{}, {30, 40}, 5), (Vec2{3, 4}));
  EXPECT_EQ(move_towards(1.0f, INFINITY, 2), 3);
}

TEST(MoveTowards, MovesEvenWhenTheStepIsBelowRounding) {
  EXPECT_EQ(move_towards(1e8f, 2e8f, 0.01), std::nextafter(1e8f, 2e8f));
}

TEST(RotateTowards, TurnsThroughZeroAndStopsOnTheGoalWhicheverItsSign) {
  for (const Quat goal : {yaw_of(10), -yaw_of(10)}) {
    for (const int steps : {1, 4, 50}) {
      const double step = to_radians(90) / 9.0 / steps;  // A ninth of a second in all.
      Quat q = yaw_of(350);
      for (int i = 0; i < steps; ++i) q = rotate_towards(q, goal, step);
      EXPECT_LT(angle_between(q, Quat{}), 1e-5) << steps;
      for (int i = 0; i < steps; ++i) q = rotate_towards(q, goal, step);
      EXPECT_LT(angle_between(q, goal), 1e-5) << steps;
      EXPECT_EQ(rotate_towards(q, goal, step), goal) << steps;
    }
  }
}

TEST(RotateTowards, CountsAHeadingOnAndWrapsAnAngle) {
  EXPECT_NEAR(to_degrees(rotate_towards(to_radians(350), to_radians(10), to_radians(15))), 365, 1e-4);
  EXPECT_EQ(rotate_towards(to_radians(350), to_radians(10), to_radians(21)), to_radians(10));
  EXPECT_NEAR(rotate_towards(Angle::from_degrees(350), Angle::from_degrees(10), to_radians(15)).degrees(), 5, 1e-4);
}

TEST(RotateTowards, TurnsADirectionAndChangesItsLengthInStep) {
  EXPECT_LT(length(rotate_towards(Vec3{2, 0, 0}, {0, 0, 5}, half_turn / 6) - Vec3{1.5f * std::sqrt(3.0f), 0, 1.5f}),
            1e-6);
  EXPECT_EQ(rotate_towards(Vec2{1, 0}, {0, 3}, 2), (Vec2{0, 3}));
  EXPECT_EQ(rotate_towards(Vec2{1, 0}, {}, 2), (Vec2{1, 0}));
  EXPECT_EQ(rotate_towards(Vec2{}, {0, 3}, 0.1), (Vec2{0, 3}));
}

TEST(RotateTowards, TurnsOppositeDirectionsAtFullSpeed) {
  EXPECT_LT(length(rotate_towards(Vec2{1, 0}, {-1, 0}, half_turn / 2) - Vec2{0, 1}), 1e-6);
  for (const Vec3 start : {Vec3{1, 0, 0}, {0, -1, 0}, {0, 0, 1}, {1, 2, 3}}) {
    Vec3 direction = start;
    for (int step = 1; step <= 31; ++step) {
      direction = rotate_towards(direction, -start, 0.1);
      EXPECT_NEAR(angle_between(start, direction), 0.1 * step, 1e-5);
      EXPECT_NEAR(length(direction), length(start), 1e-5);
    }
    EXPECT_EQ(rotate_towards(direction, -start, 0.1), -start);
  }
}

TEST(RotateTowards, ArrivesWithStepsBelowRounding) {
  const Vec3 goal{1, 2.00001f, 3};
  Vec3 direction{1, 2, 3};
  float heading = 3;
  Quat q = yaw_of(100);
  for (int step = 0; step < 1000; ++step) {
    direction = rotate_towards(direction, goal, 1e-12);
    heading = rotate_towards(heading, 3.00001f, 1e-12);
    q = rotate_towards(q, yaw_of(100.001f), 1e-12);
  }
  EXPECT_EQ(direction, goal);
  EXPECT_EQ(heading, 3.00001f);
  EXPECT_EQ(q, yaw_of(100.001f));
}

TEST(RotateTowards, TreatsBadInputAsEverySmootherDoes) {
  for (const float step : {0.0f, -1.0f, NAN}) {
    EXPECT_EQ(rotate_towards(1.0f, 2.0f, step), 1);
    EXPECT_EQ(rotate_towards(Vec2{1, 0}, {0, 1}, step), (Vec2{1, 0}));
  }
  for (const float bad : {NAN, INFINITY}) {
    EXPECT_EQ(rotate_towards(1.0f, bad, 0.1), 1);
    EXPECT_EQ(rotate_towards(bad, 2.0f, 0.1), 2);
    EXPECT_EQ(rotate_towards(Vec2{1, 0}, {bad, 1}, 0.1), (Vec2{1, 0}));
    EXPECT_EQ(rotate_towards(Vec2{bad, 0}, {0, 1}, 0.1), (Vec2{0, 1}));
  }
}

TEST(Heading, IsTheAngleOfADirection) {
  EXPECT_FLOAT_EQ(heading_of(Vec2{0, 2}), half_turn / 2);
  EXPECT_FLOAT_EQ(heading_of(Vec3{1, 7, -1}), 3 * half_turn / 4);
  EXPECT_EQ(heading_of(-Vec2{}), 0);
  EXPECT_FLOAT_EQ(heading_of(direction_of(-2.5f)), -2.5f);
  EXPECT_FLOAT_EQ(heading_of(yaw_of(40) * Vec3{0, 0, 1}), to_radians(40));
}

TEST(TurnFraction, MakesALerpTurnAtConstantSpeed) {
  const Quat goal = yaw_of(10);
  Quat q = yaw_of(350);
  for (int frame = 1; frame <= 7; ++frame) {
    q = slerp(q, goal, turn_fraction(q, goal, to_radians(90), 1.0 / 30));
    EXPECT_LT(angle_between(q, yaw_of(std::fmin(10.0f, static_cast<float>(3 * frame - 10)))), 2e-6) << frame;
  }
  EXPECT_EQ(q, goal);
  EXPECT_NEAR(turn_fraction(to_radians(350), to_radians(10), to_radians(90), 0.1), 0.45, 1e-6);
}

TEST(TurnFraction, IsOneWithNoAngleLeftAndZeroWithNoTime) {
  EXPECT_EQ(turn_fraction(1.0f, 1.0f, 0, 0), 1);
  EXPECT_EQ(turn_fraction(Quat{}, -Quat{}, 1, 0.1), 1);
  EXPECT_EQ(turn_fraction(1.0f, 2.0f, 1, 0), 0);
  EXPECT_EQ(turn_fraction(1.0f, 2.0f, -1, -1), 0);
  EXPECT_EQ(turn_fraction(1.0f, NAN, 1, 0.1), 0);
  EXPECT_EQ(turn_fraction(NAN, 2.0f, 1, 0.1), 1);
}

}  // namespace
}  // namespace cotween
