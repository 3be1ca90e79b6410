// What DOTween's tweens write. Expected values come from the formulas in docs/unity-dotween.md.

#include <cmath>
#include <numbers>

#include "unity/dotween_test.hpp"

namespace cotween::unity {
namespace {

using DoValues = DoTweenTest;

TEST_F(DoValues, AGlidingTweenAndAWatchedOneAgreeUnderEveryEaseAndLoop) {
  std::vector<std::pair<Transform, Transform>> pairs;
  for (const Ease curve : all_eases) {
    for (const LoopType type : {LoopType::Restart, LoopType::Yoyo, LoopType::Incremental}) {
      const auto& [quick, watched] =
          pairs.emplace_back(GameObject::Create().transform(), GameObject::Create().transform());
      quick.DOMove({1, 2, 3}, 0.5f).SetEase(curve).SetLoops(3, type);
      watched.DOMove({1, 2, 3}, 0.5f).SetEase(curve).SetLoops(3, type).OnUpdate([] {});
    }
  }
  for (int frame = 0; frame < 25; ++frame) {
    loop.frame(0.0625);
    for (const auto& [quick, watched] : pairs) ASSERT_TRUE(is_near(quick.position(), watched.position(), 1e-5f));
  }
  EXPECT_EQ(pairs.back().first.position(), Vector3(3, 6, 9));
  EXPECT_EQ(DOTween::TotalActiveTweens(), 0);
}

TEST_F(DoValues, GlidingTweensKeepToTheirAxesAndToMovingParents) {
  const Transform sibling = GameObject::Create().transform();
  sibling.SetParent(parent, false);
  child.DOMove({9, 2, 3}, 1).SetEase(Ease::Linear);
  parent.DOMoveY(10, 1).SetEase(Ease::Linear);
  sibling.DOMove({1, 2, 11}, 1).SetEase(Ease::Linear);
  t.DOScaleZ(11, 1).SetEase(Ease::Linear);
  t.DOLocalMoveX(8, 1).SetEase(Ease::Linear);
  eighths(2);
  t.setLocalScale({5, 5, 5});
  t.setPosition({5, 5, 5});
  eighths(2);
  // The parent moves after the child's write, and before the sibling's, which began 1 higher for that reason.
  EXPECT_TRUE(is_near(child.position(), {5, 3, 3}) && is_near(sibling.position(), {1, 2.5f, 7}));
  EXPECT_TRUE(t.localScale() == Vector3(5, 5, 6) && t.position() == Vector3(4, 5, 5));
}

TEST_F(DoValues, AGlidingTweenNoticesEveryChange) {
  const Tween tween = t.DOMove({8, 0, 0}, 1).SetEase(Ease::Linear);
  eighths(2);
  EXPECT_EQ(tween.Elapsed(), 0.25f);
  eighths(1);
  t.SetParent(parent);
  eighths(1);
  EXPECT_TRUE(is_near(t.position(), {4, 0, 0}));
  t.SetParent(nullptr);
  eighths(1);
  DOTween::setTimeScale(0);
  eighths(1);
  DOTween::setTimeScale(0.5f);
  eighths(2);
  EXPECT_EQ(t.position().x, 6);
  t.DOPause();
  eighths(1);
  EXPECT_EQ(t.position().x, 6);
}

TEST_F(DoValues, ElasticAndBackTakeTheirShapes) {
  const auto elastic = [](double u, double a, double q) {
    return 1 + std::exp2(-10 * u) * a * std::sin(2 * std::numbers::pi * u / q - std::asin(1 / a));
  };
  EXPECT_NEAR(DOVirtual::EasedValue(0, 1, 0.2f, Ease::OutElastic), elastic(0.2, 1.70158, 0.3), 1e-5);
  EXPECT_NEAR(DOVirtual::EasedValue(0, 1, 0.2f, Ease::OutElastic, 0.5f), elastic(0.2, 1, 0.3), 1e-5);
  EXPECT_NEAR(DOVirtual::EasedValue(0, 1, 0.5f, Ease::InBack, 3), 0.25 * (4 * 0.5 - 3), 1e-6);
  to(x, 1, 2).SetEase(Ease::OutElastic, 3, 0.8f);
  eighths(1);
  EXPECT_NEAR(x, elastic(0.0625, 3, 0.4), 1e-5);
}

TEST_F(DoValues, CurvesFunctionsAndEasingsServeAsEases) {
  t.DOMoveX(10, 0.5f).SetEase(AnimationCurve::Linear(0, 0, 4, 2));
  t.DOMoveY(10, 0.5f).SetEase([](float time, float duration, float, float) { return time * duration; });
  t.DOMoveZ(10, 0.5f).SetEase(Steps{2});
  eighths(3);
  EXPECT_TRUE(is_near(t.position(), {15, 1.875f, 5}));
  eighths(1);
  EXPECT_TRUE(is_near(t.position(), {20, 2.5f, 10}));
}

TEST_F(DoValues, ToMovesAnyFlatTypeAndARotation) {
  double big = 1e15;
  Rect rect;
  Vector2 flat;
  Quaternion turn;
  to(big, 1e15 + 8, 0.25f).SetEase(Ease::Linear);
  to(n, 5, 0.25f).SetEase(Ease::Linear);
  to(rect, {2, 4, 6, 8}, 0.25f).SetEase(Ease::Linear);
  to(flat, {3, 3}, 0.25f).SetEase(Ease::Linear).SetOptions(AxisConstraint::Y, true);
  DOTween::To([&] { return turn; }, [&](Quaternion q) { turn = q; }, {0, 270, 0}, 0.25f).SetEase(Ease::Linear);
  DOTween::To([&](float value) { x = value; }, 4, 8, 0.25f);
  DOVirtual::Color(Color::black, Color::red, 0.25f, [&](Color color) { m = color; });
  eighths(1);
  EXPECT_TRUE(big == 1e15 + 4 && n == 2 && rect == Rect(1, 2, 3, 4) && flat == Vector2(0, 2) && x == 7 && m.r == 0.75f);
  EXPECT_TRUE(is_same_turn(turn, Quaternion::Euler(0, -45, 0)));
}

TEST_F(DoValues, RotationModesTakeTheirWays) {
  const Quaternion start = Quaternion::Euler(40, 10, 20);
  const auto halfway = [&](const auto& make) {
    t.setRotation(start);
    make().SetEase(Ease::Linear);
    eighths(1);
    t.DOKill();
    return t.rotation();
  };
  EXPECT_TRUE(is_same_turn(halfway([&] { return t.DORotate({0, 400, 0}, 0.25f, RotateMode::LocalAxisAdd); }),
                           start * Quaternion::Euler(0, 200, 0)));
  EXPECT_TRUE(is_same_turn(halfway([&] { return t.DORotate({0, 80, 0}, 0.25f, RotateMode::WorldAxisAdd).From(); }),
                           Quaternion::Euler(0, 40, 0) * start));
  EXPECT_TRUE(is_same_turn(halfway([&] { return t.DORotate({0, 300, 0}, 0.25f).SetRelative(); }),
                           Quaternion::Euler(40, 160, 20)));
  EXPECT_TRUE(
      is_same_turn(halfway([&] { return t.DORotate({40, 350, 20}, 0.25f).From(); }), Quaternion::Euler(40, 0, 20)));
  EXPECT_TRUE(is_same_turn(halfway([&] { return t.DOLookAt({5, 9, 0}, 0.25f, AxisConstraint::Y); }),
                           Quaternion::Euler(20, 50, 10)));
  EXPECT_TRUE(is_same_turn(halfway([&] { return t.DOBlendableRotateBy({0, 0, 90}, 0.25f); }),
                           Quaternion::Euler(0, 0, 45) * start));
}

TEST_F(DoValues, FromAndTheChangeCallsMoveTheEnds) {
  x = 10;
  const Tweener tween = to(x, 4, 0.5f).From(2, true, true).SetEase(Ease::Linear).SetAutoKill(false);
  EXPECT_EQ(x, 12);
  eighths(4);
  EXPECT_EQ(x, 14);
  tween.ChangeValues(0, 8, 1);
  eighths(1);
  EXPECT_TRUE(x == 0 && !tween.IsPlaying() && tween.Duration() == 1);
  tween.ChangeStartValue(-8).Play();
  eighths(1);
  EXPECT_EQ(x, -6);
  t.DOScale(2, 1).From(0);
  EXPECT_EQ(t.localScale(), Vector3::zero);
  t.DOMoveY(1, 1).From(Vector3(7, 8, 9));
  EXPECT_EQ(t.position(), Vector3(0, 8, 0));
}

// With 3 legs of 1/8, 2/8 and 3/8 s, the offsets are 1, -2/3 times the elasticity, and 0.
TEST_F(DoValues, PunchesSwingInGrowingLegs) {
  t.DOPunchScale({3, 0, 0}, 0.75f, 4, 0.5f);
  t.DOPunchRotation({0, 0, 30}, 0.75f, 4);
  eighths(1);
  EXPECT_TRUE(is_near(t.localScale(), {4, 1, 1}));
  eighths(1);
  EXPECT_NEAR(t.localScale().x, 4 - 4 * 0.75f, 1e-5);
  eighths(1);
  EXPECT_TRUE(is_same_turn(t.rotation(), Quaternion::Euler(0, 0, -20)));
  eighths(3);
  EXPECT_TRUE(t.localScale().Equals(Vector3::one) && t.rotation().Equals(Quaternion::identity));
}

TEST_F(DoValues, ShakesSwingBothWaysWithinTheirStrengthAndEndAtHome) {
  const auto shaken = [&](int seed) {
    Random::InitState(seed);
    t.setPosition({5, 5, 5});
    t.DOShakePosition(1, {2, 0, 0}, 8, 90, false, false);
    t.DOShakeScale(1, 0.5f);
    child.DOShakeRotation(1, {0, 0, 10});
    std::vector<float> seen;
    for (int i = 0; i < 7; ++i) {
      eighths(1);
      EXPECT_TRUE(is_near(t.position(), {7, 5, 5}) || is_near(t.position(), {3, 5, 5}));
      EXPECT_LE((t.localScale() - Vector3::one).magnitude(), 0.5001f);
      EXPECT_LE(Quaternion::Angle(child.localRotation(), {}), 10.01f);
      seen.insert(seen.end(), {t.position().x, t.localScale().y});
    }
    eighths(1);
    EXPECT_TRUE(t.position().Equals({5, 5, 5}) && t.localScale().Equals(Vector3::one));
    EXPECT_NEAR(seen[0] + seen[2], 10, 1e-5);
    return seen;
  };
  EXPECT_EQ(shaken(1), shaken(1));
  EXPECT_NE(shaken(1), shaken(2));
}

TEST_F(DoValues, AJumpArcsAsOftenAsItIsTold) {
  t.setPosition({1, 1, 0});
  t.DOJump({8, 4, 0}, 3, 2, 1).SetEase(Ease::Linear).SetRelative();
  eighths(2);
  EXPECT_TRUE(is_near(t.position(), {3, 1 + 3 + 4 * 7.0f / 16, 0}));
  eighths(6);
  EXPECT_TRUE(is_near(t.position(), {9, 5, 0}));
}

TEST_F(DoValues, APathGoesAtConstantSpeedAndCallsAtItsWaypoints) {
  t.DOPath({{3, 0, 0}, {3, 0, 4}}, 8)
      .SetOptions(true)
      .SetSpeedBased()
      .SetEase(Ease::Linear)
      .SetLookAt(0.01f)
      .SetLoops(2, LoopType::Yoyo)
      .OnWaypointChange([this](int index) { mark(index); });
  eighths(5);
  EXPECT_TRUE(is_near(t.position(), {3, 0, 2}) && is_near(t.forward(), Vector3::forward, 1e-3f));
  EXPECT_EQ(take_marks(), "0 1");
  eighths(20);
  EXPECT_EQ(take_marks(), "2 3 2 1 0");
  EXPECT_TRUE(is_near(t.position(), Vector3::zero));
}

TEST_F(DoValues, CurvedPathsPassThroughTheirWaypoints) {
  const Transform bezier = GameObject::Create().transform();
  child.DOLocalPath({{1, 1, 0}, {2, 0, 0}}, 0.25f, PathType::CatmullRom).SetEase(Ease::Linear);
  bezier.DOPath({{4, 0, 0}, {0, 4, 0}, {4, 4, 0}}, 0.25f, PathType::CubicBezier, PathMode::TopDown2D)
      .SetEase(Ease::Linear)
      .SetLookAt(0);
  eighths(1);
  EXPECT_TRUE(is_near(child.localPosition(), {1, 1, 0}, 1e-3f) && is_near(bezier.position(), {2, 3, 0}, 1e-3f));
  eighths(1);
  EXPECT_TRUE(is_near(child.localPosition(), {2, 0, 0}) && is_near(bezier.right(), Vector3::down, 1e-3f));
}

TEST_F(DoValues, AnIncrementalLoopShowsItsOwnEndOnTheBoundary) {
  to(x, 2, 0.25f).SetEase(Ease::Linear).SetLoops(3, LoopType::Incremental);
  eighths(4);
  EXPECT_EQ(x, 4);
}

TEST_F(DoValues, AnIncrementalSequenceGoesOnFromWhereEachLoopEnded) {
  const Sequence stairs = DOTween::Sequence()
                              .Append(to(x, 4, 0.25f).SetEase(Ease::Linear))
                              .Append(DOTween::Sequence().Append(to(x, 6, 0.25f).SetEase(Ease::Linear)))
                              .Join(t.DORotate({120, 0, 0}, 0.25f).SetRelative())
                              .SetLoops(50, LoopType::Incremental)
                              .SetAutoKill(false);
  for (const float expected : std::vector<float>{2, 4, 5, 6, 8, 10, 11, 12, 14}) {
    eighths(1);
    EXPECT_EQ(x, expected);
  }
  EXPECT_TRUE(is_same_turn(t.rotation(), Quaternion::Euler(240, 0, 0)));
  stairs.PlayBackwards();
  eighths(2);
  EXPECT_EQ(x, 11);
  stairs.Complete();
  EXPECT_EQ(x, 300);
  stairs.Rewind();
  EXPECT_TRUE(x == 0 && is_same_turn(t.rotation(), {}));
}

TEST_F(DoValues, ATweenOfNoLengthIsNotUndoneByTheOneBefore) {
  DOTween::Sequence().Append(to(x, 4, 0.25f)).Append(to(x, -1, 0)).AppendInterval(1);
  eighths(4);
  EXPECT_EQ(x, -1);
}

TEST_F(DoValues, BadNumbersAreRefusedWithTheCallersLine) {
  const auto refused = [this](Tween tween, const char* text) {
    EXPECT_EQ(tween, nullptr);
    expect_diagnostic(text);
  };
  refused(t.DOMove({NAN, 0, 0}, 1), "dotween_values_test.cpp");
  refused(t.DOJump({}, 1, 1, INFINITY), "DOJump: the duration is infinite");
  refused(t.DOPath({{1, 0, 0}}, 1, PathType::CubicBezier), "two control points");
  refused(DOVirtual::Float(NAN, 1, 1, {}), "NaN or infinite");
  refused(DOVirtual::DelayedCall(NAN, {}), "the delay is NaN");
  const Tweener tween = t.DOMove({8, 0, 0}, 1).SetEase(Ease::Linear);
  tween.From(Color::red);
  expect_diagnostic("has 4 components");
  tween.setTimeScale(-1);
  expect_diagnostic("pass zero or more");
  tween.Goto(NAN);
  expect_diagnostic("Goto: the time is NaN");
  eighths(1);
  tween.SetLoops(2);
  expect_diagnostic("the tween has started");
  EXPECT_TRUE(t.position().x == 1 && tween.Loops() == 1);
  to(x, 5, -1);
  eighths(1);
  EXPECT_EQ(x, 5);
}

}  // namespace
}  // namespace cotween::unity
