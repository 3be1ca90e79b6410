#pragma once

// Curves, gradients and animation clips from Unity's text files. See docs/unity-assets.md.

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cotween/adapters/unity_assets/clip.hpp"
#include "cotween/core/result.hpp"
#include "cotween/unity/animation_curve.hpp"
#include "cotween/unity/scene.hpp"

namespace cotween {

/// Where a file holds a curve or a gradient.
struct UnityField {
  /// The field, such as "openCurve" or "waves[2].speed". In a library of presets, the preset's name.
  std::string name;
  /// The name of the game object or the asset that has the field. It may be empty.
  std::string object;
  /// The `fileID` of the component or the asset, which tells apart those of one name.
  std::int64_t file_id = 0;
};

/// A field of type `AnimationCurve`.
struct UnityCurve : UnityField {
  unity::AnimationCurve curve;  ///< It may have no keys.
};

/// A field of type `Gradient`.
struct UnityGradient : UnityField {
  unity::Gradient gradient;  ///< With its keys and its mode.
};

/// What a file holds. Each list is in the file's order.
struct UnityAsset {
  std::vector<UnityCurve> curves;        ///< Not those inside clips.
  std::vector<UnityGradient> gradients;  ///< Of any object.
  std::vector<UnityClip> clips;          ///< An .anim file has one, and other files may embed some.
  /// A line for each thing that was passed over and might be missed, such as a prefab's override of a curve.
  std::vector<std::string> warnings;

  /// The first curve with this name, or null. If `object` is not empty, only that object's count.
  [[nodiscard]] const unity::AnimationCurve* find_curve(std::string_view name, std::string_view object = {}) const;
  /// The same for a gradient.
  [[nodiscard]] const unity::Gradient* find_gradient(std::string_view name, std::string_view object = {}) const;
  /// The first clip with this name, or null.
  [[nodiscard]] const UnityClip* find_clip(std::string_view name) const;
};

/// What a file may cost. One that is past a limit is refused before the memory is taken.
struct UnityAssetLimits {
  std::size_t max_bytes = std::size_t{256} << 20;  ///< The file; and, apart from it, the names in the result.
  std::size_t max_nesting = 64;                    ///< Mappings and sequences inside one another.
  std::size_t max_values = 16'000'000;             ///< The scalars, mappings and sequences of any one object.
};

/// Loads a file that Unity saved as text: .asset, .prefab, .unity, .anim, .curves and the like, whatever its name.
/// It opens no other file, needs no `PlayerLoop`, and may run on any thread.
[[nodiscard]] Result<UnityAsset> load_unity_asset(const std::filesystem::path& file,
                                                  const UnityAssetLimits& limits = {});

/// The same from the bytes of a file.
[[nodiscard]] Result<UnityAsset> load_unity_asset_from_memory(std::span<const std::byte> bytes,
                                                              const UnityAssetLimits& limits = {});

// So that `using namespace cotween::unity` is enough.
// NOLINTBEGIN(misc-unused-using-decls)
namespace unity {
using cotween::load_unity_asset, cotween::load_unity_asset_from_memory;
using cotween::UnityAsset, cotween::UnityAssetLimits, cotween::UnityClip, cotween::UnityCurve, cotween::UnityGradient;
}  // namespace unity
// NOLINTEND(misc-unused-using-decls)

}  // namespace cotween
