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

}  // namespace
}  // namespace cotween::test
