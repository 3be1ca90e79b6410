#include "adapters/gltf/targets.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "adapters/gltf/common.hpp"

namespace cotween::detail::gltf {
namespace {

constexpr std::array<std::string_view, 4> part_names{"translation", "rotation", "scale", "weights"};

std::optional<NodePart> part_named(std::size_t node, std::string_view name) {
  const auto index = static_cast<std::size_t>(std::ranges::find(part_names, name) - part_names.begin());
  if (index == part_names.size()) return {};
  return NodePart{node, static_cast<NodePart::Kind>(index)};
}

// Takes `prefix` and the index after it from the start of `text`.
std::optional<std::size_t> take_index(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return {};
  std::size_t index = 0;
  const auto [end, problem] = std::from_chars(text.data() + prefix.size(), text.data() + text.size(), index);
  if (problem != std::errc{}) return {};
  text.remove_prefix(static_cast<std::size_t>(end - text.data()));
  return index;
}

// "/nodes/3/scale", or "/nodes/3/weights/1".
std::optional<NodePart> part_pointed_at(std::string_view pointer) {
  const std::optional<std::size_t> node = take_index(pointer, "/nodes/");
  if (!node || !pointer.starts_with('/')) return {};
  const std::optional<std::size_t> weight = take_index(pointer, "/weights/");
  if (!weight) return part_named(*node, pointer.substr(1));
  if (!pointer.empty()) return {};
  return NodePart{*node, NodePart::Kind::weights, weight};
}

}  // namespace

std::string_view name_of(NodePart::Kind kind) { return part_names[static_cast<std::size_t>(kind)]; }

const std::string* pointer_of(const ChannelTarget& target) {
  const std::optional<AnimationPointer>& extension = target.extensions.animation_pointer;
  return target.path == "pointer" && extension ? &extension->pointer : nullptr;
}

Result<NodePart> node_part_of(const ChannelTarget& target) {
  if (const std::string* pointer = pointer_of(target)) {
    if (const std::optional<NodePart> part = part_pointed_at(*pointer)) return *part;
    return error("it animates ", excerpt(*pointer), ", which is not a node's translation, rotation, scale or weights");
  }
  if (!target.node) return error("it has no target.node");
  if (const std::optional<NodePart> part = part_named(*target.node, target.path)) return *part;
  return error("its target.path is ", excerpt(target.path), ", which is not translation, rotation, scale or weights");
}

}  // namespace cotween::detail::gltf
