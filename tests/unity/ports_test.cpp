// Scripts as a Unity programmer would write them, with only their syntax changed. Each is checked on every frame.

#include <gmock/gmock.h>

#include <cmath>
#include <string>
#include <vector>

#include "unity/near.hpp"
#include "unity/script.hpp"

namespace cotween::unity {
namespace {

using Ports = LoopTest;

struct Mover : MonoBehaviour {
  Vector3 position;
  Coroutine routine;

  void MoveTo(Vector3 target) {
    if (routine != nullptr) StopCoroutine(routine);
    routine = StartCoroutine(Move(target, 0.5f));
  }

  IEnumerator Move(Vector3 target, float duration) {
    const Vector3 start = position;
    float elapsed = 0;
    while (elapsed < duration) {
      position = Vector3::Lerp(start, target, elapsed / duration);
      co_await NextFrame();
      elapsed += Time::deltaTime();
    }
    position = target;
    routine = nullptr;
  }
};

TEST_F(Ports, AMoveStopsItsOldCoroutineBeforeStartingANewOne) {
  auto& mover = loop.add<Mover>();
  script.hooks["Update"] = [&mover](Script&) {
    if (Time::frameCount() == 1) mover.MoveTo({8, 0, 0});
    if (Time::frameCount() == 4) mover.MoveTo({0, 8, 0});
  };
  for (const Vector3 expected : std::vector<Vector3>{{0, 0}, {2, 0}, {4, 0}, {4, 0}, {3, 2}, {2, 4}, {1, 6}, {0, 8}}) {
    loop.frame(0.125);
    EXPECT_TRUE(is_near(mover.position, expected)) << "frame " << loop.scheduler().frame();
    EXPECT_EQ(mover.routine == nullptr, expected.y == 8);
  }
}

struct ScreenFade : MonoBehaviour {
  explicit ScreenFade(Color& target) : image(target) {}

  Color& image;
  AnimationCurve curve = AnimationCurve::EaseInOut(0, 0, 1, 1);
  float duration = 0.5f;

  void Start() override { StartCoroutine(FadeIn()); }

  IEnumerator FadeIn() {
    float t = 0;
    while (t < 1) {
      t += Time::unscaledDeltaTime() / duration;
      image = Color::Lerp(Color::black, Color::clear, curve.Evaluate(t));
      co_await NextFrame();
    }
    Destroy(this);
  }
};

TEST_F(Ports, AFadeFollowsItsCurveAndDestroysItsOwner) {
  Color image = Color::black;
  const BehaviourRef<ScreenFade> fade = loop.add<ScreenFade>(image);
  loop.scheduler().set_time_scale(0);
  for (const float thirty_seconds : {27.0f, 16.0f, 5.0f, 0.0f}) {  // 1 - (3t² - 2t³)
    loop.frame(0.125);
    EXPECT_FLOAT_EQ(image.a, thirty_seconds / 32);
    EXPECT_TRUE(fade);
  }
  loop.frame(0.125);
  EXPECT_FALSE(fade);
  EXPECT_EQ(loop.scheduler().live(), 0U);
}

struct Typewriter : MonoBehaviour {
  std::string shown;
  bool keyDown = false;
  bool skip = false;

  void Update() override { skip = skip || keyDown; }
  void LateUpdate() override { keyDown = false; }

  IEnumerator Say(std::vector<std::string> lines) {
    for (const std::string& line : lines) {
      co_await Type(line);
      co_await NextFrame();
      co_await WaitUntil([this] { return keyDown; });
    }
    shown = "";
  }

  IEnumerator Type(std::string line) {
    shown = "";
    skip = false;
    for (const char letter : line) {
      if (skip) {
        shown = line;
        co_return;
      }
      shown += letter;
      co_await WaitForSeconds(letter == ',' ? 0.25f : 0.05f);
    }
  }
};

TEST_F(Ports, ATypewriterPausesAtCommasAndCanBeSkipped) {
  auto& box = loop.add<Typewriter>();
  box.StartCoroutine(box.Say({"A,b", "Hello"}));
  EXPECT_EQ(box.shown, "A");
  int frame = 0;
  for (const char* expected :
       {"A,", "A,", "A,", "A,b", "A,b", "A,b", "A,b", "H", "He", "Hello", "Hello", "Hello", ""}) {
    ++frame;
    box.keyDown = frame == 8 || frame == 10 || frame == 13;
    loop.frame(0.1);
    EXPECT_EQ(box.shown, expected) << "frame " << frame;
  }
}

struct SlowMotionHit : MonoBehaviour {
  float travelled = 0;

