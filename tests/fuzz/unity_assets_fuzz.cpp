// Any bytes either give an error with a message, or an asset that loads with no diagnostic and can be used.
#include <cmath>
#include <cotween/adapters/unity_assets.hpp>
#include <cotween/unity.hpp>
#include <cstdint>

#include "require.hpp"
#include "support/diagnostics.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace cotween;
  using test::require;
  const test::Diagnostics diagnostics;
  const auto asset = load_unity_asset_from_memory(std::as_bytes(std::span(data, size)));
  require(asset || !asset.error().empty(), "an error has no message");
  for (const std::string& line : diagnostics.lines) require(false, line);
  if (!asset) return 0;

  for (const float time : {-1.0f, 0.3f, 7.0f}) {
    for (const UnityCurve& each : asset->curves) require(!std::isnan(each.curve.Evaluate(time)), "a curve gives NaN");
    for (const UnityGradient& each : asset->gradients) static_cast<void>(each.gradient.Evaluate(time));
  }
  unity::PlayerLoop loop;
  const unity::Transform root = unity::GameObject::Create("Root").transform();
  for (const UnityClip& clip : asset->clips) {
    clip.sample(clip.length / 3, root);
    const Handle playing = loop.scheduler().start(clip.play(root, [](const UnityClip::Event&) {}));
    loop.frame(0.3);
    loop.scheduler().stop(playing);
  }
  return 0;
}
