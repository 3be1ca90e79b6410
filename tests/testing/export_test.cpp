#include "cotween/testing/export.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <limits>
#include <sstream>

#include "cotween/math/angle.hpp"
#include "cotween/math/quat.hpp"
#include "traces.hpp"

namespace cotween::verify {
namespace {

using test::trace_of;
using testing::HasSubstr;

TEST(Csv, HasAColumnForEachNumberAndReadsBackExactly) {
  EXPECT_EQ(to_csv({{"a", trace_of({0.1f, 16777216})},
                    {"b", trace_of<double>({1.0 / 3, NAN})},
                    {"p", trace_of<Vec2>({{1, 2}, {3, 4}})}}),
            "time,a,b,p.x,p.y\n"
            "0,0.1,0.3333333333333333,1,2\n"
            "0.5,16777216,NaN,3,4\n");
  EXPECT_EQ(to_csv({{"q", trace_of<Quat>({{}})}, {"c", trace_of<Color>({{}})}, {"h", trace_of<Angle>({{7}})}}),
            "time,q.x,q.y,q.z,q.w,c.r,c.g,c.b,c.a,h\n0,0,0,0,1,0,0,0,1,7\n");
}

TEST(Csv, LosesNoSampleWhenTimesDiffer) {
  Trace<float> odd;
  for (const double time : {0.25, 0.5, 0.5, double{NAN}, 0.1}) odd.add(time, static_cast<float>(odd.size()));
  EXPECT_EQ(to_csv({{"a", trace_of({7, 8})}, {"none", {}}, {"b", odd}}),
            "time,a,none,b\n0,7,,\n0.25,,,0\n0.5,8,,1\n0.5,,,2\nNaN,,,3\n0.1,,,4\n");
}

TEST(Csv, KeepsNamesAsText) {
  for (const auto& [name, cell] : {std::pair{"a,b", "\"a,b\""},
                                   {"say \"hi\"\n", "\"say \"\"hi\"\"\n\""},
                                   {"=1+1", "'=1+1"},
                                   {" @home", "' @home"},
                                   {"-x;+y", "\"'-x;+y\""},
                                   {"größe", "größe"}}) {
    EXPECT_EQ(to_csv({{name, {}}}), "time," + std::string(cell) + "\n");
  }
}

/// The path data of the last solid line in `svg`.
std::string last_line_of(const std::string& svg) {
  const std::size_t start = svg.rfind(" d=\"", svg.rfind("stroke-width=\"2.2\"")) + 4;
  return svg.substr(start, svg.find('"', start) - start);
}

TEST(Svg, PlotsTimeToTheRightAndValuesUpwardsToScale) {
  std::string path = last_line_of(to_svg({{"x", trace_of({0, 10, 2.5f})}}));
  path.erase(path.find("h0"), 2);
  std::istringstream numbers{path};
  std::array<Vec2, 3> points{};
  char command = 0;
  for (Vec2& point : points) ASSERT_TRUE(numbers >> command >> point.x >> point.y) << path;
  EXPECT_GT(points[2].x - points[0].x, 700);
  EXPECT_GT(points[0].y - points[1].y, 250);
  EXPECT_NEAR((points[1].x - points[0].x) / (points[2].x - points[0].x), 0.5, 1e-3);
  EXPECT_NEAR((points[2].y - points[0].y) / (points[1].y - points[0].y), 0.25, 1e-3);
}

TEST(Svg, BreaksALineAtACutAndAtNaN) {
  Trace<float> trace;
  for (const float x : {0.0f, 0.0f, 0.0f, NAN, 2.0f, 3.0f, 9.0f, 8.0f}) {
    if (x == 9) trace.mark_cut();
    trace.add(trace.size(), x);
  }
  std::string commands = last_line_of(to_svg({{"x", trace}}));
  std::erase_if(commands, [](char c) { return c != 'M' && c != 'L'; });
  EXPECT_EQ(commands, "MLMLML");
}

TEST(Svg, KeepsNamesAsText) {
  const std::string svg =
      to_svg({{"<b>&\"größe\"</b>", trace_of({1})}}, {.title = "bell\a cut\xC3 \xC0\x80", .guides = {{"]]>", {}}}});
  EXPECT_THAT(svg, HasSubstr(">&lt;b&gt;&amp;&quot;größe&quot;&lt;/b&gt;</text>"));
  EXPECT_THAT(svg, HasSubstr(">bell\uFFFD cut\uFFFD \uFFFD\uFFFD</text>"));
  EXPECT_THAT(svg, HasSubstr(">]]&gt;</text>"));
}

TEST(Svg, HoldsOnlyFiniteCoordinatesWhateverItIsGiven) {
  constexpr double largest = std::numeric_limits<double>::max();
  for (const AnyTrace& trace :
       {trace_of({}), trace_of({0}), trace_of({NAN, INFINITY}), trace_of({1e30f, 1e30f}),
        trace_of<double>({-largest, largest}), trace_of<double>({0, 5e-324}), trace_of<double>({1, 1 + 1e-15})}) {
    for (const int columns : {-1, 3}) {
      const std::string svg = to_svg({{"x", trace}}, {.columns = columns, .width = -5, .panel_height = 0});
      EXPECT_THAT(svg, testing::EndsWith("</svg>\n"));
      for (const char* word : {"NaN", "inf", "=\"-"}) EXPECT_EQ(svg.find(word), std::string::npos) << svg;
    }
  }
  EXPECT_THAT(to_svg({}), testing::StartsWith("<svg "));
}

}  // namespace
}  // namespace cotween::verify
