// A banner as a user would write it, with three common mistakes that an uninterrupted run does not show.

#include "cotween/testing.hpp"
#include "rejects.hpp"

namespace cotween {
namespace {

enum class Mistake { none, forgotten_stop, snap_on_restart, flag_left_set };

class Banner {
 public:
  Banner(Scheduler& scheduler, Mistake mistake) : mistake_(mistake), scope_(scheduler) {}

  void show() {
    if (mistake_ == Mistake::forgotten_stop) {
      scope_.start(slide_in_and_out());
    } else {
      slot_.restart(slide_in_and_out());
    }
  }
  void hide() { slot_.restart(tween(y, hidden, 0.3)); }

  static constexpr float hidden = -170;
  float y = hidden;
  bool blocks_input = false;

 private:
  Task<> slide_in_and_out() {
    blocks_input = true;
    const Defer unblock{[this] { blocks_input = blocks_input && mistake_ == Mistake::flag_left_set; }};
    if (mistake_ == Mistake::snap_on_restart) y = hidden;
    co_await tween(y, 45.0f, 0.3);
    co_await delay(0.4);
    co_await tween(y, hidden, 0.3);
    blocks_input = false;
  }

  Mistake mistake_;
  Scope scope_;
  Slot slot_{scope_};
};

verify::Scenario<Banner> showing(Mistake mistake) {
  return verify::scenario([mistake](Scheduler& scheduler) { return Banner{scheduler, mistake}; })
      .at(0, &Banner::show)
      .run_for(1.1)
      .watch("y", &Banner::y)
      .watch("blocks_input", &Banner::blocks_input);
}

/// A slide covers at most 215 in 0.3 s.
testing::Matcher<const verify::Recording&> is_sound() {
  return testing::AllOf(verify::Value("y", verify::IsContinuous(717)), verify::Value("y", verify::SettlesAt(-170)),
                        verify::Value("blocks_input", verify::SettlesAt(false)), verify::NoLiveJobs(),
                        verify::NoDiagnostics());
}

testing::Matcher<const verify::Recording&> stays_up() {
  return verify::ValueAfterInterrupt("y", testing::Truly([](const verify::AnyTrace& y) {
                                       // Frame 39 is 0.65 s on, near the end of the hold.
                                       return y.numbers(39)[0] == 45;
                                     }));
}

TEST(PlantedFaults, NoneShowsWithoutAnInterruption) {
  for (const Mistake mistake : {Mistake::forgotten_stop, Mistake::snap_on_restart, Mistake::flag_left_set}) {
    EXPECT_THAT(showing(mistake).run(), is_sound());
  }
}

TEST(PlantedFaults, TheSoundBannerPassesEverySweep) {
  const auto scene = showing(Mistake::none);
  EXPECT_THAT(scene.interrupt_every_frame(&Banner::show), testing::Each(testing::AllOf(is_sound(), stays_up())));
  EXPECT_THAT(scene.interrupt_every_frame(&Banner::hide), testing::Each(is_sound()));
  EXPECT_THAT(scene.interrupt_twice(&Banner::hide, &Banner::show, {15}), testing::Each(is_sound()));
  EXPECT_THAT(scene.interrupt_every_frame(verify::destroy), testing::Each(verify::NoLiveJobs()));
  EXPECT_THAT(scene.at(0.81, &Banner::show)
                  .run_for(2)
                  .at_rates({24, 60, 144, verify::jitter(60), verify::hitch(60), verify::zero_frames(60),
                             verify::week_old(60)}),
              verify::Agree("y", 1e-3));
}

TEST(PlantedFaults, ASweepCatchesAForgottenStop) {
  // A newer tween ends a task that is tweening the same value, but not one that is asleep. That one wakes later, and
  // pulls the banner away early.
  EXPECT_TRUE(test::rejects(showing(Mistake::forgotten_stop).interrupt_every_frame(&Banner::show),
                            testing::Each(stays_up()), "interrupted on frame 18: y "));
}

TEST(PlantedFaults, ASweepCatchesASnapOnRestart) {
  EXPECT_TRUE(test::rejects(showing(Mistake::snap_on_restart).interrupt_every_frame(&Banner::show),
                            testing::Each(is_sound()), "interrupted on frame 3: y jumped by 23.8889 on frame 4"));
}

TEST(PlantedFaults, ASweepCatchesAFlagLeftSet) {
  EXPECT_TRUE(test::rejects(showing(Mistake::flag_left_set).interrupt_every_frame(&Banner::hide),
                            testing::Each(is_sound()), "interrupted on frame 0: blocks_input ended at 1"));
}

}  // namespace
}  // namespace cotween
