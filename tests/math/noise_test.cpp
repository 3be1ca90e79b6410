#include "cotween/math/noise.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "support/diagnostics.hpp"
#include "support/reference.hpp"

namespace cotween {
namespace {

TEST(Perlin, MatchesTheReferenceTable) {
  SKIP_WITHOUT_SHARED_FOLDER();
  for (const test::Row& row : test::reference_table("perlin.csv")) {
    EXPECT_NEAR(perlin(row["x"], row["y"], row["z"]), row["value"], 1e-4) << row.line;
  }
}

TEST(Perlin, GivesTheWellKnownValueOfTheOriginal) { EXPECT_NEAR(perlin(3.14, 42, 7), 0.13691995878400012, 1e-7); }

TEST(Perlin, IsZeroOnTheLattice) {
  for (int i = -3; i <= 3; ++i) {
    EXPECT_EQ(perlin(i), 0);
    EXPECT_EQ(perlin(i, 2 * i), 0);
    EXPECT_EQ(perlin(i, 5, -i, {.seed = 9}), 0);
  }
}

TEST(Perlin, DefaultOptionsGiveThePlainNoiseWhichRepeatsEvery256) {
  EXPECT_EQ(perlin(1.25, NoiseOptions{}), perlin(257.25));
  EXPECT_EQ(perlin(1.25, -7.5, NoiseOptions{}), perlin(1.25, 248.5, 0));
  EXPECT_EQ(perlin(1.25, -7.5, 0.75, NoiseOptions{}), perlin(1.25, -7.5, 256.75));
  EXPECT_NE(perlin(1.25, {.seed = 1}), perlin(257.25, {.seed = 1}));
}

TEST(Perlin, FillsItsRangeAndIsContinuousInEachDimension) {
  using Sampler = float (*)(double, const NoiseOptions&);
  const std::array<Sampler, 3> samplers{[](double s, const NoiseOptions& o) { return perlin(s, o); },
                                        [](double s, const NoiseOptions& o) { return perlin(s, s * 0.37, o); },
                                        [](double s, const NoiseOptions& o) { return perlin(s, s * 0.37, -s / 7, o); }};
  for (const Sampler sample : samplers) {
    for (const NoiseOptions options : {NoiseOptions{}, {.seed = 5}, {.seed = 6, .octaves = 3}}) {
      float largest = 0;
      float steepest = 0;
      float last = sample(-40, options);
      for (int i = -3999; i < 4000; ++i) {
        const float value = sample(i / 100.0, options);
        largest = std::max(largest, std::abs(value));
        steepest = std::max(steepest, std::abs(value - last) * 100);
        last = value;
      }
      EXPECT_THAT(largest, testing::AllOf(testing::Gt(0.35f), testing::Le(1.0f)));
      EXPECT_LT(steepest, 6);
    }
  }
}

TEST(Perlin, NeighbouringSeedsAreUncorrelated) {
  for (std::uint32_t seed = 0; seed < 4; ++seed) {
    double product = 0;
    double square = 0;
    for (int i = 0; i < 5000; ++i) {
      const double value = perlin(i * 0.37, {.seed = seed});
      product += value * perlin(i * 0.37, {.seed = seed + 1});
      square += value * value;
    }
    EXPECT_LT(std::abs(product / square), 0.1);
  }
}

TEST(Perlin, OctavesAreAWeightedMean) {
  // At a half the second octave is on its lattice, so only the first counts, with a weight of 1 in 1.5.
  EXPECT_FLOAT_EQ(perlin(2.5, {.seed = 3, .octaves = 2}), perlin(2.5, {.seed = 3}) / 1.5f);
  EXPECT_NE(perlin(2.5, {.seed = 3}), 0);
  EXPECT_NE(perlin(2.3, {.seed = 3, .octaves = 2}), perlin(2.3, {.seed = 3}) / 1.5f);
  EXPECT_EQ(perlin(2.3, {.seed = 3, .octaves = 5, .gain = 0}), perlin(2.3, {.seed = 3}));
}

TEST(Perlin, ExtremeCoordinatesGiveZero) {
  for (const double x : {double{NAN}, double{INFINITY}, -1e300, 1e19}) {
    EXPECT_EQ(perlin(x), 0);
    EXPECT_EQ(perlin(1, x, 2, {.seed = 1, .octaves = 32}), 0);
  }
}

TEST(Perlin, BadOptionsAreReported) {
  const test::Diagnostics diagnostics;
  EXPECT_EQ(perlin(0.5, {.octaves = 0}), 0);
  EXPECT_EQ(perlin(0.5, 0.5, {.lacunarity = -1}), 0);
  EXPECT_EQ(perlin_over_time(0.5, 1, {.gain = NAN}), 0);
  using testing::HasSubstr;
  EXPECT_THAT(diagnostics.lines,
              testing::ElementsAre(HasSubstr("perlin: octaves is 0; pass 1 to 32"), HasSubstr("lacunarity is -1"),
                                   testing::AllOf(HasSubstr("noise_test.cpp"), HasSubstr("gain is NaN"))));
}

TEST(PerlinOverTime, IsAsSmoothAfterAWeekAsAtTheStart) {
  // A week at 8 Hz is a whole number of periods of seed 0. A float clock would move in steps of 1/16 s by then.
  constexpr double week = 7 * 24 * 3600;
  for (int frame = 0; frame < 500; ++frame) {
    EXPECT_NEAR(perlin_over_time(week + frame / 240.0, 8), perlin(frame / 30.0), 1e-6);
  }
}

}  // namespace
}  // namespace cotween
