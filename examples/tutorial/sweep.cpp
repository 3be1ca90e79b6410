// Step 5 of docs/tutorial.md. FirstTry fails both tests, and Stretch passes them.

#include <cotween/testing.hpp>

#include "first_try.hpp"
#include "stretch.hpp"

using namespace cotween::verify;

template <class Power>
Scenario<Power> pressed_once() {
  return scenario<Power>().at(0, &Power::press).watch("width", &Power::width);
}

template <class Power>
void never_jumps() {
  const Recordings runs = pressed_once<Power>().run_for(2.5).interrupt_every_frame(&Power::press);
  EXPECT_THAT(runs, testing::Each(Value("width", IsContinuous(80))));  // 16 columns in 0.2 s.
}

template <class Power>
void stays_wide() {
  for (int frame = 0; frame < 150; ++frame) {
    const double now = frame / 60.0;
    const Recording run = pressed_once<Power>().at(now, &Power::press).run_for(now + 1.6).run();
    ASSERT_THAT(run, Value("width", SettlesAt(21, {.by = now + 0.25}))) << "pressed again on frame " << frame;
  }
}

TEST(FirstTry, NeverJumps) { never_jumps<FirstTry>(); }
TEST(FirstTry, StaysWideAfterEachPress) { stays_wide<FirstTry>(); }

TEST(Stretch, NeverJumps) { never_jumps<Stretch>(); }
TEST(Stretch, StaysWideAfterEachPress) { stays_wide<Stretch>(); }
