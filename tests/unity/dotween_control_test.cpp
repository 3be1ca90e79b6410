// Steering DOTween's tweens, their callbacks, and their lifetimes.

#include <memory>
#include <random>
#include <stdexcept>

#include "unity/dotween_test.hpp"

namespace cotween::unity {
namespace {

using DoControl = DoTweenTest;

static_assert(std::is_trivially_copyable_v<Tween> && std::is_trivially_copyable_v<Sequence>);

TEST_F(DoControl, CallbacksComeInDoTweensOrder) {
  const Tween tween = to(x, 1, 0.125f).SetLoops(2).SetDelay(0.125f).SetAutoKill(false);
  tween.OnStart(marker(1)).OnPlay(marker(7)).OnUpdate(marker(2)).OnStepComplete(marker(3)).OnComplete(marker(4));
  tween.OnRewind(marker(6)).OnPause(marker(8)).OnKill(marker(5));
  eighths(1);
  EXPECT_EQ(take_marks(), "");
  eighths(2);
  EXPECT_EQ(take_marks(), "1 7 2 3 2 3 4 8");
  tween.PlayBackwards();
  eighths(2);
  EXPECT_EQ(take_marks(), "7 2 3 2 6 3 8");
  tween.Kill(true);
  EXPECT_EQ(take_marks(), "2 4 5");
  EXPECT_TRUE(tween == nullptr && !tween.IsComplete() && x == 1);
}

TEST_F(DoControl, QueriesTellWhereItIs) {
  const Tween tween = to(x, 1, 0.5f).SetLoops(4, LoopType::Yoyo).SetDelay(0.125f);
  eighths(6);
  EXPECT_THAT(
      (std::vector{tween.Elapsed(), tween.Elapsed(false), tween.ElapsedPercentage(), tween.ElapsedPercentage(false),
                   tween.ElapsedDirectionalPercentage(), tween.Duration(), tween.Delay()}),
      testing::ElementsAre(0.625f, 0.125f, 0.3125f, 0.25f, 0.75f, 2, 0.125f));
  EXPECT_EQ(tween.CompletedLoops(), 1);
}

TEST_F(DoControl, IdsAndTargetsPickTweensNewestFirst) {
  to(x, 1, 1).SetId("fade").OnKill(marker(1));
  to(x, 1, 1).SetId(std::string("fade")).OnKill(marker(2));
  to(x, 1, 1).SetId(7).OnKill(marker(3));
  t.DOMoveX(1, 1).SetId(&script).OnKill(marker(4));
  DOFade(m, 0, 1).OnKill(marker(5));
  DOTween::Sequence(t.gameObject()).Append(t.DOMoveY(1, 1).SetId("fade")).OnKill(marker(6));
  EXPECT_EQ(DOTween::Kill(nullptr) + DOTween::Kill("7") + DOTween::Kill(Transform{}), 0);
  EXPECT_EQ(DOTween::Kill("fade"), 2);
  EXPECT_EQ(DOTween::Pause(7), 1);
  EXPECT_TRUE(DOTween::IsTweening(7) && !DOTween::IsTweening(7, true) && DOTween::IsTweening(t));
  EXPECT_EQ(DOTween::TotalPlayingTweens(), 3);
  EXPECT_EQ(DOTween::Kill(&script, true) + DOKill(m) + t.DOKill() + DOTween::Kill(t.gameObject()), 3);
  EXPECT_EQ(DOTween::KillAll(), 1);
  EXPECT_EQ(marks, "2 1 4 5 6 3");
  EXPECT_EQ(t.position(), Vector3::right);
}

TEST_F(DoControl, EachUpdateTypeHasItsPlaceInTheFrame) {
  script.hooks = noting({"Update", "LateUpdate"});
  script.StartCoroutine(noted("coroutine", NextFrame()));
  const auto noisy = [this](const char* name, UpdateType type) {
    return to(x, 1, 9).SetUpdate(type).OnUpdate([this, name] { note(name); });
  };
  noisy("late", UpdateType::Late);
  noisy("normal", UpdateType::Normal);
  const Tween fixed = noisy("fixed", UpdateType::Fixed);
  noisy("manual", UpdateType::Manual);
  frames(1, 0.03);
  DOTween::ManualUpdate(1, 1);
  EXPECT_EQ(log, "fixed@1 Update@1 normal@1 coroutine@1 LateUpdate@1 late@1 manual@1");
  EXPECT_EQ(fixed.Elapsed(), 0.02f);
}

TEST_F(DoControl, CoroutinesWaitForEachMilestone) {
  const Tween tween = to(x, 1, 0.25f).SetDelay(0.125f).SetLoops(3).SetAutoKill(false);
  script.StartCoroutine(noted("start", tween.WaitForStart()));
  script.StartCoroutine(noted("loop", tween.WaitForElapsedLoops(1)));
  script.StartCoroutine(noted("position", tween.WaitForPosition(0.5f)));
  script.StartCoroutine(noted("complete", tween));
  script.StartCoroutine(noted("rewind", tween.WaitForRewind()));
  script.StartCoroutine(noted("kill", tween.WaitForKill()));
  eighths(7);
  tween.Rewind();
  eighths(1);
  tween.Kill();
  script.StartCoroutine(noted("null", tween.WaitForCompletion(), 2));
  eighths(2);
  EXPECT_EQ(log, "start@2 loop@3 position@5 complete@7 rewind@8 kill@9 null@9 null@10");
}

struct Lamp : SceneBehaviour {
  IEnumerator Pulse() {
    const Transform own = transform();
    co_await own.DOScale(2, 0.125f).OnComplete([own] { own.setName("big"); }).WaitForCompletion();
    co_await DOFade(glow, 0, 9).OnKill([this] { *last_words = name() + (glow.a < 1 ? "dim" : "lit"); });
  }
  Color glow;
  std::string* last_words = nullptr;
};

TEST_F(DoControl, DestroyingATargetKillsItsTweens) {
  auto& lamp = t.gameObject().AddComponent<Lamp>();
  lamp.last_words = &log;
  lamp.StartCoroutine(lamp.Pulse());
  const Tween moving = child.DOMove({9, 9, 9}, 9).SetTarget("other").OnKill(marker(1)).OnComplete(marker(0));
  to(x, 1, 9).SetLink(parent.gameObject()).OnKill(marker(2));
  to(x, 1, 9).SetLink(&lamp).OnKill(marker(3));
  const Tween named = to(x, 1, 9).SetId(parent);
  eighths(2);
  Destroy(parent.gameObject());
  Destroy(lamp);
  eighths(1);
  EXPECT_EQ(marks, "1 2 3");
  EXPECT_EQ(log, "bigdim");
  EXPECT_TRUE(!moving && named && child.DOMoveX(1, 1).SetLoops(2).From() == nullptr);
}

TEST_F(DoControl, ASequenceOutlivesSomeOfItsTargetsButNotAll) {
  const Sequence both =
      DOTween::Sequence().Append(child.DOMoveX(1, 0.25f).OnKill(marker(1))).Append(t.DOMoveX(1, 0.25f));
  DOTween::Sequence().Append(child.DOJump({}, 1, 1, 0.25f)).AppendCallback(marker(0)).OnKill(marker(2));
  both.OnComplete(marker(3));
  Destroy(child.gameObject());
  eighths(4);
  EXPECT_EQ(marks, "1 2 3");
  EXPECT_EQ(t.position().x, 1);
}

TEST_F(DoControl, AnOnKillThatIsDueComesBeforeItsScriptIsFreed) {
  auto& owner = loop.add<Script>(Script::Hooks{{"~", [this](Script&) { mark(2); }}});
  const Tween older = to(x, 1, 9).OnKill(marker(1));
  DOVirtual::DelayedCall(0, [&] {
    older.Kill();
    Destroy(owner);
  });
  eighths(2);
  EXPECT_EQ(marks, "1 2");
}

TEST_F(DoControl, ALinkFollowsItsObjectsActivity) {
  struct Case {
    LinkBehaviour link;
    float when_off;
    float when_on_again;
  };
  using enum LinkBehaviour;
  for (const Case& each : std::vector<Case>{{PauseOnDisable, 2, 2},
                                            {PauseOnDisablePlayOnEnable, 2, 3},
                                            {PauseOnDisableRestartOnEnable, 2, 1},
                                            {RestartOnEnable, 3, 1},
                                            {KillOnDestroy, 3, 4},
                                            {KillOnDisable, 2, 2},
                                            {CompleteOnDisable, 8, 8},
                                            {RewindAndKillOnDisable, 0, 0}}) {
    x = 0;
    to(x, 8, 1).SetEase(Ease::Linear).SetLink(child.gameObject(), each.link);
    eighths(2);
    parent.gameObject().SetActive(false);
    eighths(1);
    EXPECT_EQ(x, each.when_off) << static_cast<int>(each.link);
    parent.gameObject().SetActive(true);
    eighths(1);
    EXPECT_EQ(x, each.when_on_again) << static_cast<int>(each.link);
    DOTween::KillAll();
  }
}

TEST_F(DoControl, TheObserverHearsEachFightOnceWithBothLines) {
  struct Referee : Observer {
    void on_replace(const Replacement& fight) override {
      EXPECT_EQ(fight.cause, Replacement::Cause::fight);
      lines.emplace_back(fight.older.line(), fight.newer.line());
    }
    std::vector<std::pair<int, int>> lines;
  } referee;
  loop.scheduler().set_observer(&referee);
  DOTween::Sequence().Append(t.DOScale(2, 0.2f)).Append(t.DOScale(1, 0.2f)).SetLoops(2, LoopType::Yoyo);
  child.DOMoveX(1, 1), child.DOMoveY(1, 1), child.DORotate({}, 1);
  parent.DOBlendableMoveBy({}, 1), parent.DOBlendableMoveBy({}, 1);
  const Tween paused = t.DOMove({1, 1, 1}, 2);
  const int line = __LINE__ - 1;
  eighths(2);
  paused.Pause();
  t.DOLocalMoveX(5, 2);
  eighths(2);
  EXPECT_THAT(referee.lines, testing::IsEmpty());
  paused.Play();
  eighths(2);
  t.DOPunchPosition({0, 1, 0}, 1).SetOptions(AxisConstraint::Y);
  eighths(4);
  EXPECT_THAT(referee.lines, testing::ElementsAre(testing::Pair(line, line + 4), testing::Pair(line, line + 9)));
}

TEST_F(DoControl, ALongFramePlaysEveryLoopOfASequenceUpToALimit) {
  DOTween::Sequence().AppendCallback(marker(1)).AppendInterval(0.05f).SetLoops(3).OnStepComplete(marker(3));
  eighths(1);
  EXPECT_EQ(marks, "1 1 1 3 3");
  DOTween::KillAll();
  DOTween::Sequence().AppendCallback([this] { ++n; }).AppendInterval(1e-30f).SetLoops(-1, LoopType::Yoyo);
  eighths(1);
  expect_diagnostic("over 1000 of this tween's loops");
  EXPECT_NEAR(n, 1000, 5);
}

TEST_F(DoControl, ARestartedSequenceFiresItsCallbacksAgain) {
  const Sequence inner = DOTween::Sequence().AppendCallback(marker(2)).AppendInterval(0.125f);
  const Sequence outer = DOTween::Sequence().AppendInterval(0.125f).Append(inner).PrependCallback(marker(1));
  outer.SetAutoKill(false).Restart();
  eighths(1);
  EXPECT_EQ(take_marks(), "1 2");
  eighths(1);
  outer.Restart();
  eighths(2);
  EXPECT_EQ(take_marks(), "1 2");
}

TEST_F(DoControl, MisusingASequenceIsReported) {
  const Tween inside = to(x, 8, 1).SetEase(Ease::Linear);
  const Sequence sequence = DOTween::Sequence().Append(inside).Append(nullptr);
  inside.Kill();
  expect_diagnostic("Kill: the tween is inside a sequence");
  sequence.Append(sequence);
  expect_diagnostic("the sequence itself");
  DOTween::Sequence().Append(inside);
  expect_diagnostic("Append: the tween is inside a sequence");
  eighths(1);
  sequence.AppendInterval(1);
  expect_diagnostic("the tween has started");
  EXPECT_TRUE(x == 1 && sequence.Duration() == 1);
}

TEST_F(DoControl, ACallbackMaySteerItsOwnTween) {
  const Tween looping = to(x, 8, 0.25f).SetEase(Ease::Linear);
  looping.OnComplete([=, this] {
    looping.OnComplete(marker(2)).Restart();
    mark(1);
  });
  const Tween stubborn = t.DOMoveX(8, 1);
  stubborn.OnUpdate([=] { stubborn.Restart(); });
  const Sequence quitter = DOTween::Sequence();
  quitter.AppendCallback([=] { quitter.Complete(true); }).Append(t.DOMoveY(3, 9)).AppendCallback(marker(3));
  eighths(5);
  EXPECT_EQ(marks, "3 1 2");
  EXPECT_EQ(t.position(), Vector3(0, 3, 0));
}

TEST_F(DoControl, WhatIsThrownIsReportedAndAFailingSetterKillsItsTween) {
  const Tween noisy = to(x, 1, 9).OnStart([] { throw std::runtime_error("loud"); });
  eighths(1);
  expect_diagnostic("OnStart: it threw \"loud\"");
  const Tween broken = DOTween::To([](float) { throw std::runtime_error("gone"); }, 0, 1, 9).OnKill(marker(1));
  eighths(2);
  expect_diagnostic("gone");
  EXPECT_TRUE(noisy && !broken && marks == "1");
}

TEST_F(DoControl, ACallbackMayDestroyTheLoop) {
  auto level = std::make_unique<PlayerLoop>();
  const Transform mover = GameObject::Create(*level).transform();
  const auto token = std::make_shared<int>();
  mover.DOMoveX(1, 0).OnComplete([&] { level.reset(); });
  const Tween survivor = mover.DOMoveY(1, 9).OnUpdate(marker(0)).OnKill([this, token] { mark(0); });
  level->frame(0.1);
  EXPECT_TRUE(!survivor && !mover && marks.empty() && token.use_count() == 1);
}

/// Makes tweens whose every callback does something at random to any tween or object.
class Mayhem {
 public:
  explicit Mayhem(unsigned seed) : random_(seed) {}

