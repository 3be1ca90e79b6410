#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "cotween/cotween.hpp"
#include "support/diagnostics.hpp"

COTWEEN_BEGIN_COROUTINES

namespace cotween::test {

/// A scheduler, a log for tasks to write in, and a check that no diagnostic goes unexamined.
struct World : ::testing::Test {
  ~World() override { EXPECT_EQ(said(), ""); }

  void ticks(int count, double dt) {
    for (int i = 0; i < count; ++i) scheduler.tick(dt);
  }

  /// The diagnostics since the last call, one to a line.
  std::string said() {
    std::string text;
    for (const std::string& line : std::exchange(diagnostics.lines, {})) text += (text.empty() ? "" : "\n") + line;
    return text;
  }

  void expect_one_diagnostic(const std::string& part) {
    EXPECT_EQ(diagnostics.lines.size(), 1U);
    EXPECT_THAT(said(), ::testing::HasSubstr(part));
  }

  /// Awaits `job`, and then writes `mark` in the log.
  template <class Job>
  Task<> then(Job job, const char* mark) {
    co_await std::move(job);
    log += mark;
  }

  /// Writes `mark` in the log when `job` ends in any way.
  template <class Job>
  Task<> guarded(Job job, const char* mark) {
    const Defer guard{[this, mark] { log += mark; }};
    co_await std::move(job);
  }

  Task<> note_outcome(Handle job) {
    const Outcome outcome = co_await job;
    log += std::string{to_string(outcome)} + ' ';
  }

  Diagnostics diagnostics;
  std::string log;
  Scheduler scheduler;
};

}  // namespace cotween::test

COTWEEN_END_COROUTINES
