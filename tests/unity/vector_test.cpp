#include <gmock/gmock.h>

#include <cmath>
#include <type_traits>

#include "support/diagnostics.hpp"
#include "unity/near.hpp"

namespace cotween::unity {
namespace {

static_assert(sizeof(Vector3) == 12 && std::is_trivially_copyable_v<Vector3> && std::is_standard_layout_v<Vector3>);

TEST(UnityVector, ConvertsAndMixesWithTheCoresTypes) {
  const Vector2 flat = Vector3(1, 2, 3);
  const Vec3 plain = Vector3(flat) + Vec3{0, 0, 5};
  EXPECT_EQ(plain, (Vec3{1, 2, 5}));
  Vector3 v = plain;
  v += Vector2::up;
  v = -v * 2 / 4;
  EXPECT_TRUE(v.Equals({-0.5f, -1.5f, -2.5f}));
  EXPECT_TRUE((Vector2(2, 3) * Vector2(4, 5)).Equals({8, 15}));
}

TEST(UnityVector, EqualityIsApproximate) {
  EXPECT_TRUE(Vector3::zero == Vector3(9e-6f, 0, 0));
  EXPECT_TRUE(Vector3::zero != Vector3(2e-5f, 0, 0));
  EXPECT_FALSE(Vector3::zero.Equals({9e-6f, 0, 0}));
}

TEST(UnityVector, MeasuresAndLimitsLength) {
  EXPECT_EQ(Vector2(3, 4).magnitude(), 5);
  EXPECT_EQ(Vector3::Distance({1, 1, 1}, {3, 4, 7}), 7);
  EXPECT_TRUE(is_near(Vector2(3, 4).normalized(), {0.6f, 0.8f}));
  EXPECT_TRUE(Vector3(1e-6f, 0, 0).normalized().Equals({}));
  EXPECT_TRUE(is_near(Vector3::ClampMagnitude({0, 6, 8}, 5), {0, 3, 4}));
  EXPECT_TRUE(is_near(Vector3::ClampMagnitude({0, 6, 8}, 50), {0, 6, 8}));
}

TEST(UnityVector, LerpsAndMovesInAStraightLine) {
  EXPECT_TRUE(is_near(Vector3::Lerp({}, {4, 8, 12}, 0.25f), {1, 2, 3}));
  EXPECT_TRUE(is_near(Vector2::Lerp({}, {4, 8}, 3), {4, 8}));
  EXPECT_TRUE(is_near(Vector2::LerpUnclamped({}, {4, 8}, 3), {12, 24}));
  EXPECT_TRUE(is_near(Vector2::MoveTowards({}, {6, 8}, 5), {3, 4}));
  EXPECT_TRUE(is_near(Vector2::MoveTowards({}, {6, 8}, -15), {-9, -12}));
  EXPECT_TRUE(Vector3::MoveTowards({}, {6, 8, 0}, 11).Equals({6, 8, 0}));
}

TEST(UnityVector, SmoothDampLimitsTheWholeVector) {
  Vector2 velocity;
  const Vector2 moved = Vector2::SmoothDamp({}, {300, 400}, velocity, 0.2f, 5, 0.1f);
  EXPECT_TRUE(is_near(moved, Vector2(0.6f, 0.8f) * (1 - 2 / 2.715f)));
}

TEST(UnityVector, HasTheUsualGeometry) {
  EXPECT_TRUE(is_near(Vector3::Cross(Vector3::right, Vector3::up), Vector3::forward));
  EXPECT_FLOAT_EQ(Vector3::Angle(Vector3::up, {0, 2, 2}), 45);
  EXPECT_FLOAT_EQ(Vector3::SignedAngle(Vector3::forward, Vector3::left, Vector3::up), -90);
  EXPECT_FLOAT_EQ(Vector2::SignedAngle(Vector2::right, Vector2::up), 90);
  EXPECT_TRUE(is_near(Vector2::Perpendicular(Vector2::right), Vector2::up));
  EXPECT_TRUE(is_near(Vector3::Reflect({1, -2, 0}, Vector3::up), {1, 2, 0}));
  EXPECT_TRUE(is_near(Vector3::Project({1, 2, 3}, {0, 5, 0}), {0, 2, 0}));
  EXPECT_TRUE(is_near(Vector3::ProjectOnPlane({1, 2, 3}, {0, 5, 0}), {1, 0, 3}));
  EXPECT_TRUE(is_near(Vector3::Project({1, 2, 3}, {}), {}));
  EXPECT_TRUE(is_near(Vector3::Scale({1, 2, 3}, {2, 3, 4}), {2, 6, 12}));
  EXPECT_TRUE(is_near(Vector3::Min({1, 5, 3}, {2, 3, 4}), {1, 3, 3}));
  EXPECT_TRUE(is_near(Vector2::Max({1, 5}, {2, 3}), {2, 5}));
}

TEST(UnityVector, TurnsDirectionAndLengthSeparately) {
  const Vector3 thirty_degrees{std::sqrt(0.75f), 0.5f, 0};
  EXPECT_TRUE(is_near(Vector3::Slerp(Vector3::right, {0, 4, 0}, 1.0f / 3), thirty_degrees * 2));
  EXPECT_NEAR(Vector3::Slerp(Vector3::forward, Vector3::back, 0.5f).magnitude(), 1, 1e-6);
  EXPECT_TRUE(is_near(Vector3::Slerp({}, {0, 4, 0}, 0.5f), {0, 2, 0}));
  EXPECT_TRUE(is_near(Vector3::RotateTowards(Vector3::right, {0, 4, 0}, Mathf::PI / 6, 0.5f), thirty_degrees * 1.5f));
  EXPECT_TRUE(is_near(Vector3::RotateTowards(Vector3::right, {0, 4, 0}, 2, 0), Vector3::up));
  EXPECT_TRUE(is_near(Vector3::RotateTowards(Vector3::right, Vector3::up, -3, 0), Vector3::down));
  EXPECT_TRUE(Vector3::RotateTowards(Vector3::right, {1, 4, 2}, 2, 9).Equals({1, 4, 2}));
}

TEST(UnityVector, AnIndexOutOfRangeIsReportedAndHarmless) {
  const test::Diagnostics diagnostics;
  Vector2 v;
  v[1] = 7;
  v[2] = 9;
  EXPECT_TRUE(v.Equals({0, 7}));
  EXPECT_EQ(Vector3::one[2] + Vector3::one[-1], 1);
  EXPECT_THAT(diagnostics.lines, testing::ElementsAre(testing::HasSubstr("pass 0 to 1"), testing::HasSubstr("is -1")));
}

TEST(UnityVector, WorksWithTheSmoothers) {
  const float closed = 1 - std::exp(-1.0f);
  EXPECT_TRUE(is_near(smooth(Vector3::zero, Vector3::one, 2, 0.5), Vector3::one * closed));
  EXPECT_TRUE(is_same_turn(smooth(Quaternion::identity, Quaternion::Euler(0, 90, 0), 2, 0.5),
                           Quaternion::Euler(0, 90 * closed, 0)));
}

TEST(UnityQuaternion, EulerTurnsAboutZThenXThenY) {
  EXPECT_TRUE(is_near(Quaternion::Euler(0, 90, 0) * Vector3::forward, Vector3::right));
  EXPECT_TRUE(is_near(Quaternion::Euler(90, 0, 90) * Vector3::right, Vector3::forward));
  EXPECT_TRUE(is_near(Quaternion::Euler(90, 90, 0) * Vector3::up, Vector3::right));
  EXPECT_TRUE(is_near(Quaternion::Euler(0, 90, 90) * Vector3::up, Vector3::forward));
}

TEST(UnityQuaternion, EulerAnglesUndoEuler) {
  for (const float x : {0.0f, 30.0f, 89.0f, 271.0f, 350.0f}) {
    for (const float y : {0.0f, 100.0f, 180.0f, 359.0f}) {
      for (const float z : {0.0f, 45.0f, 200.0f}) {
        const Vector3 angles = Quaternion::Euler(x, y, z).eulerAngles();
        const float tolerance = x == 89 || x == 271 ? 1e-3f : 1e-4f;
        EXPECT_NEAR(Mathf::DeltaAngle(angles.x, x), 0, tolerance);
        EXPECT_NEAR(Mathf::DeltaAngle(angles.y, y), 0, tolerance);
        EXPECT_NEAR(Mathf::DeltaAngle(angles.z, z), 0, tolerance);
      }
    }
  }
  EXPECT_TRUE(is_near(Quaternion::Euler(-10, -20, 0).eulerAngles(), {350, 340, 0}));
  EXPECT_TRUE(is_near(Quaternion::Euler(90, 50, 20).eulerAngles(), {90, 30, 0}));
  EXPECT_TRUE(is_near(Quaternion::Euler(-90, 50, 20).eulerAngles(), {270, 70, 0}));
}

TEST(UnityQuaternion, AngleAxisGoesBothWays) {
  const Quaternion turn = Quaternion::AngleAxis(270, {0, 0, 5});
  EXPECT_TRUE(is_near(turn * Vector3::right, Vector3::down));
  float degrees = 0;
  Vector3 axis;
  turn.ToAngleAxis(degrees, axis);
  EXPECT_FLOAT_EQ(degrees, 270);
  EXPECT_TRUE(is_near(axis, Vector3::forward));
  EXPECT_TRUE(Quaternion::AngleAxis(40, {}).Equals(Quaternion::identity));
  EXPECT_TRUE(Quaternion::Inverse(turn) * turn == Quaternion::identity);
}

TEST(UnityQuaternion, LookRotationAimsZAndKeepsYUp) {
  for (const Vector3 angles : {Vector3(0, 90, 0), Vector3(0, 180, 0), Vector3(-30, 200, 0), Vector3(80, 179, 0)}) {
    const Quaternion expected = Quaternion::Euler(angles);
    EXPECT_TRUE(is_same_turn(Quaternion::LookRotation(expected * Vector3::forward * 3), expected));
  }
  EXPECT_TRUE(is_same_turn(Quaternion::LookRotation(Vector3::forward, Vector3::left), Quaternion::Euler(0, 0, 90)));
  EXPECT_TRUE(is_same_turn(Quaternion::LookRotation(Vector3::up), Quaternion::Euler(-90, 0, 0)));
  EXPECT_TRUE(Quaternion::LookRotation({}).Equals(Quaternion::identity));
  EXPECT_TRUE(is_same_turn(Quaternion::FromToRotation(Vector3::right, Vector3::up), Quaternion::Euler(0, 0, 90)));
}

TEST(UnityQuaternion, BlendsClampAndTakeTheShortArc) {
  const Quaternion from = Quaternion::Euler(0, 330, 0);
  const Quaternion to = Quaternion::Euler(0, 90, 0);
  EXPECT_NEAR(Quaternion::Angle(from, to), 120, 1e-4);
  EXPECT_TRUE(is_same_turn(Quaternion::Slerp(from, to, 0.25f), Quaternion::identity));
  EXPECT_TRUE(is_same_turn(Quaternion::Slerp(from, to, 2), to));
  EXPECT_TRUE(is_same_turn(Quaternion::SlerpUnclamped(from, to, 1.25f), Quaternion::Euler(0, 120, 0)));
  const Quaternion middle = Quaternion::Lerp(from, to, 0.5f);
  EXPECT_TRUE(is_same_turn(middle, Quaternion::Euler(0, 30, 0)));
  EXPECT_FLOAT_EQ(Quaternion::Dot(middle, middle), 1);
  EXPECT_TRUE(is_same_turn(Quaternion::Lerp(from, to, -1), from));
}

TEST(UnityQuaternion, RotateTowardsTurnsByDegreesAndArrives) {
  const Quaternion to = Quaternion::Euler(50, 0, 0);
  EXPECT_TRUE(is_same_turn(Quaternion::RotateTowards({}, to, 20), Quaternion::Euler(20, 0, 0)));
  EXPECT_TRUE(is_same_turn(Quaternion::RotateTowards({}, to, -20), Quaternion::Euler(-20, 0, 0)));
  EXPECT_TRUE(Quaternion::RotateTowards({}, to, 51).Equals(to));
  EXPECT_EQ(Quaternion::Angle({}, Quaternion::Euler(0.1f, 0, 0)), 0);
}

}  // namespace
}  // namespace cotween::unity
