#include <gmock/gmock.h>

#include "cotween/math/css_easing.hpp"
#include "cotween/math/premultiplied.hpp"

namespace cotween {
namespace {

TEST(CssEasing, ReadsKeywordsCurvesAndSteps) {
  const std::vector<std::pair<const char*, Easing>> cases{
      {"linear", Ease::linear},
      {" Ease\r\n", CubicBezier{0.25f, 0.1f, 0.25f, 1}},
      {"cubic-bezier(.25,.1,.25,1)", CubicBezier{0.25f, 0.1f, 0.25f, 1}},
      {"CUBIC-BEZIER( 68e-2 , -0.6, +0.32, 1.6 )", CubicBezier{0.68f, -0.6f, 0.32f, 1.6f}},
      {"ease-out", CubicBezier{0, 0, 0.58f, 1}},
      {"steps(4)", Steps{4}},
      {"steps(3, jump-both)", Steps{3, Jump::both}},
      {"step-start", Steps{1, Jump::start}},
      {"out_back", Ease::out_back}};
  for (const auto& [text, expected] : cases) {
    const Result<Easing> easing = parse_css_easing(text);
    ASSERT_TRUE(easing) << easing.error();
    for (const float t : {0.1f, 0.4f, 0.9f}) EXPECT_EQ((*easing)(t), expected(t)) << text;
  }
}

TEST(CssEasing, SaysWhatIsWrong) {
  for (const auto& [text, message] :
       std::vector<std::pair<const char*, const char*>>{{"", "it names no easing"},
                                                        {"cubic-bezier(0,0,1)", "pass four numbers"},
                                                        {"cubic-bezier(0,0,1.5,1)", "x2 is 1.5; pass 0 to 1"},
                                                        {"cubic-bezier(0,1e99,1,1)", "\"1e99\" is not a number"},
                                                        {"cubic-bezier(0,,1,1)", "\"\" is not a number"},
                                                        {"steps(4", "between ( and )"},
                                                        {"steps()", "the count is \"\""},
                                                        {"steps(1,jump-none)", "from 2 with jump-none"},
                                                        {"steps(2.5)", "a whole number"},
                                                        {"steps(2, middle)", "\"middle\" names no jump"},
                                                        {"linear(0, 1)", "make a Track<float>"}}) {
    EXPECT_THAT(parse_css_easing(text).error(), ::testing::HasSubstr(message)) << text;
  }
}

TEST(Premultiplied, AFadeFromClearIsNeverDarkerThanItsColour) {
  const Color grey{0.8f, 0.8f, 0.8f, 1};
  for (int step = 0; step <= 10; ++step) {
    const float t = static_cast<float>(step) / 10;
    const Color blend = lerp_premultiplied({0, 0, 0, 0}, grey, t);
    EXPECT_NEAR(blend.r * blend.a + (1 - blend.a), 1 - 0.2 * t, 1e-6);  // Over white.
  }
}

}  // namespace
}  // namespace cotween
