// Expected values are worked out from the formulas of the glTF 2.0 specification.
#include "sample.hpp"
#include "support/comma_locale.hpp"

namespace cotween::test {
namespace {

Quat turn_about(Vec3 axis, float degrees) { return Quat::from_axis_angle(axis, to_radians(degrees)); }

TEST(Gltf, AChildMayComeBeforeItsParent) {
  const auto model = Sample{}.load();
  ASSERT_TRUE(is_the_sample(model));
  EXPECT_EQ(model->bone_of_node, (std::vector<BoneIndex>{1, 0}));
  EXPECT_EQ(model->skeleton.name(1), "hand");
  EXPECT_EQ(model->find_clip("wave"), model->clips.data());
  Animator animator{model->skeleton};
  animator.play("wave");
  EXPECT_TRUE((animator.model_pose()[1].position == Vec3{11, 2, 3}));
}

TEST(Gltf, AClipRunsFromZeroAndHoldsItsEnds) {
  const auto model = Sample{}.with(R"("name": "wave",)", "").with(R"(, "interpolation": "LINEAR")", "").load();
  ASSERT_TRUE(is_the_sample(model));
  EXPECT_EQ(model->clips[0].name(), "animation 0");
  EXPECT_EQ(model->clips[0].duration(), 3);
  EXPECT_EQ(hand_at(model, 0.5).translation.x, 1);
  EXPECT_EQ(hand_at(model, 9).translation.x, 5);
}

TEST(Gltf, AStepSamplerHoldsEachKey) {
  const auto model = Sample{}.with("LINEAR", "STEP").with(R"("translation"})", R"("scale"})").load();
  EXPECT_EQ(hand_at(model, 2.99).scale.z, 3);
  EXPECT_EQ(hand_at(model, 3).scale.z, 7);
}

TEST(Gltf, ALinearRotationTakesTheShortArcAtConstantSpeed) {
  const float root = std::sqrt(0.75f);
  const auto model = Sample{}.rotating().with_values(bytes_of({0, 0, 0, 1, 0, -root, 0, -0.5f})).load();
  EXPECT_LT(angle_between(hand_at(model, 1.5).rotation, turn_about({0, 1, 0}, 30)), 1e-5);
}

TEST(Gltf, ACubicSplineScalesItsTangentsByTheTimeBetweenKeys) {
  const Sample cubic = Sample{}.with("LINEAR", "CUBICSPLINE").with(R"(1, "count": 2)", R"(1, "count": 6)");
  // In the middle it is (v0 + v1) / 2 + (out0 - in1) * 2 s / 8.
  const auto moving = cubic.with_values(bytes_of({99, 0, 0, 1, 0, 0, 8, 0, 0, -4, 0, 0, 5, 0, 0, 99, 0, 0})).load();
  EXPECT_FLOAT_EQ(hand_at(moving, 2).translation.x, 6);
  const std::string keys = bytes_of({0, 0, 0, 0, 0, 0, 0, 1, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0});
  const Quat rotation = hand_at(cubic.rotating().with_values(keys).load(), 2).rotation;
  EXPECT_NEAR(rotation.x, std::sqrt(0.5), 1e-6);
  EXPECT_NEAR(rotation.w, std::sqrt(0.5), 1e-6);
}

TEST(Gltf, AnAccessorMayBeStridedAndOffset) {
  const Sample strided =
      Sample{}.with("120}", R"(120, "byteStride": 20})").with("\"VEC3\"", R"("VEC3", "byteOffset": 4)");
  EXPECT_TRUE(is_the_sample(strided.with_values(bytes_of({9, 1, 2, 3, 9, 9, 5, 6, 7})).load()));
}

TEST(Gltf, ASparseAccessorReplacesElementsOfAViewOrOfZeros) {
  const Sample sparse = Sample{}
                            .with("\"VEC3\"", R"("VEC3", "sparse": {"count": 1,
                                "indices": {"bufferView": 1, "byteOffset": 36, "componentType": 5123},
                                "values": {"bufferView": 1, "byteOffset": 24}})")
                            .with_values(bytes_of({1, 2, 3, 0, 0, 0, 5, 6, 7}) + bytes_of<std::uint16_t>({1}));
  EXPECT_TRUE(is_the_sample(sparse.load()));
  EXPECT_EQ(hand_at(sparse.with(R"("bufferView": 1, "count")", R"("count")").load(), 2).translation.y, 3);
  EXPECT_THAT(sparse.with("36", "2").load().error(), HasSubstr("sparse index 16256, out of range"));
  EXPECT_THAT(sparse.with(R"("count": 1)", R"("count": 2)").load().error(), HasSubstr("unsorted sparse indices"));
  EXPECT_THAT(sparse.with(R"("count": 1)", R"("count": 3)").load().error(), HasSubstr("sparse.count is 3"));
}

TEST(Gltf, RotationsMayBeNormalisedIntegers) {
  struct Case {
    const char* type;
    std::string key;
    float degrees;
  };
  for (const auto& [type, key, degrees] : {Case{"5120", bytes_of<std::int8_t>({-128, 0, 0, 127}), -90},
                                           Case{"5121", bytes_of<std::uint8_t>({255, 0, 0, 255}), 90},
                                           Case{"5122", bytes_of<std::int16_t>({-32768, 0, 0, 32767}), -90},
                                           Case{"5123", bytes_of<std::uint16_t>({65535, 0, 0, 65535}), 90}}) {
    const Sample sample = Sample{}.rotating().with_values(key + key);
    const auto model =
        sample.with(R"(5126, "type": "VEC4")", type + std::string(R"(, "normalized": true, "type": "VEC4")")).load();
    EXPECT_LT(angle_between(hand_at(model, 2).rotation, turn_about({1, 0, 0}, degrees)), 1e-6) << type;
  }
}

TEST(Gltf, AMatrixNodeMovesPointsAsItsMatrixDoes) {
  for (const auto& [axes, moved] : std::vector<std::pair<std::string, Vec3>>{
           {"0,2,0,0, -3,0,0,0, 0,0,4,0", {-30, 2, 400}},    // A quarter turn, and a scale.
           {"-1,0,0,0, 0,1,0,0, 0,0,-1,0", {-1, 10, -100}},  // Half a turn.
           {"0,1,0,0, 1,0,0,0, 0,0,1,0", {10, 1, 100}},      // A mirror.
           {"0,0,0,0, 0,0,2,0, 0,0,0,0", {0, 0, 20}},        // Two axes scaled to nothing.
       }) {
    const auto model = Sample{}.with(R"("translation": [10, 0, 0])", R"("matrix": [)" + axes + ", 7,8,9,1]").load();
    ASSERT_TRUE(model) << model.error();
    const ModelBone3D arm = Animator{model->skeleton}.model_pose()[0];
    EXPECT_LT(length(arm.to_model({1, 10, 100}) - (moved + Vec3{7, 8, 9})), 1e-3) << axes;
  }
}

TEST(Gltf, WhatIsOnlyDrawnIsPassedOver) {
  for (const char* extra : {R"("images": [{"uri": "missing.png"}], "meshes": [{"primitives": [{"indices": 99}]}])",
                            R"("extensionsRequired": ["KHR_materials_unlit"])", R"("skins": null)",
                            R"("extensionsRequired": ["KHR_techniques_webgl", "ADOBE_materials_thin_transparency"])",
                            R"("meshes": [{"extras": 7}, {"extras": {"targetNames": [1]}}])",
                            "\"materials\": [{\"name\": \"m\xE9tal\", \"\xFF\": 0}]",
                            R"("extras": ["\ud83d", "\ude00\\", "\ud83d\ude00", "\"1e999", -1e999, 1.5E+400])"}) {
    const auto model = Sample{}.with_member(extra).load();
    ASSERT_TRUE(is_the_sample(model)) << extra;
    EXPECT_THAT(model->warnings, IsEmpty()) << extra;
  }
}

