#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "cotween/skeleton/blend_tree.hpp"

namespace cotween::detail {

/// Every kind of blend is a row of stops and a place along it.
template <BoneType Bone>
struct BlendNode {
  std::vector<BlendStop<Bone>> stops{};
  std::optional<std::string> parameter{};  ///< Gives the place. With none it is `fixed_value`.
  float fixed_value = 0;
  std::optional<BoneMask> mask{};
  std::size_t depth = 1;  ///< The levels of blends from here down.

  bool operator==(const BlendNode&) const = default;
};

}  // namespace cotween::detail
