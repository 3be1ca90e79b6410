#include <gtest/gtest.h>

#include <cstdint>

#include "cotween/math/lerp.hpp"
#include "cotween/math/vector.hpp"

namespace {

struct Sprite {
  cotween::Vec2 place;
  double depth = 0;
  int frame = 0;
};

}  // namespace

template <>
struct cotween::ValueTraits<Sprite> : cotween::Members<&Sprite::place, &Sprite::depth, &Sprite::frame> {};

namespace cotween {
namespace {

static_assert(Interpolable<Sprite> && !Interpolable<bool> && !Interpolable<const float> && !Interpolable<float*>);
static_assert(std::same_as<Velocity<int>, double> && std::same_as<Scalar<Vec3>, float>);

TEST(ValueTraits, MembersMoveEachByTheirOwnRule) {
  const Sprite quarter = cotween::lerp(Sprite{{0, 4}, 1, 0}, {{8, 0}, 2, 10}, 0.25);
  EXPECT_EQ(quarter.place, (Vec2{2, 3}));
  EXPECT_EQ(quarter.depth, 1.25);
  EXPECT_EQ(quarter.frame, 3);
}

TEST(ValueTraits, IntegersRoundToNearestAndStayInRange) {
  EXPECT_EQ(cotween::lerp(0, 10, 0.26), 3);
  EXPECT_EQ(cotween::lerp(0, -10, 0.26), -3);
  EXPECT_EQ(cotween::lerp<std::uint8_t>(0, 255, 1.2), 255);
  EXPECT_EQ(cotween::lerp<std::uint8_t>(10, 0, 2), 0);
}

TEST(Vector, LengthSurvivesExtremeSizes) {
  EXPECT_FLOAT_EQ(length(Vec2{3e30f, 4e30f}), 5e30f);
  EXPECT_FLOAT_EQ(length(Vec3{0, 3e-30f, 4e-30f}), 5e-30f);
  EXPECT_EQ(normalized(Vec3{}), Vec3{});
  EXPECT_EQ(cross(Vec3{1, 0, 0}, Vec3{0, 1, 0}), (Vec3{0, 0, 1}));
}

}  // namespace
}  // namespace cotween