TEST(Gltf, AChannelThatCannotBeUsedIsListed) {
  for (const auto& [target, warning] : std::vector<std::pair<std::string, std::string>>{
           {R"({"node": 1, "path": "ACME_x"})",
            "animations[0].channels[0] is passed over: its target.path is \"ACME_x"},
           {R"({"path": "scale"})", "no target.node"},
           {pointer_to("/materials/0/emissiveFactor"), "it animates \"/materials/0/emissiveFactor\""},
           {pointer_to("/nodes/1/scale/0"), "it animates"},
           {pointer_to("/nodes/2/scale"), "its node is 2, an index out of range"},
           {pointer_to("/nodes/1/rotation"), "must be VEC4"},
           {pointer_to("/nodes/0/translation"), "the second to animate"},
       }) {
    const auto model = Sample{}.with_channel(target).load();
    ASSERT_TRUE(is_the_sample(model)) << target;
    EXPECT_THAT(model->warnings, ElementsAre(HasSubstr(warning)));
    EXPECT_EQ(model->clips[0].tracks().size(), 1U);
  }
}

TEST(Gltf, APointerAnimatesANodeAndAnyPointerGivesTheLength) {
  const std::string plain = R"({"node": 0, "path": "translation"})";
  EXPECT_TRUE(is_the_sample(Sample{}.with(plain, pointer_to("/nodes/0/translation")).load()));
  EXPECT_EQ(Sample{}.with(plain, pointer_to("/cameras/0/perspective/yfov")).load()->clips[0].duration(), 3);
}

