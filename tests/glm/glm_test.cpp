#include "cotween/adapters/glm.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <type_traits>

#include "cotween/cotween.hpp"

namespace cotween {
namespace {

static_assert(std::is_same_v<Scalar<glm::vec2>, float> && std::is_same_v<Scalar<glm::dvec4>, double>);
static_assert(std::is_same_v<Velocity<glm::quat>, glm::vec3> && std::is_same_v<Velocity<glm::dquat>, glm::dvec3>);
static_assert(Interpolable<glm::lowp_vec3> && Interpolable<glm::u8vec4> && !Interpolable<glm::bvec2>);

glm::quat yaw(float degrees) { return glm::angleAxis(glm::radians(degrees), glm::vec3(0, 1, 0)); }
float radians_apart(glm::quat a, glm::quat b) { return angle_between(from_glm(a), from_glm(b)); }

TEST(Glm, VectorsLerpInTheirOwnPrecision) {
  EXPECT_EQ(cotween::lerp(glm::vec4(0), glm::vec4(4, 8, 12, 16), 0.25f), glm::vec4(1, 2, 3, 4));
  EXPECT_EQ(cotween::lerp(glm::dvec2(1e15), glm::dvec2(1e15 + 2), 0.5), glm::dvec2(1e15 + 1));
  EXPECT_EQ(cotween::lerp(glm::ivec2(0), glm::ivec2(10, -10), 0.26), glm::ivec2(3, -3));
}

TEST(Glm, QuaternionsTakeTheShortArcAsGlmsSlerpDoes) {
  const glm::quat from = glm::angleAxis(0.7f, glm::normalize(glm::vec3(1, 2, 3)));
  for (const glm::quat to : {yaw(100), -yaw(100), yaw(300)}) {
    EXPECT_LT(radians_apart(cotween::lerp(from, to, 0.3f), glm::slerp(from, to, 0.3f)), 1e-6);
  }
  EXPECT_EQ(distance_between(from, from), 0);
  EXPECT_EQ(distance_between(from, -from), 0);
}

TEST(Glm, DoubleQuaternionsKeepTheirPrecision) {
  const glm::dvec3 axis(0, 0, 1);
  EXPECT_NEAR(glm::roll(cotween::lerp(glm::angleAxis(1.0, axis), glm::angleAxis(1 + 4e-10, axis), 0.25)), 1 + 1e-10,
              1e-14);
}

TEST(Glm, SmoothersFollowTheMathsAndArrive) {
  glm::vec3 point(0);
  glm::vec3 velocity(0);
  point = smooth_damp(point, glm::vec3(100, 0, 0), velocity, 0.2, 0.1);
  EXPECT_NEAR(point.x, 100 * (1 - 2 / std::exp(1.0)), 1e-4);
  EXPECT_NEAR(velocity.x, 1000 / std::exp(1.0), 1e-3);

  const glm::quat goal = yaw(10) * glm::angleAxis(0.2f, glm::vec3(1, 0, 0));
  glm::quat smoothed = yaw(350);
  glm::quat sprung = yaw(350);
  glm::vec3 spin(0);
  glm::dquat precise = yaw(350);
  for (int frame = 0; frame < 600; ++frame) {
    smoothed = smooth(smoothed, goal, 10, 1.0 / 60);
    precise = smooth(precise, glm::dquat(goal), 10, 1.0 / 60);
    sprung = spring(sprung, goal, spin, Spring{}, 1.0 / 60);
  }
  EXPECT_EQ(smoothed, goal);
  EXPECT_EQ(precise, glm::dquat(goal));
  EXPECT_EQ(sprung, goal);
  EXPECT_EQ(spin, glm::vec3(0));
  EXPECT_LT(radians_apart(move_towards(yaw(350), yaw(10), to_radians(15)), yaw(5)), 1e-6);
}

TEST(Glm, ANanRotationIsNotATargetAndIsRecoveredFrom) {
  const glm::quat broken(NAN, 0, 0, 0);
  EXPECT_EQ(smooth(yaw(20), broken, 5, 0.1), yaw(20));
  EXPECT_EQ(smooth(broken, yaw(20), 5, 0.1), yaw(20));
}

TEST(Glm, VectorsAndQuaternionsTween) {
  glm::vec3 point(0);
  glm::u8vec4 colour(0);
  glm::quat rotation = yaw(350);
  Scheduler scheduler;
  scheduler.start(all(tween(point, {4, 8, 12}, 1), tween(colour, {255, 10, 0, 2}, 1), tween(rotation, yaw(30), 1)));
  scheduler.tick(0.25);
  EXPECT_EQ(point, glm::vec3(1, 2, 3));
  EXPECT_EQ(colour, glm::u8vec4(64, 3, 0, 1));
  EXPECT_LT(radians_apart(rotation, yaw(0)), 1e-6);
  EXPECT_NEAR(tween_velocity(scheduler, rotation).y, to_radians(40), 1e-5);
  scheduler.tick(0.75);
  EXPECT_EQ(rotation, yaw(30));
}

TEST(Glm, DirectionsAndQuaternionsTurnAtConstantSpeed) {
  EXPECT_LT(radians_apart(rotate_towards(yaw(350), yaw(10), to_radians(15)), yaw(5)), 1e-6);
  EXPECT_EQ(rotate_towards(yaw(350), yaw(10), to_radians(25)), yaw(10));
  EXPECT_NEAR(rotate_towards(glm::vec2(1, 0), {0, 1}, to_radians(30)).y, 0.5, 1e-6);
  EXPECT_NEAR(rotate_towards(glm::vec3(1, 0, 0), {0, 0, 1}, to_radians(30)).z, 0.5, 1e-6);
}

TEST(Glm, VectorsMakePaths) {
  const auto path = Path<glm::vec2>::polyline({{0, 0}, {3, 4}, {3, 9}});
  ASSERT_TRUE(path);
  EXPECT_NEAR(path->sample_at_distance(7).y, 6, 1e-5);
}

TEST(Glm, ConversionsKeepEachComponentsMeaning) {
  EXPECT_EQ(to_glm(Quat{1, 2, 3, 4}).w, 4);
  EXPECT_EQ(from_glm(to_glm(Quat{1, 2, 3, 4})), (Quat{1, 2, 3, 4}));
  EXPECT_EQ(from_glm(to_glm(Vec2{1, 2})), (Vec2{1, 2}));
  EXPECT_EQ(from_glm(to_glm(Vec3{1, 2, 3})), (Vec3{1, 2, 3}));
  EXPECT_EQ(from_glm(to_glm(Color{1, 2, 3, 4})), (Vec4{1, 2, 3, 4}));
}

}  // namespace
}  // namespace cotween
