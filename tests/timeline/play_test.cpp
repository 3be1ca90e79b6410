// Plays, turns, cues and labels.

#include "support/allocation_counter.hpp"
#include "timeline/stage.hpp"

namespace cotween {
namespace {

struct Playing : test::TimelineWorld {
  Task<> note_label(TimelinePlayer* player, const char* label) {
    const Outcome outcome = co_await player->reached(label);
    log += std::string{to_string(outcome)} + ' ';
    co_await tween(y, 100.0f, 1);
  }
};

TEST_F(Playing, APlayCompletesWithItsLeftoverAndCanPlayAgain) {
  TimelinePlayer player{scheduler, slide()};
  scheduler.start([&]() -> Task<> {
    co_await player.play_forward();
    log += std::to_string(static_cast<int>(x));
    co_await player.play_backward();
    co_await tween(y, 100.0f, 1);
  });
  scheduler.tick(1.25);
  EXPECT_FLOAT_EQ(x, 75);
  scheduler.tick(1.25);
  EXPECT_EQ(log, "100");
  EXPECT_EQ(x, 0.0f);
  EXPECT_FLOAT_EQ(y, 50);
}

TEST_F(Playing, TheSameDirectionChangesNothingAndATurnReplaces) {
  TimelinePlayer player{scheduler, slide()};
  const Handle job = player.play_forward();
  scheduler.start(note_outcome(job));
  scheduler.tick(0.5);
  EXPECT_EQ(player.play_forward(), job);
  scheduler.start(note_outcome(player.play_backward()));
  EXPECT_EQ(x, 50.0f);
  ticks(2, 0.25);
  EXPECT_EQ(log, "replaced completed ");
  EXPECT_EQ(scheduler.live(), 0U);
}

TEST_F(Playing, SteeringInsideAFrameIsTheSameAtAnyRate) {
  for (const int frames : {1, 7, 144}) {
    x = 0;
    TimelinePlayer player{scheduler, slide()};
    scheduler.start([&]() -> Task<> {
      player.play_forward();
      co_await delay(0.33);
      player.set_speed(2);
      co_await delay(0.11);  // At 0.55.
      player.pause();
      co_await delay(0.13);
      player.resume();
      player.set_speed(1);
      co_await delay(0.05);  // At 0.6.
      player.play_backward();
      co_await delay(0.07);
      player.seek(player.time() > 0 ? 0.9 : 0);
    });
    ticks(frames, 0.65 / frames);
    EXPECT_NEAR(x, 57, 1e-3) << frames;
    ticks(frames, 0.35 / frames);
    EXPECT_NEAR(x, 59, 1e-3) << frames;
  }
}

TEST_F(Playing, APauseKeepsTheJobAndATimeBaseIsKept) {
  TimelinePlayer player{scheduler, slide(), {.time_base = TimeBase::real}};
  scheduler.set_time_scale(0);
  const Handle job = player.play_forward();
  scheduler.tick(0.25);
  player.pause();
  scheduler.tick(5);
  EXPECT_TRUE(player.paused() && !player.playing());
  player.seek(0.5);
  EXPECT_EQ(player.play_forward(), job);
  scheduler.tick(0.25);
  EXPECT_FLOAT_EQ(x, 75);
}

TEST_F(Playing, CuesFireInOrderWithTheValuesOfTheirTime) {
  const auto note = [this] { log += std::to_string(static_cast<int>(x)) + ' '; };
  Timeline timeline;
  timeline.cue(note).then(tween(x, 40.0f, 0.1)).cue(note).cue(says("| ")).then(tween(x, 100.0f, 0.9)).cue(note);
  TimelinePlayer player{scheduler, timeline};
  player.play_forward();
  EXPECT_EQ(log, "");
  ticks(5, 0.02f);
  EXPECT_EQ(log, "0 40 | ");
  player.play_backward();
  player.play_forward();
  scheduler.tick(5);
  player.play_backward();
  scheduler.tick(5);
  EXPECT_EQ(std::exchange(log, ""), "0 40 | 100 ");
  player.finish();
  EXPECT_EQ(std::exchange(log, ""), "0 40 | 100 ");
  player.seek(0);
  player.seek(0.1);
  player.play_forward();
  scheduler.tick(5);
  EXPECT_EQ(log, "100 ");
}

TEST_F(Playing, WhatACueStartsHasTheLeftoverAndAnyNumberFitInATick) {
  int count = 0;
  Timeline timeline;
  for (int i = 0; i < 2500; ++i) timeline.wait(1e-4).cue([&] { ++count; });
  timeline.cue([this] { scheduler.start(tween(y, 100.0f, 1)); });
  scheduler.start(timeline);
  scheduler.tick(1);
  EXPECT_EQ(count, 2500);
  EXPECT_NEAR(y, 75, 1e-3);
}

TEST_F(Playing, ABackwardActionUndoesItsCue) {
  const Timeline timeline = Timeline{}.cue(says("a"), says("A")).wait(1).cue(says("b"), says("B")).wait(1);
  TimelinePlayer player{scheduler, timeline, {.cycles = 3, .repeat = Repeat::yoyo}};
  player.play_forward();
  scheduler.tick(5.5);
  EXPECT_EQ(std::exchange(log, ""), "abBAab");
  player.play_backward();
  player.finish();
  EXPECT_EQ(std::exchange(log, ""), "BAabBA");

  TimelinePlayer driven{timeline};
  for (const double time : {0.5, 1.0, 1.2, 1.0, 1.1, 0.9, 2.5, -1.0, 0.1}) driven.drive_to(time);
  EXPECT_EQ(log, "abBbBAa");
}

TEST_F(Playing, CyclesStartAgainOrComeBack) {
  TimelinePlayer looping{scheduler, slide().cue(says("!")), {.cycles = endless}};
  TimelinePlayer yoyo{scheduler, Timeline{}.then(tween(y, 100.0f, 1)), {.cycles = 2, .repeat = Repeat::yoyo}};
  looping.play_forward();
  yoyo.play_forward();
  scheduler.tick(1.25);
  EXPECT_FLOAT_EQ(y, 75);
  scheduler.tick(2);
  EXPECT_FLOAT_EQ(x, 25);
  EXPECT_FALSE(yoyo.playing());
  looping.finish();
  EXPECT_EQ(log, "!!!!");
  yoyo.play_forward();
  scheduler.tick(0.5);
  EXPECT_FLOAT_EQ(y, 50);
}

TEST_F(Playing, FinishCompletesThePlayAtTheEndThatItIsHeadingFor) {
  TimelinePlayer player{scheduler, slide()};
  player.seek(0.5);
  scheduler.start(note_outcome(player.play_backward()));
  player.finish();
  EXPECT_EQ(x, 0.0f);
  scheduler.tick(0.1);
  EXPECT_EQ(log, "completed ");
}

TEST_F(Playing, NoLoopOfPlaysHangsATick) {
  TimelinePlayer empty{scheduler, Timeline{}.label("now").cue(says("e")), {.cycles = endless}};
  TimelinePlayer over{scheduler, slide().label("end")};
  over.finish();
  empty.play_forward();
  int rounds = 0;
  scheduler.start([&]() -> Task<> {
    for (;; ++rounds) {
      co_await over.play_forward();
      co_await over.reached("end");
    }
  });
  ticks(10, 0.1);
  EXPECT_THAT(rounds, ::testing::AllOf(::testing::Ge(4), ::testing::Le(10)));
  EXPECT_LE(log.size(), 20U);

  std::optional<TimelinePlayer> stuck;
  stuck.emplace(scheduler, Timeline{}.wait(1e-9).cue([&] { stuck->seek(0); }).wait(1));
  stuck->play_forward();
  scheduler.tick(1);
  expect_one_diagnostic("1000 times");
  stuck.emplace(scheduler, Timeline{}.wait(1).cue([&] { stuck->seek(0), stuck->finish(); }));
  stuck->finish();
  EXPECT_THAT(said(), ::testing::HasSubstr("keep moving it"));
}

TEST_F(Playing, ACueMayDestroyThePlayer) {
  for (const bool finishes : {false, true}) {
    x = 0;
    std::optional<TimelinePlayer> player;
    player.emplace(scheduler, slide().cue([&] { player.reset(); }).cue(says("late")).then(tween(x, 0.0f, 1)));
    scheduler.start(note_outcome(player->play_forward()));
    if (finishes) player->finish();
    ticks(2, 1.5);
    EXPECT_EQ(x, 100.0f);
    EXPECT_EQ(std::exchange(log, ""), "stopped ");
  }
}

TEST_F(Playing, WhatACueThrowsFailsThePlay) {
  TimelinePlayer player{scheduler, slide().cue([] { throw std::runtime_error{"oops"}; }).wait(1)};
  scheduler.start(note_outcome(player.play_forward()));
  ticks(2, 1.5);
  expect_one_diagnostic("oops");
  EXPECT_EQ(log, "failed ");
  player.seek(0);
  EXPECT_THROW(player.finish(), std::runtime_error);
}

TEST_F(Playing, ATaskGoesOnFromTheMomentOfALabel) {
  TimelinePlayer player{scheduler, Timeline{}.wait(0.25).label("early").wait(1).label("late").wait(1)};
  scheduler.start(note_label(&player, "early"));
  player.play_forward();
  scheduler.tick(0.75);
  EXPECT_FLOAT_EQ(y, 50);
  scheduler.start(note_label(&player, "late"));
  player.play_backward();
  scheduler.tick(0.1);
  player.stop();
  scheduler.start(note_label(&player, "late"));
  player.seek(2);
  scheduler.tick(0.1);
  player.seek(0);
  scheduler.start(note_label(&player, "late"));
  player = TimelinePlayer{Timeline{}};
  scheduler.tick(0.1);
  EXPECT_EQ(log, "completed replaced completed stopped ");
}

TEST_F(Playing, ATimelineIsPartOfTheTaskThatAwaitsIt) {
  const Timeline timeline = slide().cue(says("cue "));
  scheduler.start([&]() -> Task<> {
    co_await race(timeline, delay(0.25));
    co_await timeline;
    co_await tween(y, 100.0f, 1);
  });
  scheduler.tick(0.75);
  EXPECT_FLOAT_EQ(x, 62.5);
  EXPECT_THAT(to_string(scheduler.jobs()[0]), ::testing::HasSubstr("timeline 50%"));
  scheduler.tick(1);
  EXPECT_EQ(log, "cue ");
  EXPECT_FLOAT_EQ(y, 50);
}

TEST_F(Playing, SkippingATaskSkipsThePlayThatItAwaits) {
  Scope scope{scheduler};
  TimelinePlayer player{scope, slide().label("mid").cue([this] { log += is_skipping() ? "quiet " : "loud "; }).wait(5)};
  const Handle scene = scheduler.start([&]() -> Task<> {
    const Handle play = player.play_forward();
    co_await player.reached("mid");
    log += "mid ";
    co_await play;
    co_await Timeline{}.then(tween(y, 7.0f, 3));
  });
  scheduler.tick(0.25);
  EXPECT_TRUE(scheduler.skip(scene));
  EXPECT_EQ(log, "quiet mid ");
  EXPECT_EQ(x, 100.0f);
  EXPECT_EQ(y, 7.0f);
  EXPECT_EQ(scheduler.live(), 0U);
}

TEST_F(Playing, SkippingATaskTakesAnEndlessPlayOnlyToTheLabelThatItAwaits) {
  TimelinePlayer player{scheduler, slide().label("there").then(tween(x, 0.0f, 1)), {.cycles = endless}};
  player.play_forward();
  EXPECT_TRUE(scheduler.skip(scheduler.start(player.reached("there"))));
  EXPECT_EQ(x, 100.0f);
  EXPECT_TRUE(player.playing());
}

TEST_F(Playing, PlayingTurningAndSeekingDoNotAllocate) {
  if (!detail::frames_are_pooled()) GTEST_SKIP() << "the frame pool is bypassed under AddressSanitizer";
  Quat facing;
  Timeline timeline = slide();
  timeline.with(shake(pos, {1, 1}, 0.5).additive())
      .with(tween(facing, Quat{1, 0, 0, 0}, 0.3))
      .label("mid")
      .cue([] {})
      .then(tween_with([this](float value) { y = value; }, 0.0f, 1.0f, 0.5));
  TimelinePlayer player{scheduler, timeline};
  std::size_t before = 0;
  for (int round = 0; round < 12; ++round) {
    if (round == 6) before = test::allocation_count;
    x += 1;
    player.play_forward();
    ticks(14, 0.1);
    player.seek("mid");
    player.play_backward();
    ticks(14, 0.1);
  }
  EXPECT_EQ(test::allocation_count, before);
}

}  // namespace
}  // namespace cotween
