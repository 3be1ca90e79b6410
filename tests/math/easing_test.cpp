#include "cotween/math/easing.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>
#include <string>

#include "support/reference.hpp"

namespace cotween {
namespace {

double textbook_bounce(double t) {
  const auto arc = [t](double middle, double height) { return 7.5625 * std::pow(t - middle / 2.75, 2) + height; };
  if (t < 1 / 2.75) return arc(0, 0);
  if (t < 2 / 2.75) return arc(1.5, 0.75);
  return t < 2.5 / 2.75 ? arc(2.25, 0.9375) : arc(2.625, 0.984375);
}

/// Penner's "in" curves. Back and elastic have other constants as half of an in-out curve.
double textbook_in(std::string_view name, double t) {
  const bool half = name.starts_with("in_out");
  const double pull = half ? 1.70158 * 1.525 : 1.70158;
  const double period = half ? 4.5 : 3;
  if (name.ends_with("quad")) return std::pow(t, 2);
  if (name.ends_with("cubic")) return std::pow(t, 3);
  if (name.ends_with("quart")) return std::pow(t, 4);
  if (name.ends_with("quint")) return std::pow(t, 5);
  if (name.ends_with("sine")) return 1 - std::cos(t * std::numbers::pi / 2);
  if (name.ends_with("expo")) return std::exp2(10 * t - 10);
  if (name.ends_with("circ")) return 1 - std::sqrt(1 - t * t);
  if (name.ends_with("back")) return t * t * ((pull + 1) * t - pull);
  if (name.ends_with("elastic"))
    return std::exp2(10 * t - 10) * std::cos((10 * t - 10) * 2 * std::numbers::pi / period);
  return name.ends_with("bounce") ? 1 - textbook_bounce(1 - t) : t;
}

double textbook_ease(Ease curve, double t) {
  const std::string_view name = ease_name(curve);
  if (name.starts_with("out")) return 1 - textbook_in(name, 1 - t);
  if (!name.starts_with("in_out")) return textbook_in(name, t);
  return t < 0.5 ? textbook_in(name, 2 * t) / 2 : 1 - textbook_in(name, 2 - 2 * t) / 2;
}

bool is_rescaled(Ease curve) { return ease_name(curve).ends_with("expo") || ease_name(curve).ends_with("elastic"); }

TEST(Ease, MatchesTheReferenceTable) {
  SKIP_WITHOUT_SHARED_FOLDER();
  for (const test::Row& row : test::reference_table("easing.csv")) {
    const Ease curve = ease_named(row.text("name")).value_or(Ease::linear);
    EXPECT_EQ(ease_name(curve), row.text("name"));
    EXPECT_NEAR(ease(curve, row["t"]), row["value"], is_rescaled(curve) ? 1.1e-3 : 1e-5) << row.line;
  }
}

TEST(Ease, MatchesTheTextbookFormulas) {
  for (const Ease curve : all_eases) {
    for (int i = 0; i <= 512; ++i) {
      const float t = static_cast<float>(i) / 512;
      ASSERT_NEAR(ease(curve, t), textbook_ease(curve, t), is_rescaled(curve) ? 1e-3 : 5e-7)
          << ease_name(curve) << " at " << t;
    }
  }
}

TEST(Ease, MeetsItsEndsExactlyAndWithNoJump) {
  for (const Ease curve : all_eases) {
    SCOPED_TRACE(ease_name(curve));
    for (const float t : {0.0f, -1.0f, -INFINITY, NAN}) EXPECT_EQ(ease(curve, t), 0);
    for (const float t : {1.0f, 2.0f, INFINITY}) EXPECT_EQ(ease(curve, t), 1);
    if (ease_name(curve).ends_with("circ")) continue;  // It is vertical at an end, or in the middle.
    EXPECT_NEAR(ease(curve, 1e-6f), 0, 1e-5);
    EXPECT_NEAR(ease(curve, 0.999999f), 1, 1e-5);
    EXPECT_NEAR(ease(curve, 0.499999f), ease(curve, 0.500001f), 2e-5);
  }
  EXPECT_LT(10000 * (1 - ease(Ease::out_expo, 0.999999f)), 0.01);
}

TEST(Ease, HasNamesThatLeadBackToIt) {
  static_assert(ease_count == 31);
  for (const Ease curve : all_eases) EXPECT_EQ(ease_named(ease_name(curve)), curve);
  EXPECT_EQ(ease_name(Ease::in_out_back), "in_out_back");
  EXPECT_FALSE(ease_named(""));
  EXPECT_FALSE(ease_named("OutQuad"));
}

TEST(CubicBezier, MatchesTheReferenceTable) {
  SKIP_WITHOUT_SHARED_FOLDER();
  for (const test::Row& row : test::reference_table("cubic_bezier.csv")) {
    EXPECT_NEAR((CubicBezier{row["x1"], row["y1"], row["x2"], row["y2"]}(row["t"])), row["value"], 1e-4) << row.line;
  }
}

TEST(CubicBezier, PassesThroughThePointsOfItsParametricForm) {
  for (const CubicBezier curve :
       {CubicBezier{0.25f, 0.1f, 0.25f, 1}, {1, 0, 0, 1}, {0, 1, 1, 0}, {0, 0, 0, 0}, {0.3f, -2, 0.6f, 3}}) {
    for (int i = 0; i <= 32; ++i) {
      const double s = i / 32.0;
      const auto at = [s](double p1, double p2) { return 3 * s * (1 - s) * ((1 - s) * p1 + s * p2) + s * s * s; };
      EXPECT_NEAR(curve(static_cast<float>(at(curve.x1, curve.x2))), at(curve.y1, curve.y2), 1e-6)
          << curve.x1 << ' ' << s;
    }
  }
}

TEST(CubicBezier, ClampsItsTimesAndIsLinearIfNotFinite) {
  EXPECT_EQ((CubicBezier{-3, 0.2f, 7, 0.9f}(0.3f)), (CubicBezier{0, 0.2f, 1, 0.9f}(0.3f)));
  EXPECT_EQ((CubicBezier{0.5f, NAN, 1, 1}(0.3f)), 0.3f);
}

TEST(Steps, JumpWhereCssSays) {
  for (const auto& [jump, levels] : {std::pair{Jump::end, std::array{0.0f, 1 / 3.0f, 2 / 3.0f}},
                                     {Jump::start, {1 / 3.0f, 2 / 3.0f, 1}},
                                     {Jump::both, {0.25f, 0.5f, 0.75f}},
                                     {Jump::none, {0, 0.5f, 1}}}) {
    const Steps steps{3, jump};
    EXPECT_EQ((std::array{steps(1e-6f), steps(0.34f), steps(std::nextafter(1.0f, 0.0f))}), levels);
    EXPECT_EQ(steps(0), 0);
    EXPECT_EQ(steps(1), 1);
  }
}

struct SquareCurve {
  float sample(float t) const { return 0.1f + t * t; }
};

TEST(Easing, HoldsEveryKindOfCurveAndPinsItsEnds) {
  static_assert(std::is_trivially_copyable_v<Easing> && !std::is_constructible_v<Easing, SquareCurve>);
  const SquareCurve sampled;
  for (const auto& [easing, half_way] : {std::pair<Easing, float>{Easing{}, 0.5f},
                                         {Ease::in_cubic, 0.125f},
                                         {CubicBezier{1 / 3.0f, 0, 2 / 3.0f, 0}, 0.125f},
                                         {Steps{3}, 1 / 3.0f},
                                         {+[](float t) { return t + 2; }, 2.5f},
                                         {[](float t) { return t / 2; }, 0.25f},
                                         {sampled, 0.35f}}) {
    EXPECT_NEAR(easing(0.5f), half_way, 1e-7);
    EXPECT_EQ(easing(0), 0);
    EXPECT_EQ(easing(NAN), 0);
    EXPECT_EQ(easing(1), 1);
    EXPECT_EQ(easing.error(), "");
  }
}

TEST(Easing, KnowsItsSlope) {
  for (const Ease curve : all_eases) {
    for (const float t : {0.013f, 0.21f, 0.47f, 0.58f, 0.8f, 0.987f}) {
      const double slope = (textbook_ease(curve, t + 1e-7) - textbook_ease(curve, t - 1e-7)) / 2e-7;
      EXPECT_NEAR(Easing{curve}.slope(t), slope, is_rescaled(curve) ? 1e-2 : 1e-4) << ease_name(curve) << " at " << t;
    }
    for (const float t : {0.0f, 0.5f, 1.0f, NAN}) EXPECT_LE(std::abs(Easing{curve}.slope(t)), 1001) << ease_name(curve);
  }
  const SquareCurve sampled;
  for (const float t : {0.0f, 0.3f, 1.0f}) {
    EXPECT_NEAR(Easing{sampled}.slope(t), 2 * t, 1e-3);
    EXPECT_NEAR((Easing{CubicBezier{1 / 3.0f, 0, 2 / 3.0f, 0}}.slope(t)), 3 * t * t, 1e-4);
    EXPECT_EQ(Easing{Steps{4}}.slope(t), 0);
  }
}

TEST(Easing, SaysWhatIsWrongWithItAndStillEvaluates) {
  for (const auto& [easing, fault] : {std::pair<Easing, const char*>{static_cast<Ease>(99), "names no Ease"},
                                      {CubicBezier{0, INFINITY}, "pass finite numbers"},
                                      {Steps{0}, "too few steps"},
                                      {Steps{1, Jump::none}, "too few steps"},
                                      {static_cast<float (*)(float)>(nullptr), "is null"}}) {
    EXPECT_NE(easing.error().find(fault), std::string_view::npos) << fault;
    EXPECT_TRUE(std::isfinite(easing(0.3f) + easing.slope(0.3f))) << fault;
  }
}

}  // namespace
}  // namespace cotween
