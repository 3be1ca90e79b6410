#include "cotween/math/elementary.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <limits>
#include <numbers>

namespace cotween {
namespace {

/// One of the library's functions, the C library's in `long double`, and the range to compare them over.
struct Elementary {
  const char* name;
  double (*wide)(double);
  float (*narrow)(float);
  long double (*exact)(long double);
  double low;
  double high;
  double allowed_ulp;
};

template <class Real>
double error_in_ulp(Real actual, long double exact) {
  const auto rounded = static_cast<Real>(std::abs(exact));
  if (std::isinf(rounded)) return std::isinf(actual) ? 0 : INFINITY;
  const long double ulp = std::nextafter(rounded, std::numeric_limits<Real>::infinity()) - rounded;
  return std::isnan(actual) ? INFINITY : static_cast<double>(std::abs(actual - exact) / ulp);
}

/// Evenly spread points, of which every other one is drawn in towards zero by up to 2^-60.
double sample_point(int i, double low, double high) {
  const double x = low + (high - low) * std::fmod(i * std::numbers::phi, 1.0);
  return i % 2 == 0 ? x : std::ldexp(x, -(i / 2 % 61));
}

constexpr int sample_count = 40000;

/// Where `long double` is only a double, the C library's own error counts too.
constexpr double reference_ulp = std::numeric_limits<long double>::digits > 53 ? 0 : 1;

void expect_errors_within(const char* name, double wide, double narrow, double allowed_ulp) {
  EXPECT_LE(wide, allowed_ulp + reference_ulp) << name;
  EXPECT_LE(narrow, 0.501) << name;
  testing::Test::RecordProperty(name, std::to_string(wide) + " ulp; in float " + std::to_string(narrow));
}

TEST(Elementary, StaysWithinItsStatedErrorOfTheCLibrary) {
  for (const Elementary& f : {Elementary{"exp", detail::exp, detail::exp, std::exp, -750, 715, 1.5},
                              {"expm1", detail::expm1, detail::expm1, std::expm1, -50, 50, 2.5},
                              {"log", detail::log, detail::log, std::log, 1e-3, 1e6, 2},
                              {"sin", detail::sin, detail::sin, std::sin, -1e6, 1e6, 2.5},
                              {"cos", detail::cos, detail::cos, std::cos, -1e6, 1e6, 2.5},
                              {"acos", detail::acos, detail::acos, std::acos, -1, 1, 4}}) {
    double wide = 0;
    double narrow = 0;
    for (int i = 0; i < sample_count; ++i) {
      const double x = sample_point(i, f.low, f.high);
      const auto short_x = static_cast<float>(x);
      wide = std::fmax(wide, error_in_ulp(f.wide(x), f.exact(x)));
      narrow = std::fmax(narrow, error_in_ulp(f.narrow(short_x), f.exact(short_x)));
    }
    expect_errors_within(f.name, wide, narrow, f.allowed_ulp);
  }
}

TEST(Elementary, Atan2StaysWithinItsStatedErrorInEveryQuadrant) {
  const auto exact = [](long double y, long double x) { return std::atan2(y, x); };
  double wide = 0;
  double narrow = 0;
  for (int i = 0; i < sample_count; ++i) {
    const double y = sample_point(i, -100, 100);
    const double x = 200 * std::fmod(i * std::numbers::sqrt2, 1.0) - 100;
    const auto short_y = static_cast<float>(y);
    const auto short_x = static_cast<float>(x);
    wide = std::fmax(wide, error_in_ulp(detail::atan2(y, x), exact(y, x)));
    narrow = std::fmax(narrow, error_in_ulp(detail::atan2(short_y, short_x), exact(short_y, short_x)));
  }
  expect_errors_within("atan2", wide, narrow, 3);
}

TEST(Elementary, Atan2TreatsZerosAndInfinitiesAsTheCLibraryDoes) {
  const std::array<double, 8> edges{0.0, -0.0, 1, -1, 1e-320, 1e308, HUGE_VAL, -HUGE_VAL};
  for (const double y : edges) {
    for (const double x : edges) {
      EXPECT_DOUBLE_EQ(detail::atan2(y, x), std::atan2(y, x)) << y << ", " << x;
      EXPECT_EQ(std::signbit(detail::atan2(y, x)), std::signbit(y)) << y << ", " << x;
    }
  }
}

TEST(Elementary, SineLosesOnlyItsStatedErrorOnHugeAngles) {
  for (const double x : {2e6, -3.3e9, 1e15}) {
    EXPECT_NEAR(detail::sin(x), std::sin(x), 4e-17 * std::abs(x));
    EXPECT_NEAR(detail::cos(x), std::cos(x), 4e-17 * std::abs(x));
  }
  EXPECT_LE(std::abs(detail::sin(1e300)), 1);
}

TEST(Elementary, HandlesTheEndsOfEachRange) {
  EXPECT_EQ(detail::exp(0.0), 1);
  EXPECT_EQ(detail::exp(-INFINITY), 0);
  EXPECT_EQ(detail::exp(INFINITY), INFINITY);
  EXPECT_EQ(detail::expm1(-INFINITY), -1);
  EXPECT_EQ(detail::log(0.0), -INFINITY);
  EXPECT_EQ(detail::acos(1.0000001), 0);
  EXPECT_EQ(detail::acos(-1.0000001), std::numbers::pi);
  for (const float result : {detail::exp(NAN), detail::expm1(NAN), detail::log(-1.0f), detail::sin(INFINITY),
                             detail::cos(NAN), detail::acos(NAN), detail::atan2(1.0f, NAN)}) {
    EXPECT_TRUE(std::isnan(result));
  }
}

}  // namespace
}  // namespace cotween
