// A clip packs its tracks. `Track::sample`, which shares no code with that, says what they must give.

#include <limits>
#include <random>

#include "rigs.hpp"

namespace cotween::test {
namespace {

struct Packing : ::testing::Test {
  float number(float size = 1) { return static_cast<float>(random() % 20001) / 1e4f * size - size; }
  Vec3 point() { return {number(), number(), number()}; }

  /// Every shape of track: shared and odd times, jumps, negative times, still values, easings and ends that loop.
  template <class T>
  Track<T> track(const auto& value) {
    if (random() % 5 == 0) return {};
    const auto interpolation = static_cast<Interpolation>(random() % 2 == 0 ? 0 : random() % 3);
    const bool even = random() % 2 == 0;
    const bool still = random() % 5 == 0;
    std::vector<TrackKey<T>> keys(1 + random() % 7, {even ? 0 : number(0.5f), value(), {}, interpolation});
    for (std::size_t i = 1; i < keys.size(); ++i) {
      keys[i].time = keys[i - 1].time.count() + (random() % 20 == 0 ? 0 : 0.25 + (even ? 0 : number(0.2f)));
      if (!still) keys[i].value = value();
      if constexpr (std::same_as<T, Velocity<T>>) {
        if (interpolation == Interpolation::hermite)
          std::tie(keys[i].in_tangent, keys[i - 1].out_tangent) = std::pair{value(), value()};
      }
    }
    if (random() % 10 == 0) keys[0].ease = all_eases[random() % ease_count];
    if (random() % 20 == 0) keys[0].interpolation = Interpolation::step;
    return *Track<T>::make(keys, {.after = random() % 20 == 0 ? Wrap::loop : Wrap::clamp});
  }

  /// Some bones come twice.
  std::vector<BoneTracks3D> tracks() {
    const auto vec3 = [&] { return point(); };
    const auto weight = [&] { return number(); };
    std::vector<BoneTracks3D> all(60);
    for (BoneTracks3D& of_bone : all) {
      of_bone = {random() % bones, track<Vec3>(vec3),
                 track<Quat>([&] { return Quat::from_rotation_vector(point() * 3.0f); }), track<Vec3>(vec3)};
      if (random() % 4 == 0)
        of_bone.rotation_components = track<Vec4>([&] { return Vec4{number(), number(), number(), 3}; });
      of_bone.morph_weights = {track<float>(weight), track<float>(weight)};
    }
    return all;
  }

  template <class T>
  static void take(const Track<T>& track, double time, T& value) {
    if (!track.keys().empty()) value = track.sample(time);
  }

  template <class T>
  static bool same_keys(const Track<T>& a, const Track<T>& b) {
    const auto fields = [](const TrackKey<T>& key) {
      return std::tuple{key.time, key.value, key.ease.built_in(), key.interpolation, key.in_tangent, key.out_tangent};
    };
    return a.ends().after == b.ends().after && std::ranges::equal(a.keys(), b.keys(), {}, fields, fields);
  }

