// Restarting with a velocity.

#include <cmath>

#include "support/world.hpp"

namespace cotween {
namespace {

struct Takeover : test::World {
  ~Takeover() override { scheduler.stop_all(); }

  /// The highest value in the next `seconds`.
  float peak_in(double seconds) {
    float peak = x;
    for (int frame = 0; frame < seconds * 60; ++frame) {
      scheduler.tick(1.0 / 60);
      peak = std::max(peak, x);
    }
    return peak;
  }
  static TweenOptions keeping(Easing curve) { return {.ease = curve, .keep_velocity = true}; }

  float x = 0;
};

TEST_F(Takeover, ARestartToTheSameGoalNeverPassesIt) {
  for (const Ease curve : all_eases) {
    if (curve >= Ease::in_back && curve < Ease::in_bounce) continue;
    for (const int frames : {0, 1, 15, 29}) {
      x = 0;
      scheduler.start(tween(x, 100.0f, 0.5, keeping(curve)));
      ticks(frames, 1.0 / 60);
      scheduler.start(tween(x, 100.0f, 0.5, keeping(curve)));
      EXPECT_EQ(peak_in(0.6), 100) << ease_name(curve) << ' ' << frames;
    }
  }
}

TEST_F(Takeover, AFastTweenCoastsNoFurtherThanItsOwnGoal) {
  scheduler.start(tween(x, 0.5f, 0.2, {.ease = Ease::in_cubic}));
  ticks(11, 1.0 / 60);
  scheduler.start(tween(x, 0.49f, 0.5, keeping(Ease::out_cubic)));
  EXPECT_LE(peak_in(0.6), 0.5f);
  EXPECT_EQ(x, 0.49f);
}

TEST_F(Takeover, TheVelocityThatACurveStartsWithGivesThePlainTween) {
  for (const Ease curve : all_eases) {
    float plain = x = 0;
    scheduler.start(tween(x, 100.0f, 1, {.ease = curve}).with_velocity(100 * Easing{curve}.slope(0)));
    scheduler.start(tween(plain, 100.0f, 1, {.ease = curve}));
    for (int frame = 0; frame < 60; ++frame) {
      scheduler.tick(1.0 / 60);
      ASSERT_EQ(x, plain) << ease_name(curve);
    }
  }
}

TEST_F(Takeover, AVelocityWithNoGoalAheadCoastsAwayAndComesBack) {
  // The coast is -10 t / (1 + t), and the linear tween takes it the share t of the way to 0.
  scheduler.start(tween(x, 0.0f, 1).with_velocity(-10));
  scheduler.tick(0.5);
  EXPECT_FLOAT_EQ(x, -10.0f / 3 / 2);
}

TEST_F(Takeover, RestartedOnEveryFrameItArrivesMuchTheSameAtAnyRate) {
  for (const float away : {0.0f, -100.0f}) {
    std::vector<float> halfway;
    for (const int rate : {30, 60, 120, 240}) {
      x = 0;
      if (away != 0) scheduler.start(tween(x, away, 1));
      scheduler.tick(0.1);
      for (int frame = 1; frame <= rate; ++frame) {
        scheduler.start(tween(x, 100.0f, 0.2, keeping(Ease::linear)));
        scheduler.tick(1.0 / rate);
        ASSERT_LE(x, 100);
        if (frame * 10 == rate * 3) halfway.push_back(x);
      }
      EXPECT_GE(x, 99) << rate;
      scheduler.stop_all();
    }
    EXPECT_THAT(halfway, ::testing::Each(::testing::FloatNear(halfway[1], 5)));
  }
}

TEST_F(Takeover, ATweenOfNoLengthLeavesNoVelocity) {
  scheduler.start(tween(x, 100.0f, 1));
  scheduler.tick(0.5);
  scheduler.start(tween(x, 0.0f, 0));
  scheduler.start(tween(x, 0.0f, 1, keeping(Ease::linear)));
  EXPECT_EQ(peak_in(1), 0);
}

TEST_F(Takeover, ASlotHandsOverAnyNumberOfTweens) {
  std::vector<Vec2> points(1000);
  std::vector<float> offsets(300);
  Slot moves{scheduler};
  Slot punches{scheduler};
  const auto restart = [&](Vec2 goal) {
    std::vector<Task<>> jobs;
    jobs.reserve(points.size());
    for (Vec2& point : points) jobs.push_back(as_task(tween(point, goal, 1, keeping(Ease::linear))));
    moves.restart(all(std::exchange(jobs, {})));
    for (float& offset : offsets) jobs.push_back(as_task(punch(offset, 8.0f, 1)));
    punches.restart(all(jobs));
  };
  restart({10, 20});
  scheduler.tick(0.125);
  restart({});
  for (const Vec2& point : points) ASSERT_NEAR(length(tween_velocity(scheduler, point) - Vec2{10, 20}), 0, 1e-4);
  EXPECT_THAT(offsets, ::testing::Each(::testing::FloatEq(8)));
}

TEST_F(Takeover, TinyDurationsWriteNoInfinity) {
  double wide = 0;
  Quat turn;
  const TweenOptions forever{.cycles = endless, .repeat = Repeat::incremental};
  for (const double duration : {1e-45, 1e-30, 5e-324}) {
    for (int round = 0; round < 2; ++round) {
      scheduler.start(tween(x, 1e30f, duration, round == 0 ? forever : TweenOptions{}).from(0));
      scheduler.start(tween(wide, 1e300, duration, round == 0 ? forever : TweenOptions{}).from(0));
      scheduler.start(tween_by(turn, {1, 0, 0}, duration, round == 0 ? forever : TweenOptions{}));
      if (round == 0) ticks(2, 0.1);
      ASSERT_TRUE(std::isfinite(x) && std::isfinite(wide) && std::isfinite(turn.w));
      scheduler.start(tween(x, 1.0f, 10, keeping(Ease::out_cubic)));
      scheduler.start(tween(wide, 1.0, 10, keeping(Ease::out_cubic)));
      scheduler.start(tween(turn, Quat{}, 10, keeping(Ease::out_cubic)));
      ticks(2, 0.1);
      ASSERT_TRUE(std::isfinite(x) && std::isfinite(wide) && std::isfinite(turn.w));
    }
  }
}

TEST_F(Takeover, AShakeThatIsRestartedOrLoopedGoesOnWithItsNoise) {
  float looped = 0;
  scheduler.start([&]() -> Task<> {
    for (;;) co_await shake(looped, 10.0f, 0.2);
  });
  std::array<int, 4> swings{};
  for (int frame = 0; frame < 300; ++frame) {
    scheduler.start(shake(x, 10.0f, 0.5));
    scheduler.tick(1.0 / 60);
    swings[x > 0 ? 0 : 1] += std::abs(x) > 1 ? 1 : 0;
    swings[looped > 0 ? 2 : 3] += std::abs(looped) > 1 ? 1 : 0;
  }
  EXPECT_THAT(swings, ::testing::Each(::testing::Gt(40)));
  scheduler.stop_all();
}

TEST_F(Takeover, AShakeFromRestDependsOnlyOnItsArgumentsAndTurnsAsOftenAsAsked) {
  std::array<std::vector<float>, 2> runs;
  for (std::vector<float>& run : runs) {
    scheduler.start(shake(x, 1.0f, 32, {.frequency = 12}));
    for (int frame = 0; frame < 20 * 256; ++frame) {
      scheduler.tick(1.0 / 256);
      run.push_back(x);
    }
    scheduler.stop_all();
  }
  EXPECT_EQ(runs[0], runs[1]);
  int turns = 0;
  for (std::size_t i = 2; i < runs[0].size(); ++i) {
    turns += (runs[0][i] - runs[0][i - 1]) * (runs[0][i - 1] - runs[0][i - 2]) < 0 ? 1 : 0;
  }
  EXPECT_NEAR(turns, 12 * 20, 24);
}

}  // namespace
}  // namespace cotween
