#include <limits>

#include "samples.hpp"
#include "support/diagnostics.hpp"

namespace cotween::test {
namespace {

using unity::GameObject;
using unity::Transform;
using unity::Vector3;

UnityClip clip_of(const AssetText& file) { return file.load()->clips.at(0); }

struct UnityClips : ::testing::Test {
  static Transform child_of(const Transform& parent, const char* name) {
    const Transform child = GameObject::Create(name).transform();
    child.SetParent(parent, false);
    return child;
  }

  /// Plays the clip, and notes each event with the hand's x.
  Handle play() {
    return loop.scheduler().start(clip.play(root, [this](const UnityClip::Event& event) {
      heard.push_back(event.functionName + " " + std::to_string(std::lround(hand.localPosition().x * 10)));
      if (event.functionName == "Step") on_step();
    }));
  }

  void run(int frames, double dt) {
    for (int frame = 0; frame < frames; ++frame) loop.frame(dt);
  }

  Diagnostics diagnostics;
  unity::PlayerLoop loop;
  Transform root = GameObject::Create("Robot").transform();
  Transform arm = child_of(root, "Arm");
  Transform hand = child_of(arm, "Hand");
  UnityClip clip = clip_of(wave_clip());
  std::vector<std::string> heard;
  std::function<void()> on_step = [] {};
};

TEST_F(UnityClips, SettingsEventsAndOtherCurvesAreRead) {
  EXPECT_EQ(clip.name, "Wave");
  EXPECT_EQ(clip.length, 1);
  EXPECT_EQ(clip.frame_rate, 12);
  EXPECT_FALSE(clip.loop);
  EXPECT_TRUE(clip_of(wave_clip().with("m_LoopTime: 0", "m_LoopTime: 1")).loop);
  EXPECT_FALSE(clip_of(wave_clip().with("m_WrapMode: 0", "m_WrapMode: 2")).loop);
  EXPECT_TRUE(clip_of(wave_clip().with("m_WrapMode: 0", "m_WrapMode: 2").with("m_Legacy: 0", "m_Legacy: 1")).loop);
  EXPECT_EQ(clip_of(wave_clip().with("m_StopTime: 1", "unused: 0").with("{time: 1, f", "{time: 3, f")).length, 3);

  const UnityClip::Event& step = clip.content().events.at(1);
  EXPECT_EQ(step.stringParameter,
            "l\xC3\xA9"
            "ft \xF0\x9F\x91\xA3");
  EXPECT_EQ(step.floatParameter, 1.5f);
  EXPECT_EQ(step.intParameter, -2);
  EXPECT_TRUE((step.objectReferenceParameter == UnityClip::Reference{3, "abc"}));

  EXPECT_FLOAT_EQ(clip.find_curve("Arm", "m_Color.a")->Evaluate(0.5f), 0.5f);
  EXPECT_EQ(clip.find_curve("", "m_Color.a"), nullptr);
  const UnityClip::ReferenceCurve& sprite = *clip.find_reference_curve("Arm", "m_Sprite");
  EXPECT_TRUE((sprite.Evaluate(0.49f) == UnityClip::Reference{-5, "0123"}));
  EXPECT_EQ(sprite.Evaluate(-1).file_id, -5);
  EXPECT_EQ(sprite.Evaluate(0.5f).file_id, 0);
  EXPECT_THAT(wave_clip().load()->curves, IsEmpty());
}

TEST_F(UnityClips, SamplingWritesOnlyWhatIsKeyed) {
  root.setLocalPosition({7, 8, 9});
  clip.sample(0.25, root);
  EXPECT_TRUE(hand.localPosition() == Vector3(2.5f, 1, 2));
  EXPECT_TRUE(root.localScale() == Vector3(2, 3, 4));
  EXPECT_TRUE(root.localPosition() == Vector3(7, 8, 9));
  EXPECT_TRUE(hand.localScale() == Vector3::one);

  const AssetText rect = wave_clip().with("m_Color.a", "m_LocalPosition.z").with("212", "224");
  arm.setLocalPosition({4, 5, 6});
  clip_of(rect).sample(0.5, root);
  EXPECT_TRUE(arm.localPosition() == Vector3(4, 5, 0.5f));
}

TEST_F(UnityClips, ATimeOutsideTheClipHoldsOrWraps) {
  clip.sample(2.25, root);
  EXPECT_EQ(hand.localPosition().x, 10);
  clip.loop = true;
  clip.sample(-2.25, root);
  EXPECT_FLOAT_EQ(hand.localPosition().x, 7.5f);
  clip.sample(std::numeric_limits<double>::quiet_NaN(), root);
  EXPECT_FLOAT_EQ(hand.localPosition().x, 7.5f);
  EXPECT_THAT(diagnostics.lines, ElementsAre(HasSubstr("the time is NaN")));
}

// A quarter turn takes (x, y, z) to (x, -z, y) about X, to (z, y, -x) about Y, and to (-y, x, z) about Z.
TEST_F(UnityClips, EulerAnglesTurnInTheFilesOrder) {
  const std::array<Vector3, 6> turned{{{3, 2, -1}, {2, 1, -3}, {-2, 1, 3}, {-1, 3, 2}, {1, -3, 2}, {3, -2, 1}}};
  for (std::size_t order = 0; order < turned.size(); ++order) {
    clip_of(wave_clip().with("Order: 4", "Order: " + std::to_string(order))).sample(0, root);
    EXPECT_LT(Vector3::Distance(root.localRotation() * Vector3(1, 2, 3), turned[order]), 1e-5) << order;
  }
}

TEST_F(UnityClips, AQuaternionIsNormalised) {
  const std::string curves = "[{path: Arm, curve: {m_Curve: [{time: 0, value: {x: 0, y: 3, z: 0, w: 4}}]}}]";
  clip_of(wave_clip().with("[]", curves)).sample(0, root);
  EXPECT_FLOAT_EQ(arm.localRotation().y, 0.6f);
  EXPECT_FLOAT_EQ(arm.localRotation().w, 0.8f);
}

TEST_F(UnityClips, MissingTransformsArePassedOverAndCanBeListed) {
  EXPECT_THAT(clip.missing_paths(root), IsEmpty());
  EXPECT_THAT(clip.missing_paths(arm), ElementsAre("Arm/Hand"));
  clip.sample(0, arm);
  clip.sample(0, nullptr);
  EXPECT_TRUE(arm.localScale() == Vector3(2, 3, 4));
  EXPECT_THAT(diagnostics.lines, IsEmpty());
}

TEST_F(UnityClips, EachEventFiresOnceACycleAtAnyFrameRate) {
  loop.scheduler().set_max_dt(10);
  clip.loop = true;
  for (const int frames : {1, 7, 144}) {
    heard.clear();
    const Handle playing = play();
    run(frames, 2.1 / frames);
    EXPECT_THAT(heard, ElementsAre("Begin 0", "Step 25", "Dust 25", "End 100", "Begin 0", "Step 25", "Dust 25",
                                   "End 100", "Begin 0"));
    EXPECT_NEAR(hand.localPosition().x, 1, 1e-4) << frames;
    loop.scheduler().stop(playing);
  }
}

TEST_F(UnityClips, ACoroutineGoesOnAfterTheLastPoseEvenIfTheAssetIsGone) {
  struct Waver : unity::SceneBehaviour {
    unity::IEnumerator Wave(unity::IEnumerator playing) {
      co_await std::move(playing);
      ended_on = unity::Time::frameCount();
    }
    int ended_on = 0;
  };
  auto& waver = root.gameObject().AddComponent<Waver>();
  waver.StartCoroutine(waver.Wave(clip_of(wave_clip()).play(root)));
  run(70, 1 / 60.0f);
  EXPECT_EQ(waver.ended_on, 60);
  EXPECT_TRUE(hand.localPosition() == Vector3(10, 3, 2));
}

TEST_F(UnityClips, SteppedKeysLandOnTheirFrames) {
  constexpr float step = std::numeric_limits<float>::infinity();
  for (const int rate : {50, 60}) {
    UnityClip::TransformCurves curves;
    UnityClip::ReferenceCurve sprites;
    for (int key = 0; key <= 200; ++key) {
      const auto time = static_cast<float>(key) / static_cast<float>(rate);
      curves.position[0].AddKey({time, static_cast<float>(key), step, step});
      sprites.keys.push_back({time, {key}});
    }
    UnityClip stepped({.transforms = {curves}});
    stepped.length = sprites.keys.back().time;
    loop.scheduler().start(stepped.play(root));
    const float dt = 1.0f / static_cast<float>(rate);
    for (int frame = 1; frame <= 200; ++frame) {
      loop.frame(dt);
      ASSERT_EQ(root.localPosition().x, frame) << rate;
      ASSERT_EQ(sprites.Evaluate(static_cast<float>(frame) * dt).file_id, frame) << rate;
    }
  }
}

TEST_F(UnityClips, AnEventMayStopThePlay) {
  const Handle playing = play();
  on_step = [&] { loop.scheduler().stop(playing); };
  run(5, 0.3);
  EXPECT_THAT(heard, ElementsAre("Begin 0", "Step 25"));
  EXPECT_FLOAT_EQ(hand.localPosition().x, 2.5f);
}

TEST_F(UnityClips, ALoopEndsWithItsRoot) {
  clip.loop = true;
  const Handle playing = play();
  run(1, 0.3);
  unity::Destroy(root.gameObject());
  run(4, 0.3);
  EXPECT_FALSE(loop.scheduler().running(playing));
  EXPECT_THAT(heard, ElementsAre("Begin 0", "Step 25", "Dust 25"));
  EXPECT_THAT(diagnostics.lines, IsEmpty());
}

TEST_F(UnityClips, AClipOfNoLengthEndsAtOnceOrLoopsOnceAFrame) {
  clip.length = 0;
  EXPECT_FALSE(loop.scheduler().running(play()));
  EXPECT_EQ(heard.size(), 4U);
  clip.loop = true;
  play();
  run(2, 0.1);
  EXPECT_EQ(heard.size(), 16U);
}

}  // namespace
}  // namespace cotween::test
