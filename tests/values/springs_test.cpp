#include "cotween/springs.hpp"

#include <cmath>
#include <numbers>

#include "math/lane_target.hpp"
#include "support/world.hpp"

namespace cotween {
namespace {

struct Springs : test::World {
  ~Springs() override { scheduler.stop_all(); }

  float x = 0;
};

/// A mass on a spring by small steps of Runge and Kutta's method, with no closed form in it.
struct Mass {
  Spring law;
  double at = 0;
  double velocity = 0;

  void run(double seconds, double goal) {
    const double h = seconds / 200;
    const auto force = [&](double place, double speed) {
      return (law.stiffness * (goal - place) - law.damping * speed) / law.mass;
    };
    for (int step = 0; step < 200; ++step) {
      const double a = force(at, velocity);
      const double b = force(at + velocity * h / 2, velocity + a * h / 2);
      const double c = force(at + (velocity + a * h / 2) * h / 2, velocity + b * h / 2);
      const double d = force(at + (velocity + b * h / 2) * h, velocity + c * h);
      at += h * (velocity + h * (a + b + c) / 6);
      velocity += h * (a + 2 * b + 2 * c + d) / 6;
    }
  }
};

constexpr std::array laws{Spring{100, 5},       Spring{100, 20},   Spring{100, 20.001f},
                          Spring{100, 19.999f}, Spring{50, 60, 2}, Spring{30, 0}};

TEST_F(Springs, MoveAsAMassDoesThroughARetargetOnEveryTargetAndType) {
  for (const detail::LaneTarget target : detail::all_lane_targets) {
    for (std::size_t i = 0; detail::use_lane_target(target) && i < laws.size(); ++i) {
      Vec2 point{};
      double wide = 0;
      Angle angle{};
      Quat turn{};
      Mass mass{laws[i]};
      const SpringOptions patient{.rest_distance = 1e-6f};
      scheduler.start(all(spring_to(point, {1, -1}, laws[i], patient), spring_to(wide, 1, laws[i], patient),
                          spring_to(angle, {1}, laws[i], patient),
                          spring_to(turn, Quat::from_axis_angle({0, 1, 0}, 1), laws[i], patient)));
      for (int frame = 0; frame < 24; ++frame) {
        const float goal = frame < 3 ? 1 : 0.25f;
        ASSERT_TRUE(retarget(scheduler, point, {goal, -goal}) && retarget(scheduler, wide, goal) &&
                    retarget(scheduler, angle, {goal}));
        ASSERT_TRUE(retarget(scheduler, turn, Quat::from_axis_angle({0, 1, 0}, goal)));
        scheduler.tick(0.05);
        mass.run(0.05, goal);
        EXPECT_THAT((std::array<double, 5>{point.x, -point.y, wide, angle.radians, rotation_vector(turn).y}),
                    ::testing::Each(::testing::DoubleNear(mass.at, 1e-5)))
            << i;
        ASSERT_NEAR(tween_velocity(scheduler, point).x, mass.velocity, 1e-4);
      }
      scheduler.stop_all();
    }
  }
}

TEST_F(Springs, EndExactlyWhenTheEnvelopeIsAThousandthAtAnyRate) {
  for (const int rate : {1, 30, 144}) {
    float clock = x = 0;
    scheduler.start([&]() -> Task<> {
      co_await spring_to(x, 100.0f, Spring{100, 12});
      EXPECT_EQ(x, 100);
      co_await tween(clock, 10.0f, 10);
    });
    ticks(2 * rate, 1.0 / rate);
    // It swings at 8 radians a second, within 100 / 0.8 e^(-6 t).
    EXPECT_NEAR(2 - clock, std::log(1250) / 6, 1e-5) << rate;
    scheduler.stop_all();
  }
}

TEST_F(Springs, ASpeedFromEarlierInTheFrameDoesNotStallARetarget) {
  float swung = 0;
  const Handle job = scheduler.start(spring_to(swung, 0.0f, Spring{.stiffness = 4, .damping = 0}).with_velocity(1e-6f));
  scheduler.start([&]() -> Task<> {
    co_await delay(0.25);
    scheduler.set_speed(job, 0.5);
  });
  ASSERT_TRUE(scheduler.advance(0.5));
  retarget(scheduler, swung, 100.0f);
  scheduler.run(Phase::update);
  scheduler.tick(0.25);
  EXPECT_NEAR(swung, 100 * (1 - std::cos(2 * 0.125)), 1e-2);
}

TEST_F(Springs, WithNoDampingNeverEndAndCannotBeReversedOrSought) {
  const Handle job = scheduler.start(spring_to(x, 1.0f, Spring{4, 0}));
  scheduler.tick(1000 * std::numbers::pi + std::numbers::pi / 2);
  EXPECT_NEAR(x, 2, 1e-5);
  EXPECT_FALSE(reverse_tween(scheduler, x) || seek_tween(scheduler, job, 0.5f));
  EXPECT_THAT(to_string(scheduler.jobs()[0]), ::testing::HasSubstr("spring"));
  EXPECT_TRUE(finish_tween(scheduler, x));
  EXPECT_EQ(x, 1);
}

TEST_F(Springs, TakeAndLeaveAVelocityOnEveryEasing) {
  for (const Ease curve : all_eases) {
    x = 0;
    scheduler.start(tween(x, 1.0f, 1, {.ease = curve}));
    scheduler.tick(0.4);
    Mass mass{{}, x, Easing{curve}.slope(0.4f)};
    scheduler.start(spring_to(x, -1.0f));
    scheduler.tick(0.05);
    mass.run(0.05, -1);
    ASSERT_NEAR(x, mass.at, 1e-5) << ease_name(curve);
    scheduler.start(tween(x, 5.0f, 1, {.ease = Ease::in_quad, .keep_velocity = true}));
    ASSERT_NEAR(tween_velocity(scheduler, x), mass.velocity, 1e-3);
    scheduler.stop_all();
  }
}

TEST_F(Springs, ADampKeepsToItsMaxSpeedAndStillArrives) {
  Vec2 point{};
  const Handle job = scheduler.start(spring_to(point, {30, 40}, Damp{0.1f, 25}));
  float fastest = 0;
  while (scheduler.running(job)) {
    const Vec2 before = point;
    scheduler.tick(0.01);
    if (scheduler.running(job)) fastest = std::max(fastest, length(point - before) / 0.01f);
  }
  EXPECT_NEAR(fastest, 25, 0.01);
  EXPECT_NEAR(scheduler.time(), 2.2, 0.1);
  EXPECT_EQ(point, (Vec2{30, 40}));
}

TEST_F(Springs, FollowTrailsBySpeedTimesDampingOverStiffnessAtAnyRate) {
  for (const int rate : {4, 30, 240}) {
    float stateless = x = 0;
    float velocity = 0;
    float leader = 0;
    Angle heading{};
    scheduler.start(tween(leader, 100.0f, 10));
    scheduler.start(follow(x, [&] { return leader; }, Spring{100, 20}));
    scheduler.start(follow(heading, [&] { return Angle{leader / 10}; }, Damp{0.2f}));
    for (int frame = 1; frame <= 4 * rate; ++frame) {
      const float before = leader;
      scheduler.tick(1.0 / rate);
      stateless = spring_moving(stateless, before, leader, velocity, {100, 20}, 1.0 / rate);
      // A critical spring behind a goal that sets off at 10 a second.
      const double t = static_cast<double>(frame) / rate;
      const double expected = 10 * t - 2 + (2 + 10 * t) * std::exp(-10 * t);
      ASSERT_NEAR(x, expected, 1e-4) << rate;
      ASSERT_NEAR(stateless, expected, 1e-3);
      ASSERT_NEAR(angle_between(heading.radians, static_cast<float>(expected / 10)), 0, 1e-4);
    }
    scheduler.stop_all();
  }
}

TEST_F(Springs, FollowReadsOnceAFrameIgnoresNaNAndPassesOnExceptions) {
  int readings = 0;
  scheduler.start([&]() -> Task<> {
    const auto goal = [&] {
      if (++readings == 200) throw std::range_error{"lost"};
      return readings == 1 ? 7.0f : std::nanf("");
    };
    try {
      co_await follow(x, goal);
    } catch (const std::range_error& error) {
      log += error.what();
    }
  });
  ticks(198, 0.02);
  EXPECT_EQ(readings, 199);
  EXPECT_EQ(x, 7);
  EXPECT_FALSE(retarget(scheduler, x, 1.0f));
  scheduler.tick(0.02);
  EXPECT_EQ(log, "lost");
}

TEST_F(Springs, AFlingRestsAtItsVelocityOverFrictionOrOnTheNearestPoint) {
  Vec2 snapped{};
  Angle wheel{};
  x = 10;
  const std::vector<Vec2> points{{0, 0}, {20, 5}, {40, 0}};
  scheduler.start(all(fling(x, 100, {.friction = 4}), fling(snapped, {100, 0}).snap_to(points),
                      fling(wheel, 40).snap_to({Angle{-2.5f}, Angle{1}})));
  scheduler.tick(0.25);
  EXPECT_NEAR(x, 10 + 25 * (1 - std::exp(-1)), 1e-4);
  // It would rest at 10, which is 0.066 more than the point a turn and a half on.
  const double rest = 4 * std::numbers::pi - 2.5;
  EXPECT_NEAR(angle_between(wheel.radians, static_cast<float>(rest - (rest - (40 - 4 * rest) / 4) * std::exp(-1))), 0,
              1e-4);
  scheduler.tick(5);
  EXPECT_EQ(x, 35);
  EXPECT_EQ(snapped, (Vec2{20, 5}));
  EXPECT_EQ(wheel.radians, -2.5f);
  EXPECT_EQ(scheduler.live(), 0U);
}

TEST_F(Springs, PastABoundAFlingSpringsBack) {
  float outside = -5;
  const FlingOptions<float> bounded{.friction = 4, .min = 0, .max = 20, .spring = {100, 20}};
  scheduler.start(all(fling(x, 160, bounded), fling(outside, 0, bounded)));
  // It would rest at 40, so it has half its speed left at the bound.
  scheduler.tick(std::numbers::ln2 / 4 + 0.1);
  Mass mass{bounded.spring, 20, 80};
  mass.run(0.1, 20);
  EXPECT_NEAR(x, mass.at, 1e-4);
  scheduler.tick(5);
  EXPECT_EQ(x, 20);
  EXPECT_EQ(outside, 0);
}

TEST_F(Springs, BadArgumentsFailTheJob) {
  const auto refuses = [&](auto job, const char* message) {
    EXPECT_FALSE(scheduler.running(scheduler.start(std::move(job))));
    expect_one_diagnostic(message);
  };
  refuses(spring_to(x, 1.0f, Spring{0, 1}), "spring_to: the stiffness is 0; pass a finite number above zero");
  refuses(spring_to(x, 1.0f, Spring{1, -1}), "the damping is -1");
  refuses(spring_to(x, 1.0f, Spring{1, 1, 0}), "the mass is 0");
  refuses(spring_to(x, 1.0f, Damp{NAN}), "the smooth time is NaN");
  refuses(spring_to(x, 1.0f, Damp{1, 0}), "max_speed is 0");
  refuses(spring_to(x, NAN), "a value is NaN");
  refuses(follow(x, [] { return 1.0f; }, {}, {.rest_distance = -1}), "follow: rest_distance is -1");
  refuses(fling(x, 1, {.friction = 0}), "fling: the friction is 0");
  refuses(fling(x, 1, {.min = 1, .max = 0}), "pass a min that is not above max");
  refuses(fling(x, 1).snap_to({NAN}), "a value is NaN");
  refuses(tween(x, 1.0f, 1).additive(), "only a tween_by with no .from, a shake or a punch can be additive");
  EXPECT_EQ(x, 0);
}

TEST_F(Springs, ExtremeOnesArriveAndARestingOneTakesAFrame) {
  float still = 3;
  Vec2 lost{NAN, 0};
  scheduler.start(
      all(spring_to(x, 1e30f, Spring::from_duration(0)), spring_to(still, 3.0f), spring_to(lost, {1, 2}, Damp{0})));
  scheduler.tick(0.01);
  EXPECT_EQ(x, 1e30f);
  EXPECT_EQ(lost, (Vec2{1, 2}));
  EXPECT_EQ(scheduler.live(), 0U);
}

}  // namespace
}  // namespace cotween
