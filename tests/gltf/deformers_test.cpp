#include "sample.hpp"

namespace cotween::test {
namespace {

using Matrix = std::array<float, 16>;

/// The sample with a skin of one joint, the hand, whose inverse bind doubles x and then moves by (0, -1, 0).
Sample skinned() {
  return Sample{}
      .with_member(R"("skins": [{"name": "glove", "joints": [0], "inverseBindMatrices": 2}])")
      .with("\"VEC3\"}",
            R"("VEC3"}, {"bufferView": 1, "byteOffset": 24, "type": "MAT4", "componentType": 5126, "count": 1})")
      .with("\"arm\"", R"("arm", "skin": 0)")
      .with_values(bytes_of({1, 2, 3, 5, 6, 7, 2, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1}));
}

Animator playing(const Result<GltfModel>& model, double time) {
  Animator animator{model->skeleton};
  animator.play(model->clips.at(0));
  animator.update(time);
  return animator;
}

Matrix first_joint(const Result<GltfModel>& model) {
  std::vector<Matrix> matrices;
  const Animator animator = playing(model, 2);
  model->skins.at(0).joint_matrices(animator.model_pose(), matrices);
  return matrices.at(0);
}

TEST(GltfSkins, AJointsMatrixIsItsPlaceInTheModelTimesItsInverseBind) {
  const auto model = skinned().load();
  EXPECT_EQ(first_joint(model), (Matrix{2, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 13, 3, 5, 1}));
  EXPECT_EQ(model->skins[0].name, "glove");
  EXPECT_THAT(model->skins[0].joints, ElementsAre(1));
  EXPECT_THAT(model->skins[0].mesh_bones, ElementsAre(0));
  EXPECT_THAT(model->warnings, IsEmpty());
}

TEST(GltfSkins, InverseBindsThatAreAbsentOrFaultyAreIdentities) {
  for (const auto& [text, replacement, warning] : std::vector<std::array<std::string, 3>>{
           {"Matrices\": 2", "Matrices\": null", ""},
           {"Matrices\": 2", "Matrices\": -1", "out of range; it must be from 0 to 2147483647. skins[0].inverseBind"},
           {"Matrices\": 2", "Matrices\": 3", "skins[0].inverseBindMatrices is passed over: it is 3, an index out of"},
           {"MAT4", "MAT3", "must be MAT4"},
           {"\"joints\": [0]", "\"joints\": [0, 1]", "there are 1 for 2 joints"},
           {"\"count\": 1", "\"count\": 2000000000", "max_objects"},
       }) {
    const auto model = skinned().with(text, replacement).load();
    EXPECT_EQ(first_joint(model), (Matrix{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 13, 4, 5, 1})) << replacement;
    if (!warning.empty()) {
      EXPECT_THAT(model->warnings, ElementsAre(HasSubstr(warning)));
    }
  }
}

TEST(GltfSkins, AMissingBufferIsAnErrorEvenIfOnlyASkinNeedsIt) {
  EXPECT_THAT(skinned().with_uri("a.bin").with("\"animations\"", "\"unused\"").load().error(), HasSubstr("a.bin"));
}

/// The hand has three morph targets, whose weights go from (1, 2, 3) to (5, 6, 7).
Sample morphing() {
  return Sample{}
      .with_member(
          R"("meshes": [{}, {"primitives": [{"targets": [{}, {}, {"POSITION": 9}]}], "weights": [0.25, 0.5, 0.75],
                                      "extras": {"targetNames": ["fist", "point"]}}])")
      .with("\"hand\"", R"("hand", "mesh": 1)")
      .with(R"(2, "componentType": 5126, "type": "VEC3")", R"(6, "componentType": 5126, "type": "SCALAR")")
      .with(R"("translation"})", R"("weights"})");
}

std::vector<float> weights_at(const Result<GltfModel>& model, double time, BoneIndex bone = 1) {
  const Animator animator = playing(model, time);
  return {animator.morph_weights(bone).begin(), animator.morph_weights(bone).end()};
}

