#ifdef COTWEEN_BENCH_UNITY_ASSETS

#include <cotween/adapters/unity_assets.hpp>
#include <string>

#include "contest.hpp"

namespace cotween::bench {
namespace {

constexpr std::size_t megabyte = 1'000'000;

/// Unity's text, and the number of keys in it.
struct AssetFile {
  std::string text = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n";
  int keys = 0;

  void add_key(const std::string& value) {
    const std::string start = "\n        ";
    text += "      - serializedVersion: 3" + start + "time: " + std::to_string(keys++ / 60.0) + start +
            "value: " + value + start + "inSlope: " + value + start + "outSlope: " + value + start + "tangentMode: 0" +
            start + "weightedMode: 0" + start + "inWeight: " + value + start + "outWeight: " + value + "\n";
  }
  void end_curve() { text += "      m_PreInfinity: 2\n      m_PostInfinity: 2\n      m_RotationOrder: 4\n"; }
};

// Game objects, each with a script that has a curve of three keys.
AssetFile scene_file(std::size_t size) {
  AssetFile file;
  for (int id = 2; file.text.size() < size; id += 2) {
    const std::string object = std::to_string(id);
    file.text.append("--- !u!1 &").append(object).append("\nGameObject:\n  m_Name: Door ").append(object);
    file.text.append("\n  m_IsActive: 1\n--- !u!114 &").append(std::to_string(id + 1));
    file.text.append("\nMonoBehaviour:\n  m_GameObject: {fileID: ").append(object);
    file.text.append("}\n  opening:\n    swing:\n      m_Curve:\n");
    for (int key = 0; key < 3; ++key) file.add_key("0.33333334");
    file.end_curve();
  }
  return file;
}

// One clip with one long curve of positions.
AssetFile clip_file(std::size_t size) {
  AssetFile file;
  file.text += "--- !u!74 &7400000\nAnimationClip:\n  m_PositionCurves:\n  - curve:\n      m_Curve:\n";
  while (file.text.size() < size) file.add_key("{x: -21.671, y: 0.33333334, z: 1.0889678}");
  file.end_curve();
  file.text += "    path: Hips\n  m_Events: []\n";
  return file;
}

/// The same number of bytes on each side: one file of 10 MB, and one of 1 MB ten times.
class LoadingAssets : public Contest {
 public:
  explicit LoadingAssets(AssetFile (*make)(std::size_t)) : large_(make(10 * megabyte)), small_(make(megabyte)) {}

  void ours() override { load(large_); }
  void theirs() override {
    for (int i = 0; i < 10; ++i) load(small_);
  }
  std::string check() override { return fault_; }

 private:
  void load(const AssetFile& file) {
    const Result<UnityAsset> asset = load_unity_asset_from_memory(std::as_bytes(std::span(file.text)));
    if (!asset) {
      fault_ = asset.error();
      return;
    }
    int keys = 0;
    for (const UnityCurve& each : asset->curves) keys += each.curve.length();
    for (const UnityClip& clip : asset->clips) keys += clip.content().transforms.at(0).position[2].length();
    if (keys != file.keys) fault_ = "keys were lost";
  }

  AssetFile large_;
  AssetFile small_;
  std::string fault_;
};

void add_unity_assets() {
  add_contest({"load a Unity scene, a byte: at 10 MB / at 1 MB", times_as_long(1.3), 10 * megabyte, 5},
              [] { return std::make_unique<LoadingAssets>(scene_file); });
  add_contest({"load a Unity clip, a byte: at 10 MB / at 1 MB", times_as_long(1.3), 10 * megabyte, 5},
              [] { return std::make_unique<LoadingAssets>(clip_file); });
}

const Section unity_assets_section{70, add_unity_assets};

}  // namespace
}  // namespace cotween::bench

#endif
