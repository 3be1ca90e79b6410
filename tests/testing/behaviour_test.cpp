#include "cotween/testing.hpp"
#include "cotween/unity.hpp"
#include "rejects.hpp"

namespace cotween::unity {
namespace {

using test::rejects;
using testing::Each;

struct Fader : MonoBehaviour {
  float alpha = 0;
  Vector3 position;
  Coroutine routine;

  IEnumerator FadeTo(float goal) {
    while (alpha != goal) {
      co_await NextFrame();
      alpha = Mathf::MoveTowards(alpha, goal, 2 * Time::deltaTime());
    }
  }
  void Show() { routine = StartCoroutine(FadeTo(1)); }
  void Hide() {
    StopCoroutine(routine);
    routine = StartCoroutine(FadeTo(0));
  }
  void Update() override { position = smooth(position, Vector3{3, 4, 0}, 20, Time::deltaTime()); }
};

verify::Scenario<Fader> fading() {
  return verify::scenario<Fader>()
      .at(0, &Fader::Show)
      .run_for(1)
      .watch("alpha", &Fader::alpha)
      .watch("position", &Fader::position);
}

TEST(BehaviourScenario, RunsCoroutinesAndUpdates) {
  EXPECT_THAT(fading().run(), verify::Value("position", verify::SettlesAt(Vec3{3, 4, 0})));
  EXPECT_THAT(fading().interrupt_every_frame(&Fader::Hide, {20}),
              Each(verify::Value("alpha", testing::AllOf(verify::IsContinuous(2), verify::SettlesAt(0)))));
  EXPECT_TRUE(rejects(fading().interrupt_every_frame(&Fader::Show),
                      Each(verify::Value("alpha", verify::IsContinuous(2))), "alpha jumped"));
}

TEST(BehaviourScenario, ReadsTimeInAWatchAndLetsAScriptLog) {
  const auto saying = [](Diagnostic::Kind kind) {
    return fading().at(0.5, [kind](Fader&) { report({kind, "Debug", "hello", {}}); });
  };
  const auto run = saying(Diagnostic::Kind::log).watch("scale", [](const Fader&) { return Time::timeScale(); }).run();
  EXPECT_THAT(run, testing::AllOf(verify::Value("scale", verify::SettlesAt(1)), verify::NoDiagnostics()));
  EXPECT_TRUE(rejects(saying(Diagnostic::Kind::error).run(), verify::NoDiagnostics(), "hello"));
}

TEST(BehaviourScenario, StopsPausesAndDestroysIt) {
  EXPECT_THAT(fading().interrupt_every_frame(verify::stop, {10}), Each(verify::NoWriteAfterStop("alpha")));
  EXPECT_THAT(fading().interrupt_every_frame(verify::pause_for(0.2), {10}), Each(verify::NoWriteAfterStop()));
  for (const verify::Recording& run : fading().interrupt_every_frame(verify::destroy, {10})) {
    EXPECT_TRUE(run.subject_destroyed);
    EXPECT_THAT(run, testing::AllOf(verify::NoLiveJobs(), verify::NoDiagnostics()));
  }
}

TEST(BehaviourScenario, AgreesAtEveryKindOfRate) {
  const auto runs =
      fading().at_rates({24, verify::jitter(60), verify::hitch(60), verify::zero_frames(verify::week_old(60))});
  EXPECT_THAT(runs, testing::AllOf(verify::Agree("alpha", 1e-5), verify::Agree("position", 1e-5)));
  EXPECT_THAT(runs, Each(verify::NoDiagnostics()));
}

TEST(BehaviourScenario, EndsWhenTheBehaviourDestroysItself) {
  const auto make = [](PlayerLoop& loop) -> Fader& { return loop.add<Fader>(); };
  const auto expire = [](Fader& fader, float dt) {
    fader.alpha += dt;
    if (fader.alpha > 0.6f) Destroy(fader);
  };
  const verify::Recording run =
      verify::scenario(make).each_frame(expire).run_for(2).watch("alpha", &Fader::alpha).run(4);
  EXPECT_TRUE(run.subject_destroyed);
  EXPECT_EQ(verify::to_csv(run.traces), "time,alpha\n0,0\n0.25,0.25\n0.5,0.5\n");
}

}  // namespace
}  // namespace cotween::unity
