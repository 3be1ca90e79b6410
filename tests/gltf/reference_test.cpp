#include "support/reference.hpp"

#include <algorithm>

#include "sample.hpp"

namespace cotween::test {
namespace {

/// Loads each file of a table once.
class Models {
 public:
  const GltfModel& of(const Row& row) {
    const std::string& file = row.text("file");
    if (!models_.contains(file)) models_.emplace(file, load_gltf(shared_path("gltf/" + file)));
    return *models_.at(file);
  }

  /// At the row's time in the row's clip, or at rest.
  Animator animator(const Row& row) {
    Animator animator{of(row).skeleton};
    if (row["clip_index"] >= 0) animator.play(of(row).clips.at(static_cast<std::size_t>(row["clip_index"])));
    animator.update(row.number("seconds"));
    return animator;
  }

 private:
  std::map<std::string, Result<GltfModel>> models_;
};

TEST(GltfReference, JointMatricesMatchThreeJs) {
  SKIP_WITHOUT_SHARED_FOLDER();
  Models models;
  std::vector<std::array<float, 16>> matrices;
  for (const Row& row : reference_table("gltf_joints.csv")) {
    SCOPED_TRACE(row.line);
    if (!has_meshoptimizer && row.text("file").ends_with("meshopt.glb")) continue;
    const Animator animator = models.animator(row);
    models.of(row).skins.at(static_cast<std::size_t>(row["skin"])).joint_matrices(animator.model_pose(), matrices);
    float largest = 0;
    for (int i = 0; i < 16; ++i) largest = std::max(largest, std::abs(row["m" + std::to_string(i)]));
    for (std::size_t i = 0; i < 16; ++i) {
      EXPECT_NEAR(matrices.at(static_cast<std::size_t>(row["joint"]))[i], row["m" + std::to_string(i)], 3e-3 * largest);
    }
  }
}

TEST(GltfReference, MorphWeightsMatchThreeJs) {
  SKIP_WITHOUT_SHARED_FOLDER();
  Models models;
  for (const Row& row : reference_table("gltf_morphs.csv")) {
    const Animator animator = models.animator(row);
    const auto weights =
        animator.morph_weights(models.of(row).bone_of_node.at(static_cast<std::size_t>(row["node_index"])));
    ASSERT_EQ(weights.size(), 2U);
    EXPECT_NEAR(weights[static_cast<std::size_t>(row["target"])], row["weight"], 1e-4) << row.line;
  }
}

TEST(GltfReference, PosesMatchThreeJs) {
  SKIP_WITHOUT_SHARED_FOLDER();
  Models models;
  for (const Row& row : reference_table("gltf_poses.csv")) {
    SCOPED_TRACE(row.line);
    const GltfModel& model = models.of(row);
    const Clip& clip = model.clips.at(static_cast<std::size_t>(row["clip_index"]));
    const BoneIndex bone = model.bone_of_node.at(static_cast<std::size_t>(row["node_index"]));
    EXPECT_EQ(clip.name(), row.text("clip"));

    const Animator animator = models.animator(row);
    const auto vector = [&row](const std::string& name) {
      return Vec3{row[name + "x"], row[name + "y"], row[name + "z"]};
    };
    const Bone3D local = animator.pose()[bone];
    EXPECT_LT(length(local.translation - vector("t")), 1e-3);
    EXPECT_LT(length(local.scale - vector("s")), 1e-3);
    EXPECT_LT(angle_between(local.rotation, Quat{row["qx"], row["qy"], row["qz"], row["qw"]}), 1e-3);
    EXPECT_LT(length(animator.model_pose()[bone].position - vector("world_")), 1e-2);
  }
}

TEST(GltfReference, EverySampleLoadsAndMoves) {
  SKIP_WITHOUT_SHARED_FOLDER();
  int count = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(shared_path("gltf"))) {
    if (entry.path().extension() != ".gltf" && entry.path().extension() != ".glb") continue;
    if (entry.path().stem() == "version_1" || (!has_meshoptimizer && entry.path().stem() == "fox_meshopt")) continue;
    ++count;
    const auto model = load_gltf(entry.path());
    ASSERT_TRUE(model) << model.error();
    EXPECT_EQ(model->warnings.size(), entry.path().stem() == "unknown_path" ? 1U : 0U) << entry.path();
    if (entry.path().parent_path().filename() == "skins") continue;  // Some of those move no bone.
    Animator animator{model->skeleton};
    animator.play(model->clips.at(0));
    const Pose first = animator.pose();
    animator.update(0.6);
    EXPECT_FALSE(animator.pose() == first) << entry.path();
  }
  EXPECT_GE(count, 5);
}

// Each has keys at x = 0, 1, 2 and so on. The times are 0, 1, 2, or -0.5, 1, 2, or 0, 1, 1, 2.
TEST(GltfReference, OddFilesPlayAsTheirKeysSay) {
  SKIP_WITHOUT_SHARED_FOLDER();
  const auto load = [](const std::string& name) { return load_gltf(shared_path("gltf/odd/" + name + ".gltf")); };
  EXPECT_FLOAT_EQ(hand_at(load("negative_time"), 0).translation.x, 1 / 3.0f);
  EXPECT_FLOAT_EQ(hand_at(load("repeated_time"), 0.5).translation.x, 0.5);
  EXPECT_FLOAT_EQ(hand_at(load("repeated_time"), 1.5).translation.x, 2.5);
  EXPECT_FLOAT_EQ(hand_at(load("unknown_path"), 1.5).translation.x, 1.5);
  EXPECT_FLOAT_EQ(hand_at(load("animation_pointer"), 1.5).translation.x, 1.5);
  EXPECT_EQ(load("animation_pointer")->clips.at(0).duration(), 2);
  EXPECT_THAT(load("version_1").error(), HasSubstr("asset.version is \"1.0\""));
}

/// The largest turn and the largest move of any bone.
struct Stride {
  float turn = 0;
  float move = 0;

