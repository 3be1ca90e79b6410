// The example of `./run imgui`, without its window.
#include "showcase.hpp"

#include <gmock/gmock.h>

#include "headless.hpp"
#include "support/diagnostics.hpp"

namespace cotween::test {
namespace {

struct ShowcaseTest : testing::Test {
  Diagnostics diagnostics;
  Headless screen{{showcase::width, showcase::height}};
  showcase::Showcase showcase;

  ShowcaseTest() {
    screen.dt = 1 / 16.0f;
    screen.draw = [this] { showcase.frame(); };
    screen.frames(48);
  }
};

TEST_F(ShowcaseTest, TheMenuStartsJobsOnlyWhileItIsOpen) {
  const ImVec2 item = screen.find("Move the flag");
  screen.click("Close the menu");
  screen.click(item);
  screen.frames(16);
  EXPECT_THAT(screen.text(), testing::Not(testing::HasSubstr("flag")));
  screen.click("Open the menu");
  screen.click(item);
  EXPECT_THAT(screen.line_with("flag, 100% ##silk"), testing::HasSubstr("spring"));
  EXPECT_THAT(diagnostics.lines, testing::IsEmpty());
  screen.click("Make a mistake");
  EXPECT_THAT(screen.text(), testing::HasSubstr("the duration is -0.5 s"));
}

TEST_F(ShowcaseTest, RowsGlideToTheirNewPlacesWhenSortedOrDragged) {
  const ImVec2 first = screen.find("Tea");
  const ImVec2 third = screen.find("Crate ##7");
  screen.click("Sort");
  EXPECT_GT(screen.find("Apples").y, first.y + 8);
  screen.frames(32);
  EXPECT_EQ(screen.find("Apples").y, first.y);

  screen.move_to(first);
  screen.press();
  screen.move_to({third.x, third.y + 9});
  EXPECT_EQ(screen.find("Apples").y, third.y + 9);
  screen.release();
  screen.frames(32);
  EXPECT_EQ(screen.find("Apples").y, third.y);
  EXPECT_EQ(screen.find("Crate ##7").y, first.y);
}

}  // namespace
}  // namespace cotween::test
