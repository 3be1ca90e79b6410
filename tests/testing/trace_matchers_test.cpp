#include "cotween/testing/trace_matchers.hpp"

#include <gmock/gmock.h>

#include <cmath>

#include "cotween/math/angle.hpp"
#include "cotween/math/quat.hpp"
#include "rejects.hpp"
#include "traces.hpp"

namespace {

/// A user's curved type, which wraps at 12.
struct Hour {
  double of_day = 0;
};

}  // namespace

template <>
struct cotween::ValueTraits<Hour> {
  static double difference(Hour from, Hour to) { return std::remainder(to.of_day - from.of_day, 12); }
  static Hour offset(Hour value, double by) { return {value.of_day + by}; }
};

namespace cotween::verify {
namespace {

using test::rejects;
using test::trace_of;

Quat turned(float radians) { return Quat::from_axis_angle({1, 2, 2}, radians); }

TEST(Trace, KeepsItsSamplesAndSumsThemUp) {
  Trace<Vec2> trace;
  trace.add(0, {1, 2});
  trace.add(250ms, {3, 4});
  EXPECT_EQ(trace.value(1), (Vec2{3, 4}));
  EXPECT_EQ(trace.time(1), 0.25);
  EXPECT_EQ(testing::PrintToString(trace), "2 samples, from (1, 2) at 0 s to (3, 4) at 0.25 s");
  EXPECT_THAT(trace, testing::AllOf(IsContinuous(12), SettlesAt(Vec2{3, 4})));
}

TEST(TraceMatchers, NeverAcceptAnEmptyOrBrokenTrace) {
  Trace<float> backwards;
  Trace<float> timeless;
  for (const double time : {0, 2, 1}) backwards.add(time, 1);
  for (const double time : {0.0, double{NAN}, 1.0}) timeless.add(time, 1);
  for (const TraceMatcher& matcher : {IsContinuous(INFINITY), HasContinuousVelocity(INFINITY), IsStillAfter(1),
                                      SettlesAt(1, {.tolerance = INFINITY}), NeverOvershoots(1, INFINITY)}) {
    EXPECT_THAT(trace_of({1, 1, 1, 1}), matcher);
    EXPECT_TRUE(rejects(trace_of({}), matcher, "has no samples"));
    EXPECT_TRUE(rejects(trace_of({NAN}), matcher, "is NaN on frame 0"));
    EXPECT_TRUE(rejects(trace_of({1, NAN, 1, 1}), matcher, "is NaN on frame 1 (t = 0.5 s)"));
    EXPECT_TRUE(rejects(trace_of({1, INFINITY, 1, 1}), matcher, "is inf on frame 1"));
    EXPECT_TRUE(rejects(trace_of<Quat>({{}, {0, NAN, 0, 1}}), matcher, "(0, NaN, 0, 1)"));
    EXPECT_TRUE(rejects(trace_of<Hour>({{1}, {NAN}}), matcher, "is NaN"));
    EXPECT_TRUE(rejects<AnyTrace>(backwards, matcher, "goes back in time on frame 2"));
    EXPECT_TRUE(rejects<AnyTrace>(timeless, matcher, "a time that is not finite"));
  }
}

TEST(TraceMatchers, RefuseLimitsAndGoalsThatMakeNoSense) {
  const AnyTrace still = trace_of({1, 1, 1});
  for (const double bad : {-1.0, double{NAN}}) {
    for (const TraceMatcher& matcher :
         {IsContinuous(bad), HasContinuousVelocity(bad), SettlesAt(1, {bad}), NeverOvershoots(1, bad)}) {
      EXPECT_TRUE(rejects(still, matcher, "pass zero or more"));
    }
  }
  EXPECT_TRUE(rejects(still, NeverOvershoots(NAN), "a goal that is not finite"));
  EXPECT_TRUE(rejects(still, SettlesAt(1, {.by = NAN}), "has no sample by NaN s"));
  EXPECT_TRUE(rejects(still, SettlesAt(Vec2{1, 1}), "pass a goal of the trace's own type"));
  EXPECT_TRUE(rejects(still, NeverOvershoots(Angle{1}), "pass a goal of the trace's own type"));
}

TEST(IsContinuous, RejectsAStepFasterThanItsLimit) {
  EXPECT_THAT(trace_of({0, 5, 10, 5}), IsContinuous(10));
  EXPECT_TRUE(rejects(trace_of({0, 5, 10, 4.99f}), IsContinuous(10),
                      "jumped by 5.01 on frame 3 (t = 1.5 s), where the most allowed is 5"));
  EXPECT_THAT(trace_of<Vec2>({{0, 0}, {3, 4}}), IsContinuous(10));
  EXPECT_TRUE(rejects(trace_of<Vec2>({{0, 0}, {3, 4}}), IsContinuous(9), "jumped by 5 "));
}

TEST(IsContinuous, MeasuresCurvedTypesByTheShortWay) {
  EXPECT_THAT(trace_of<Angle>({{3.1f}, {-3.1f}}), IsContinuous(0.2));
  EXPECT_THAT(trace_of<Quat>({turned(1), -turned(1.25f)}), IsContinuous(0.5));
  EXPECT_THAT(trace_of<Hour>({{11.5}, {0.5}}), IsContinuous(2));
  EXPECT_TRUE(rejects(trace_of<Quat>({turned(1), -turned(1.25f)}), IsContinuous(0.4), "jumped by 0.25 "));
  EXPECT_TRUE(rejects(trace_of<Hour>({{11.5}, {0.5}}), IsContinuous(1), "jumped by 1 "));
}

TEST(IsContinuous, RejectsAnyMoveInNoTime) {
  Trace<double> trace;
  trace.add(1, 3);
  trace.add(1, 3);
  EXPECT_THAT(trace, IsContinuous(INFINITY));
  trace.add(1, 3.001);
  EXPECT_TRUE(rejects<AnyTrace>(trace, IsContinuous(INFINITY), "jumped by 0.001 on frame 2"));
  EXPECT_TRUE(rejects<AnyTrace>(trace, HasContinuousVelocity(1e9), "jumped by 0.001 on frame 2"));
}

TEST(IsContinuous, AllowsForTheRoundingOfFloats) {
  Trace<float> trace;
  for (int frame = 0; frame < 600; ++frame) trace.add(frame / 60.0, 5000 + static_cast<float>(frame) / 6);
  EXPECT_THAT(trace, testing::AllOf(IsContinuous(10), HasContinuousVelocity(0)));
  EXPECT_TRUE(rejects<AnyTrace>(trace, IsContinuous(9.9), "jumped"));
}

TEST(IsContinuous, DrawsTheFramesAroundTheJump) {
  EXPECT_TRUE(rejects(trace_of<Vec2>({{0, 0}, {0, 1}, {0, 8}, {0, 7}}), IsContinuous(2), R"(
            8 |                                        X
              |                                                            *
              |
              |
           .y |
              |
              |
              |                    *
            0 |*
              +----------------------------------------^--------------------
               0 s                                                     1.5 s)"));
}

TEST(MarkCut, ExcusesOneStepAndNoOther) {
  Trace<float> trace;
  for (const float x : {0.0f, 1.0f, 100.0f, 99.0f, 98.0f}) {
    if (x == 100) trace.mark_cut();
    trace.add(trace.size(), x);
  }
  EXPECT_THAT(trace, testing::AllOf(IsContinuous(1), HasContinuousVelocity(0), NeverOvershoots(50)));
  trace.add(5, 0);
  EXPECT_TRUE(rejects<AnyTrace>(trace, IsContinuous(1), "on frame 5"));
  EXPECT_TRUE(rejects<AnyTrace>(trace, HasContinuousVelocity(1), "on frame 5"));
  EXPECT_TRUE(rejects<AnyTrace>(trace, NeverOvershoots(50), "on frame 5"));
}

TEST(HasContinuousVelocity, MeasuresAccelerationOverUnevenFrames) {
  Trace<double> falling;
  for (const double t : {0.0, 0.1, 0.1, 0.15, 0.5, 0.51, 2.0}) falling.add(t, 5 * t * t);
  EXPECT_THAT(falling, HasContinuousVelocity(10));
  EXPECT_TRUE(rejects<AnyTrace>(falling, HasContinuousVelocity(9.9), "changed velocity"));
}

TEST(HasContinuousVelocity, RejectsAKinkInSpeedOrDirection) {
  EXPECT_TRUE(rejects(trace_of({0, 5, 10, 10}), HasContinuousVelocity(19),
                      "changed velocity by 10, from 10 to 0, on frame 3 (t = 1.5 s), where the most allowed is 9.5"));
  EXPECT_TRUE(rejects(trace_of<Vec2>({{0, 0}, {1, 0}, {1, 1}}), HasContinuousVelocity(5), "from (2, 0) to (0, 2)"));
  EXPECT_THAT(trace_of<Quat>({turned(2), turned(3), turned(4), -turned(5)}), HasContinuousVelocity(0));
}

TEST(HasContinuousVelocity, SeesAKinkAcrossAFrameOfLittleOrNoTime) {
  for (const double sliver : {0.0, 1e-8}) {
    Trace<float> trace;
    for (const auto& [time, x] : {std::pair{0.0, 0.0f}, {1, 10}, {1 + sliver, 10}, {2, 10}}) trace.add(time, x);
    EXPECT_TRUE(rejects<AnyTrace>(trace, HasContinuousVelocity(5), "changed velocity by 10")) << sliver;
  }
}

TEST(SettlesAt, NeedsTheLastSampleOnTheGoal) {
  EXPECT_THAT(trace_of({0, 12, 9.9995f}), SettlesAt(10));
  EXPECT_THAT(trace_of({0, 0.1f}), SettlesAt(0.1, {.tolerance = 0}));
  EXPECT_THAT(trace_of<Quat>({{}, -turned(1)}), SettlesAt(turned(1)));
  EXPECT_THAT(trace_of<bool>({true, false}), SettlesAt(false));
  EXPECT_TRUE(
      rejects(trace_of({0, 10, 9.5f}), SettlesAt(10), "ended at 9.5 on frame 2 (t = 1 s), which is 0.5 from 10"));
  EXPECT_TRUE(rejects(trace_of({0, 9.9995f}), SettlesAt(10, {.tolerance = 0}), "ended at 9.9995"));
}

TEST(SettlesAt, NeedsItThereFromTheDeadlineOn) {
  const AnyTrace trace = trace_of({0, 10, 11, 10, 10});
  EXPECT_THAT(trace, SettlesAt(10, {.by = 1500ms}));
  EXPECT_THAT(trace, SettlesAt(10, {.tolerance = 1, .by = 0.5}));
  EXPECT_TRUE(rejects(trace, SettlesAt(10, {.by = 0.5}), "was still at 11 on frame 2"));
  EXPECT_TRUE(rejects(trace, SettlesAt(10, {.by = 1.4}), "was still at 11 on frame 2"));
}

TEST(NeverOvershoots, RejectsPassingTheTargetFromEitherSide) {
  EXPECT_THAT(trace_of({0, -3, 10, 8, 10}), NeverOvershoots(10));
  EXPECT_THAT(trace_of({0, 11, 10}), NeverOvershoots(10, 1));
  EXPECT_TRUE(rejects(trace_of({0, 11, 12, 10}), NeverOvershoots(10), "overshot 10 by 2 on frame 2"));
  EXPECT_TRUE(rejects(trace_of({20, 9, 10}), NeverOvershoots(10), "overshot 10 by 1 on frame 1"));
  EXPECT_TRUE(rejects(trace_of({10, 12, 9}), NeverOvershoots(10), "overshot 10 by 1 on frame 2"));
}

TEST(NeverOvershoots, MeasuresAlongTheWayIn) {
  EXPECT_THAT(trace_of<Vec2>({{0, 0}, {5, 7}, {10, 0}}), NeverOvershoots(Vec2{10, 0}));
  EXPECT_TRUE(rejects(trace_of<Vec2>({{0, 0}, {6, 8}}), NeverOvershoots(Vec2{3, 4}), "overshot (3, 4) by 5"));
  EXPECT_THAT(trace_of<Angle>({{3}, {-3.1f}, {-3}}), NeverOvershoots(Angle{-3}));
  EXPECT_TRUE(rejects(trace_of<Quat>({{}, turned(1.5f)}), NeverOvershoots(turned(1)), "by 0.5 on frame 1"));
}

TEST(IsStillAfter, RejectsTheSmallestLaterChange) {
  EXPECT_THAT(trace_of({0, 5, 5, 5}), IsStillAfter(0.5));
  EXPECT_TRUE(rejects(trace_of({0, 5, 5, std::nextafter(5.0f, 6.0f)}), IsStillAfter(0.5),
                      "on frame 3 (t = 1.5 s), and should have stayed at 5"));
  EXPECT_TRUE(rejects(trace_of({0, 5}), IsStillAfter(0.5), "record for longer"));
}

}  // namespace
}  // namespace cotween::verify