TEST(Gltf, KeysBeforeZeroShapeTheStartOfAClip) {
  const auto model = Sample{.times = bytes_of({-1, 3})}.load();
  EXPECT_EQ(hand_at(model, 0).translation.x, 2);
  EXPECT_EQ(model->clips[0].duration(), 3);
  EXPECT_EQ(hand_at(Sample{.times = bytes_of({-3, -1})}.load(), 0).translation.x, 5);
}

TEST(Gltf, TwoKeysAtOneTimeMakeAJump) {
  const auto model = Sample{.times = bytes_of({1, 1})}.load();
  EXPECT_EQ(hand_at(model, 0.99).translation.x, 1);
  EXPECT_EQ(hand_at(model, 1).translation.x, 5);
}

TEST(Gltf, OfTwoMembersWithOneNameTheLastCounts) {
  const auto model = Sample{}
                         .with_member(R"("nodes": [{}, {}, {}])")
                         .with("[10, 0, 0]", R"([1, 0, 0], "translation": [2e-999, 0.5, 0], "translation": null)")
                         .load();
  ASSERT_TRUE(is_the_sample(model));
  EXPECT_EQ(model->skeleton.size(), 2U);
  EXPECT_TRUE((model->skeleton.rest_pose()[0].translation == Vec3{0, 0.5f, 0}));
}

TEST(Gltf, TheLocaleChangesNoNumber) {
  const CommaLocale locale;
  EXPECT_EQ(Sample{}.with("[10, 0, 0]", "[1.125, 0, 0]").load()->skeleton.rest_pose()[0].translation.x, 1.125f);
}

TEST(Gltf, AWholeNumberMayHaveAFractionOrAnExponent) {
  EXPECT_TRUE(is_the_sample(Sample{}.with("128", "1.28e2").with(R"("output": 1)", R"("output": 1.0)").load()));
}

TEST(Gltf, ALongChainOfNodesNeedsNoStack) {
  constexpr int count = 20000;
  std::string nodes = "{}";
  for (int i = 1; i < count; ++i) nodes += R"(,{"children":[)" + std::to_string(i - 1) + "]}";
  const auto model = load_text(R"({"asset": {"version": "2.0"}, "nodes": [)" + nodes + "]}");
  ASSERT_TRUE(model) << model.error();
  EXPECT_EQ(model->bone_of_node[0], count - 1U);
}

}  // namespace
}  // namespace cotween::test
