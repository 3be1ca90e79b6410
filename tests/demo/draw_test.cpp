#include <gmock/gmock.h>

#include <limits>

#include "draw/plot.hpp"
#include "draw/text.hpp"

namespace demo {
namespace {

using ::testing::HasSubstr;

TEST(Text, NumbersHaveFixedDecimalsAndNoNegativeZero) {
  EXPECT_EQ(fixed(-1.256, 2), "-1.26");
  EXPECT_EQ(fixed(-0.004, 2), "0.00");
  EXPECT_EQ(trimmed(100), "100");
  EXPECT_EQ(trimmed(100, 0), "100");
  EXPECT_EQ(trimmed(0.5), "0.5");
}

TEST(Text, SymbolsHaveAsciiStandIns) {
  EXPECT_EQ(to_glyphs("─│╯←→↑↓▲▼▶◀●○×█░⌂é", Glyphs::ascii), U"-|+<>^v^v><Oox#.H?");
  EXPECT_EQ(to_glyphs("←é", Glyphs::unicode), U"←é");
}

TEST(Text, ControlWideAndMalformedCharactersBecomeQuestionMarks) {
  EXPECT_EQ(to_glyphs("a\x1b[2J\n", Glyphs::unicode), U"a?[2J?");
  EXPECT_EQ(to_glyphs("狐\x80z\xe2\x94", Glyphs::unicode), U"??z?");
}

TEST(Canvas, APartClipsAndHasItsOwnOrigin) {
  Screen screen{6, 3};
  const Canvas part = Canvas{screen}.part(2, 1, 3, 1);
  EXPECT_EQ(part.text(-1, 0, "abcdef"), 5);
  part.text(0, 1, "below");
  EXPECT_EQ(screen.plain_text(), "\n  bcd\n\n");
}

TEST(Canvas, StripsComeOffEachEdge) {
  Screen screen{4, 3};
  Canvas canvas{screen};
  canvas.take_top(1).text(0, 0, "tttttt");
  canvas.take_bottom(1).text(0, 0, "bbbbbb");
  canvas.take_left(1).text(0, 0, "ll");
  canvas.take_right(1).text(0, 0, "rr");
  canvas.text(0, 0, "mmm");
  EXPECT_EQ(screen.plain_text(), "tttt\nlmmr\nbbbb\n");
  EXPECT_EQ(canvas.take_right(9).width(), 2);
  EXPECT_EQ(canvas.width(), 0);
}

TEST(Canvas, DotsInOneCellJoinAsBraille) {
  Screen screen{1, 1};
  Canvas{screen}.dot(0, 0, {});
  Canvas{screen}.dot(1, 3, {});
  Canvas{screen}.dot(-1, 1, {});
  EXPECT_EQ(screen.plain_text(), "\u2881\n");  // Dots 1 and 8.
}

TEST(Canvas, PixelsAreHalfBlocksOrShades) {
  Screen rich{1, 1, {Glyphs::unicode, Colors::many}};
  Canvas{rich}.pixels(0, 0, ink::red, ink::blue);
  EXPECT_EQ(rich.at(0, 0).glyph, U'▀');
  EXPECT_EQ(rich.at(0, 0).color, ink::red);
  EXPECT_EQ(rich.at(0, 0).background, ink::blue);

  Screen plain{2, 1, {Glyphs::ascii, Colors::none}};
  Canvas{plain}.pixels(0, 0, {0, 0, 0}, {0, 0, 0});
  Canvas{plain}.pixels(1, 0, ink::white, ink::white);
  EXPECT_EQ(plain.plain_text(), " @\n");
}

TEST(Canvas, TextFadesByColourOrDissolves) {
  Screen rich{1, 1, {Glyphs::unicode, Colors::many}};
  Canvas{rich}.fill({0, 0, 0});
  Canvas{rich}.faded_text(0, 0, "a", ink::white, 0.25f);
  EXPECT_EQ(rich.at(0, 0).color, (cotween::Color{0.25f, 0.25f, 0.25f}));

  Screen plain{8, 3};
  for (const int y : {0, 1, 2}) Canvas{plain}.faded_text(0, y, "abcdefgh", ink::white, static_cast<float>(y) * 0.45f);
  EXPECT_EQ(plain.plain_text(), "\nab d  g\nabcdefgh\n");
}

TEST(Viewport, YPointsUpAndLinesAreClipped) {
  Screen screen{3, 3, {Glyphs::ascii}};
  const Viewport view{Canvas{screen}, {0, 1}, {0, 1}};
  view.line({-1000, 1}, {1000, 1}, {.mark = 't'});
  view.point({0, 0}, {.mark = 'o'});
  EXPECT_EQ(screen.plain_text(), "ttt\n\no\n");
}

TEST(Viewport, WhatIsFarAwayOrNotFiniteDrawsNothing) {
  Screen screen{3, 1};
  const Viewport view{Canvas{screen}, {0, 1}, {0, 1}};
  for (const float bad : {1e30f, std::numeric_limits<float>::infinity(), std::numeric_limits<float>::quiet_NaN()}) {
    view.line({bad, 0}, {bad, 1}, {});
    view.point({0, bad}, {});
    view.label({bad, bad}, "x", ink::text);
    view.disc({bad, 0}, 1, {});
  }
  EXPECT_EQ(screen.plain_text(), "\n");
}

TEST(Viewport, FittedKeepsDotsSquare) {
  Screen screen{11, 2};  // 21 gaps between dots across, and 7 down.
  const Viewport view = Viewport::fitted(Canvas{screen}, {-1, 1}, {-1, 1});
  EXPECT_FLOAT_EQ(view.y().size(), 2);
  EXPECT_FLOAT_EQ(view.x().size(), 6);
}

TEST(History, KeepsItsWindowAndOnePointBefore) {
  History history{2};
  for (int i = 1; i <= 100; ++i) history.add(static_cast<float>(i), 0.5f);
  EXPECT_EQ(history.window().low, 48);
  EXPECT_EQ(history.points().front(), (cotween::Vec2{47.5f, 95}));
  EXPECT_EQ(history.points().size(), 6U);
}

TEST(Plot, LabelsItsAxesAndMarksLinesWithoutColour) {
  const std::array<cotween::Vec2, 3> points{{{0, 5}, {1, 5}, {2, 5}}};
  const std::array lines{Series{"level", {ink::red, 'L'}, points}};
  Screen screen{30, 4};
  plot(Canvas{screen}, {0, 2}, {-5, 5}, lines);
  EXPECT_THAT(screen.plain_text(), ::testing::AllOf(HasSubstr("5┤⠉⠉"), HasSubstr("⠉L⠉"), HasSubstr("-5┤\n"),
                                                    HasSubstr("└0.0 s"), HasSubstr("2.0 s\n")));
}

}  // namespace
}  // namespace demo
