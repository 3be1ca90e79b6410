// Any bytes either give an error with a message, or a model that plays with no diagnostic.
#include <cotween/adapters/gltf.hpp>
#include <cstdint>

#include "require.hpp"
#include "support/diagnostics.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace cotween;
  using test::require;
  const test::Diagnostics diagnostics;
  const GltfLimits limits{.max_bytes = 1 << 20, .max_objects = 10'000, .max_keys = 10'000};
  // With no folder, no file is opened.
  const auto model = load_gltf_from_memory(std::as_bytes(std::span(data, size)), {}, limits);
  require(model || !model.error().empty(), "an error has no message");
  if (!model) return 0;

  const Skeleton& skeleton = model->skeleton;
  require(model->bone_of_node.size() == skeleton.size(), "nodes and bones differ in number");
  for (const BoneIndex bone : model->bone_of_node) {
    require(bone < skeleton.size(), "a node has no bone");
    require(skeleton.parent(bone) == no_bone || skeleton.parent(bone) < bone, "a bone comes before its parent");
  }
  Animator animator{skeleton};
  bool loop = false;
  for (const Clip& clip : model->clips) {
    loop = !loop;
    animator.play(clip, {.loop = loop, .fade = 0.5, .mode = loop ? FadeMode::inertial : FadeMode::crossfade});
    for (const double dt : {0.1, clip.duration() / 3, clip.duration()}) animator.update(dt);
  }
  std::vector<std::array<float, 16>> matrices;
  for (const GltfSkin& skin : model->skins) {
    skin.joint_matrices(animator.model_pose(), matrices);
    require(matrices.size() == skin.joints.size(), "joints and matrices differ in number");
  }
  for (const GltfMorphTargets& targets : model->morph_targets) {
    for (const BoneIndex bone : targets.bones) {
      require(animator.morph_weights(bone).size() == targets.names.size(), "targets and weights differ in number");
    }
  }
  for (const std::string& line : diagnostics.lines) require(false, line);
  return 0;
}