TEST(GltfMorphs, WeightsFollowEachKindOfSampler) {
  EXPECT_THAT(weights_at(morphing().load(), 2), ElementsAre(3, 4, 5));
  EXPECT_THAT(weights_at(morphing().with("LINEAR", "STEP").load(), 2), ElementsAre(1, 2, 3));
  // A key is three in-tangents, three values and three out-tangents. In the middle: (v0 + v1) / 2 + (out0 - in1) / 4.
  const Sample cubic = morphing().with("LINEAR", "CUBICSPLINE").with("\"count\": 6", "\"count\": 18");
  const auto model = cubic.with_values(bytes_of({9, 9, 9, 1, 2, 3, 8, 0, 0, 0, 0, 4, 5, 6, 7, 9, 9, 9})).load();
  EXPECT_THAT(weights_at(model, 2), ElementsAre(5, 4, 4));
  const Sample bytes =
      morphing().with(R"(6, "componentType": 5126)", R"(6, "componentType": 5121, "normalized": true)");
  EXPECT_THAT(weights_at(bytes.with_values(bytes_of<std::uint8_t>({0, 255, 0, 255, 255, 0})).load(), 2),
              ElementsAre(0.5, 1, 0));
}

TEST(GltfMorphs, EachNodeHasItsOwnWeightsOrElseItsMeshs) {
  const Sample shared = morphing().with("\"arm\"", R"("arm", "mesh": 1)");
  const auto model = shared.load();
  EXPECT_THAT(weights_at(model, 2, 0), ElementsAre(0.25, 0.5, 0.75));
  ASSERT_EQ(model->morph_targets.size(), 1U);
  EXPECT_EQ(model->morph_targets[0].mesh, 1U);
  EXPECT_THAT(model->morph_targets[0].names, ElementsAre("fist", "point", ""));
  EXPECT_THAT(model->morph_targets[0].bones, ElementsAre(0, 1));
  EXPECT_THAT(weights_at(shared.with("\"arm\"", R"("arm", "weights": [1, 0, 1])").load(), 2, 0), ElementsAre(1, 0, 1));
  EXPECT_THAT(weights_at(shared.with("[0.25, 0.5, 0.75]", "null").load(), 2, 0), ElementsAre(0, 0, 0));
}

TEST(GltfMorphs, APointerMayNameAllTheWeightsOrOne) {
  const std::string plain = R"({"node": 0, "path": "weights"})";
  EXPECT_THAT(weights_at(morphing().with(plain, pointer_to("/nodes/0/weights")).load(), 2), ElementsAre(3, 4, 5));
  const Sample one = morphing().with("\"count\": 6", "\"count\": 2");
  EXPECT_THAT(weights_at(one.with(plain, pointer_to("/nodes/0/weights/1")).load(), 2), ElementsAre(0.25, 1.5, 0.75));
  EXPECT_THAT(one.with(plain, pointer_to("/nodes/0/weights/3")).load()->warnings,
              ElementsAre(HasSubstr("weight is 3")));
}

TEST(GltfMorphs, FaultyWeightsAreListedAndTheClipKeepsItsLength) {
  for (const auto& [text, replacement, warning] : std::vector<std::array<std::string, 3>>{
           {"\"count\": 6", "\"count\": 4", "the output count is 4, and 2 LINEAR keys need 6"},
           {"\"mesh\": 1", "\"mesh\": 0", "nodes[0] has no mesh with morph targets"},
           {"\"mesh\": 1", "\"mesh\": 2", "nodes[0].mesh is 2, an index out of range"},
           {"\"mesh\": 1", R"("mesh": {"a": [1]})", "nodes[0].mesh is an object"},
           {"0.25, ", "", "nodes[0] has 2 weights for 3 morph targets"},
           {"[{}, {\"prim", "[7, {\"prim", "meshes[0] is \"7\"; it must be an object. meshes is passed over"},
       }) {
    const auto model = morphing().with(text, replacement).load();
    ASSERT_TRUE(model) << model.error();
    EXPECT_THAT(model->warnings, ::testing::Contains(HasSubstr(warning)));
    EXPECT_EQ(model->clips.at(0).duration(), 3);
  }
}

TEST(GltfMorphs, MeshesAndWeightsLeaveTheBonesTheirWholeBudget) {
  EXPECT_THAT(morphing().load({.max_keys = 2})->warnings, ElementsAre(HasSubstr("max_keys")));
  // Nodes, the scene, the buffer, views, accessors and the animation's parts make eleven objects.
  EXPECT_THAT(morphing().load({.max_objects = 11})->warnings, IsEmpty());
  EXPECT_THAT(morphing().load({.max_objects = 10}).error(), HasSubstr("max_objects"));
}

}  // namespace
}  // namespace cotween::test