  void act() {
    if (--budget < 0) return;
    const Tween tween =
        tweens_.empty() ? Tween{} : tweens_[tweens_.size() - 1 - pick(std::min<std::size_t>(6, tweens_.size()))];
    switch (pick(16)) {
      case 0: tween.Kill(pick(2) == 0); break;
      case 1: tween.Complete(pick(2) == 0); break;
      case 2: tween.Restart(); break;
      case 3: tween.Goto(0.1 * static_cast<double>(pick(9)), true); break;
      case 4: tween.Flip(); break;
      case 5: tween.TogglePause(); break;
      case 6: Destroy(object().gameObject()); break;
      case 7: object().gameObject().SetActive(pick(2) == 0); break;
      case 8: object().SetParent(object()); break;
      case 9: object().DOComplete(); break;
      case 10: dress(DOTween::Sequence().Append(tween).AppendCallback(anything()).Join(make()).Append(make())); break;
      default: make();
    }
  }

  int budget = 0;
  int alive = 0;

 private:
  std::size_t pick(std::size_t count) { return random_() % count; }
  TweenCallback anything() {
    return pick(2) == 0 ? TweenCallback{} : [this] { act(); };
  }

  Transform object() {
    Transform& chosen = objects_.at(pick(objects_.size()));
    if (!chosen) chosen = GameObject::Create().transform();
    return chosen;
  }

