#include "samples.hpp"
#include "support/comma_locale.hpp"
#include "support/diagnostics.hpp"

namespace cotween::test {
namespace {

float swing_at(const AssetText& file, float time) { return file.load()->curves.at(0).curve.Evaluate(time); }

TEST(UnityAssets, AFieldIsFoundByItsNameAndItsObject) {
  const auto asset = door_prefab().load();
  ASSERT_TRUE(asset) << asset.error();
  ASSERT_EQ(asset->curves.size(), 1U);
  EXPECT_EQ(asset->curves[0].name, "swing");
  EXPECT_EQ(asset->curves[0].object, "Door");
  EXPECT_EQ(asset->curves[0].file_id, -8916790999047852203);
  EXPECT_EQ(asset->find_curve("swing", "Door"), &asset->curves[0].curve);
  EXPECT_EQ(asset->find_curve("swing", "Gate"), nullptr);
  EXPECT_EQ(asset->find_gradient("glow"), &asset->gradients.at(0).gradient);
  EXPECT_EQ(asset->find_gradient("swing"), nullptr);
  EXPECT_THAT(asset->warnings, IsEmpty());
}

TEST(UnityAssets, ANestedFieldHasItsPathAndAPresetItsName) {
  const std::string curve = "{m_Curve: [], m_PreInfinity: 2, m_PostInfinity: 2}";
  const std::string fields = "  waves: [{}, {size: 1, speed: " + curve + "}]\n  m_Curve: " + curve +
                             "\n  m_Presets: [{m_Name: Bounce, m_Curve: " + curve + "}]\n  road: {m_Curve: [{x: 1}]}\n";
  const auto asset = door_prefab().with("  swing:", fields + "  swing:").load();
  std::vector<std::string> names;
  for (const UnityCurve& each : asset->curves) names.push_back(each.name);
  EXPECT_THAT(names, ElementsAre("waves[1].speed", "m_Curve", "Bounce", "swing"));
  EXPECT_EQ(asset->curves[0].curve.length(), 0);
}

TEST(UnityAssets, AWeightCountsOnlyIfTheModeSaysSo) {
  const AssetText flat = door_prefab().with("outSlope: 2", "outSlope: 0").with("inSlope: 2.0", "inSlope: 0");
  EXPECT_FLOAT_EQ(swing_at(flat, 1), 3);
  EXPECT_FLOAT_EQ(swing_at(flat.with("weightedMode: 0", "weightedMode: 1"), 1), 3);
  EXPECT_FLOAT_EQ(swing_at(flat.with(".9", "NaN"), 1), 3);
  // The middle of the Bezier is at (0 + 3 x 0.9 + 3 x 2/3 + 1) / 8 of the 2 s.
  EXPECT_NEAR(swing_at(flat.with("weightedMode: 0", "weightedMode: 2"), 1.425f), 3, 1e-3);
}

TEST(UnityAssets, KeysMayBeInAnyOrder) { EXPECT_FLOAT_EQ(swing_at(door_prefab().with("time: 2", "time: -2"), -1), 3); }

TEST(UnityAssets, TheEndsAreNumberedPingPongLoopClamp) {
  const auto at = [](const char* end, const char* number, float time) {
    return swing_at(door_prefab().with(end + std::string("Infinity: 2"), end + std::string("Infinity: ") + number),
                    time);
  };
  EXPECT_FLOAT_EQ(at("Post", "0", 2.5f), 4);
  EXPECT_FLOAT_EQ(at("Post", "1", 2.5f), 2);
  EXPECT_FLOAT_EQ(at("Post", "2", 2.5f), 5);
  EXPECT_FLOAT_EQ(at("Pre", "0", -0.5f), 2);
  EXPECT_FLOAT_EQ(at("Pre", "1", -0.5f), 4);
}

TEST(UnityAssets, NumbersAreReadAsUnityWritesThemInAnyLocale) {
  const CommaLocale locale;
  for (const auto& [text, value] : std::vector<std::pair<std::string, float>>{{"-.125", -0.125f},
                                                                              {"1.125", 1.125f},
                                                                              {"9.99999975e-06", 1e-5f},
                                                                              {"3.4028235E+38", 3.4028235e38f},
                                                                              {"0x3fc00000(1.5)", 1.5f}}) {
    EXPECT_EQ(swing_at(door_prefab().with("value: 5", "value: " + text), 2), value) << text;
  }
  EXPECT_EQ(swing_at(door_prefab().with("outSlope: 2", "outSlope: -Infinity"), 1.9f), 1);
}

TEST(UnityAssets, AGradientTakesColoursAndAlphasFromTheSameSlots) {
  const auto at = [](const AssetText& file, float time) -> Color {
    return file.load()->gradients.at(0).gradient.Evaluate(time);
  };
  const Color early = at(door_prefab(), 0.1f);
  EXPECT_FLOAT_EQ(early.r, 0.9f);
  EXPECT_FLOAT_EQ(early.b, 0.1f);
  EXPECT_FLOAT_EQ(early.a, 0.5f);
  EXPECT_FLOAT_EQ(at(door_prefab(), 0.6f).a, 0.875f);
  EXPECT_TRUE((at(door_prefab().with("m_Mode: 0", "m_Mode: 1"), 0.1f) == Color{0, 0, 1, 0.75f}));
  // 0x33CC00FF.
  const AssetText packed = door_prefab().with("{r: 1, g: 0, b: 0, a: 0.25}", "{rgba: 869007615}");
  EXPECT_TRUE((at(packed, 0) == Color{1, 0, 0.8f, 0.2f}));
}

TEST(UnityAssets, WhatUnityAndEditorsDoToTheTextChangesNothing) {
  std::string crlf = "\xEF\xBB\xBF";
  for (const char letter : door_prefab().text) crlf += letter == '\n' ? "\r\n" : std::string{letter};
  std::vector<AssetText> files{{crlf}};
  for (const char* member :
       {"  levels:\n    : 3\n    Any: 1\n",                    // An empty key.
        "  order:\n    ? {fileID: 1}\n    : - {fileID: 2}\n",  // A key that is a mapping.
        "  a: 1\n  a: 2\n", "  note: 'two\n\n    lines\n\n'\n", "  note: \"\\uD83D and \\\\uD83D\\uDE00\"\n"}) {
    files.push_back(door_prefab().with("  swing:", member + std::string("  swing:")));
  }
  for (const AssetText& file : files) {
    const auto asset = file.load();
    ASSERT_TRUE(asset) << asset.error();
    EXPECT_FLOAT_EQ(asset->find_curve("swing", "Door")->Evaluate(0.5f), 2);
  }
}

TEST(UnityAssets, WhatIsPassedOverIsListed) {
  const Diagnostics diagnostics;
  const std::string instance = R"(--- !u!1001 &9
PrefabInstance:
  m_SourcePrefab: {fileID: 100100000, guid: abc, type: 3}
  m_Modification:
    m_Modifications:
    - {target: {fileID: 1, guid: abc}, propertyPath: fade.m_Curve.Array.size, value: 2}
    - {target: {fileID: 1, guid: abc}, propertyPath: 'fade.m_Curve.Array.data[0].time', value: 2}
    - {target: {fileID: 1, guid: abc}, propertyPath: lock.keyCode, value: 2}
    - {target: {fileID: 1, guid: abc}, propertyPath: tint.key1.r, value: 2}
)";
  EXPECT_THAT(AssetText{instance}.load()->warnings,
              ElementsAre(HasSubstr("line 6: the override of \"fade\" in the prefab \"abc\""),
                          HasSubstr("line 9: the override of \"tint\""), HasSubstr("the file has 1;")));
  for (const auto& [file, warning] : std::vector<std::pair<AssetText, std::string>>{
           {door_prefab().with("value: 5", "value: NaN"), "line 18: a curve is passed over"},
           {door_prefab().with("time: 2", "time: 1e39"), "a curve is passed over"},
           {door_prefab().with("value: 1", "value: {x: 1}"), "its values are vectors"},
           {door_prefab().with("ColorKeys: 2", "ColorKeys: 3"), "a gradient is passed over"},
           {wave_clip().with("RotationCurves: []\n  m_E", "RotationCurves: [{m_Path: Arm}]\n  m_E"), "of \"Arm\""},
           {wave_clip().with("m_StartTime: 0", "m_StartTime: 0.5"), "m_StartTime"},
           {wave_clip().with("m_Legacy: 0", "m_Legacy: 1").with("m_WrapMode: 0", "m_WrapMode: 4"), "PingPong"},
       }) {
    EXPECT_THAT(file.load()->warnings, ElementsAre(HasSubstr(warning)));
  }
  EXPECT_THAT(diagnostics.lines, IsEmpty());
}

TEST(BadUnityAssets, EachFaultIsNamed) {
  for (const auto& [text, replacement, message] : std::vector<std::array<std::string, 3>>{
           {"value: 5", "value: 5,5", "line 19: value is \"5,5\"; it must be a number"},
           {"value: 5", "value:", "value is \"\"; it must be a number"},
           {"value: 5", "value: [5]", "value is not a single value"},
           {"value: 5", "valeur: 5", "line 18: \"value\" is missing"},
           {"value: 5", "value: 5: 6", "line 19: the YAML is not valid"},
           {"value: 5", "value: *five", "line 19: the file has a YAML alias"},
           {"weightedMode: 0", "weightedMode: 4", "it must be a whole number from 0 to 3"},
           {"ColorKeys: 2", "ColorKeys: 9", "m_NumColorKeys is \"9\""},
           {"AlphaKeys: 3", "AlphaKeys: 4", "\"key3\" is missing"},
           {"13107", "65536", "atime1 is \"65536\""},
           {"m_Mode: 0", "m_Mode: 3", "m_Mode is \"3\""},
           {"Door", "T\xFCr", "line 42: the file is not UTF-8"},
           {"  glow:", "<<<<<<< HEAD\n  glow:", "line 24: the file has a merge conflict"},
       }) {
    EXPECT_THAT(door_prefab().with(text, replacement).load().error(), HasSubstr(message));
  }
}

TEST(BadUnityAssets, OtherKindsOfFileAreRecognised) {
  EXPECT_THAT(AssetText{""}.load().error(), HasSubstr("empty"));
  EXPECT_THAT((AssetText{{"\0\0*\xFD", 4}}.load().error()), HasSubstr("Force Text"));
  EXPECT_THAT(AssetText{"version https://git-lfs.github.com/spec/v1"}.load().error(), HasSubstr("git lfs pull"));
  EXPECT_THAT(AssetText{"\xFF\xFE%"}.load().error(), HasSubstr("UTF-16"));
  EXPECT_THAT(AssetText{"fileFormatVersion: 2\n"}.load().error(), HasSubstr("not one of Unity's asset files"));
  EXPECT_THAT(load_unity_asset("absent.asset").error(), HasSubstr("absent.asset: cannot open it"));
}

TEST(BadUnityAssets, AFileThatIsCutInsideACurveOrAClipSaysSo) {
  const auto expect_noticed = [](const std::string& text, std::size_t from, std::size_t to) {
    for (std::size_t size = from; size < to; ++size) {
      const auto asset = AssetText{text.substr(0, size)}.load();
      EXPECT_TRUE(!asset || !asset->warnings.empty()) << text.substr(0, size);
    }
  };
  const std::string door = door_prefab().text;
  expect_noticed(door, door.find("m_Curve") + 1, door.find("\n  glow"));
  const std::string wave = wave_clip().text;
  expect_noticed(wave, wave.find("m_Name"), wave.find("m_Events"));
}

TEST(BadUnityAssets, EachLimitIsNamed) {
  const AssetText door = door_prefab();
  EXPECT_TRUE(door.load({.max_bytes = door.text.size(), .max_nesting = 5}));
  EXPECT_THAT(door.load({.max_bytes = door.text.size() - 1}).error(), HasSubstr("max_bytes"));
  EXPECT_THAT(door.load({.max_nesting = 4}).error(), HasSubstr("max_nesting"));
  EXPECT_THAT(door.load({.max_values = 20}).error(), HasSubstr("max_values"));
  EXPECT_THAT(door.with("Door", std::string(1000000, '[')).load().error(), HasSubstr("max_nesting"));
  const AssetText long_name = door.with("Door", std::string(5000, 'a'));
  EXPECT_THAT(long_name.load({.max_bytes = 9000}).error(), HasSubstr("the names are larger"));
}

}  // namespace
}  // namespace cotween::test
