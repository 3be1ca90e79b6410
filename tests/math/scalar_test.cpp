#include "cotween/math/scalar.hpp"

#include <gtest/gtest.h>

#include <cstdint>
#include <random>

#include "cotween/math/lerp_int.hpp"
#include "cotween/math/vector.hpp"

namespace cotween {
namespace {

static_assert(std::same_as<decltype(inverse_lerp(0, 10, 5)), float>);
static_assert(std::same_as<decltype(repeat(1.0, 2.0f)), double>);
static_assert(std::same_as<decltype(remap(0.5f, 0, 1, 0, 1)), float>);
static_assert(lerp_int(0, 10, 1, 4) == 2);

TEST(Lerp, AnIntegerStartDoesNotCutOffARealEnd) {
  static_assert(std::same_as<decltype(cotween::lerp(0, 2.5f, 0.5)), float>);
  EXPECT_EQ(cotween::lerp(0, 2.5f, 0.5f), 1.25f);
  EXPECT_EQ(cotween::lerp(1, 0.5, 0.5), 0.75);
  EXPECT_EQ(lerp_clamped(0, 2.5f, 2), 2.5f);
}

TEST(LerpClamped, StopsAtBothEnds) {
  EXPECT_EQ(lerp_clamped(2.0f, 10.0f, 0.25f), 4);
  EXPECT_EQ(lerp_clamped(2.0f, 10.0f, -1), 2);
  EXPECT_EQ(lerp_clamped(2.0f, 10.0f, INFINITY), 10);
  EXPECT_EQ(lerp_clamped(2.0f, 10.0f, NAN), 2);
  EXPECT_EQ(lerp_clamped(Vec2{1, 2}, {3, 4}, 7), (Vec2{3, 4}));
}

TEST(InverseLerp, UndoesLerpWithoutClamping) {
  EXPECT_EQ(inverse_lerp(2, 10, 4), 0.25f);
  EXPECT_EQ(inverse_lerp(10, 2, 4), 0.75f);
  EXPECT_EQ(inverse_lerp(2, 10, 18), 2);
  EXPECT_EQ(inverse_lerp(2, 2, 5), 0);
}

TEST(InverseLerp, SurvivesARangeWiderThanItsType) {
  EXPECT_EQ(inverse_lerp(-3e38f, 3e38f, 0), 0.5f);
  EXPECT_EQ(inverse_lerp(-1.6e308, 1.6e308, 0.8e308), 0.75);
}

TEST(Remap, CarriesAValueToAnyOutputType) {
  EXPECT_EQ(remap(100, 0, 100, 32, 212), 212);
  EXPECT_EQ(remap(0.5f, 0, 1, 0, 1), 0.5f);
  EXPECT_EQ(remap(1, 0, 1, 0, 2.5f), 2.5f);
  EXPECT_FLOAT_EQ(remap(-40, 0, 100, 32, 212), -40);
  EXPECT_EQ(remap(5, 0, 10, Vec2{}, {2, 4}), (Vec2{1, 2}));
  EXPECT_EQ(remap(5, 3, 3, 7, 9), 7);
}

TEST(Remap, ClampedStopsAtTheOutputRange) {
  EXPECT_EQ(remap_clamped(-40, 0, 100, 32, 212), 32);
  EXPECT_EQ(remap_clamped(500, 0, 100, 212, 32), 32);
  EXPECT_EQ(remap_clamped(NAN, 0, 100, 32, 212), 32);
  EXPECT_EQ(remap_clamped(50, 0, 100, 32, 212), 122);
}

TEST(Smoothstep, IsTheClampedCubic) {
  EXPECT_EQ(smoothstep(0.25f), 0.15625f);
  EXPECT_EQ(smoothstep(10, 14, 11), 0.15625f);
  EXPECT_EQ(smoothstep(14, 10, 11), 0.84375f);
  EXPECT_EQ(smoothstep(-3), 0);
  EXPECT_EQ(smoothstep(3), 1);
  EXPECT_EQ(smoothstep(NAN), 0);
  EXPECT_EQ(smoothstep(2, 2, 1.9), 0);
  EXPECT_EQ(smoothstep(2, 2, 2), 1);
}

TEST(RepeatValue, StaysBelowThePeriod) {
  EXPECT_EQ(repeat(4.5f, 3), 1.5f);
  EXPECT_EQ(repeat(-0.25f, 3), 2.75f);
  EXPECT_EQ(repeat(3, 3), 0);
  EXPECT_EQ(repeat(1e8f, 3), 1);
  EXPECT_EQ(repeat(-1e-9f, 3), 0);
  EXPECT_EQ(repeat(-1e-30, 3), 0);
}

TEST(PingPongValue, ReflectsAtZeroAndThePeak) {
  EXPECT_EQ(ping_pong(1, 3), 1);
  EXPECT_EQ(ping_pong(3, 3), 3);
  EXPECT_EQ(ping_pong(4, 3), 2);
  EXPECT_EQ(ping_pong(6, 3), 0);
  EXPECT_EQ(ping_pong(-4, 3), 2);
  EXPECT_DOUBLE_EQ(ping_pong(1.5e308, 1e308), 0.5e308);
}

TEST(RepeatValue, BadInputGivesZeroHereAndInPingPong) {
  for (const Vec2 bad : {Vec2{1, 0}, {1, -2}, {1, NAN}, {1, INFINITY}, {NAN, 2}, {INFINITY, 2}}) {
    EXPECT_EQ(repeat(bad.x, bad.y), 0);
    EXPECT_EQ(ping_pong(bad.x, bad.y), 0);
  }
}

TEST(LerpInt, MatchesTheFormulaForEveryPairOfBytes) {
  int wrong = 0;
  for (int a = -128; a < 128; ++a) {
    for (int b = -128; b < 128; ++b) {
      const int i = (a + b + 256) % 8;
      const auto actual = lerp_int(static_cast<std::int8_t>(a), static_cast<std::int8_t>(b), i, 7);
      wrong += actual == (b * i + a * (7 - i)) / 7 ? 0 : 1;
    }
  }
  EXPECT_EQ(wrong, 0);
}

TEST(LerpInt, ClampsTheStep) {
  EXPECT_EQ(lerp_int(3, 9, -1, 4U), 3);
  EXPECT_EQ(lerp_int(3, 9, 5, 4), 9);
  EXPECT_EQ(lerp_int(3, 9, 0, 0), 9);
  EXPECT_EQ(lerp_int(3, 9, 1, -4), 9);
}

TEST(LerpInt, SpansTheWholeRangeOfSixtyFourBits) {
  EXPECT_EQ(lerp_int(INT64_MIN, INT64_MAX, 1, 2), 0);
  EXPECT_EQ(lerp_int(INT64_MIN, INT64_MAX, UINT64_MAX - 1, UINT64_MAX), INT64_MAX - 1);
  EXPECT_EQ(lerp_int(UINT64_MAX, 0, 1, 3), UINT64_MAX / 3 * 2);
}

#ifdef __SIZEOF_INT128__
TEST(LerpInt, MatchesWideArithmeticOnRandomInput) {
  std::mt19937_64 random(7);
  for (int round = 0; round < 20000; ++round) {
    const std::uint64_t a = random();
    const std::uint64_t b = random();
    const std::uint64_t n = (random() >> (round % 64)) | 1U;
    const std::uint64_t i = random() % n;
    ASSERT_EQ(lerp_int(a, b, i, n), static_cast<std::uint64_t>((__uint128_t{b} * i + __uint128_t{a} * (n - i)) / n));
    const auto c = static_cast<std::int64_t>(a);
    const auto d = static_cast<std::int64_t>(b);
    ASSERT_EQ(lerp_int(c, d, i, n), static_cast<std::int64_t>((__int128_t{d} * i + __int128_t{c} * (n - i)) / n));
  }
}
#endif

}  // namespace
}  // namespace cotween
