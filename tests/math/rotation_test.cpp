#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "cotween/math/angle.hpp"
#include "cotween/math/lerp.hpp"
#include "cotween/math/quat.hpp"
#include "support/reference.hpp"

namespace cotween {
namespace {

/// How far apart the numbers are, given that q and -q are the same rotation.
float quat_gap(Quat p, Quat q) {
  if (dot(p, q) < 0) q = -q;
  return length(Vec4{p.x - q.x, p.y - q.y, p.z - q.z, p.w - q.w});
}

Quat roll_of(double radians) {
  return {0, 0, static_cast<float>(std::sin(radians / 2)), static_cast<float>(std::cos(radians / 2))};
}

TEST(Angle, WrapsIntoHalfATurnEachWay) {
  EXPECT_EQ(wrap_angle(half_turn), half_turn);
  EXPECT_EQ(wrap_angle(-1e-30f), -1e-30f);
  EXPECT_NEAR(wrap_angle(to_radians(-350)), to_radians(10), 1e-6);
  EXPECT_NEAR(wrap_angle(1e6f), std::atan2(std::sin(1e6), std::cos(1e6)), 1e-7);
  EXPECT_TRUE(std::isnan(wrap_angle(INFINITY)));
}

TEST(Angle, TakesTheShortWayRound) {
  EXPECT_NEAR(to_degrees(shortest_turn(to_radians(350), to_radians(10))), 20, 1e-4);
  EXPECT_NEAR(to_degrees(shortest_turn(to_radians(10), to_radians(350))), -20, 1e-4);
  EXPECT_NEAR(cotween::lerp(Angle::from_degrees(170), Angle::from_degrees(-170), 0.75f).degrees(), -175, 1e-4);
  EXPECT_NEAR(angle_between(Angle::from_degrees(1), Angle::from_degrees(719)), to_radians(2), 1e-6);
}

TEST(Angle, BetweenDirectionsIsAccurateAtAnySize) {
  EXPECT_FLOAT_EQ(angle_between(Vec2{1e30f, 0}, Vec2{1e-30f, 1e-30f}), half_turn / 4);
  EXPECT_FLOAT_EQ(angle_between(Vec3{1, 0, 0}, Vec3{1, 0, 1e-9f}), 1e-9f);
  EXPECT_FLOAT_EQ(angle_between(Vec3{1, 2, 3}, Vec3{-1, -2, -3}), half_turn);
  EXPECT_EQ(angle_between(Vec3{}, Vec3{-1, -1, -1}), 0);
}

TEST(Quat, TurnsRightHandedAndComposesRightToLeft) {
  const Quat about_z = Quat::from_axis_angle({0, 0, 5}, half_turn / 2);
  const Quat about_x = Quat::from_rotation_vector({half_turn / 2, 0, 0});
  EXPECT_LT(quat_gap(about_z, roll_of(std::numbers::pi / 2)), 1e-7);
  EXPECT_LT(length(about_z * Vec3{1, 0, 0} - Vec3{0, 1, 0}), 1e-6);
  EXPECT_LT(length((about_x * about_z) * Vec3{1, 0, 0} - Vec3{0, 0, 1}), 1e-6);
  EXPECT_LT(quat_gap(about_x * inverse(about_x), {}), 1e-6);
  EXPECT_EQ(Quat::from_axis_angle({}, 1), Quat{});
  EXPECT_EQ(normalized(Quat{0, 0, 0, 0}), Quat{});
}

TEST(Quat, GivesItsRotationVectorByTheShortArc) {
  EXPECT_LT(length(rotation_vector(roll_of(4)) - Vec3{0, 0, 4 - full_turn}), 1e-6);
  EXPECT_FLOAT_EQ(rotation_vector(-roll_of(1e-20)).z, 1e-20f);
  EXPECT_FLOAT_EQ(angle_between(Quat{}, roll_of(1e-6)), 1e-6f);
  EXPECT_EQ(angle_between(roll_of(2), -roll_of(2)), 0);
}

TEST(Quat, PointsOneDirectionAlongAnotherEvenItsOpposite) {
  const std::array<Vec3, 6> directions{{{1, 0, 0}, {-2, 0, 0}, {0, 0, 1}, {0, 0, -1}, {1, 2, 3}, {-1, -2, -3}}};
  for (const Vec3 from : directions) {
    for (const Vec3 to : directions) {
      const Quat turn = Quat::between(from, to);
      EXPECT_LT(length(turn * normalized(from) - normalized(to)), 1e-6);
      EXPECT_NEAR(angle_between(Quat{}, turn), angle_between(from, to), 1e-6);
    }
    EXPECT_EQ(Quat::between(from, {}), Quat{});
  }
}

TEST(Slerp, MatchesTheReferenceTable) {
  SKIP_WITHOUT_SHARED_FOLDER();
  for (const test::Row& row : test::reference_table("slerp.csv")) {
    const auto quat = [&](const std::string& n) {
      return Quat{row[n + "x"], row[n + "y"], row[n + "z"], row[n + "w"]};
    };
    EXPECT_LT(quat_gap(slerp(quat("a"), quat("b"), row["t"]), quat("")), 1e-4) << row.line;
    EXPECT_LT(quat_gap(cotween::lerp(quat("a"), quat("b"), row["t"]), quat("")), 1e-4) << row.line;
  }
}

TEST(Slerp, TurnsAtConstantSpeedByTheShortArcAndPastItsEnds) {
  const Quat tilt = Quat::from_axis_angle({1, 2, 3}, 1);
  for (const double arc : {1e-5, 1.0, 3.1}) {
    const Quat goal = roll_of(arc) * tilt;
    for (const float t : {-0.5f, 0.1f, 0.5f, 1.5f}) {
      EXPECT_LT(quat_gap(slerp(tilt, goal, t), roll_of(arc * t) * tilt), 3e-7) << arc << ' ' << t;
      EXPECT_LT(quat_gap(slerp(tilt, -goal, t), roll_of(arc * t) * tilt), 3e-7) << arc << ' ' << t;
    }
    EXPECT_EQ(slerp(tilt, goal, 0), tilt);
    EXPECT_EQ(slerp(tilt, -goal, 1), -goal);
  }
}

TEST(Nlerp, FollowsTheChordOfTheShortArc) {
  const double quarter_way = 2 * std::atan2(0.25 * std::sin(1.0), 0.75 + 0.25 * std::cos(1.0));
  EXPECT_LT(quat_gap(nlerp({}, -roll_of(2), 0.25f), roll_of(quarter_way)), 1e-7);
  EXPECT_EQ(nlerp({}, roll_of(2), 1), roll_of(2));
}

}  // namespace
}  // namespace cotween
