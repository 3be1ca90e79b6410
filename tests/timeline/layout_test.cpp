// Where steps go, and what the values are at each time.

#include "timeline/stage.hpp"

namespace cotween {
namespace {

struct Body {
  Vec3 place;
  float alpha = 0;
  float size = 0;
};

}  // namespace

template <>
struct ValueTraits<Body> : Members<&Body::place, &Body::alpha, &Body::size> {};

namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

struct Layout : test::TimelineWorld {
  /// Seeks each time in turn, there and back.
  template <class Read>
  static void expect_values(const Timeline& timeline, Read read, std::vector<std::pair<double, double>> expected) {
    TimelinePlayer player{timeline};
    for (int pass = 0; pass < 2; ++pass, std::reverse(expected.begin(), expected.end())) {
      for (const auto& [time, value] : expected) {
        player.drive_to(time);
        EXPECT_NEAR(read(), value, 1e-3) << "at " << time << " in pass " << pass;
      }
    }
  }
  void expect_x(const Timeline& timeline, const std::vector<std::pair<double, double>>& expected) {
    expect_values(timeline, [this] { return x; }, expected);
  }
};

TEST_F(Layout, ThenWithAtAndWaitPlaceSteps) {
  float alpha = 0;
  Timeline opening;
  opening.then(tween(x, 0.8f, 0.2))
      .then(tween(y, 0.0f, 0.3).from(-300.0f), -0.1)
      .with(tween(alpha, 1.0f, 0.2, {.delay = 0.05}), 0.05)
      .at(0.05, tween(pos, {1, 2}, 0.1))
      .wait(0.5)
      .label("shown");
  TimelinePlayer player{scheduler, opening};
  EXPECT_DOUBLE_EQ(player.duration(), 0.9);
  EXPECT_EQ(y, -300.0f);
  player.seek(0.1);
  EXPECT_THAT((std::array{x, y, alpha, pos.y}),
              ::testing::Pointwise(::testing::FloatNear(1e-4f), {0.4f, -300.f, 0.f, 1.f}));
  player.seek(0.3);
  EXPECT_THAT((std::array{x, y, alpha, pos.y}),
              ::testing::Pointwise(::testing::FloatNear(1e-4f), {0.8f, -100.f, 0.5f, 2.f}));
  player.seek("shown");
  EXPECT_DOUBLE_EQ(player.time(), 0.9);
  player.seek(0);
  EXPECT_THAT((std::array{x, y, alpha, pos.y}), ::testing::ElementsAre(0, -300, 0, 0));
}

TEST_F(Layout, StepsStartWhereTheTimelineHasTheValue) {
  x = 10;
  Timeline timeline;
  timeline.at(2, tween_by(x, 5.0f, 1)).at(0, tween(x, 30.0f, 1)).at(4, tween(x, 0.0f, 1).from(100.0f));
  expect_x(timeline, {{0, 10}, {0.5, 20}, {1.5, 30}, {2.5, 32.5}, {3.9, 35}, {4, 100}, {4.5, 50}, {5, 0}});
}

TEST_F(Layout, ALaterStepCutsAnEarlierOneOff) {
  expect_x(Timeline{}.then(tween(x, 100.0f, 4)).at(1, tween(x, 5.0f, 1)), {{0.5, 12.5}, {1.5, 15}, {3, 5}, {4, 5}});
}

TEST_F(Layout, AStepOnAMemberCutsOffOnlyThatMember) {
  const Timeline timeline = Timeline{}.then(tween(pos, {10, 20}, 2)).at(1, tween(pos.y, 0.0f, 0.5));
  expect_values(timeline, [this] { return pos.x * 100 + pos.y; }, {{0, 0}, {1, 510}, {1.25, 630}, {2, 1000}});

  Body body;
  Timeline mixed;
  mixed.then(tween(body, Body{{}, 10, 20}, 2)).at(1, tween(body.size, 0.0f, 0.5)).then(tween(body, Body{{}, 0, 4}, 1));
  expect_values(mixed, [&] { return body.alpha * 100 + body.size; },
                {{0, 0}, {1, 510}, {1.25, 630}, {2, 1000}, {2.5, 502}});
}

TEST_F(Layout, StepsOfNoLengthCostNoTime) {
  Timeline timeline;
  timeline.wait(1);
  for (int i = 1; i <= 3000; ++i) timeline.then(tween(x, static_cast<float>(i), 0));
  timeline.then(tween(x, 0.0f, 1));
  expect_x(timeline, {{0, 0}, {0.999, 0}, {1, 3000}, {1.5, 1500}});
}

TEST_F(Layout, EveryEasingGivesTheBitsOfATween) {
  std::vector<Easing> easings{all_eases.begin(), all_eases.end()};
  easings.insert(easings.end(), {CubicBezier{0.3f, -0.5f, 0.6f, 1.4f}, Steps{3}});
  for (const Easing& easing : easings) {
    for (const TweenOptions& options :
         {TweenOptions{.ease = easing}, {.ease = easing, .cycles = 2, .repeat = Repeat::yoyo}}) {
      x = y = 3;
      TimelinePlayer player{Timeline{}.then(tween(x, 70.0f, 0.5, options))};
      scheduler.start(tween(y, 70.0f, 0.5, options));
      for (int frame = 1; frame <= 16; ++frame) {
        scheduler.tick(1.0 / 16);
        player.drive_to(frame / 16.0);
        ASSERT_EQ(x, y) << "frame " << frame << ", cycles " << options.cycles;
      }
    }
  }
}

TEST_F(Layout, CyclesAndSpeedsHaveTheirLength) {
  Timeline timeline;
  timeline.then(tween(x, 10.0f, 1, {.cycles = 3, .repeat = Repeat::incremental}))
      .then(tween_at_speed(x, 0.0f, 20).from(40.0f));
  EXPECT_DOUBLE_EQ(timeline.duration(), 5);
  expect_x(timeline, {{0, 0}, {1.5, 15}, {2.9, 29}, {4, 20}, {5, 0}});
}

TEST_F(Layout, OtherTypesMoveAsInATween) {
  int count = 0;
  double fine = 0;
  Quat facing;
  const Quat turned = Quat::from_axis_angle({0, 0, 1}, 2);
  TimelinePlayer player{Timeline{}.then(tween(count, 10, 1)).with(tween(fine, 1.0, 1)).with(tween(facing, turned, 1))};
  player.seek(0.26);
  EXPECT_EQ(count, 3);
  EXPECT_DOUBLE_EQ(fine, 0.26);
  EXPECT_NEAR(facing.z, std::sin(0.26), 1e-5);
  player.finish();
  EXPECT_EQ(facing, turned);
}

TEST_F(Layout, AGetterGivesWhatEarlierStepsSetAndEqualKeysAreOneValue) {
  const auto get = [this] { return x; };
  const auto set = [this](float value) { x = value; };
  x = 4;
  expect_x(Timeline{}.then(tween_with(get, set, 10.0f, 1)).wait(1).then(tween_with(get, set, 20.0f, 1)),
           {{0, 4}, {0.5, 7}, {1.5, 10}, {2.5, 15}});

  Timeline keyed;
  keyed.then(tween_with(set, 0.0f, 8.0f, 2).with_key(TweenKey{1}))
      .at(1, tween_with([this](float value) { x = value; }, 50.0f, 60.0f, 0.5).with_key(TweenKey{1}));
  expect_x(keyed, {{0, 0}, {0.5, 2}, {1.25, 55}, {1.75, 60}});
}

TEST_F(Layout, OfTwoSettersOnOneThingTheOneInItsTurnHasTheLastWord) {
  Timeline timeline;
  timeline.then(tween_with([this](float value) { x = value; }, 1.0f, 2.0f, 1))
      .then(tween_with([this](float value) { x = value; }, 4.0f, 6.0f, 1), 1);
  TimelinePlayer player{timeline};
  EXPECT_EQ(x, 1.0f);
  expect_x(timeline, {{0, 1}, {0.5, 1.5}, {1.5, 2}, {2.5, 5}, {3, 6}});
}

TEST_F(Layout, WhatALayerAddsStaysUntilTheBaseReachesItsOwnGoal) {
  Timeline timeline = slide();
  timeline.with(tween_by(x, 10.0f, 0.5).additive()).then(tween_by(x, 4.0f, 1).additive()).then(tween(x, 0.0f, 1));
  expect_x(timeline, {{0, 0}, {0.25, 30}, {0.5, 60}, {0.75, 80}, {1, 100}, {1.5, 102}, {2.5, 52}, {3, 0}});
  expect_x(slide().with(tween_by(x, 10.0f, 1).additive()), {{0.5, 55}, {1, 110}});
}

TEST_F(Layout, AdditiveTurnsFollowEachOther) {
  Quat facing;
  Quat alone;
  const Vec3 first{1, 0, 0};
  const Vec3 second{0, 1.5f, 0};
  TimelinePlayer player{
      Timeline{}.then(tween_by(facing, first, 1).additive()).then(tween_by(facing, second, 1).additive())};
  player.finish();
  alone = ValueTraits<Quat>::offset(ValueTraits<Quat>::offset(alone, first), second);
  EXPECT_NEAR(std::abs(dot(facing, alone)), 1, 1e-5);
}

TEST_F(Layout, AShakeIsThatOfATweenAndLeavesItsBase) {
  Vec2 alone{};
  x = 0.1f;
  TimelinePlayer player{Timeline{}.then(shake(pos, {3, 4}, 1, {.seed = 7})).with(punch(x, 5.0f, 1).additive())};
  scheduler.start(shake(alone, {3, 4}, 1, {.seed = 7}));
  float furthest = 0;
  for (int frame = 1; frame <= 32; ++frame) {
    scheduler.tick(1.0 / 32);
    player.drive_to(frame / 32.0);
    ASSERT_NEAR(pos.x, alone.x, 1e-4);
    ASSERT_NEAR(pos.y, alone.y, 1e-4);
    furthest = std::max(furthest, x);
  }
  EXPECT_NEAR(furthest, 5.1, 0.3);
  EXPECT_EQ(x, 0.1f);
}

TEST_F(Layout, APlainShakeOnAValueThatIsNotZeroNamesAdditive) {
  const TimelinePlayer player{slide().then(shake(x, 1.0f, 1))};
  expect_one_diagnostic("add .additive()");
}

TEST_F(Layout, AStepKeepsTheVelocityOfTheOneThatItCutsOff) {
  TimelinePlayer player{slide().at(0.5, tween(x, 0.0f, 1, {.ease = Ease::in_out_quad, .keep_velocity = true}))};
  player.seek(0.501);
  EXPECT_NEAR(x, 50.1, 0.005);
  player.finish();
  EXPECT_EQ(x, 0.0f);
}

TEST_F(Layout, TracksStaggersAndTimelinesNest) {
  std::array<float, 3> items{};
  Timeline inner;
  inner.stagger(items, 0.25, [](float& item) { return tween(item, 1.0f, 0.5); }).label("in");
  Timeline outer;
  outer.track(x, *Track<float>::make({{0.5, 2.0f}, {1, 4.0f}})).then(inner).at("in", tween(x, 0.0f, 1));
  outer.then(outer);
  EXPECT_DOUBLE_EQ(outer.duration(), 6);
  expect_x(outer, {{0, 2}, {0.75, 3}, {2, 4}, {2.5, 2}, {3.75, 3}, {0, 2}});
  expect_values(outer, [&] { return items[0] * 100 + items[1] * 10 + items[2]; }, {{1, 0}, {1.5, 105}, {1.75, 110.5}});
}

TEST_F(Layout, APlayerIsNotChangedByItsTimeline) {
  auto timeline = std::make_unique<Timeline>(slide());
  TimelinePlayer player{*timeline};
  timeline->then(tween(x, 0.0f, 1));
  timeline.reset();
  player.finish();
  EXPECT_EQ(x, 100.0f);
}

TEST_F(Layout, ABadStepIsNamedAndChangesNothing) {
  Timeline timeline = slide().label("here");
  const auto expect_refused = [&](const Timeline& after, const char* cause) {
    EXPECT_EQ(after.duration(), 1);
    EXPECT_THAT(said(), AllOf(HasSubstr("layout_test.cpp"), HasSubstr(cause)));
  };
  expect_refused(timeline.then(tween(y, 1.0f, 1, {.cycles = endless})), "endless");
  expect_refused(timeline.then(tween(y, 1.0f, 3), -1.5), "-0.5 s, before zero");
  expect_refused(timeline.with(slide(), -0.1), "before zero");
  expect_refused(timeline.at("there", tween(y, 1.0f, 3)), R"(no label "there"; pass one of "here")");
  expect_refused(timeline.at(NAN, tween(y, 1.0f, 3)), "NaN");
  expect_refused(timeline.then(tween(y, 1.0f, -1)), "the duration is -1 s");
  expect_refused(timeline.then(tween(y, NAN, 1)), "NaN");
  expect_refused(timeline.then(tween_at_speed(y, 1.0f, 1)), ".from(start)");
  expect_refused(timeline.then(spring_to(y, 1.0f)), "spring");
  expect_refused(timeline.wait(-1), "pass zero or more");
  expect_refused(timeline.label("here"), "already");
  expect_refused(timeline.stagger(std::array{1}, -1, [&](int) { return slide(); }), "the interval");

  TimelinePlayer player{scheduler, timeline, {.cycles = 0}};
  expect_one_diagnostic("cycles is 0");
  player.seek(0.5);
  player.seek("nowhere");
  expect_one_diagnostic("\"nowhere\"");
  player.seek(NAN);
  expect_one_diagnostic("NaN");
  EXPECT_EQ(x, 50.0f);
  EXPECT_EQ(y, 0.0f);
  EXPECT_EQ(TimelinePlayer{timeline}.play_forward(), Handle{});
  expect_one_diagnostic("no scheduler");
}

}  // namespace
}  // namespace cotween