  void cover(const Pose& from, const Pose& to) {
    for (BoneIndex bone = 0; bone < from.size(); ++bone) {
      turn = std::max(turn, angle_between(from[bone].rotation, to[bone].rotation));
      move = std::max(move, length(to[bone].translation - from[bone].translation));
    }
  }

  void cover(Animator& animator, int frames) {
    for (int frame = 0; frame < frames; ++frame) {
      const Pose before = animator.pose();
      animator.update(1 / 60.0);
      cover(before, animator.pose());
    }
  }
};

TEST(GltfReference, SwitchingTheFoxOnEveryFrameOfAFadeMakesNoJump) {
  SKIP_WITHOUT_SHARED_FOLDER();
  const auto fox = load_gltf(shared_path("gltf/Fox.glb"));
  ASSERT_TRUE(fox) << fox.error();
  constexpr int frames = 15;

  // How fast the clips move by themselves, and how far apart their poses are.
  Stride own;
  Stride gap;
  std::vector<Pose> poses;
  for (const Clip& clip : fox->clips) {
    Animator animator{fox->skeleton};
    animator.play(clip, {.loop = true});
    for (int frame = 0; frame < 3 * frames; frame += 5) {
      poses.push_back(animator.pose());
      own.cover(animator, 5);
    }
  }
  for (const Pose& from : poses) {
    for (const Pose& to : poses) gap.cover(from, to);
  }

  for (const FadeMode mode : {FadeMode::crossfade, FadeMode::inertial}) {
    // No fade closes its gap faster than 1.5 times the mean rate. An inertial one also carries the old speed.
    const float speeds = mode == FadeMode::inertial ? 2 : 1;
    const Stride most{speeds * own.turn + 1.5f * gap.turn / frames, speeds * own.move + 1.5f * gap.move / frames};
    const PlayOptions options{.loop = true, .fade = frames / 60.0, .mode = mode};
    for (const auto& [second, third] : {std::pair{"Walk", "Run"}, {"Run", "Survey"}, {"Run", "Walk"}}) {
      Animator fading{fox->skeleton};
      fading.play("Survey", {.loop = true});
      fading.update(0.2);
      fading.play(second, options);
      Stride seen;
      for (int frame = 0; frame <= frames; ++frame, seen.cover(fading, 1)) {
        Animator switched = fading;
        switched.play(third, options);
        ASSERT_TRUE(switched.pose() == fading.pose());
        seen.cover(switched, frames + 1);
        ASSERT_LE(seen.turn, most.turn) << second << " to " << third << " on frame " << frame;
        ASSERT_LE(seen.move, most.move) << second << " to " << third << " on frame " << frame;
      }
    }
  }

  // The bound is tight enough to catch a switch with no fade.
  Stride cut;
  cut.cover(poses.front(), poses.back());
  EXPECT_GT(cut.turn, 2 * own.turn + 1.5f * gap.turn / frames);
}

}  // namespace
}  // namespace cotween::test
