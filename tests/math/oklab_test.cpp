#include "cotween/math/oklab.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <utility>

#include "cotween/math/lerp.hpp"

namespace cotween {
namespace {

TEST(Oklab, MatchesThePublishedValuesOfThePrimaries) {
  for (const auto& [srgb, lab] : {std::pair{Color{1, 1, 1}, Oklab{1, 0, 0}},
                                  {{0, 0, 0, 0.5f}, {0, 0, 0, 0.5f}},
                                  {{1, 0, 0}, {0.627955f, 0.224863f, 0.125846f}},
                                  {{0, 1, 0}, {0.866440f, -0.233888f, 0.179498f}},
                                  {{0, 0, 1}, {0.452014f, -0.032457f, -0.311528f}}}) {
    EXPECT_LT(distance_between(to_oklab(srgb), lab), 2e-6);
    EXPECT_LT(distance_between(to_srgb(lab), srgb), 1e-4);
  }
}

TEST(Oklab, TheLightnessOfAGreyIsTheCubeRootOfItsLight) {
  for (int i = -400; i <= 200; ++i) {
    const float light = std::pow(1.2f, static_cast<float>(i));
    EXPECT_NEAR(to_oklab(linear_to_srgb({light, light, light})).l / std::cbrt(light), 1, 3e-7) << light;
  }
}

TEST(Oklab, TheSrgbCurveMatchesItsDefinition) {
  for (int level = 0; level < 1024; ++level) {
    const float encoded = static_cast<float>(level) / 255;
    const auto light = static_cast<float>(level <= 10 ? encoded / 12.92 : std::pow((encoded + 0.055) / 1.055, 2.4));
    const Color decoded = srgb_to_linear({encoded, -encoded, 0, 0.5f});
    EXPECT_FLOAT_EQ(decoded.r, light);
    EXPECT_EQ(decoded, (Color{decoded.r, -decoded.r, 0, 0.5f}));
    EXPECT_FLOAT_EQ(linear_to_srgb({light}).r, encoded);
  }
}

TEST(Oklab, ColoursSurviveARoundTrip) {
  for (const float r : {-0.2f, 0.0f, 0.02f, 0.5f, 1.0f}) {
    for (const float g : {0.0f, 0.3f, 1.0f}) {
      for (const float b : {0.0f, 0.7f, 1.5f}) {
        EXPECT_LT(distance_between(to_srgb(to_oklab({r, g, b, 0.25f})), {r, g, b, 0.25f}), 1e-5);
      }
    }
  }
}

TEST(Oklab, HalfWayFromBlackToWhiteIsAnEighthOfTheLight) {
  const auto grey = static_cast<float>(1.055 * std::pow(0.125, 1 / 2.4) - 0.055);
  EXPECT_LT(distance_between(lerp_oklab({0, 0, 0, 0}, {1, 1, 1}, 0.5f), {grey, grey, grey, 0.5f}), 1e-6);
  EXPECT_EQ(lerp(Oklab{0, 0, 0, 0}, {1, 0.25f, -0.25f}, 0.5f), (Oklab{0.5f, 0.125f, -0.125f, 0.5f}));
}

TEST(Oklab, ABlendHasExactEndsAndStaysInGamut) {
  const Color red{1, 0, 0};
  const Color white{1, 1, 1};
  EXPECT_EQ(lerp_oklab(red, white, 0), red);
  EXPECT_EQ(lerp_oklab(red, white, 1), white);
  EXPECT_GT(to_srgb(lerp(to_oklab(red), to_oklab(white), 0.5f)).r, 1);
  EXPECT_EQ(lerp_oklab(red, white, 0.5f).r, 1);
  EXPECT_GT(lerp_oklab({2, 2, 2}, {4, 4, 4}, 0.5f).r, 2);
  EXPECT_EQ(clamp_to_gamut({-1, 0.5f, 2, NAN}), (Color{0, 0.5f, 1, 0}));
}

}  // namespace
}  // namespace cotween
