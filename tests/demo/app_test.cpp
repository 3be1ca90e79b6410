// The command line, the shared keys, the inspector and simulated time.
#include <gmock/gmock.h>

#include <algorithm>
#include <iterator>
#include <sstream>

#include "app/simulation.hpp"
#include "support/diagnostics.hpp"

namespace demo::test {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

cotween::Result<Options> parsed(const std::string& command) {
  std::istringstream words{command};
  return parse_options({std::istream_iterator<std::string>{words}, {}});
}

std::string printed(const std::string& command, Glyphs glyphs = Glyphs::unicode) {
  const Options options = *parsed(command);
  App app{options, simulated_keys(options)};
  std::ostringstream out;
  simulate(app, options, glyphs, out);
  return out.str();
}

enum Column { at_time, at_target, at_naive, at_fixed, at_tween, at_exp, at_damp, at_spring, columns };

std::vector<std::array<double, columns>> table_of(const std::string& command) {
  std::string text = printed(command + " --csv");
  std::ranges::replace(text, ',', ' ');
  std::istringstream numbers{text.substr(text.find('\n'))};
  std::vector<std::array<double, columns>> rows;
  for (std::array<double, columns> row{}; numbers >> std::ws, !numbers.eof(); rows.push_back(row)) {
    for (double& value : row) numbers >> value;
  }
  return rows;
}

TEST(Csv, HasItsHeaderAndARowAfterEachFrame) {
  const std::string command = "compare --keys 0:right,0.1:left --fps 60 --speed 10 --seconds 2";
  EXPECT_THAT(printed(command + " --csv"),
              ::testing::StartsWith("time,target,naive,fixed,tween,exp,damp,spring\n0.016667,100.000000,"));
  const auto rows = table_of(command);
  ASSERT_EQ(rows.size(), 120U);
  EXPECT_EQ(rows[4][at_target], 100);
  EXPECT_EQ(rows[5][at_target], 0);  // The sixth frame's time is 0.1.
  EXPECT_EQ(rows.back()[at_time], 2);
  for (int column = at_target; column < columns; ++column) EXPECT_NEAR(rows.back()[column], 0, 1e-3);
}

TEST(Csv, SpeedIsTheExpFollowersAtAnyFrameRate) {
  for (const std::string fps : {"10", "60", "240"}) {
    EXPECT_NEAR(table_of("--keys 0:right --speed 5 --seconds 0.5 --fps " + fps).back()[at_exp], 91.7915, 1e-3);
  }
}

TEST(SharedKeys, PauseStepSlowAndHitchChangeHowMuchTimeTheSceneGets) {
  struct Row {
    std::string keys;
    double seconds;
  };
  for (const Row& row : {Row{"0.25:p", 0.2}, Row{"0.25:p,0.5:n,0.7:n", 0.4}, Row{"0.25:p,0.75:p", 0.5},
                         Row{"0:s", 0.25}, Row{"0:s,0:s", 1 / 16.0}, Row{"0.2:h", 1}, Row{"0.2:f", 1}}) {
    const auto rows = table_of("--speed 1 --fps 10 --seconds 1 --keys 0:right," + row.keys);
    EXPECT_NEAR(rows.back()[at_exp], 100 * (1 - std::exp(-row.seconds)), 0.3) << row.keys;
  }
  const auto hitch = table_of("--fps 10 --seconds 1 --keys 0:right,0.2:h");
  EXPECT_EQ(hitch[2][at_exp], hitch[0][at_exp]);
  EXPECT_GT(hitch[3][at_exp], hitch[0][at_exp]);
  EXPECT_EQ(table_of("--seconds 1 --keys 0.5:f").size(), 30U + 15);
  EXPECT_EQ(table_of("--seconds 1 --keys 0.5:q").size(), 30U);
}

TEST(SharedKeys, TabGoesRoundTheScenesAndEndsTheOldScenesJobs) {
  App app{*parsed(""), {}};
  for (const SceneInfo& scene : scenes()) {
    EXPECT_EQ(app.info().name, scene.name);
    app.press(Key::tab);
  }
  EXPECT_EQ(app.info().name, "compare");
  app.press(Key::back_tab);
  EXPECT_EQ(app.info().name, scenes().back().name);
  EXPECT_THAT(printed("--keys 0:right,0:i,0.05:tab --seconds 0.1"), HasSubstr("live jobs: 0"));
}

TEST(Inspector, ListsNamesPlacesTasksAndProgress) {
  const std::string frame = printed("--keys 0:right,0:i --fps 100 --seconds 0.11");
  for (const char* text : {"live jobs: 3", "naive started at compare.hpp:", "slide: ", "tween 5"}) {
    EXPECT_THAT(frame, HasSubstr(text));
  }
}

TEST(Inspector, ScrollsByLinesAndPagesAndStopsAtItsEnds) {
  // Sixteen members have two jobs each, of two lines. Eight lines are in view.
  const auto scrolled = [](const std::string& keys) { return printed("crowd --seconds 0.1 --keys 0:i" + keys); };
  EXPECT_THAT(scrolled(""), HasSubstr(" 1-8 of 64 "));
  EXPECT_THAT(scrolled(",0.03:k,0.05:j,0.05:j,0.05:j,0.07:k"), HasSubstr(" 3-10 of 64 "));
  EXPECT_THAT(scrolled(",0.05:pagedown,0.05:pagedown,0.07:pageup"), HasSubstr(" 9-16 of 64 "));
  std::string too_far;
  for (int i = 0; i < 20; ++i) too_far += ",0.05:pagedown";
  EXPECT_THAT(scrolled(too_far + ",0.07:k"), HasSubstr(" 56-63 of 64 "));
  EXPECT_THAT(printed("--keys 0:right,0:i --size 80x12 --seconds 0.1"), HasSubstr("naive started"));
  EXPECT_THAT(printed("--keys 0:right,0:i,0:j,0:j --size 80x12 --seconds 0.1"),
              ::testing::AllOf(HasSubstr("fixed started"), Not(HasSubstr("naive started"))));
}

TEST(ListScene, EndsWithItsLastItemOnTheLastLineAtAnyHeight) {
  std::string command = "list --fps 10 --seconds 6 --keys 0:down";
  for (int i = 0; i < 30; ++i) command += ",0.1:down";
  command += " --size ";
  for (const std::string size : {"80x8", "80x15", "80x24", "80x31", "80x60"}) {
    const std::string frame = printed(command + size);
    const std::size_t last = frame.find("Item 99");
    ASSERT_NE(last, std::string::npos) << size;
    EXPECT_THAT(frame.substr(frame.find('\n', last) + 1), ::testing::StartsWith("╰")) << size;
  }
}

TEST(EveryScene, PrintsTheSameFrameOnEveryRunAndInAsciiToo) {
  const cotween::test::Diagnostics diagnostics;
  for (const SceneInfo& scene : scenes()) {
    const std::string name{scene.name};
    const std::string frame = printed(name, Glyphs::ascii);
    EXPECT_EQ(frame, printed(name, Glyphs::ascii));
    EXPECT_THAT(frame, HasSubstr('[' + name + ']'));
    EXPECT_THAT(frame, Not(HasSubstr("?")));
    EXPECT_EQ(std::ranges::count(frame, '\n'), 24);
    EXPECT_TRUE(std::ranges::all_of(frame, [](char byte) { return (byte & 0x80) == 0; })) << name;
    EXPECT_THAT(parsed("--help")->help, HasSubstr("  " + name + " "));
  }
  EXPECT_THAT(diagnostics.lines, ::testing::IsEmpty());
}

TEST(EveryScene, DrawsAtAnySizeBeforeItsFirstFrameAndAfterALongOne) {
  App app{*parsed(""), {}};
  double now = 0;
  for (std::size_t step = 0; step < 2 * scenes().size(); ++step) {
    for (const auto& [width, height] : {std::pair{0, 0}, {23, 5}, {24, 6}, {200, 7}, {25, 40}, {50, 13}}) {
      Screen screen{width, height, {Glyphs::unicode, Colors::many}};
      app.draw(screen);
    }
    for (const Key key : {Key::i, Key::right, Key::space, Key::enter}) app.press(key);
    step % 2 == 0 ? app.frame(now += 10) : app.press(Key::tab);
  }
}

TEST(Arguments, EachMistakeIsNamed) {
  for (const auto& [command, expected] :
       std::vector<std::pair<std::string, std::string>>{{"compar", "unknown scene 'compar'"},
                                                        {"compare menu", "menu"},
                                                        {"--frames 3", "--frames"},
                                                        {"--fps", "--fps"},
                                                        {"--fps 0", "--fps: '0'"},
                                                        {"--fps nan", "--fps: 'nan'"},
                                                        {"--speed 1x", "--speed: '1x'"},
                                                        {"--seconds -1", "--seconds: '-1'"},
                                                        {"--seconds 86400 --fps 1000", "--seconds"},
                                                        {"--keys right", "--keys: 'right'"},
                                                        {"--keys 0:rihgt", "--keys: '0:rihgt' has an unknown key"},
                                                        {"--keys 0:left,-1:left", "--keys: '-1:left' has a bad time"},
                                                        {"--size 80", "--size: '80'"},
                                                        {"tree --csv", "--csv"},
                                                        {"--csv --keys 1:tab", "--keys"}}) {
    EXPECT_THAT(parsed(command).error(), HasSubstr(expected)) << command;
  }
}

}  // namespace
}  // namespace demo::test