  static constexpr std::size_t bones = 70;
  std::mt19937 random{17};
};

TEST_F(Packing, A3DClipGivesWhatItsTracksGive) {
  for (int round = 0; round < 8; ++round) {
    const std::vector<BoneTracks3D> given = tracks();
    const Clip clip{"", given};
    for (const double time : {-1.0, 0.0, 0.013, 0.25, 0.31, 0.77, 1.2, 9.1, std::numeric_limits<double>::quiet_NaN()}) {
      std::vector<Bone3D> expected(bones);
      std::vector<std::array<float, 2>> weights(bones);
      for (const BoneTracks3D& own : given) {
        Bone3D& bone = expected[own.bone];
        take(own.translation, time, bone.translation);
        take(own.rotation, time, bone.rotation);
        take(own.scale, time, bone.scale);
        if (!own.rotation_components.keys().empty())
          bone.rotation = normalized(std::bit_cast<Quat>(own.rotation_components.sample(time)));
        for (std::size_t i = 0; i < 2; ++i) take(own.morph_weights[i], time, weights[own.bone][i]);
      }
      Pose pose(bones);
      for (BoneIndex bone = 0; bone < bones; ++bone) pose.set_morph_weights(bone, std::array<float, 2>{});
      clip.sample(time, pose);
      for (BoneIndex bone = 0; bone < bones; ++bone) {
        ASSERT_LT(distance_between(pose[bone], expected[bone]), 3e-6) << "bone " << bone << " at " << time;
        ASSERT_NEAR(dot(pose[bone].rotation, pose[bone].rotation), 1, 2e-6);
        ASSERT_THAT(pose.morph_weights(bone), ::testing::Pointwise(::testing::FloatNear(1e-6f), weights[bone]));
      }
    }
  }
}

TEST_F(Packing, A2DClipGivesWhatItsTracksGive) {
  std::vector<BoneTracks2D> given;
  given.reserve(bones);
  for (BoneIndex bone = 0; bone < bones; ++bone) {
    given.push_back({bone, track<Angle>([&] { return Angle{number(7)}; }),
                     track<Vec2>([&] { return Vec2{number(), number()}; }), track<float>([&] { return number(); })});
  }
  const Clip2D clip{"", given};
  for (const double time : {-1.0, 0.0, 0.013, 0.25, 0.31, 0.77, 1.2, 9.1}) {
    Pose2D pose(bones);
    clip.sample(time, pose);
    for (const BoneTracks2D& own : given) {
      const Bone2D expected{own.angle.sample(time), own.offset.sample(time), own.length.sample(time)};
      ASSERT_LT(distance_between(pose[own.bone], expected), 3e-6) << "bone " << own.bone << " at " << time;
    }
  }
}

TEST_F(Packing, TheTracksComeBackKeyForKey) {
  std::vector<BoneTracks3D> given = tracks();
  given.push_back({.bone = no_bone, .scale = *Track<Vec3>::make({{1, {1, 2, 3}}})});
  given.push_back({.bone = 0, .scale = *Track<Vec3>::make({{0, {1, 1, 1}}, {1, {1, 1.0000001f, 1}}})});
  const Clip clip{"", given};
  ASSERT_EQ(clip.tracks().size(), given.size());
  for (std::size_t i = 0; i < given.size(); ++i) {
    const BoneTracks3D& a = given[i];
    const BoneTracks3D& b = clip.tracks()[i];
    EXPECT_TRUE(a.bone == b.bone && same_keys(a.translation, b.translation) && same_keys(a.rotation, b.rotation) &&
                same_keys(a.scale, b.scale) && same_keys(a.rotation_components, b.rotation_components) &&
                std::ranges::equal(a.morph_weights, b.morph_weights, same_keys<float>))
        << i;
  }
}

TEST_F(Packing, FramesThatAddUpToTwoKeysAtOneTimeReachTheJump) {
  Pose pose(1);
  clip_of<Bone3D>({{0, 0}, {0.1, 1}, {0.1, 7}, {1, 8}}).sample(5 * static_cast<double>(0.02f), pose);
  EXPECT_EQ(x_of(pose[0]), 7);
}

TEST_F(Packing, ATinyMotionIsNotTakenForNoise) {
  Pose pose(1);
  clip_of<Bone3D>({{0, 0}, {1, 2e-9f}}).sample(0.5, pose);
  EXPECT_FLOAT_EQ(x_of(pose[0]), 1e-9f);
}

TEST_F(Packing, ModelSpaceIsEachBoneCarriedThroughItsAncestors) {
  Skeleton skeleton;
  for (BoneIndex bone = 0; bone < 40; ++bone) {
    const BoneIndex parent = bone % 13 == 0 ? no_bone : bone - 1 - random() % 2 * (random() % bone);
    skeleton.add_bone("", parent,
                      {point(), Quat::from_rotation_vector(point() * 2.0f), Vec3{1, 1, 1} + point() * 0.3f});
  }
  const Animator animator{skeleton};
  for (BoneIndex bone = 0; bone < skeleton.size(); ++bone) {
    const Vec3 own = point();
    Vec3 carried = own;
    Quat rotation;
    for (BoneIndex link = bone; link != no_bone; link = skeleton.parent(link)) {
      const auto [move, turn, scale] = skeleton.rest_pose()[link];
      carried = turn * Vec3{carried.x * scale.x, carried.y * scale.y, carried.z * scale.z} + move;
      rotation = turn * rotation;
    }
    EXPECT_LT(length(animator.model_pose()[bone].to_model(own) - carried), 1e-5) << bone;
    EXPECT_LT(angle_between(animator.model_pose()[bone].rotation, rotation), 1e-5) << bone;
  }
}

}  // namespace
}  // namespace cotween::test
