#include <gmock/gmock.h>
#include <spdlog/sinks/ostream_sink.h>
#include <spdlog/spdlog.h>

#include <sstream>

#include "cotween/adapters/spdlog.hpp"
#include "cotween/cotween.hpp"
#include "support/diagnostics.hpp"

namespace cotween {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

std::string on_line(int line) { return "(observer_test.cpp:" + std::to_string(line) + ')'; }
std::string job_text(Handle handle) { return "job " + to_string(handle); }

struct SpdlogObserverTest : ::testing::Test {
  SpdlogObserverTest() {
    logger->set_pattern("%l: %v");
    logger->set_level(spdlog::level::trace);
    scheduler.set_observer(&observer);
  }

  /// The lines logged since the last call.
  std::vector<std::string> lines() {
    std::vector<std::string> result;
    for (std::string line; std::getline(text, line);) result.push_back(line);
    text.clear();
    return result;
  }

  std::stringstream text;
  std::shared_ptr<spdlog::logger> logger =
      std::make_shared<spdlog::logger>("test", std::make_shared<spdlog::sinks::ostream_sink_st>(text));
  SpdlogObserver observer{logger};
  Scheduler scheduler;
};

TEST_F(SpdlogObserverTest, LogsStartsAndEndsWithNamePlaceAndOutcome) {
  const std::string door = job_text(scheduler.start(delay(1), "door")) + " \"door\" " + on_line(__LINE__);
  const std::string unnamed = job_text(scheduler.start(delay(2))) + ' ' + on_line(__LINE__);
  scheduler.tick(1);
  scheduler.stop_all();
  EXPECT_THAT(lines(), ElementsAre("debug: " + door + " started", "debug: " + unnamed + " started",
                                   "debug: " + door + " ended: completed", "debug: " + unnamed + " ended: stopped"));
}

TEST_F(SpdlogObserverTest, ASlotsReplacementNamesBothStarts) {
  Slot slot{scheduler};
  const std::string older = job_text(slot.restart(delay(1))) + ' ' + on_line(__LINE__);
  const std::string newer = job_text(slot.restart(delay(1))) + ' ' + on_line(__LINE__);
  EXPECT_THAT(lines(), ::testing::Contains("debug: " + newer + " replaces " + older + " in a slot"));
}

TEST_F(SpdlogObserverTest, TwoTweensOnOneValueAreWorthMoreAndNameBothTweens) {
  logger->set_level(spdlog::level::info);
  float x = 0;
  const int first = __LINE__ + 1;
  const auto slide = [&]() -> Task<> { co_await tween(x, 1.0f, 1); };
  const Handle story = scheduler.start(slide);
  const std::string newer = on_line(__LINE__) + " of " + job_text(scheduler.start(tween(x, 2.0f, 1), "push"));
  EXPECT_THAT(lines(), ElementsAre("info: the tween " + newer + " \"push\" replaces the tween " + on_line(first) +
                                   " of " + job_text(story) + " on the same value"));
  scheduler.stop_all();
}

TEST_F(SpdlogObserverTest, DiagnosticsGoToTheLoggerAtTheirLevelsAndNowhereElse) {
  const test::Diagnostics elsewhere;
  logger->set_level(spdlog::level::info);
  scheduler.tick(-1);
  EXPECT_THAT(lines(), ElementsAre(StartsWith("error: observer_test.cpp:")));
  scheduler.start([]() -> Task<> {
    co_await next_frame();
    throw std::runtime_error{"jammed {}"};
  });
  scheduler.tick(1);
  EXPECT_THAT(lines(), ::testing::UnorderedElementsAre(::testing::MatchesRegex("error: .*jammed \\{\\}.*"),
                                                       ::testing::MatchesRegex("warning: .* ended: failed")));
  observer.on_diagnostic({Diagnostic::Kind::overload, "tick", "too much", {}});
  EXPECT_THAT(lines(), ElementsAre("warning: cotween: tick: too much"));
  EXPECT_TRUE(elsewhere.lines.empty());
}

TEST_F(SpdlogObserverTest, AUnityScriptsLogsAndFightsHaveTheirOwnLevels) {
  for (const auto kind : {Diagnostic::Kind::log, Diagnostic::Kind::warning, Diagnostic::Kind::error}) {
    observer.on_diagnostic({kind, "Debug", "hello", {}});
  }
  EXPECT_THAT(lines(), ElementsAre(StartsWith("info: "), StartsWith("warning: "), StartsWith("error: ")));
  observer.on_replace({Replacement::Cause::fight, {}, {}, {}, std::source_location::current()});
  const std::string place = on_line(__LINE__ - 1);
  EXPECT_THAT(lines(), ElementsAre("warning: the tween " + place + " fights the tween over a transform"));
}

TEST_F(SpdlogObserverTest, ANameIsTextAndStaysOnItsLine) {
  scheduler.start(delay(1), "{} {0:>9} %s %v {\nnext é");
  EXPECT_THAT(lines(), ElementsAre(HasSubstr("\"{} {0:>9} %s %v {\\x0anext é\"")));
}

TEST_F(SpdlogObserverTest, TheUsersCallIsTheMessagesSourceLocation) {
  logger->set_pattern("(%s:%#)");
  scheduler.start(delay(1));
  EXPECT_THAT(lines(), ElementsAre(on_line(__LINE__ - 1)));
}

TEST_F(SpdlogObserverTest, LevelsCanBeChangedOrTurnedOff) {
  SpdlogObserver custom{logger, {.start = spdlog::level::off, .end = spdlog::level::info}};
  scheduler.set_observer(&custom);
  scheduler.stop(scheduler.start(delay(1)));
  EXPECT_THAT(lines(), ElementsAre(StartsWith("info: ")));
}

TEST_F(SpdlogObserverTest, ABacktraceKeepsWhatIsBelowTheLevel) {
  logger->set_level(spdlog::level::err);
  logger->enable_backtrace(4);
  scheduler.start(delay(1));
  EXPECT_TRUE(lines().empty());
  logger->dump_backtrace();
  EXPECT_THAT(lines(), ::testing::Contains(HasSubstr("started")));
}

TEST_F(SpdlogObserverTest, WithNoLoggerItUsesTheDefaultOfTheMoment) {
  SpdlogObserver plain;
  scheduler.set_observer(&plain);
  const Defer restore{[before = spdlog::default_logger()] { spdlog::set_default_logger(before); }};
  spdlog::set_default_logger(nullptr);
  scheduler.start(delay(1));
  spdlog::set_default_logger(logger);
  scheduler.stop_all();
  EXPECT_THAT(lines(), ElementsAre(HasSubstr("ended: stopped")));
}

}  // namespace
}  // namespace cotween
