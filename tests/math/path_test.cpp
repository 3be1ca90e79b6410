#include "cotween/math/path.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <random>

#include "cotween/math/vector.hpp"

namespace cotween {
namespace {

using Route = Path<Vec2>;

MATCHER_P2(IsPoint, x, y, "") {
  *result_listener << "which is (" << arg.x << ", " << arg.y << ")";
  return std::hypot(arg.x - static_cast<double>(x), arg.y - static_cast<double>(y)) < 1e-5;
}

/// (x, x²) for x from 0 to 3.
Route parabola_route() { return *Route::bezier({{0, 0}, {1, 0}, {2, 3}, {3, 9}}); }

double parabola_arc(double x) { return x * std::sqrt(1 + 4 * x * x) / 2 + std::asinh(2 * x) / 4; }

TEST(Path, BezierHasThePointsAndTangentsOfItsPolynomial) {
  const Route path = parabola_route();
  for (const double x : {0.0, 0.4, 1.5, 3.0}) {
    EXPECT_THAT(path.sample(x / 3), IsPoint(x, x * x));
    EXPECT_THAT(path.tangent(x / 3), IsPoint(3, 6 * x));
    EXPECT_THAT(path.direction(x / 3), IsPoint(1 / std::hypot(1, 2 * x), 2 * x / std::hypot(1, 2 * x)));
  }
}

TEST(Path, DistancesMatchTheArcLengthOfAParabola) {
  const Route path = parabola_route();
  EXPECT_FLOAT_EQ(path.length(), static_cast<float>(parabola_arc(3)));
  for (const double x : {0.001, 0.4, 1.5, 2.999}) {
    EXPECT_NEAR(path.parameter_at(parabola_arc(x)), x / 3, 1e-8);
    EXPECT_THAT(path.sample_at_distance(parabola_arc(x)), IsPoint(x, x * x));
  }
  EXPECT_EQ(path.sample_at_distance(path.length()), (Vec2{3, 9}));
}

TEST(Path, AnOpenPathStopsAtItsEnds) {
  const Route path = parabola_route();
  for (const double before : {-1.0, -HUGE_VAL, std::nan("")}) {
    EXPECT_EQ(path.sample(before), Vec2{});
    EXPECT_EQ(path.sample_at_distance(before), Vec2{});
  }
  EXPECT_EQ(path.sample(INFINITY), (Vec2{3, 9}));
  EXPECT_EQ(path.sample_at_distance(100), (Vec2{3, 9}));
}

TEST(Path, AClosedPathGoesRoundAgain) {
  const Route triangle = *Route::polyline({{0, 0}, {3, 0}, {3, 4}}, PathShape::closed);
  EXPECT_EQ(triangle.segment_count(), 3U);
  EXPECT_FLOAT_EQ(triangle.length(), 12);
  EXPECT_THAT(triangle.sample(1.5), IsPoint(3, 2));
  EXPECT_THAT(triangle.sample_at_distance(28), IsPoint(3, 1));
  EXPECT_THAT(triangle.sample_at_distance(-2.5), IsPoint(1.5, 2));
  EXPECT_THAT(triangle.direction_at_distance(8), IsPoint(-0.6, -0.8));
}

TEST(Path, HermiteTangentsArePerSegment) {
  const Route path = *Route::hermite({{0, 0}, {1, 1}, {2, 8}}, {{1, 0}, {1, 3}, {1, 12}});  // (x, x³)
  EXPECT_THAT(path.sample(0.75), IsPoint(1.5, 3.375));
  EXPECT_THAT(path.tangent(0.5), IsPoint(2, 6));
}

TEST(Path, UniformCatmullRomHasTheClassicWeights) {
  // Half-way along a segment they are (-1, 9, 9, -1) / 16.
  const std::vector<Vec2> points{{0, 0}, {16, 32}, {48, 32}, {160, -16}};
  EXPECT_THAT(Route::catmull_rom(points, {.spacing = KnotSpacing::uniform})->sample(0.5), IsPoint(26, 37));
  EXPECT_THAT(Route::catmull_rom(points, {PathShape::closed, KnotSpacing::uniform})->sample(0.875), IsPoint(86, -13));
}

TEST(Path, CatmullRomMatchesThePyramidOfBarryAndGoldman) {
  const std::vector<Vec2> p{{0, 0}, {4, 3}, {4.5f, 3}, {9, -2}};
  for (const auto& [spacing, power] : {std::pair{KnotSpacing::centripetal, 0.5f}, {KnotSpacing::chordal, 1.0f}}) {
    std::array<float, 4> knots{};
    for (std::size_t i = 1; i < 4; ++i) knots[i] = knots[i - 1] + std::pow(length(p[i] - p[i - 1]), power);
    const float at = knots[1] + 0.25f * (knots[2] - knots[1]);
    const auto mix = [&](Vec2 a, Vec2 b, int i, int j) {
      return a + (b - a) * ((at - knots[i]) / (knots[j] - knots[i]));
    };
    const Vec2 middle = mix(p[1], p[2], 1, 2);
    const Vec2 expected = mix(mix(mix(p[0], p[1], 0, 1), middle, 0, 2), mix(middle, mix(p[2], p[3], 2, 3), 1, 3), 1, 2);
    EXPECT_THAT(Route::catmull_rom(p, {.spacing = spacing})->sample(1.25 / 3), IsPoint(expected.x, expected.y));
  }
}

TEST(Path, ACurveThatTurnsBackOnItselfIsMeasuredThroughItsCusp) {
  // x = (t - c)², which stops and reverses at t = c.
  for (const double c : {0.5, 0.3, 0.501, 0.001}) {
    const auto path = Path<double>::hermite({c * c, (1 - c) * (1 - c)}, {-2 * c, 2 * (1 - c)});
    EXPECT_NEAR(path->length(), c * c + (1 - c) * (1 - c), 1e-8);
    EXPECT_NEAR(path->sample_at_distance(c * c), 0, 1e-8);
    EXPECT_NEAR(path->sample_at_distance(c * c + 0.1), 0.1, 1e-8);
  }
}

TEST(Path, HasADirectionWhereItsTangentIsZero) {
  for (const Vec2 handle : {Vec2{0, 0}, {1.5f, 2}, {3, 4}}) {
    const Route path = *Route::bezier({{0, 0}, {0, 0}, handle, {3, 4}, {3, 4}, {3, 4}, {3, 4}});
    for (const double t : {0.0, 0.5, 0.7, 1.0}) EXPECT_THAT(path.direction(t), IsPoint(0.6, 0.8)) << t;
  }
  EXPECT_THAT(Route::bezier({{0, 0}, {3, 4}, {3, 4}, {3, 4}})->direction(1), IsPoint(0.6, 0.8));
}

TEST(Path, ARepeatedPointIsAPauseAtACorner) {
  for (const KnotSpacing spacing : {KnotSpacing::centripetal, KnotSpacing::uniform, KnotSpacing::chordal}) {
    const Route path = *Route::catmull_rom({{0, 0}, {2, 0}, {2, 0}, {2, 3}}, {.spacing = spacing});
    EXPECT_FLOAT_EQ(path.length(), 5);
    EXPECT_EQ(path.sample(0.5), (Vec2{2, 0}));
    EXPECT_THAT(path.direction(0.5), IsPoint(0, 1));
    EXPECT_THAT(path.sample_at_distance(2), IsPoint(2, 0));
    EXPECT_THAT(path.sample_at_distance(3), IsPoint(2, 1));
  }
}

TEST(Path, WithNoLengthStaysOnItsPoint) {
  const Vec2 spot{0.1f, 7};
  for (const Route& path : {*Route::bezier({spot}), *Route::polyline({spot, spot}), *Route::catmull_rom({spot}),
                            *Route::catmull_rom({spot}, {.shape = PathShape::closed})}) {
    EXPECT_EQ(path.length(), 0);
    EXPECT_EQ(path.sample(0.3), spot);
    EXPECT_EQ(path.sample_at_distance(2), spot);
    EXPECT_EQ(path.tangent(0.3), Vec2{});
    EXPECT_EQ(path.direction(0.3), Vec2{});
  }
  EXPECT_EQ(Route{}.sample_at_distance(1), Vec2{});
}

TEST(Path, EqualDistancesGiveEqualStepsOnRandomPaths) {
  std::mt19937 random(11);
  const auto coordinate = [&random] { return static_cast<float>(random() % 2000) / 100; };
  for (int round = 0; round < 5; ++round) {
    std::vector<Vec3> points(6);
    for (Vec3& point : points) point = {coordinate(), coordinate(), coordinate()};
    const Path<Vec3> path = *Path<Vec3>::catmull_rom(points);
    const double step = path.length() / 20.0;
    for (int i = 0; i < 20; ++i) {
      const double from = path.parameter_at(i * step);
      const double chord = (path.parameter_at((i + 1) * step) - from) / 200;
      double walked = 0;
      for (int j = 0; j < 200; ++j)
        walked += length(path.sample(from + (j + 1) * chord) - path.sample(from + j * chord));
      ASSERT_NEAR(walked, step, step * 1e-4);
    }
  }
}

TEST(Path, BadInputGetsAnErrorThatNamesTheCause) {
  using testing::HasSubstr;
  EXPECT_THAT(Route::polyline({}).error(), HasSubstr("Path::polyline: there are no points"));
  EXPECT_THAT(Route::catmull_rom({{0, 0}, {1, NAN}}).error(), HasSubstr("point 1 is not finite"));
  EXPECT_THAT(Route::bezier({{0, 0}, {1, 1}, {2, 0}}).error(), HasSubstr("there are 3 points"));
  EXPECT_THAT(Route::hermite({{0, 0}, {1, 1}}, {{1, 0}}).error(), HasSubstr("one tangent for each point"));
  EXPECT_THAT(Route::hermite({{0, 0}}, {{INFINITY, 0}}).error(), HasSubstr("tangent 0 is not finite"));
  EXPECT_THAT(Path<double>::polyline({-1e300, 1e300}).error(), HasSubstr("too long to measure"));
}

TEST(Path, ClosesSmoothlyOnACircleThatWasSampledWithBothEnds) {
  for (const Vec2 centre : {Vec2{}, Vec2{100, 100}}) {
    std::vector<Vec2> points;
    for (int i = 0; i <= 12; ++i) {
      const float angle = 6.2831855f * static_cast<float>(i) / 12;
      points.push_back(centre + Vec2{std::cos(angle), std::sin(angle)});
    }
    const Path<Vec2> circle = *Path<Vec2>::catmull_rom(points, {.shape = PathShape::closed});
    const Path<Vec2> polygon = *Path<Vec2>::polyline(points, PathShape::closed);
    for (const double t : {0.0, 1.0}) EXPECT_NEAR(circle.direction(t).y, 1, 1e-5) << t;
    EXPECT_NEAR(polygon.direction(1).y, std::cos(3.1415927 / 12), 1e-4);
  }
}

}  // namespace
}  // namespace cotween
