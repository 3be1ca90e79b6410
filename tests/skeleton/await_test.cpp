#include <cotween/cotween.hpp>
#include <memory>

#include "rigs.hpp"

namespace cotween::test {
namespace {

struct AwaitingAClip : ::testing::Test {
  static Task<> play_once(Animator* animator, PlayOutcome* outcome) {
    const Clip clip = holding<Bone3D>(1);
    *outcome = co_await animator->play(clip, {.fade = 0.25});
  }

  void frame(double dt) {
    if (animator) animator->update(dt);
    scheduler.tick(dt);
  }

  std::unique_ptr<Animator> animator = std::make_unique<Animator>(chain<Bone3D>(1));
  PlayOutcome outcome = PlayOutcome::playing;
  Scheduler scheduler;
  Handle job = scheduler.start(play_once(animator.get(), &outcome));
};

TEST_F(AwaitingAClip, ResumesInTheFrameInWhichItEnds) {
  frame(0.5);
  EXPECT_TRUE(scheduler.running(job));
  frame(0.5);
  EXPECT_EQ(outcome, PlayOutcome::finished);
}

TEST_F(AwaitingAClip, ResumesWhenAnotherIsPlayed) {
  animator->play(holding<Bone3D>(2));
  frame(0.1);
  EXPECT_EQ(outcome, PlayOutcome::interrupted);
}

TEST_F(AwaitingAClip, ResumesWhenTheAnimatorIsDestroyed) {
  animator.reset();
  frame(0.1);
  EXPECT_EQ(outcome, PlayOutcome::interrupted);
}

TEST(AwaitingAMarker, ResumesInTheFrameThatCrossesItOrHearsWhyNot) {
  const auto listen = [](Animator* animator, std::vector<MarkerOutcome>* heard) -> Task<> {
    for (MarkerOutcome outcome = MarkerOutcome::reached; outcome == MarkerOutcome::reached;) {
      outcome = co_await animator->next_marker("hit");
      heard->push_back(outcome);
    }
  };
  for (const bool interrupt : {false, true}) {
    Animator animator{chain<Bone3D>(1)};
    animator.play(holding<Bone3D>(1).with_markers({{0.1, "swish"}, {0.5, "hit"}}));
    std::vector<MarkerOutcome> heard;
    Scheduler scheduler;
    scheduler.start(listen(&animator, &heard));
    for (std::size_t frame = 1; frame <= 4; ++frame) {
      if (interrupt && frame == 4) animator.play(Clip{});
      animator.update(0.25);
      scheduler.tick(0.25);
      EXPECT_EQ(heard.size(), frame / 2);
    }
    EXPECT_THAT(heard,
                ElementsAre(MarkerOutcome::reached, interrupt ? MarkerOutcome::interrupted : MarkerOutcome::missed));
  }
}

}  // namespace
}  // namespace cotween::test
