#include <array>
#include <climits>
#include <cmath>
#include <memory>

#include "cotween/unity/scene.hpp"
#include "unity/near.hpp"
#include "unity/script.hpp"

namespace cotween::unity {
namespace {

using SceneValues = LoopTest;

TEST_F(SceneValues, RandomRangesHaveUnitysEnds) {
  std::array<int, 3> counts{};
  float sum = 0;
  for (int i = 0; i < 3000; ++i) {
    ++counts.at(Random::Range(0, counts.size()));
    const float number = Random::Range(4, 2.0f);
    ASSERT_TRUE(number >= 2 && number <= 4);
    sum += number;
    ASSERT_THAT(Random::Range(2, 0), testing::AnyOf(1, 2));
  }
  EXPECT_THAT(counts, testing::Each(testing::AllOf(testing::Gt(900), testing::Lt(1100))));
  EXPECT_NEAR(sum / 3000, 3, 0.05);
  EXPECT_EQ(Random::Range(5, 5), 5);
  EXPECT_LT(Random::Range(INT_MIN, INT_MAX), INT_MAX);
}

TEST_F(SceneValues, RandomShapesAreEven) {
  float circle = 0;
  float ball = 0;
  Vector3 sphere;
  Vector3 turned;
  for (int i = 0; i < 2000; ++i) {
    circle += Random::insideUnitCircle().magnitude() / 2000;
    ball += Random::insideUnitSphere().magnitude() / 2000;
    const Vector3 point = Random::onUnitSphere();
    ASSERT_NEAR(point.magnitude(), 1, 1e-6);
    sphere += point / 2000;
    turned += Random::rotation() * Vector3::up / 2000;
  }
  EXPECT_NEAR(circle, 2.0 / 3, 0.02);
  EXPECT_NEAR(ball, 3.0 / 4, 0.02);
  EXPECT_TRUE(is_near(sphere, {}, 0.06f) && is_near(turned, {}, 0.06f));
}

TEST_F(SceneValues, EachLoopHasItsOwnSeededSequence) {
  const float first = 0xE220A8p0f / 0xFFFFFFp0f;  // SplitMix64's first output from seed 0 is 0xE220A8397B1DCDAF.
  EXPECT_EQ(Random::value(), first);
  {
    PlayerLoop other;
    other.add<Script>(Script::Hooks{{"Awake", [first](Script&) { EXPECT_EQ(Random::value(), first); }}});
  }
  EXPECT_NE(Random::value(), first);
  Random::InitState(0);
  EXPECT_EQ(Random::value(), first);
}

TEST_F(SceneValues, DebugLogsReachTheObserver) {
  struct Reader : Observer {
    void on_diagnostic(const Diagnostic& diagnostic) override {
      heard.emplace_back(diagnostic.kind, diagnostic.message);
      line = diagnostic.where.line();
    }
    std::vector<std::pair<Diagnostic::Kind, std::string>> heard;
    unsigned line = 0;
  } reader;
  loop.scheduler().set_observer(&reader);
  Debug::Log(Vector3(1, 2.5f, 3));
  Debug::LogWarning("low", GameObject::Create("tank"));
  Debug::Assert(true);
  Debug::LogError(7, &script);
  EXPECT_EQ(reader.line, __LINE__ - 1U);
  using testing::Pair;
  using Kind = Diagnostic::Kind;
  EXPECT_THAT(reader.heard, testing::ElementsAre(Pair(Kind::log, "(1, 2.5, 3)"), Pair(Kind::warning, "low (tank)"),
                                                 Pair(Kind::error, "7")));
}

struct Tally : MonoBehaviour {
  explicit Tally(int* total) : sum(total) {}
  void Add(int amount) const { *sum += amount; }
  int* sum;
};

TEST_F(SceneValues, AUnityEventCallsTheListenersThatItHad) {
  auto event = std::make_unique<UnityEvent<int>>();
  int sum = 0;
  auto& tally = loop.add<Tally>(&sum);
  const ListenerId once = event->AddListener([&](int) {
    event->RemoveListener(once);
    event->AddListener([&](int) { sum += 100; });
  });
  event->AddListener(&tally, &Tally::Add);
  event->Invoke(1);
  EXPECT_EQ(sum, 1);
  const UnityEvent<int> copy = *event;
  event->RemoveListener(&tally, &Tally::Add);
  event->Invoke(1);
  EXPECT_EQ(sum, 101);
  Destroy(tally);
  frames(1);
  copy.Invoke(1);
  EXPECT_EQ(sum, 201);
  event->RemoveAllListeners();
  event->AddListener([&](int) { event.reset(); });
  event->AddListener([&](int amount) { sum = amount; });
  event->Invoke(7);
  EXPECT_EQ(sum, 7);
}

TEST_F(SceneValues, ARectHasUnitysEdges) {
  Rect rect{1, 2, 4, 6};
  EXPECT_TRUE(rect.Contains({1, 2}) && !rect.Contains({5, 3}) && rect.center() == Vector2(3, 5));
  EXPECT_TRUE(rect.Overlaps({4, 7, 9, 9}) && !rect.Overlaps({5, 2, 1, 1}) && rect.Overlaps({6, 9, -2, -2}, true));
  EXPECT_TRUE(!Rect(0, 0, -2, 2).Contains({-1, 1}) && Rect(0, 0, -2, 2).Contains({-1, 1}, true));
  EXPECT_EQ(Rect::PointToNormalized(rect, {2, 99}), Vector2(0.25f, 1));
  rect.setXMin(0);
  rect.setYMax(4);
  EXPECT_EQ(rect, Rect::MinMaxRect(0, 2, 5, 4));
  EXPECT_EQ(lerp(rect, Rect::zero, 0.5f), Rect(0, 1, 2.5f, 1));
}

TEST_F(SceneValues, Color32RoundsClampsAndTweens) {
  Color32 bytes = Color{0.5f, 2, NAN, 0.2f};
  EXPECT_EQ(bytes, Color32(128, 255, 0, 51));
  EXPECT_EQ(Color(bytes).a, 0.2f);
  EXPECT_EQ(Color32::Lerp({0, 255, 0, 0}, {255, 0, 10, 0}, 0.5f), Color32(127, 127, 5, 0));
  script.scope().start(tween(bytes, {0, 55, 100, 51}, 0.4));
  frames(1);
  EXPECT_EQ(bytes, Color32(96, 205, 25, 51));
}

TEST_F(SceneValues, AGradientBlendsColourAndAlphaApart) {
  Gradient gradient;
  EXPECT_EQ(gradient.Evaluate(0.5f), Color::white);
  gradient.SetKeys({{Color::white, 0.75f}, {Color::black, 0.25f}, {Color::red, NAN}}, {{0, 0}, {1, 0.5f}, {0.5f, 1}});
  expect_diagnostic("The key was refused");
  EXPECT_EQ(gradient.Evaluate(0.375f), (Color{0.25f, 0.25f, 0.25f, 0.75f}));
  EXPECT_EQ(gradient.Evaluate(NAN), Color::clear);
  EXPECT_EQ(gradient.Evaluate(9), (Color{1, 1, 1, 0.5f}));
  gradient.setMode(GradientMode::Fixed);
  EXPECT_EQ(gradient.Evaluate(0.25f), Color::black);
  EXPECT_EQ(gradient.Evaluate(0.26f), Color::white);
  gradient.setMode(GradientMode::PerceptualBlend);
  EXPECT_NEAR(gradient.Evaluate(0.5f).g, 0.38857, 1e-4);  // A lightness of 0.5 is 0.125 of white's light.
}

TEST_F(SceneValues, ALinearCurveIsFlatBeyondItsKeys) {
  AnimationCurve curve = AnimationCurve::Linear(0, 0, 1, 1);
  curve.AddKey(Keyframe{2, 1});
  EXPECT_FLOAT_EQ(curve.Evaluate(4.0f / 3), 1);
  EXPECT_FLOAT_EQ(AnimationCurve::Linear(1, 1, 0, 0).Evaluate(0.25f), 0.25f);
}

}  // namespace
}  // namespace cotween::unity
