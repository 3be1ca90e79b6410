#include "cotween/testing/timeline.hpp"

#include "testing/rejects.hpp"

namespace cotween::verify {
namespace {

struct Cutscene {
  explicit Cutscene(Scheduler& scheduler) : scope(scheduler) {}

  Task<> story() {
    co_await door.play_forward();
    co_await delay(0.2);
    if (!is_skipping() || !forgets_key) keys = 1;
  }
  void begin() { scope.start(story()); }

  float angle = 0;
  float keys = 0;
  bool forgets_key = false;
  Scope scope;
  TimelinePlayer door{scope, Timeline{}.then(tween(angle, 90.0f, 0.3)).then(tween(angle, 80.0f, 0.1))};
};

Scenario<Cutscene> cutscene() {
  return scenario<Cutscene>()
      .at(0, &Cutscene::begin)
      .run_for(0.7)
      .watch("angle", &Cutscene::angle)
      .watch("keys", &Cutscene::keys);
}

TEST(TimelineSweep, ASkipOnAnyFrameEndsAsThePlayDoes) {
  EXPECT_THAT(cutscene().interrupt_every_frame(skip),
              ::testing::Each(
                  ::testing::AllOf(Value("angle", IsContinuous(301)), Value("keys", SettlesAt(1.0f)), NoLiveJobs())));
  EXPECT_THAT(cutscene().interrupt_on(3, skip), ValueAfterInterrupt("angle", SettlesAt(80.0f, {.by = 0.05})));
  const auto faulty = cutscene().at(0, [](Cutscene& scene) { scene.forgets_key = true; });
  EXPECT_TRUE(test::rejects(faulty.interrupt_on(3, skip), Value("keys", SettlesAt(1.0f)), "keys"));
}

TEST(TimelineSweep, ATurnOnAnyFrameMakesNoJump) {
  EXPECT_THAT(cutscene().interrupt_every_frame(turn(&Cutscene::door)),
              ::testing::Each(::testing::AllOf(Value("angle", IsContinuous(301)), Value("angle", SettlesAt(0.0f)))));
}

}  // namespace
}  // namespace cotween::verify
