#include "adapters/gltf/nodes.hpp"

#include <bit>
#include <limits>
#include <vector>

#include "adapters/gltf/matrix.hpp"

namespace cotween::detail::gltf {
namespace {

constexpr std::size_t no_node = std::numeric_limits<std::size_t>::max();

Fault check_node_list(const std::string& place, const std::vector<std::size_t>& nodes, std::size_t node_count) {
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    if (Fault fault = check_index(item(place, i), nodes[i], node_count, "nodes")) return fault;
  }
  return {};
}

Fault check_node_indices(const Document& document) {
  const std::size_t count = document.nodes.size();
  Fault fault;
  for (std::size_t i = 0; !fault && i < count; ++i) {
    fault = check_node_list(item("nodes", i) + ".children", document.nodes[i].children, count);
  }
  for (std::size_t i = 0; !fault && i < document.scenes.size(); ++i) {
    fault = check_node_list(item("scenes", i) + ".nodes", document.scenes[i].nodes, count);
  }
  for (std::size_t i = 0; !fault && i < document.skins.size(); ++i) {
    fault = check_node_list(item("skins", i) + ".joints", document.skins[i].joints, count);
  }
  return fault;
}

Result<std::vector<std::size_t>> find_parents(const std::vector<Node>& nodes) {
  std::vector<std::size_t> parents(nodes.size(), no_node);
  for (std::size_t node = 0; node < nodes.size(); ++node) {
    for (const std::size_t child : nodes[node].children) {
      std::size_t& parent = parents[child];
      if (parent != no_node) {
        return error(item("nodes", child), " is a child of both ", item("nodes", parent), " and ", item("nodes", node),
                     "; nodes must form trees, with one parent each and no cycle");
      }
      parent = node;
    }
  }
  return parents;
}

Result<Bone3D> rest_of(const Node& node, const std::string& place) {
  if (node.matrix) {
    const Result<Bone3D> bone = decompose(*node.matrix);
    return bone ? bone : error(place, ".matrix: ", bone.error());
  }
  Bone3D bone;
  if (node.translation) bone.translation = std::bit_cast<Vec3>(*node.translation);
  if (node.scale) bone.scale = std::bit_cast<Vec3>(*node.scale);
  if (node.rotation) {
    const auto rotation = std::bit_cast<Quat>(*node.rotation);
    if (rotation == Quat{0, 0, 0, 0}) return error(place, ".rotation is all zeros; no rotation is [0, 0, 0, 1]");
    bone.rotation = normalized(rotation);
  }
  return bone;
}

}  // namespace

Fault read_nodes(const Document& document, GltfModel& model) {
  if (Fault fault = check_node_indices(document)) return fault;
  const Result<std::vector<std::size_t>> found = find_parents(document.nodes);
  if (!found) return error(found.error());
  const std::vector<std::size_t>& parents = *found;

  // Bones keep the file's order, except that a node's ancestors are added before it.
  std::vector<BoneIndex>& bones = model.bone_of_node;
  bones.assign(parents.size(), no_bone);
  std::vector<std::size_t> waiting;
  for (std::size_t first = 0; first < parents.size(); ++first) {
    for (std::size_t node = first; node != no_node && bones[node] == no_bone; node = parents[node]) {
      if (waiting.size() == parents.size()) {
        return error(item("nodes", node), " is its own ancestor; nodes must form trees, with no cycle");
      }
      waiting.push_back(node);
    }
    for (; !waiting.empty(); waiting.pop_back()) {
      const std::size_t node = waiting.back();
      const Result<Bone3D> rest = rest_of(document.nodes[node], item("nodes", node));
      if (!rest) return error(rest.error());
      const BoneIndex parent = parents[node] == no_node ? no_bone : bones[parents[node]];
      bones[node] = model.skeleton.add_bone(document.nodes[node].name, parent, *rest);
    }
  }
  return {};
}

}  // namespace cotween::detail::gltf
