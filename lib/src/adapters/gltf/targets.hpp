#pragma once

#include <cstddef>
#include <optional>

#include "adapters/gltf/document.hpp"

namespace cotween::detail::gltf {

/// The part of a node that a channel animates. The node's index has not been checked.
struct NodePart {
  enum class Kind { translation, rotation, scale, weights };

  std::size_t node = 0;
  Kind kind = Kind::translation;
  std::optional<std::size_t> weight{};  ///< Set if it is only one of the weights.
};

[[nodiscard]] std::string_view name_of(NodePart::Kind kind);

/// The pointer of a channel that uses KHR_animation_pointer, or null.
[[nodiscard]] const std::string* pointer_of(const ChannelTarget& target);

/// What a channel names, by its node and path or by its pointer. Fails if that is no part of a node.
Result<NodePart> node_part_of(const ChannelTarget& target);

}  // namespace cotween::detail::gltf