  Tween make() {
    const double duration = 0.1 * static_cast<double>(pick(5));
    if (pick(4) == 0) return dress(object().DOJump({1, 1, 1}, 1, 2, duration));
    if (pick(4) == 0) return dress(DOTween::To([this](float) { act(); }, 0, 1, duration));
    return dress(object().DOMove({1, 2, 3}, duration));
  }

  Tween dress(Tween tween) {
    if (!tween) return tween;
    ++alive;
    tween.SetLoops(static_cast<int>(pick(4)) - 1, static_cast<LoopType>(pick(3))).SetAutoKill(pick(3) > 0);
    tween.SetLink(object().gameObject(), static_cast<LinkBehaviour>(pick(2) == 0 ? 6 : pick(11)));
    tween.OnStart(anything()).OnUpdate(anything()).OnStepComplete(anything()).OnComplete(anything());
    tween.OnRewind(anything()).OnPause(anything()).OnPlay(anything()).OnKill([this] {
      --alive;
      act();
    });
    return tweens_.emplace_back(tween);
  }

  std::minstd_rand random_;
  std::array<Transform, 4> objects_;
  std::vector<Tween> tweens_;
};

TEST_F(DoControl, CallbacksMayDoAnythingAndEachTweenIsKilledOnce) {
  for (unsigned seed = 1; seed <= 100; ++seed) {
    Mayhem mayhem{seed};
    for (int frame = 0; frame < 30; ++frame) {
      mayhem.budget = 20;
      for (int i = 0; i < 4; ++i) mayhem.act();
      loop.frame(0.07);
    }
    mayhem.budget = 0;
    DOTween::KillAll();
    loop.frame(0.07);
    ASSERT_EQ(mayhem.alive, 0) << "seed " << seed;
    diagnostics.lines.clear();
  }
}

}  // namespace
}  // namespace cotween::unity