  void Update() override { travelled += 8 * Time::deltaTime(); }

  IEnumerator Hit() {
    Time::setTimeScale(0.25f);
    co_await WaitForSecondsRealtime(0.3f);
    while (Time::timeScale() < 1) {
      Time::setTimeScale(Mathf::MoveTowards(Time::timeScale(), 1, 3 * Time::unscaledDeltaTime()));
      co_await NextFrame();
    }
  }
};

TEST_F(Ports, ASlowMotionHitLastsForRealTime) {
  auto& hit = loop.add<SlowMotionHit>();
  once_in("Update", [&hit] { hit.StartCoroutine(hit.Hit()); });
  float expected = 0;
  for (const float scale : {1.0f, 0.25f, 0.25f, 0.25f, 0.625f, 1.0f, 1.0f}) {
    loop.frame(0.125);
    expected += scale;
    EXPECT_FLOAT_EQ(hit.travelled, expected) << "frame " << loop.scheduler().frame();
  }
  EXPECT_EQ(loop.scheduler().live(), 0U);
}

struct Cutscene : MonoBehaviour {
  float x = 0;
  int pressed = -1;
  std::string caption;

  // In C#: IEnumerator Walk(float to, Action<int> done)
  Task<int> Walk(float to) {
    int steps = 0;
    while (!Mathf::Approximately(x, to)) {
      co_await NextFrame();
      x = Mathf::MoveTowards(x, to, 8 * Time::deltaTime());
      steps++;
    }
    co_return steps;
  }

  Task<bool> Ask(std::string question) {
    caption = std::move(question);
    co_await WaitWhile([this] { return pressed < 0; });
    co_return pressed == 1;
  }

  IEnumerator Play() {
    const int steps = co_await Walk(2.5f);
    const bool enters = co_await Ask(std::to_string(steps) + " steps. Enter?");
    caption = enters ? "In" : "Away";
    co_await Walk(enters ? 4 : 0);
    caption = "End";
  }
};

TEST_F(Ports, ACutscenesStepsReturnValues) {
  auto& scene = loop.add<Cutscene>();
  scene.StartCoroutine(scene.Play());
  const std::vector<std::pair<float, std::string>> expected{
      {1, ""}, {2, ""}, {2.5f, "3 steps. Enter?"}, {2.5f, "3 steps. Enter?"}, {2.5f, "In"}, {3.5f, "In"}, {4, "End"}};
  for (const auto& state : expected) {
    if (loop.scheduler().frame() == 4) scene.pressed = 1;
    loop.frame(0.125);
    EXPECT_EQ(std::pair(scene.x, scene.caption), state);
  }
}

struct Runner : MonoBehaviour {
  Vector3 position;

  void Update() override { position.x += 6 * Time::deltaTime(); }
};

struct FollowCamera : MonoBehaviour {
  BehaviourRef<Runner> target;
  Vector3 offset{0, 2, -10};
  Vector3 position = offset;
  Vector3 velocity = Vector3::zero;

  void LateUpdate() override {
    if (target == nullptr) return;
    position = Vector3::SmoothDamp(position, target->position + offset, velocity, 0.25f);
  }
};

TEST_F(Ports, ACameraFollowsOnSmoothDampUntilItsTargetIsDestroyed) {
  auto& camera = loop.add<FollowCamera>();
  camera.target = loop.add<Runner>();
  Destroy(camera.target, 1);

  // The published recurrence, in double, with omega = 8 and dt = 1/32.
  const double decay = 1 / (1 + 0.25 + 0.48 / 16 + 0.235 / 64);
  double x = 0;
  double speed = 0;
  for (int frame = 1; frame <= 40; ++frame) {
    loop.frame(1.0 / 32);
    if (frame <= 32) {
      const double target = 6.0 * frame / 32;
      const double drift = (speed + 8 * (x - target)) / 32;
      speed = (speed - 8 * drift) * decay;
      x = target + (x - target + drift) * decay;
    }
    EXPECT_TRUE(is_near(camera.position, {static_cast<float>(x), 2, -10})) << "frame " << frame;
  }
}

}  // namespace
}  // namespace cotween::unity
