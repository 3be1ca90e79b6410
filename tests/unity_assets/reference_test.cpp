// Real files. Expected values are from the text of each, or from the formula that it was made with.
#include "support/reference.hpp"

#include <fstream>

#include "samples.hpp"

namespace cotween::test {
namespace {

Result<UnityAsset> real_asset(const std::string& name) { return load_unity_asset(shared_path("unity_assets/" + name)); }

TEST(RealUnityAssets, EveryTextFileLoadsWithAllItsCurvesAlsoAsWindowsSavesIt) {
  SKIP_WITHOUT_SHARED_FOLDER();
  int files = 0;
  for (const auto& entry : std::filesystem::directory_iterator(shared_path("unity_assets"))) {
    if (entry.path().extension() == ".tsv" || entry.path().stem() == "SceneFader") continue;
    SCOPED_TRACE(entry.path().filename());
    ++files;
    AssetText windows{"\xEF\xBB\xBF"};
    std::array<std::size_t, 3> counts{};
    std::ifstream stream(entry.path());
    for (std::string line; std::getline(stream, line); windows.text += line + "\r\n") {
      counts[0] += line.find(" m_PreInfinity:") == std::string::npos ? 0 : 1;
      counts[1] += line.find(" m_NumColorKeys:") == std::string::npos ? 0 : 1;
      counts[2] += line == "AnimationClip:" ? 1 : 0;
    }
    for (const Result<UnityAsset>& asset : {load_unity_asset(entry.path()), windows.load()}) {
      ASSERT_TRUE(asset) << asset.error();
      EXPECT_EQ(asset->curves.size(), counts[2] == 0 ? counts[0] : 0);
      EXPECT_EQ(asset->gradients.size(), counts[1]);
      EXPECT_EQ(asset->clips.size(), counts[2]);
    }
  }
  EXPECT_GE(files, 14);
  EXPECT_THAT(real_asset("SceneFader.prefab").error(), HasSubstr("SceneFader.prefab: the file is binary"));
  EXPECT_THAT(real_asset("ToggleableRadioIcon.prefab")->warnings,
              ::testing::Contains(HasSubstr("the override of \"animationCurve\"")));
}

TEST(RealUnityAssets, PresetsFollowTheirFormulas) {
  SKIP_WITHOUT_SHARED_FOLDER();
  const auto presets = real_asset("EasingCurves.curves");
  for (const float t : {0.2f, 0.45f, 0.8f}) {
    EXPECT_NEAR(presets->find_curve("Linear")->Evaluate(t), t, 1e-6);
    EXPECT_NEAR(presets->find_curve("QuadEaseOut")->Evaluate(t), t * (2 - t), 1e-5);
  }
}

// Unity baked its quaternions from an angle that eases from -45 to 45 degrees and back, each way in half a second.
TEST(RealUnityAssets, SwingFollowsTheAnglesThatItWasBakedFrom) {
  SKIP_WITHOUT_SHARED_FOLDER();
  unity::PlayerLoop loop;
  const unity::Transform root = unity::GameObject::Create("Swing").transform();
  const UnityClip clip = real_asset("Swing.anim")->clips.at(0);
  loop.scheduler().start(clip.play(root));
  for (int frame = 1; frame <= 90; ++frame) {
    loop.frame(1 / 47.0);
    const double u = 1 - std::abs(2 * std::fmod(frame / 47.0, 1) - 1);
    const auto degrees = static_cast<float>(90 * u * u * (3 - 2 * u) - 45);
    EXPECT_LT(angle_between(Quat(root.localRotation()), Quat::from_axis_angle({0, 0, 1}, to_radians(degrees))), 1e-3);
  }
}

TEST(RealUnityAssets, ClipsAndGradientsHoldWhatTheirTextSays) {
  SKIP_WITHOUT_SHARED_FOLDER();
  const UnityClip dash = *real_asset("Dash.anim")->find_clip("Dash");
  EXPECT_EQ(dash.length, 0.33333334f);
  EXPECT_EQ(dash.find_reference_curve("", "m_Sprite")->Evaluate(0.2f).file_id, -4720250830627377130);
  const Color fixed = real_asset("Gradation-Fixed.asset")->find_gradient("m_GradationGradient")->Evaluate(0.2f);
  EXPECT_TRUE((fixed == Color{0.2857144f, 1, 0, 1}));

  unity::PlayerLoop loop;
  const unity::Transform root = unity::GameObject::Create("Root").transform();
  const unity::Transform dialog = unity::GameObject::Create("Dialog").transform();
  dialog.SetParent(root, false);
  real_asset("NonCanvasDialogShow.anim")->clips.at(0).sample(0, root);
  EXPECT_NEAR(dialog.localEulerAngles().x, 360 - 21.671, 1e-3);
  EXPECT_EQ(dialog.localPosition().y, -0.113766745f);
  EXPECT_EQ(dialog.localScale().z, 0.2f);
}

}  // namespace
}  // namespace cotween::test
