// A timeline's values, and the tweens and other timelines that want them.

#include "timeline/stage.hpp"

namespace cotween {
namespace {

struct Sharing : test::TimelineWorld {};

TEST_F(Sharing, APlayAndASeekReplaceTweens) {
  TimelinePlayer player{scheduler, slide().then(tween(y, 1.0f, 1))};
  scheduler.start(note_outcome(scheduler.start(tween(y, 5.0f, 1))));
  player.seek(0.5);
  scheduler.start(note_outcome(scheduler.start(tween(y, 5.0f, 1))));
  player.play_forward();
  scheduler.tick(0.25);
  EXPECT_EQ(log, "replaced replaced ");
  EXPECT_EQ(y, 0.0f);
  EXPECT_TRUE(is_tweening(scheduler, y));
}

TEST_F(Sharing, AValueThatIsTakenCostsOnlyThatValue) {
  struct Witness : Observer {
    void on_replace(const Replacement&) override { ++count; }
    int count = 0;
  } witness;
  scheduler.set_observer(&witness);
  TimelinePlayer player{scheduler, slide().with(tween(pos, {100, 100}, 1)).with(tween(y, 100.0f, 1)).cue(says("end"))};
  player.play_forward();
  scheduler.start([&]() -> Task<> {
    co_await delay(0.25);
    co_await tween(pos, {25, 0}, 0.5);
  });
  scheduler.tick(0.5);
  EXPECT_EQ(pos, (Vec2{25, 12.5f}));
  EXPECT_EQ(witness.count, 1);
  EXPECT_TRUE(stop_tween(scheduler, y));
  scheduler.tick(0.5);
  EXPECT_THAT((std::array{x, y, pos.x, pos.y}), ::testing::ElementsAre(100, 50, 25, 0));
  EXPECT_EQ(log, "end");
}

TEST_F(Sharing, AGapClosesSmoothlyInTheSameTimeAtAnySpeed) {
  for (const double speed : {0.25, 1.0, 3.0}) {
    x = 0;
    TimelinePlayer player{scheduler, slide()};
    x = -60;
    player.set_speed(speed);
    player.play_forward();
    EXPECT_EQ(x, -60.0f);
    scheduler.tick(0.001);
    EXPECT_NEAR(x, -60 + 0.1 * speed, 0.01);
    scheduler.tick(0.074);
    EXPECT_NEAR(x, -30 + 7.5 * speed, 1e-3);
    scheduler.tick(0.075);
    EXPECT_NEAR(x, 15 * speed, 1e-4);
  }
}

TEST_F(Sharing, AGetterShowsAGapToo) {
  const auto get = [this] { return x; };
  const auto set = [this](float value) { x = value; };
  TimelinePlayer player{scheduler,
                        Timeline{}.then(tween_with(get, set, 100.0f, 1)).then(tween_with(get, set, 0.0f, 1))};
  x = -60;
  player.play_forward();
  scheduler.tick(0.075);
  EXPECT_NEAR(x, -22.5, 1e-3);
  scheduler.tick(0.425);
  EXPECT_FLOAT_EQ(x, 50);
}

TEST_F(Sharing, APlayAtItsEndWaitsForItsGaps) {
  TimelinePlayer player{scheduler, slide()};
  player.finish();
  x = 0;
  const Handle job = player.play_forward();
  scheduler.tick(0.075);
  EXPECT_NEAR(x, 50, 1e-3);
  scheduler.tick(0.075);
  EXPECT_EQ(x, 100.0f);
  EXPECT_FALSE(scheduler.running(job));
}

TEST_F(Sharing, TwoPlayersTakeAValueFromEachOtherWithNoJump) {
  TimelinePlayer up{scheduler, slide()};
  TimelinePlayer down{scheduler, Timeline{}.then(tween(x, -100.0f, 1))};
  up.play_forward();
  scheduler.tick(0.5);
  down.play_forward();
  scheduler.tick(0.001);
  EXPECT_NEAR(x, 49.9, 0.01);
  scheduler.tick(0.499);
  EXPECT_FLOAT_EQ(x, -50);
  EXPECT_FALSE(up.playing());
}

TEST_F(Sharing, ASpringTakesOverTheVelocity) {
  TimelinePlayer player{scheduler, slide().with(tween(pos, {0, 40}, 1))};
  player.seek(0.75);
  player.set_speed(2);
  player.play_backward();
  scheduler.tick(0.125);
  EXPECT_EQ(tween_velocity(scheduler, pos), (Vec2{0, -80}));
  scheduler.start(spring_to(x, 50.0f));
  EXPECT_NEAR(tween_velocity(scheduler, x), -200, 1e-2);

  Slot slot{scheduler};
  slot.restart(Timeline{}.then(tween(y, 10.0f, 1)));
  scheduler.tick(0.5);
  slot.restart(spring_to(y, 0.0f));
  EXPECT_NEAR(tween_velocity(scheduler, y), 10, 1e-3);
}

TEST_F(Sharing, LocksHoldBothWays) {
  TimelinePlayer player{scheduler, slide().with(tween(y, 100.0f, 1).locked())};
  scheduler.start(tween(x, -100.0f, 1).locked());
  player.play_forward();
  scheduler.start(note_outcome(scheduler.start(tween(y, 0.0f, 1))));
  scheduler.tick(0.5);
  EXPECT_EQ(log, "replaced ");
  EXPECT_EQ(x, -50.0f);
  EXPECT_EQ(y, 50.0f);
}

TEST_F(Sharing, LayersGoOnTopInBothDirections) {
  TimelinePlayer player{scheduler, slide().with(tween_by(y, 10.0f, 1).additive())};
  scheduler.start(tween(y, 200.0f, 2));
  player.play_forward();
  scheduler.start(tween_by(x, 8.0f, 0.75, {.cycles = 2, .repeat = Repeat::yoyo}).additive());
  scheduler.tick(0.75);
  EXPECT_FLOAT_EQ(x, 83);
  EXPECT_FLOAT_EQ(y, 82.5);
  scheduler.tick(0.75);
  EXPECT_FLOAT_EQ(x, 100);
  EXPECT_FLOAT_EQ(y, 155);
}

TEST_F(Sharing, AnAnimatedMayMoveOrGoWhileItPlays) {
  std::vector<Animated<float>> values(3);
  Timeline timeline = slide();
  timeline.with(tween(values[0], 100.0f, 1))
      .with(tween(values[1], 100.0f, 1))
      .with(shake(values[2], 1.0f, 1).additive());
  TimelinePlayer player{scheduler, timeline};
  player.play_forward();
  scheduler.tick(0.25);
  values.pop_back();
  values.reserve(1000);
  values[1] = 7;
  scheduler.tick(0.25);
  EXPECT_EQ(values[0].get(), 50.0f);
  EXPECT_EQ(values[1].get(), 7.0f);
  values = {};
  values.shrink_to_fit();
  player.seek(0.75);
  scheduler.start(timeline);
  scheduler.tick(1);
  EXPECT_EQ(x, 100.0f);
}

TEST_F(Sharing, ShakesThatAreCutShortForGoodLeaveTheirValuesAtRest) {
  y = 0.3f;
  Timeline timeline = slide();
  timeline.with(punch(x, 9.0f, 1).additive()).with(shake(y, 9.0f, 1).additive()).with(shake(pos, {9, 9}, 1));
  const auto expect_rest = [this] {
    EXPECT_THAT((std::array{x, y, pos.x, pos.y}), ::testing::ElementsAre(12.5f, 0.3f, 0, 0));
  };
  Slot slot{scheduler};
  slot.restart(timeline);
  scheduler.tick(0.125);
  slot.stop();
  expect_rest();

  x = 0;
  scheduler.start(race(timeline, delay(0.125)));
  scheduler.tick(0.2);
  expect_rest();

  x = 0;
  auto player = std::make_unique<TimelinePlayer>(scheduler, timeline);
  player->play_forward();
  scheduler.tick(0.125);
  player.reset();
  expect_rest();
}

TEST_F(Sharing, ACueMayDestroyTheOwnerOfAStartedTimeline) {
  struct Owner {
    Quat facing;
    Scope scope;
  };
  std::unique_ptr<Owner> owner{new Owner{{}, Scope{scheduler}}};
  Timeline timeline;
  timeline.wait(0.5)
      .cue([&] { owner.reset(); })
      .cue(says("late"))
      .at(0, tween_by(owner->facing, {1, 0, 0}, 1).additive());
  owner->scope.start(timeline);
  scheduler.tick(2);
  EXPECT_EQ(log, "");
  EXPECT_EQ(scheduler.live(), 0U);
}

TEST_F(Sharing, ASetterMayMoveAValueAsTheTimelineBegins) {
  std::vector<Animated<float>> values(1);
  const auto grow = [&](float) { values.reserve(values.capacity() + 1); };
  scheduler.start(Timeline{}.then(tween_by(values[0], 8.0f, 1).additive()).with(tween_with(grow, 0.0f, 1.0f, 1)));
  scheduler.tick(0.5);
  EXPECT_EQ(values[0].get(), 4.0f);
  scheduler.stop_all();
}

TEST_F(Sharing, APlayIsNotSteeredAsATween) {
  TimelinePlayer player{scheduler, slide()};
  const Handle job = player.play_forward();
  EXPECT_FALSE(finish_tween(scheduler, job) || reverse_tween(scheduler, job) || retarget(scheduler, job, 5.0));
  scheduler.tick(0.5);
  EXPECT_EQ(x, 50.0f);
}

}  // namespace
}  // namespace cotween
