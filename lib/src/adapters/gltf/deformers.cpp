#include "adapters/gltf/deformers.hpp"

#include <algorithm>

#include "adapters/gltf/accessors.hpp"
#include "cotween/skeleton/skin.hpp"

namespace cotween {
namespace detail::gltf {
namespace {

constexpr std::array<float, 16> identity_matrix{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};

// The nodes' indices in the order of their bones.
std::vector<std::size_t> nodes_by_bone(const GltfModel& model) {
  std::vector<std::size_t> nodes(model.bone_of_node.size());
  for (std::size_t node = 0; node < nodes.size(); ++node) nodes[model.bone_of_node[node]] = node;
  return nodes;
}

// Whether `index`, a node's `member`, names one of the `count` items of `array`. If not, it warns.
bool names_one_of(std::size_t index, std::size_t node, const char* member, std::size_t count, const char* array,
                  GltfModel& model) {
  const Fault fault = check_index(item("nodes", node) + member, index, count, array);
  if (fault) warn(model.warnings, fault->message, ". It is passed over");
  return !fault;
}

Fault read_inverse_binds(const Document& document, Buffers& buffers, std::size_t accessor, GltfSkin& skin) {
  const std::size_t count = document.accessors[accessor].count;
  if (count < skin.joints.size()) return error("there are ", count, " for ", skin.joints.size(), " joints");
  const Result<std::vector<float>> numbers = read_accessor(document, buffers, accessor, matrix4);
  if (!numbers) return error(numbers.error());
  for (std::size_t joint = 0; joint < skin.joints.size(); ++joint) {
    const auto matrix = std::span(*numbers).subspan(joint * matrix4.width, matrix4.width);
    std::ranges::copy(matrix, skin.inverse_binds[joint].begin());
  }
  return {};
}

std::size_t target_count(const Mesh& mesh) {
  std::size_t count = 0;
  for (const Primitive& primitive : mesh.primitives) count = std::max(count, primitive.targets.size());
  return count == 0 ? mesh.weights.size() : count;
}

}  // namespace

void read_skins(const Document& document, Buffers& buffers, const GltfLimits& limits, GltfModel& model) {
  Budget matrices(limits.max_objects);
  for (const Skin& source : document.skins) {
    const std::string place = item("skins", model.skins.size()) + ".inverseBindMatrices";
    GltfSkin& skin = model.skins.emplace_back();
    skin.name = source.name;
    for (const std::size_t node : source.joints) skin.joints.push_back(model.bone_of_node[node]);
    skin.inverse_binds.assign(skin.joints.size(), identity_matrix);
    const std::optional<std::size_t> inverse_binds = source.inverse_binds;
    if (!inverse_binds) continue;
    const std::size_t accessor = *inverse_binds;
    Fault fault = check_index("it", accessor, document.accessors.size(), "accessors");
    if (!fault && !matrices.take(document.accessors[accessor].count)) fault = too_many_objects(limits);
    if (!fault) fault = read_inverse_binds(document, buffers, accessor, skin);
    if (fault) warn(model.warnings, place, " is passed over: ", fault->message);
  }
  for (std::size_t node = 0; node < document.nodes.size(); ++node) {
    const std::optional<std::size_t> skin = document.nodes[node].skin;
    if (skin && names_one_of(*skin, node, ".skin", model.skins.size(), "skins", model)) {
      model.skins[*skin].mesh_bones.push_back(model.bone_of_node[node]);
    }
  }
}

void read_morph_targets(const Document& document, const GltfLimits& limits, GltfModel& model) {
  std::vector<GltfMorphTargets> by_mesh;
  for (const Mesh& mesh : document.meshes) {
    by_mesh.push_back({.mesh = by_mesh.size(), .names = mesh.extras.target_names});
    by_mesh.back().names.resize(target_count(mesh));
  }
  Budget weights_left(limits.max_objects);
  for (const std::size_t index : nodes_by_bone(model)) {
    const Node& node = document.nodes[index];
    if (!node.mesh || !names_one_of(*node.mesh, index, ".mesh", by_mesh.size(), "meshes", model)) continue;
    GltfMorphTargets& targets = by_mesh[*node.mesh];
    const std::size_t count = targets.names.size();
    if (count == 0) continue;
    const std::string place = item("nodes", index);
    if (!weights_left.take(count)) {
      warn(model.warnings, "the morph weights of ", place, " are passed over: ", too_many_objects(limits).message);
      continue;
    }
    const std::vector<float>& given = node.weights.empty() ? document.meshes[*node.mesh].weights : node.weights;
    if (!given.empty() && given.size() != count) {
      warn(model.warnings, place, " has ", given.size(), " weights for ", count, " morph targets");
    }
    std::vector<float> weights(count);
    std::copy_n(given.begin(), std::min(count, given.size()), weights.begin());
    model.skeleton.set_morph_weights(model.bone_of_node[index], weights);
    targets.bones.push_back(model.bone_of_node[index]);
  }
  std::erase_if(by_mesh, [](const GltfMorphTargets& targets) { return targets.names.empty(); });
  model.morph_targets = std::move(by_mesh);
}

}  // namespace detail::gltf

void GltfSkin::joint_matrices(std::span<const ModelBone3D> model_pose, std::vector<std::array<float, 16>>& out,
                              std::source_location where) const {
  compute_joint_matrices(model_pose, joints, inverse_binds, out, where);
}

}  // namespace cotween
