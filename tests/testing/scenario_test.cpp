#include <cmath>
#include <memory>
#include <stdexcept>

#include "cotween/testing.hpp"
#include "rejects.hpp"

namespace cotween::verify {
namespace {

using test::rejects;
using testing::Each;
using testing::ElementsAre;

/// Moves at 10 a second for as long as it is asked to. It cannot be moved.
struct Walker {
  Scheduler& scheduler;
  float x = 0;
  Slot slot{scheduler};

  Task<> walk(float seconds) {
    const float end = x + 10 * seconds;
    while (x < end) {
      const float dt = co_await next_frame();
      x = std::fmin(end, x + 10 * dt);
    }
  }
  void go() { slot.restart(walk(0.5f), "walk"); }
  void teleport() { x += 100; }
};

Scenario<Walker> walking() { return scenario<Walker>().at(0, &Walker::go).run_for(1).watch("x", &Walker::x); }

struct Chaser {
  float x = 0;
  float goal = 0;
};

Scenario<Chaser> chasing(void (*update)(Chaser&, float)) {
  return scenario<Chaser>()
      .each_frame(update)
      .at(0.013, [](Chaser& c) { c.goal = 100; })
      .at(0.31, [](Chaser& c) { c.goal = -50; })
      .run_for(1)
      .watch("x", &Chaser::x);
}

void chase_exactly(Chaser& c, float dt) { c.x = smooth(c.x, c.goal, 5, dt); }

std::vector<double> times_of(const Recording& run) {
  const AnyTrace trace = run.trace("x");
  std::vector<double> times(trace.size());
  for (std::size_t i = 0; i < times.size(); ++i) times[i] = trace.time(i);
  return times;
}

TEST(Scenario, RecordsEachFrameOfACoroutine) {
  const Recording run = walking().run(4);
  EXPECT_EQ(to_csv(run.traces), "time,x\n0,0\n0.25,2.5\n0.5,5\n0.75,5\n1,5\n");
  EXPECT_THAT(run, testing::AllOf(Value("x", SettlesAt(5, {.by = 0.5})), NoLiveJobs(), NoDiagnostics()));
  EXPECT_TRUE(run.trace("y").empty());
}

TEST(Scenario, SplitsAFrameAtAnActionButCutsNoSlivers) {
  const auto nothing = [](Walker&) {};
  EXPECT_THAT(times_of(walking().at(0.6, nothing).at(0.25 + 1e-7, nothing).run_for(0.9).run(4)),
              ElementsAre(0, 0.25 + 1e-7, 0.5, 0.6, 0.75, 0.9));
}

TEST(Scenario, ActsInOrderOfTimeAndThenInTheOrderGiven) {
  const auto append = [](float digit) { return [digit](Chaser& c) { c.x = c.x * 10 + digit; }; };
  const auto scene = scenario<Chaser>().at(0.5, append(2)).at(0.5, append(3)).at(0, append(1));
  EXPECT_EQ(to_csv(scene.run_for(1).watch("x", &Chaser::x).run(2).traces), "time,x\n0,1\n0.5,1\n1,123\n");
}

TEST(Scenario, TakesASubjectInAPointerAndWatchesGettersAndFlags) {
  const auto scene = scenario([](Scheduler& scheduler) { return std::make_unique<Walker>(scheduler); })
                         .at(0, &Walker::go)
                         .run_for(1)
                         .watch("busy", [](const Walker& w) { return w.slot.running(); })
                         .watch("place", [](Walker& w) { return Vec2{w.x, 1}; });
  EXPECT_EQ(to_csv(scene.run(2).traces), "time,busy,place.x,place.y\n0,1,0,1\n0.5,0,5,1\n1,0,5,1\n");
  EXPECT_THAT(scene.interrupt_every_frame(destroy, {10}), Each(NoLiveJobs()));
}

TEST(Scenario, ExcusesOnlyTheCutsThatAreMarked) {
  const auto steady = Value("x", IsContinuous(10));
  EXPECT_TRUE(rejects(walking().at(0.6, &Walker::teleport).run(), steady, "x jumped by 100 on frame 37"));
  EXPECT_THAT(walking().at(0.6, cut(&Walker::teleport)).run(), steady);
  EXPECT_THAT(walking().interrupt_every_frame(cut(&Walker::teleport), {.from = 0.6}), Each(steady));
  EXPECT_THAT(walking().at(0.6, &Walker::teleport).cut_when([](Walker& w) { return w.x > 50; }).run(), steady);
  EXPECT_TRUE(rejects(walking().at(0.6, cut(&Walker::teleport)).at(0.8, &Walker::teleport).run(), steady, "frame 49"));
}

TEST(Scenario, TurnsEachMistakeIntoAnErrorThatNoMatcherAccepts) {
  const auto null = scenario([] { return std::unique_ptr<Chaser>{}; }).run_for(1);
  for (const auto& [run, error] : {
           std::pair{scenario<Walker>().run(), "call run_for"},
           {walking().run_for(NAN).run(), "runs for NaN s"},
           {walking().run_for(1e9).run(), "ten million frames"},
           {walking().at(2, stop).run(), "the action at 2 s is outside the run"},
           {walking().at(-1, stop).interrupt_every_frame(stop)[0], "the action at -1 s"},
           {walking().watch("x", &Walker::x).run(), "two watched values are called \"x\""},
           {walking().run(0), "the frame rate is 0"},
           {walking().run(hitch(60, {.at = 5})), "the hitch at 5 s is outside the run"},
           {walking().run(hitch(60, {.length = 0})), "the hitch lasts 0 s"},
           {walking().interrupt_on(3, pause_for(-1)), "the pause lasts -1 s"},
           {walking().interrupt_on(61, stop), "pass a frame from 0 to 60"},
           {walking().interrupt_on(9, stop, 8, stop), "pass a frame from 9 to 60"},
           {walking().interrupt_every_frame(stop, {.from = 3})[0], "widen the sweep"},
           {walking().interrupt_twice(stop, stop, {10000})[0], "set max_gap"},
           {walking().at_rates({})[0], "there are no frame rates"},
           {walking().at_rates({60})[1], "there is no run 1"},
           {null.run(), "gave null"},
       }) {
    EXPECT_TRUE(rejects(run, NoLiveJobs(), error));
    EXPECT_TRUE(rejects(run, NoDiagnostics(), error));
    EXPECT_TRUE(rejects(run, NoWriteAfterStop(), error));
    EXPECT_TRUE(rejects(run, Value("x", testing::_), error));
  }
  EXPECT_TRUE(rejects(scenario<Walker>().interrupt_every_frame(stop), Each(NoLiveJobs()), "call run_for"));
}

TEST(Scenario, LetsAnExceptionFromAnActionOut) {
  const auto fail = [](Walker&) { throw std::runtime_error{"no"}; };
  EXPECT_THROW((void)walking().at(0.1, fail).run(), std::runtime_error);
}

TEST(Sweep, InterruptsAFreshSubjectOnceOnEachFrameAndThenRunsOn) {
  std::vector<double> ends;
  for (const Recording& run : walking().interrupt_every_frame(stop, {4})) {
    const AnyTrace x = run.trace("x");
    EXPECT_EQ(x.time(x.size() - 1), 1 + 0.25 * static_cast<double>(ends.size()));
    ends.push_back(x.numbers(x.size() - 1)[0]);
  }
  EXPECT_THAT(ends, ElementsAre(0, 2.5, 5, 5, 5));
}

TEST(Sweep, TwiceOverTakesEveryPairOfFramesInItsWindow) {
  EXPECT_EQ(walking().interrupt_twice(stop, stop, {4}).size(), 15);
  std::vector<std::string> labels;
  for (const Recording& run :
       walking().interrupt_twice(stop, &Walker::go, {.rate = 4, .from = 0.25, .until = 0.75, .max_gap = 1})) {
    labels.push_back(run.label.substr(std::string_view{"4 fps, interrupted on frame "}.size()));
  }
  EXPECT_THAT(labels, ElementsAre("1 and on frame 1", "1 and on frame 2", "2 and on frame 2", "2 and on frame 3",
                                  "3 and on frame 3"));
  const Recording run = walking().interrupt_on(1, stop, 3, &Walker::go, 4);
  EXPECT_THAT(run, Value("x", SettlesAt(7.5)));
  EXPECT_EQ(run.replay, "scenario.interrupt_on(1, first, 3, second, 4)");
}

TEST(Sweep, ReportsTheFirstRunThatFailsAndMakesNoMore) {
  int runs = 0;
  const auto late_teleport = [&](Walker& w) {
    ++runs;
    if (w.x < 2.75f) return;
    w.slot.stop();
    w.teleport();
  };
  testing::StringMatchResultListener listener;
  EXPECT_FALSE(ExplainMatchResult(Each(Value("x", IsContinuous(10))), walking().interrupt_every_frame(late_teleport),
                                  &listener));
  EXPECT_EQ(runs, 18);
  EXPECT_THAT(listener.str(), testing::HasSubstr("60 fps, interrupted on frame 17: x jumped by 100 on frame 18"));
  EXPECT_THAT(listener.str(), testing::HasSubstr("---^---"));
  EXPECT_THAT(listener.str(), testing::EndsWith("To replay this run alone: scenario.interrupt_on(17, action, 60)"));
  EXPECT_TRUE(rejects(walking().interrupt_on(17, late_teleport, 60), Value("x", IsContinuous(10)), "on frame 18"));
}

TEST(Sweep, PausesJobsAndUpdateFunctionsAndThenResumesThem) {
  EXPECT_EQ(to_csv(walking().interrupt_on(1, pause_for(0.5), 4).traces),
            "time,x\n0,0\n0.25,2.5\n0.5,2.5\n0.75,2.5\n1,5\n1.25,5\n1.5,5\n1.75,5\n");
  EXPECT_THAT(walking().interrupt_twice(pause_for(0.3), pause_for(0.1), {10}),
              Each(testing::AllOf(NoWriteAfterStop(), Value("x", SettlesAt(5)))));
  EXPECT_THAT(chasing(chase_exactly).interrupt_every_frame(pause_for(0.2), {10}), Each(NoWriteAfterStop()));
  EXPECT_THAT(chasing(chase_exactly).at(0.1, pause_for(0.11)).at_rates({24, 60}), Agree("x", 1e-3));
}

TEST(NoWriteAfterStop, RejectsAValueThatMovesOn) {
  EXPECT_THAT(walking().interrupt_every_frame(stop, {10}), Each(NoWriteAfterStop()));
  const auto nothing = [](Walker&) {};
  EXPECT_TRUE(rejects(walking().interrupt_on(1, nothing, 4), NoWriteAfterStop("x"),
                      "x moved by 2.5 on frame 2 (t = 0.5 s), and should have stayed at 2.5"));
  EXPECT_TRUE(
      rejects(walking().run(), NoWriteAfterStop("y"), "\"y\" is not watched; add it with watch(), or pick from: x"));
  EXPECT_TRUE(rejects(scenario<Walker>().run_for(1).run(), NoWriteAfterStop(), "nothing interrupted it"));
  EXPECT_TRUE(rejects(scenario<Walker>().run_for(1).at(0, stop).run(), NoWriteAfterStop(), "no value is watched"));
}

TEST(NoWriteAfterStop, AllowsWhatTheStopItselfAndLaterActionsWrite) {
  const auto reset = [](Walker& w) {
    w.slot.stop();
    w.x = -5;
  };
  EXPECT_THAT(walking().at(0.8, &Walker::go).interrupt_every_frame(reset, {10}), Each(NoWriteAfterStop()));
  EXPECT_THAT(walking().at(0.2, reset).run(),
              testing::AllOf(NoWriteAfterStop(), ValueAfterInterrupt("x", IsStillAfter(0))));
  EXPECT_TRUE(rejects(walking().interrupt_on(6, &Walker::go), ValueAfterInterrupt("x", IsStillAfter(0)), "on frame 7"));
}

TEST(NoLiveJobs, RejectsAndListsJobsThatAreLeft) {
  EXPECT_TRUE(rejects(walking().run_for(0.2).run(), NoLiveJobs(), "the run ended with 1 live job:\n  "));
  Scheduler scheduler;
  EXPECT_THAT(scheduler, NoLiveJobs());
  scheduler.start(delay(1), "nap");
  EXPECT_TRUE(rejects(scheduler, NoLiveJobs(), "nap"));
}

TEST(NoLiveJobs, RejectsAJobThatOutlivesItsOwnerEvenBriefly) {
  EXPECT_THAT(walking().interrupt_every_frame(destroy, {10}), Each(testing::AllOf(NoLiveJobs(), NoWriteAfterStop())));
  const auto stray = walking().at(0, [](Walker& w) { w.scheduler.start(w.walk(0.1f)); }).interrupt_every_frame(destroy);
  EXPECT_TRUE(rejects(stray, Each(NoLiveJobs()), "on frame 0: the subject was outlived by 1 live job"));
  EXPECT_TRUE(rejects(stray, Each(NoWriteAfterStop()), "outlived"));
}

TEST(NoDiagnostics, RejectsThoseOfSchedulersAndOfFreeFunctions) {
  const auto bad_delay = [](Walker& w) { w.scheduler.start(delay(-1)); };
  EXPECT_TRUE(rejects(walking().at(0.5, bad_delay).run(), NoDiagnostics(), "1 diagnostic:"));
  const auto bad_speed = [](Chaser& c, float dt) { c.x = smooth(c.x, c.goal, -1, dt); };
  EXPECT_TRUE(rejects(chasing(bad_speed).run(), NoDiagnostics(), "smooth: the speed is -1"));

  DiagnosticLog log;
  EXPECT_THAT(log, NoDiagnostics());
  Scheduler{}.tick(NAN);
  EXPECT_TRUE(rejects(log, NoDiagnostics(), "tick"));
}

TEST(Value, RejectsABrokenTraceEvenUnderNot) {
  const Recording run = walking().at(0.6, [](Walker& w) { w.x = NAN; }).run();
  EXPECT_TRUE(rejects(run, Value("x", testing::Not(SettlesAt(3))), "x is NaN on frame 37"));
  EXPECT_TRUE(rejects(walking().run(), Value("x", testing::Not(SettlesAt(5))), "x fails this: not (settles within"));
}

TEST(FrameRates, TimeTheirFramesAsTheySay) {
  EXPECT_THAT(times_of(walking().run(hitch(8, {0.2, 0.5}))), ElementsAre(0, 0.125, 0.25, 0.75, 0.875, 1));
  EXPECT_THAT(times_of(walking().run(zero_frames(2))), ElementsAre(0, 0, 0.5, 0.5, 1));

  const std::vector<double> uneven = times_of(walking().run(jitter(100, 7)));
  EXPECT_EQ(uneven, times_of(walking().run(jitter(100, 7))));
  EXPECT_NE(uneven, times_of(walking().run(jitter(100, 8))));
  std::vector<double> lengths;
  for (std::size_t i = 1; i + 1 < uneven.size(); ++i) lengths.push_back(uneven[i] - uneven[i - 1]);
  std::sort(lengths.begin(), lengths.end());
  EXPECT_NEAR(lengths.front(), 0.0055, 0.0005);
  EXPECT_NEAR(lengths.back(), 0.0145, 0.0005);
}

TEST(FrameRates, ShareWholeFramesOfTheSlowestAndLeaveAHitchWhole) {
  const Recordings runs = walking().at_rates({2, 3, hitch(4, {0.25, 0.5})});
  EXPECT_THAT(times_of(runs[0]), ElementsAre(0, 0.5, 1));
  EXPECT_THAT(times_of(runs[1]), ElementsAre(0, 1 / 3.0, 0.5, 2 / 3.0, 1));
  EXPECT_THAT(times_of(runs[2]), ElementsAre(0, 0.25, 0.75, 1));
}

TEST(Agree, AcceptsAnExactSmootherAtEveryKindOfRate) {
  const auto runs =
      chasing(chase_exactly).at_rates({24, 60, 144, jitter(60), hitch(60), zero_frames(60), week_old(60)});
  EXPECT_THAT(runs, Agree("x", 1e-3));
  EXPECT_THAT(runs, Each(NoDiagnostics()));
}

TEST(Agree, RejectsALerpByDtAndSaysWhere) {
  const auto scene = chasing([](Chaser& c, float dt) { c.x += (c.goal - c.x) * 5 * dt; });
  for (const char* part : {"\n60 fps with jitter (seed 3): x is ", " at 24 fps (drawn as o)",
                           "scenario.at_rates({24, verify::jitter(60, 3)})[1]"}) {
    EXPECT_TRUE(rejects(scene.at_rates({24, jitter(60, 3)}), Agree("x", 1), part));
  }
  EXPECT_TRUE(rejects(scene.at_rates({60}), Agree("x", 1), "pass two frame rates or more"));
  EXPECT_TRUE(rejects(scene.at_rates({60, 60}), Agree("y", 1), "is not watched"));
  EXPECT_TRUE(rejects(scene.at_rates({60, 60}), Agree("x", NAN), "pass zero or more"));
}

TEST(Agree, RejectsADivisionByAZeroDt) {
  const auto scene = chasing([](Chaser& c, float dt) { c.x = (c.goal * dt) / dt; });
  EXPECT_THAT(scene.at_rates({24, 60}), Agree("x", 1e-3));
  EXPECT_TRUE(rejects(scene.at_rates({24, zero_frames(60)}), Agree("x", 1e-3), "frames of zero dt: x is NaN"));
}

TEST(Agree, RejectsAClockThatIsKeptInAFloat) {
  const auto timed = [](Walker& w) { w.x = static_cast<float>(w.scheduler.time()); };
  const auto scene = scenario<Walker>().at(0, timed).run_for(1).watch(
      "age", [](Walker& w) { return static_cast<float>(w.scheduler.time()) - w.x; });
  EXPECT_THAT(scene.at_rates({24, 60}), Agree("age", 1e-3));
  EXPECT_TRUE(rejects(scene.at_rates({24, week_old(60)}), Agree("age", 1e-3), "a week-old clock: age is"));
}

}  // namespace
}  // namespace cotween::verify
