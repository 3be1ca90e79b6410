#include "cotween/math/track.hpp"

#include <gmock/gmock.h>

#include <cmath>

#include "cotween/math/angle.hpp"
#include "cotween/math/quat.hpp"

namespace cotween {
namespace {

template <class T>
TrackKey<T> hermite_key(double time, T value, Velocity<T> in, Velocity<T> out) {
  return {time, value, Ease::linear, Interpolation::hermite, in, out};
}

Track<float> ramp_track(TrackEnds ends) { return *Track<float>::make({{1, 10}, {3, 30}}, ends); }

TEST(Track, EachSegmentFollowsItsFirstKey) {
  const Track<float> track = *Track<float>::make(
      {{0, 0}, {1s, 8, Ease::in_quad}, {.time = 3, .value = 16, .interpolation = Interpolation::step}, {4000ms, -1}});
  for (const Vec2 expected : {Vec2{4, -1}, {0.25f, 2}, {3.999f, 16}, {1, 8}, {2, 10}, {3, 16}, {0, 0}}) {
    EXPECT_EQ(track.sample(expected.x), expected.y) << expected.x;
  }
  EXPECT_EQ(track.keys().size(), 4U);
}

TEST(Track, HermiteTangentsArePerSecond) {
  // t³ has the slopes 3 at 1 and 27 at 3. The outer tangents play no part.
  const auto cube = Track<double>::make({hermite_key(1, 1.0, 99, 3), hermite_key(3, 27.0, 27, -99)});
  for (const double t : {1.0, 1.3, 2.0, 2.9, 3.0}) EXPECT_NEAR(cube->sample(t), t * t * t, 1e-13);
}

TEST(Track, DefaultTangentsAreZeroEvenForAColour) {
  const auto fade = Track<Color>::make({{0, {0, 0, 0, 0}, {}, Interpolation::hermite}, {1, {1, 1, 1, 1}}});
  EXPECT_EQ(fade->sample(0.25), (Color{0.15625f, 0.15625f, 0.15625f, 0.15625f}));
}

TEST(Track, EachEndWrapsInItsOwnWay) {
  const Track<float> first = ramp_track({.before = Wrap::loop, .after = Wrap::ping_pong});
  EXPECT_EQ(first.sample(0.5), 25);
  EXPECT_EQ(first.sample(3.5), 25);
  EXPECT_EQ(first.sample(5.5), 15);
  const Track<float> second = ramp_track({.before = Wrap::ping_pong, .after = Wrap::loop});
  EXPECT_EQ(second.sample(0.5), 15);
  EXPECT_EQ(second.sample(3), 30);
  EXPECT_EQ(second.sample(3.5), 15);
  EXPECT_NEAR(second.sample(604801.001), 10.01f, 1e-5);
  EXPECT_EQ(ramp_track({}).sample(-5), 10);
  EXPECT_EQ(ramp_track({}).sample(50), 30);
  EXPECT_EQ(second.start_time(), 1);
  EXPECT_EQ(second.duration(), 2);
}

TEST(Track, TimesThatAreNotFiniteGiveAnEnd) {
  for (const Wrap wrap : {Wrap::clamp, Wrap::loop, Wrap::ping_pong}) {
    const Track<float> track = ramp_track({wrap, wrap});
    EXPECT_EQ(track.sample(NAN), 10);
    EXPECT_EQ(track.sample(-INFINITY), 10);
    EXPECT_EQ(track.sample(INFINITY), 30);
    EXPECT_EQ(Track<float>::make({{2, 7}}, {wrap, wrap})->sample(5), 7);
  }
}

TEST(Track, TwoKeysAtOneTimeMakeAJump) {
  const auto track = Track<float>::make({{0, -1}, {0, 0}, {1, 4}, {1, 100}, {2, 104}});
  EXPECT_EQ(track->sample(-1), -1);
  EXPECT_EQ(track->sample(0), 0);
  EXPECT_EQ(track->sample(0.75), 3);
  EXPECT_EQ(track->sample(1), 100);
}

TEST(Track, WithNoKeysGivesTheDefaultValue) {
  EXPECT_EQ(Track<Quat>{}.sample(1), Quat{});
  EXPECT_EQ(Track<Quat>{}.duration(), 0);
}

TEST(Track, BadKeysGetAnErrorThatNamesTheKeyAndTheFix) {
  using testing::HasSubstr;
  EXPECT_EQ(Track<float>::make({{0, 0}, {2, 1}, {1.5, 2}}).error(),
            "Track: key 2 is at 1.5 s, before key 1 at 2 s; sort the keys by time.");
  EXPECT_THAT(Track<float>::make({}).error(), HasSubstr("no keys"));
  EXPECT_THAT(Track<float>::make({{0, 0}, {NAN, 1}}).error(), HasSubstr("time of key 1 is not finite"));
  EXPECT_THAT(Track<float>::make({{0, INFINITY}}).error(), HasSubstr("value of key 0"));
  EXPECT_THAT(Track<float>::make({hermite_key(0, 0.0f, NAN, 0)}).error(), HasSubstr("in_tangent of key 0"));
  EXPECT_THAT(Track<float>::make({hermite_key(0, 0.0f, 0, INFINITY)}).error(), HasSubstr("out_tangent of key 0"));
  EXPECT_THAT(Track<float>::make({{0, 0, CubicBezier{NAN, 0, 1, 1}}}).error(), HasSubstr("in key 0"));
  for (const float bad : {NAN, INFINITY}) {
    EXPECT_THAT(Track<Quat>::make({{0, {0, bad, 0, 1}}}).error(), HasSubstr("value of key 0"));
    EXPECT_THAT(Track<Angle>::make({{0, {bad}}}).error(), HasSubstr("value of key 0"));
  }
}

TEST(Track, IntegersRoundOnceAndDoublesKeepTheirPrecision) {
  EXPECT_EQ(Track<int>::make({{0, 0}, {1, -10}})->sample(0.26), -3);
  // A straight line, as the sum of three Hermite terms that would each round differently.
  EXPECT_EQ(Track<int>::make({hermite_key(0, 0, 3, 3), hermite_key(1, 3, 3, 3)})->sample(0.25), 1);
  EXPECT_EQ(Track<double>::make({{0, 0}, {1, 1}})->sample(0.1), 0.1);
}

TEST(Track, AnglesAndRotationsTakeTheShortArc) {
  const auto heading = Track<Angle>::make({{0, Angle::from_degrees(350)}, {1, Angle::from_degrees(10)}});
  EXPECT_NEAR(heading->sample(0.75).degrees(), 5, 1e-4);
  const auto turn = Track<Quat>::make({{0, {}}, {2, -Quat::from_axis_angle({0, 0, 1}, 2)}});
  EXPECT_LT(angle_between(turn->sample(0.5), Quat{0, 0, std::sin(0.25f), std::cos(0.25f)}), 1e-6);
}

TEST(Track, HermiteRotationsMeetTangentsAboutOtherAxes) {
  const Vec3 leave{1, 0, 0};
  const Vec3 arrive{0, 2, 0};
  const Quat end = Quat::from_axis_angle({0, 0, 1}, 2);
  const auto track = Track<Quat>::make({hermite_key(0, Quat{}, {}, leave), hermite_key(2, end, arrive, {})});
  const auto spin = [&](double t) {
    return rotation_vector(track->sample(t + 1e-3) * inverse(track->sample(t))) / 1e-3f;
  };
  EXPECT_LT(length(spin(0) - leave), 0.01);
  EXPECT_LT(length(spin(2 - 1e-3) - arrive), 0.01);
}

TEST(Track, ServesAsAnEasing) {
  const Track<float> overshoot = *Track<float>::make({{0, 0}, {0.5, 1.5f}, {1, 1}});
  const Easing easing = overshoot;
  EXPECT_EQ(easing(0.25f), 0.75f);
  EXPECT_EQ(Track<float>::make({{0, 0, overshoot}, {2, 10}})->sample(1), 15);
}

TEST(Track, GivesStepKeyNOnFrameNWhateverRoundingTheClockAndTheKeysHad) {
  for (const double key_step : {1.0 / 60, static_cast<double>(1.0f / 60)}) {
    for (const double dt : {1.0 / 60, static_cast<double>(1.0f / 60)}) {
      std::vector<TrackKey<int>> keys;
      for (int i = 0; i <= 200; ++i) {
        keys.push_back({.time = static_cast<float>(i * key_step), .value = i, .interpolation = Interpolation::step});
      }
      const Track<int> track = *Track<int>::make(keys, {.after = Wrap::loop});
      double time = 0;
      for (int frame = 1; frame < 700; ++frame) {
        time += dt;
        ASSERT_EQ(track.sample(time), frame == 200 ? 200 : frame % 200) << frame;
      }
    }
  }
}

TEST(Track, DoesNotRoundATimeWhereThereIsNoJump) {
  const Track<double> track = *Track<double>::make({{0, 0}, {1, 1}, {1, 5}, {2, 6}, {3, 7}});
  EXPECT_EQ(track.sample(1 - 1e-7), 5);
  EXPECT_NEAR(track.sample(1 - 1e-5), 1 - 1e-5, 1e-12);
  EXPECT_NEAR(track.sample(2 - 1e-7), 6 - 1e-7, 1e-12);
}

}  // namespace
}  // namespace cotween
