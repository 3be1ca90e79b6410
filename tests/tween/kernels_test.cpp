// The vector kernels, against the maths and against the code that samples one tween.

#include <cmath>

#include "math/lane_target.hpp"
#include "support/world.hpp"
#include "tween/engine.hpp"

namespace cotween {
namespace {

struct Kernels : test::World {
  ~Kernels() override { scheduler.stop_all(); }

  [[nodiscard]] const detail::Blocks& blocks() const {
    return detail::Engine::of(detail::core_of(scheduler)).table.blocks;
  }
};

/// Starts one tween of each path and timing on `values`, and steers them, the same way for any type.
template <class T>
void start_every_kind(Scheduler& scheduler, std::vector<T>& values, Easing curve, T (*make)(float)) {
  values.assign(24, make(0.25f));
  const auto options_of = [&](std::size_t i) {
    return TweenOptions{
        .ease = curve, .cycles = i % 4 == 3 ? 1 : 5, .repeat = static_cast<Repeat>(i % 4 % 3), .keep_velocity = true};
  };
  std::vector<Handle> jobs;
  jobs.reserve(values.size());
  for (std::size_t i = 0; i < values.size(); ++i)
    jobs.push_back(scheduler.start(tween(values[i], make(1.5f), 0.7, options_of(i))));
  scheduler.tick(0.3);
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (i / 4 == 1) scheduler.set_speed(jobs[i], 0.6);
    if (i / 4 == 2 || i / 4 == 5) scheduler.start(tween(values[i], make(-0.5f), 0.9, options_of(i)));
    if (i / 4 == 3) seek_tween(scheduler, values[i], 0.83f);
    if (i / 4 == 3) reverse_tween(scheduler, values[i]);
  }
  scheduler.tick(0.11);
  for (std::size_t i = 16; i < values.size(); ++i) retarget(scheduler, values[i], make(0.75f));
}

TEST_F(Kernels, FloatsRotationsAndChannelsAgreeOnEveryTargetPathAndEasing) {
  std::vector<Easing> curves(all_eases.begin(), all_eases.end());
  curves.insert(curves.end(),
                {CubicBezier{0.42f, 0, 1, 1}, CubicBezier{0.3f, 1.6f, 0.6f, 1}, [](float t) { return t * t; }});
  for (const detail::LaneTarget target : detail::all_lane_targets) {
    if (!detail::use_lane_target(target)) continue;
    for (std::size_t index = 0; index < curves.size(); ++index) {
      std::vector<Vec3> points;
      std::vector<double> doubles;
      std::vector<Quat> quats;
      std::array<Scheduler, 3> schedulers;
      start_every_kind<Vec3>(schedulers[0], points, curves[index], [](float n) { return Vec3{1, n, -n}; });
      start_every_kind<double>(schedulers[1], doubles, curves[index], [](float n) { return static_cast<double>(n); });
      start_every_kind<Quat>(schedulers[2], quats, curves[index],
                             [](float n) { return Quat::from_axis_angle({1, 2, 2}, n / 2); });
      for (int frame = 0; frame < 22; ++frame) {
        for (Scheduler& each : schedulers) each.tick(0.213);
        for (std::size_t i = 0; i < points.size(); ++i) {
          SCOPED_TRACE(std::to_string(index) + ", value " + std::to_string(i) + ", frame " + std::to_string(frame));
          ASSERT_NEAR(points[i].y, doubles[i], 1e-4);
          ASSERT_EQ(points[i].z, -points[i].y);
          ASSERT_NEAR(angle_between(quats[i], Quat::from_axis_angle({1, 2, 2}, points[i].y / 2)), 0, 2e-3);
        }
      }
    }
  }
}

TEST_F(Kernels, ABezierIsWithinFourHundredThousandthsOfTheExactCurve) {
  std::vector<CubicBezier> curves{{0.68f, -0.6f, 0.32f, 1.6f}};
  for (const float x1 : {0.0f, 0.25f, 0.9f, 1.0f}) {
    for (const float x2 : {0.0f, 0.1f, 0.58f, 1.0f}) {
      curves.insert(curves.end(), {{x1, 0, x2, 1}, {x1, 1, x2, 0}, {x1, 1.5f, x2, 1}});
    }
  }
  std::vector<float> values(curves.size());
  for (std::size_t i = 0; i < curves.size(); ++i) scheduler.start(tween(values[i], 1.0f, 1, {.ease = curves[i]}));
  for (int frame = 1; frame <= 1024; ++frame) {
    scheduler.tick(1.0 / 1024);
    for (std::size_t i = 0; i < curves.size(); ++i) {
      ASSERT_NEAR(values[i], curves[i](static_cast<float>(frame) / 1024), 4e-5) << i << ' ' << frame;
    }
  }
}

TEST_F(Kernels, ShakesAndPunchesAgreeWithThoseOfDoubles) {
  std::array<Vec2, 2> singles{};
  std::array<std::array<double, 2>, 2> doubles{};
  scheduler.start(all(shake(singles[0], {1, 2}, 3, {.seed = 7}), shake(doubles[0], {1, 2}, 3, {.seed = 7})));
  scheduler.start(all(punch(singles[1], {1, 2}, 3), punch(doubles[1], {1, 2}, 3)));
  for (int frame = 0; frame < 200; ++frame) {
    scheduler.tick(1.0 / 60);
    for (std::size_t i = 0; i < 2; ++i) {
      ASSERT_NEAR(singles[i].x, doubles[i][0], 1e-4);
      ASSERT_NEAR(singles[i].y, doubles[i][1], 1e-4);
    }
  }
}

TEST_F(Kernels, ALinearTweenOfDoublesKeepsItsDigitsInEveryCycle) {
  std::array<double, 3> values{};
  for (std::size_t i = 0; i < values.size(); ++i) {
    scheduler.start(tween(values[i], 1e9, 1, {.cycles = endless, .repeat = static_cast<Repeat>(i)}));
  }
  scheduler.tick(3.123456789);
  EXPECT_THAT(values, ::testing::Pointwise(::testing::DoubleNear(1e-5), {123456789.0, 876543211.0, 3123456789.0}));
}

TEST_F(Kernels, ASpinnerIsSmoothAfterAWeek) {
  Angle wheel;
  Quat drum;
  const TweenOptions forever{.cycles = endless, .repeat = Repeat::incremental};
  scheduler.start(all(tween_by(wheel, 2.0f, 1, forever), tween_by(drum, {0, 2, 0}, 1, forever)));
  scheduler.tick(7 * 24 * 3600);
  for (int frame = 0; frame < 400; ++frame) {
    scheduler.tick(0.1);
    const auto radians = static_cast<float>(std::fmod(2 * scheduler.time(), 2 * std::numbers::pi));
    ASSERT_NEAR(angle_between(wheel.radians, radians), 0, 1e-4) << frame;
    ASSERT_NEAR(angle_between(drum, Quat::from_axis_angle({0, 1, 0}, radians)), 0, 1e-4) << frame;
  }
}

TEST_F(Kernels, NoBlockIsSteppedOnceItsTweensHaveEndedOrWhileTheyArePaused) {
  std::vector<float> values(3000);
  Scope scope{scheduler};
  for (float& value : values) scope.start(tween(value, 1.0f, 1));
  EXPECT_EQ(blocks().moving_count(), 12U);
  scope.pause();
  EXPECT_EQ(blocks().moving_count(), 0U);
  scope.resume();
  scheduler.tick(1);
  EXPECT_EQ(blocks().moving_count(), 0U);
  EXPECT_THAT(values, ::testing::Each(1));
}

}  // namespace
}  // namespace cotween
