// The built program, in a real pseudo-terminal.
#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iterator>

#include "process.hpp"

namespace demo::test {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

constexpr std::string_view enters_its_screen = "\033[?1049h";
constexpr std::string_view leaves_its_screen = "\033[?1049l";

void expect_restored(InTerminal& program) {
  EXPECT_TRUE(program.has_its_first_settings());
  EXPECT_TRUE(program.shows(leaves_its_screen));
  EXPECT_THAT(program.output().substr(program.output().rfind("\033[?25")), ::testing::StartsWith("\033[?25h"))
      << "the cursor is still hidden";
}

TEST(Program, TakesKeysAndResizesAndRestoresTheTerminalOnCtrlC) {
  const std::string log = ::testing::TempDir() + "cotween-demo-" + std::to_string(getpid()) + ".log";
  InTerminal program{{"--log", log}};
  ASSERT_TRUE(program.shows(enters_its_screen) && program.shows("spring"));
  EXPECT_FALSE(program.has_its_first_settings());
  ASSERT_TRUE(program.type("p\033OCi"));  // Pause, the right arrow, inspect.
  EXPECT_TRUE(program.shows("compare.hpp:"));
  ASSERT_TRUE(program.type("ip\t\t"));
  EXPECT_TRUE(program.shows("coroutines"));

  program.resize(12, 3);
  EXPECT_TRUE(program.shows("small"));
  program.resize(160, 50);
  EXPECT_TRUE(program.shows("\033[50"));  // The cursor goes to the new last row.

  ASSERT_TRUE(program.type("\003"));
  EXPECT_EQ(program.exit_status(), 130);
  expect_restored(program);
  EXPECT_THAT(program.output(), HasSubstr("\033[38;5;"));
  EXPECT_THAT(program.output(), Not(HasSubstr("debug")));
  std::ifstream file{log};
  EXPECT_THAT(std::string(std::istreambuf_iterator<char>{file}, {}), HasSubstr("\"naive\" (compare.hpp:"));
  std::filesystem::remove(log);
}

TEST(Program, RestoresTheTerminalOnQuitAndOnOtherSignals) {
  for (const int signal : {0, SIGTERM, SIGHUP, SIGQUIT}) {
    InTerminal program{{"--fps", "0.1"}};  // Keys do not wait for a frame.
    ASSERT_TRUE(program.shows("spring"));
    program.signal(signal);
    ASSERT_TRUE(signal != 0 || program.type("q"));
    EXPECT_EQ(program.exit_status(), signal == 0 ? 0 : 128 + signal);
    expect_restored(program);
  }
}

TEST(Program, GivesTheTerminalBackOnEveryCtrlZ) {
  InTerminal program{{"noise", "--keys", "0:space"}};
  for (int round = 0; round < 5; ++round) {
    ASSERT_TRUE(program.shows(enters_its_screen) && program.shows("terrain"));
    ASSERT_TRUE(program.type("\032"));  // With no shell to continue it, the kernel lets it go straight on.
    ASSERT_TRUE(program.shows(leaves_its_screen));
  }
  ASSERT_TRUE(program.shows("terrain") && program.type("q"));
  EXPECT_EQ(program.exit_status(), 0);
  expect_restored(program);
}

TEST(Program, EndsWhenItsTerminalCloses) {
  InTerminal program{{}};
  ASSERT_TRUE(program.shows("spring"));
  program.hang_up();
  EXPECT_EQ(program.exit_status(), 128 + SIGHUP);
}

TEST(Program, AnUnknownEscapeSequenceIsNoKey) {
  InTerminal program{{}};
  ASSERT_TRUE(program.shows("spring"));
  ASSERT_TRUE(program.type("\033[1;9Qp\033[Ci"));  // Its Q does not quit. The arrow is in the other cursor mode.
  EXPECT_TRUE(program.shows("compare.hpp:"));
}

TEST(Program, HonoursNoColorAndKeepsToAsciiOutsideUtf8) {
  InTerminal program{{"--keys", "0:right,0.05:q"}, {"NO_COLOR=1", "LC_ALL=C"}};
  EXPECT_EQ(program.exit_status(), 0);
  EXPECT_THAT(program.output(), HasSubstr("spring"));
  EXPECT_THAT(program.output(), Not(::testing::ContainsRegex("\033\\[[34][0-8](;5;[0-9]+)?m")));
  EXPECT_TRUE(std::ranges::all_of(program.output(), [](char byte) { return (byte & 0x80) == 0; }));
}

TEST(Program, PrintsPlainTextWithSecondsOrCsvOrATerminalThatCannotDraw) {
  struct Row {
    std::vector<std::string> arguments;
    std::string term;
    std::string expected;
  };
  for (const Row& row : {Row{{"--seconds", "0.1"}, "xterm", "largest jump"}, Row{{"--csv"}, "xterm", "time,target,"},
                         Row{{"--help"}, "xterm", "Scenes:"}, Row{{}, "dumb", "TERM is 'dumb'"},
                         Row{{}, "no-such-terminal", "largest jump"}}) {
    InTerminal program{row.arguments, {"TERM=" + row.term}};
    EXPECT_EQ(program.exit_status(), 0);
    EXPECT_THAT(program.output(), HasSubstr(row.expected));
    EXPECT_THAT(program.output(), Not(HasSubstr("\033")));
    EXPECT_TRUE(program.has_its_first_settings());
  }
}

TEST(Program, NamesABadArgumentBeforeItTouchesTheTerminal) {
  for (const std::string option : {"--fps", "--log", "--gltf"}) {
    InTerminal program{{option, "/dev/null/absent"}};
    EXPECT_EQ(program.exit_status(), 2);
    EXPECT_THAT(program.output(), ::testing::StartsWith("cotween-demo: " + option));
  }
}

}  // namespace
}  // namespace demo::test
