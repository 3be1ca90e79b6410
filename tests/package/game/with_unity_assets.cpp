#include <cotween/adapters/unity_assets.hpp>
#include <span>
#include <string_view>

constexpr std::string_view file = R"(--- !u!114 &1
MonoBehaviour:
  rise:
    m_Curve:
    - {time: 0, value: 2, inSlope: 0, outSlope: 0}
    - {time: 1, value: 4, inSlope: 0, outSlope: 0}
)";

int main() {
  const auto asset = cotween::load_unity_asset_from_memory(std::as_bytes(std::span(file)));
  if (!asset || cotween::load_unity_asset("absent.asset")) return 1;
  return asset->find_curve("rise")->Evaluate(0.5f) == 3 ? 0 : 1;
}
