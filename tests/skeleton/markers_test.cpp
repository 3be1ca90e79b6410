#include <optional>
#include <string>

#include "rigs.hpp"

namespace cotween::test {
namespace {

struct Markers : AnimatorFixture<Bone3D> {
  /// The names that `frames` updates cross, run together.
  std::string crossed(int frames, Seconds dt) {
    std::string names;
    for (int i = 0; i < frames; ++i) {
      animator.update(dt);
      for (const auto& marker : animator.markers()) names += marker.name;
    }
    return names;
  }

  Clip plain = holding<Bone3D>(0);
  Clip clip = plain.with_markers({{0.5, "c"}, {0, "a"}, {1, "d"}, {0.1, "b"}});
};

TEST_F(Markers, EachFiresOnceForEachCrossingAtAnyFrameLength) {
  for (const int frames : {1, 2, 7, 9, 45, 135, 648}) {
    for (const auto& [loop, speed, expected] : {std::tuple{true, 1.0f, "abcdabcdab"},
                                                {false, 1.0f, "abcd"},
                                                {true, -1.0f, "dcbadcbad"},
                                                {false, -1.0f, "dcba"}}) {
      animator.play(clip, {.loop = loop, .restart = true, .speed = speed});
      EXPECT_EQ(crossed(1, 0), "");
      EXPECT_EQ(crossed(frames, 2.25 / frames), expected) << frames << " frames";
    }
  }
}

TEST_F(Markers, FramesThatAddUpToOneReachItAndAPauseCrossesNone) {
  animator.play(clip, {.loop = true});
  EXPECT_EQ(crossed(2, 0), "");
  EXPECT_EQ(crossed(4, 0.02f), "a");
  EXPECT_EQ(crossed(1, 0.02f), "b");
  EXPECT_EQ(crossed(1, 0), "");
  EXPECT_EQ(crossed(45, 0.02f), "cda");
  EXPECT_EQ(crossed(1, 0.02f), "");
}

TEST_F(Markers, AWeekInOneUpdateCountsEveryLap) {
  animator.play(clip, {.loop = true});
  animator.update(604800.25);
  EXPECT_EQ(animator.markers().size(), 604800U * 4 + 2);
  EXPECT_EQ(animator.markers().back().name, "b");
  EXPECT_FALSE(animator.markers().contains("e"));
  animator.update(1e300);
  EXPECT_TRUE(animator.markers().contains("c"));
}

TEST_F(Markers, TurningOnOneDoesNotFireItAgain) {
  animator.play(clip, {.loop = true});
  EXPECT_EQ(crossed(1, 0.5), "abc");
  animator.set_speed(-1);
  EXPECT_EQ(crossed(1, 0.5), "bad");
  animator.set_speed(1);
  EXPECT_EQ(crossed(1, 0.25), "b");
}

TEST_F(Markers, ASeekCrossesNoneButTheStartFiresOnLeavingIt) {
  animator.play(clip);
  animator.seek(0.5);
  EXPECT_EQ(crossed(1, 0.25), "");
  animator.seek(1);
  EXPECT_EQ(crossed(1, 0.25), "");
  animator.seek(0);
  EXPECT_EQ(crossed(1, 0.05), "a");
}

TEST_F(Markers, APoseFiresItsMarkersOnce) {
  for (const bool loop : {false, true}) {
    animator.play(clip_of<Bone3D>({{0, 1}}).with_markers({{0, "a"}}), {.loop = loop});
    EXPECT_EQ(crossed(3, 0.1), "a");
  }
}

TEST_F(Markers, ABlendFiresThoseOfItsHeaviestClip) {
  const Clip slow = clip_of<Bone3D>({{0, 0}, {3, 0}}).with_markers({{1.5, "s"}});
  animator.play(*BlendTree::masked(*BlendTree::along("x", {{0, clip}, {1, slow}}), plain, {0, 1}), {.loop = true});
  animator.set_parameter("x", 0.25f);
  EXPECT_EQ(crossed(10, 0.1), "abc");  // Two thirds of a cycle of 1.5 s.
  animator.set_parameter("x", 0.75f);
  EXPECT_EQ(crossed(10, 0.5), "ss");
  // The inner blend has 0.6 of the weight, but each of its clips only 0.3.
  animator.play(*BlendTree::mix(slow, *BlendTree::mix(clip, clip.with_markers({}), 0.5f), 0.6f));
  EXPECT_EQ(crossed(1, 9), "s");
  animator.play(*BlendTree::masked(clip, slow, {0.6f, 1}));
  EXPECT_EQ(crossed(1, 9), "s");
}

TEST_F(Markers, TheListOutlivesASwitchAndTheAnimator) {
  animator.play(holding<Bone3D>(0).with_markers({{0.1, "a"}, {0.2, "b"}}));
  animator.update(1);
  animator.play(plain);
  const CrossedMarkers list = animator.markers();
  animator = Animator{Skeleton{}};
  EXPECT_THAT(list, ElementsAre(ClipMarker{0.1, "a"}, ClipMarker{0.2, "b"}));
}

TEST_F(Markers, ClipsWithTheSameKeysAndMarkersAreEqualAndABadMarkerIsRefused) {
  EXPECT_TRUE(plain.with_markers({{0.5, "c"}}) == clip.with_markers({{0.5, "c"}}));
  EXPECT_FALSE(plain == clip);
  EXPECT_EQ(plain.with_markers({{1.0000001, "end"}}).markers()[0].time, 1);
  EXPECT_TRUE(clip.with_markers({{1.5, "late"}}) == clip);
  EXPECT_THAT(diagnostics.lines, ElementsAre(HasSubstr("\"late\" is at 1.5 s; pass a time from 0 to the clip's 1 s")));
}

TEST_F(Markers, NoWaitIsStranded) {
  EXPECT_EQ(animator.next_marker("c").result(), MarkerOutcome::refused);
  EXPECT_THAT(diagnostics.lines, ElementsAre(HasSubstr("no marker called \"c\"")));
  animator.play(clip);
  const MarkerWait wait = animator.next_marker("c");
  Animator copy = animator;
  copy.update(1);
  EXPECT_EQ(copy.next_marker("c").result(), MarkerOutcome::missed);
  std::optional<Animator> moved{std::move(animator)};
  EXPECT_FALSE(wait.ready());
  const MarkerWait at_end = moved->next_marker("d");
  moved->update(0.5);
  *moved = copy;
  EXPECT_EQ(wait.result(), MarkerOutcome::reached);
  EXPECT_EQ(at_end.result(), MarkerOutcome::interrupted);
  moved->seek(0);
  const MarkerWait last = moved->next_marker("d");
  moved.reset();
  EXPECT_EQ(last.result(), MarkerOutcome::interrupted);
}

}  // namespace
}  // namespace cotween::test
