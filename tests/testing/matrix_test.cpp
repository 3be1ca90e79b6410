// The known faults of each technique are asserted along with its virtues.

#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

#include "matrix/pages.hpp"
#include "matrix/situations.hpp"

namespace cotween::matrix {
namespace {

/// For: stop, retarget, reverse, key held, owner destroyed, pause, hitch, moving target.
std::vector<std::string> known_faults(Technique technique) {
  switch (technique) {
    // The oldest writes last until it ends, and then the value leaps to the next. Nothing stops the older ones.
    case Technique::naive_coroutine:
      return {"moves on", "jumps, kinks, varies", "jumps, kinks, varies", "ok", "leaks", "ok", "ok", "stalls, varies"};
    // Each restart is from rest, and waits for the end of a frame.
    case Technique::fixed_coroutine:
      return {"ok", "kinks, varies", "kinks, varies", "stalls", "ok", "ok", "ok", "stalls, varies"};
    // Each restart is from rest, but on time.
    case Technique::tween: return {"ok", "kinks", "kinks", "stalls", "ok", "ok", "ok", "stalls, varies"};
    // Each restart keeps the velocity. Behind a goal that moves it gathers speed only slowly.
    case Technique::tween_keeping_velocity: return {"ok", "ok", "ok", "ok", "ok", "ok", "ok", "stalls, varies"};
    // Each restart sets off at full speed, so it never stalls.
    case Technique::ease_out: return {"ok", "kinks", "kinks", "ok", "ok", "ok", "ok", "varies"};
    case Technique::ease_out_keeping_velocity: return {"ok", "ok", "ok", "ok", "ok", "ok", "ok", "varies"};
    // (1 - 10 dt)^n depends on dt, and changes sign once dt is over 0.1.
    case Technique::lerp_by_dt:
      return {"ok", "kinks, varies", "kinks, varies", "ok", "ok", "ok", "overshoots, varies", "varies"};
    // Its velocity is proportional to the gap. Like all the others, it sees a moving target as a staircase.
    case Technique::smooth: return {"ok", "kinks", "kinks", "ok", "ok", "ok", "ok", "varies"};
    case Technique::smooth_damp: return {"ok", "ok", "ok", "ok", "ok", "ok", "ok", "varies"};
    // It keeps its velocity, moves in closed form, and takes a moving goal to move between frames too.
    case Technique::spring_job: return std::vector<std::string>(8, "ok");
    // It is underdamped on purpose.
    case Technique::spring: break;
  }
  return {"ok", "overshoots", "overshoots", "ok", "ok", "ok", "overshoots", "varies"};
}

class EveryTechnique : public testing::TestWithParam<Technique> {};

TEST_P(EveryTechnique, HasItsKnownFaultsAndNoOthers) {
  const std::vector<std::string> expected = known_faults(GetParam());
  ASSERT_EQ(situations().size(), expected.size());
  for (std::size_t i = 0; i < expected.size(); ++i) {
    EXPECT_EQ(situations()[i].faults(GetParam()), expected[i]) << name_of(GetParam()) << ", " << situations()[i].name;
  }
}

INSTANTIATE_TEST_SUITE_P(Matrix, EveryTechnique, testing::ValuesIn(techniques));

TEST(Matrix, IsWhatTheDocsShow) {
  std::ostringstream page;
  page << std::ifstream{COTWEEN_DOCS_DIR "/interruptions.md"}.rdbuf();
  for (const Technique technique : techniques) {
    std::string row = table_row(std::string(name_of(technique)), known_faults(technique));
    row.pop_back();  // A checkout may have changed the line ends.
    EXPECT_NE(page.str().find(row), std::string::npos) << "run ./run plots; the page lacks " << row;
  }
}

}  // namespace
}  // namespace cotween::matrix
