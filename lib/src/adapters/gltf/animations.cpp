#include "adapters/gltf/animations.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "adapters/gltf/targets.hpp"
#include "adapters/gltf/tracks.hpp"

namespace cotween::detail::gltf {
namespace {

// A channel that glTF itself defines. A fault in its target or its times refuses the file; any other channel is only
// passed over.
bool is_core(const AnimationChannel& channel) {
  return pointer_of(channel.target) == nullptr && node_part_of(channel.target);
}

std::size_t key_count(const Document& document, const Sampler& sampler) {
  return document.accessors[sampler.input].count;
}

// Checks all that needs no buffer, and takes the keys of the core channels from `keys`.
Fault check_animation(const Document& document, std::size_t index, const GltfLimits& limits, Budget& keys) {
  const Animation& animation = document.animations[index];
  const std::string place = item("animations", index);
  for (std::size_t i = 0; i < animation.samplers.size(); ++i) {
    if (Fault fault = check_sampler(document, animation.samplers[i], item(place + ".samplers", i))) return fault;
  }
  for (std::size_t i = 0; i < animation.channels.size(); ++i) {
    const AnimationChannel& channel = animation.channels[i];
    if (!is_core(channel)) continue;
    const std::string name = item(place + ".channels", i);
    if (Fault fault = check_index(name + ".sampler", channel.sampler, animation.samplers.size(), "samplers")) {
      return fault;
    }
    if (!keys.take(key_count(document, animation.samplers[channel.sampler]))) return too_many_keys(limits);
    const std::size_t node = node_part_of(channel.target)->node;
    if (Fault fault = check_index(name + ".target.node", node, document.nodes.size(), "nodes")) return fault;
  }
  return {};
}

struct AnimationContext {
  const Document& document;
  Buffers& buffers;
  const GltfLimits& limits;
  GltfModel& model;
  Budget other_keys;  // Morph weights and pointers, which must not use up the budget of the bones.
};

class ClipReader {
 public:
  ClipReader(AnimationContext& context, std::size_t index)
      : context_(context), animation_(context.document.animations[index]), index_(index) {}

  Result<Clip> read() {
    // Core channels go first, so that a pointer at the same part is the one to give way.
    for (std::size_t i = 0; i < animation_.channels.size(); ++i) {
      if (Fault fault = is_core(animation_.channels[i]) ? read_core(i) : Fault()) return *fault;
    }
    for (std::size_t i = 0; i < animation_.channels.size(); ++i) {
      if (!is_core(animation_.channels[i])) pass_over_if(read_other(animation_.channels[i]), i);
    }
    std::vector<BoneTracks3D> bones;
    bones.reserve(bones_.size());
    for (auto& entry : bones_) bones.push_back(std::move(entry.second));
    const std::string name = animation_.name.empty() ? files::joined("animation ", index_) : animation_.name;
    return Clip(name, std::move(bones), duration_);
  }

 private:
  [[nodiscard]] std::string place(const char* array, std::size_t index) const {
    return item(item("animations", index_) + array, index);
  }

  void pass_over_if(const Fault& fault, std::size_t channel) {
    if (fault) warn(context_.model.warnings, place(".channels", channel), " is passed over: ", fault->message);
  }

  Fault read_core(std::size_t index) {
    const AnimationChannel& channel = animation_.channels[index];
    const NodePart part = *node_part_of(channel.target);
    if (Fault fault = claim(part)) return error(place(".channels", index), ": ", fault->message);
    Result<TrackReader> reader = read_times(channel);
    Fault fault = reader ? read_part(*reader, part) : error(reader.error());
    if (fault && (!reader || part.kind != NodePart::Kind::weights)) {
      return error(place(".samplers", channel.sampler), ": ", fault->message);
    }
    pass_over_if(fault, index);
    return {};
  }

  Fault read_other(const AnimationChannel& channel) {
    const Result<NodePart> part = node_part_of(channel.target);
    if (!pointer_of(channel.target)) return error(part.error());
    // A pointer at a material or a camera still counts towards the length.
    if (Fault fault = check_index("its sampler", channel.sampler, animation_.samplers.size(), "samplers")) return fault;
    if (!context_.other_keys.take(key_count(context_.document, animation_.samplers[channel.sampler]))) {
      return too_many_keys(context_.limits);
    }
    Result<TrackReader> reader = read_times(channel);
    if (!reader) return error(reader.error());
    if (!part) return error(part.error());
    if (Fault fault = check_index("its node", part->node, context_.document.nodes.size(), "nodes")) return fault;
    if (Fault fault = part->weight ? Fault() : claim(*part)) return fault;
    return read_part(*reader, *part);
  }

  Fault claim(const NodePart& part) {
    if (claimed_.emplace(part.node, part.kind).second) return {};
    return error("it is the second to animate the ", name_of(part.kind), " of ", item("nodes", part.node));
  }

  Result<TrackReader> read_times(const AnimationChannel& channel) {
    auto reader = TrackReader::make(context_.document, context_.buffers, animation_.samplers[channel.sampler]);
    if (reader) duration_ = std::max(duration_, reader->last_time());
    return reader;
  }

  Fault read_part(TrackReader& reader, const NodePart& part) {
    const BoneIndex bone = context_.model.bone_of_node[part.node];
    const auto [entry, is_new] = bones_.try_emplace(bone, BoneTracks3D{bone});
    BoneTracks3D& tracks = entry->second;
    Fault fault;
    switch (part.kind) {
      case NodePart::Kind::translation: fault = reader.read_vectors(tracks.translation); break;
      case NodePart::Kind::rotation: fault = reader.read_rotations(tracks); break;
      case NodePart::Kind::scale: fault = reader.read_vectors(tracks.scale); break;
      case NodePart::Kind::weights: fault = read_weights(reader, part, tracks); break;
    }
    if (fault && is_new) bones_.erase(entry);
    return fault;
  }

  Fault read_weights(TrackReader& reader, const NodePart& part, BoneTracks3D& tracks) {
    const std::size_t count = context_.model.skeleton.rest_pose().morph_weights(tracks.bone).size();
    if (count == 0) return error(item("nodes", part.node), " has no mesh with morph targets");
    if (Fault fault = check_index("its weight", part.weight.value_or(0), count, "weights")) return fault;
    // A pointer at one weight has paid for its keys, but not for the empty tracks of the others.
    if (!context_.other_keys.take(count, part.weight ? 1 : reader.key_count())) return too_many_keys(context_.limits);
    Result<std::vector<Track<float>>> read = reader.read_weights(part.weight ? 1 : count);
    if (!read) return error(read.error());
    tracks.morph_weights.resize(count);
    std::ranges::move(*read, tracks.morph_weights.begin() + static_cast<std::ptrdiff_t>(part.weight.value_or(0)));
    return {};
  }

  AnimationContext& context_;
  const Animation& animation_;
  std::size_t index_;
  std::set<std::pair<std::size_t, NodePart::Kind>> claimed_;
  std::map<BoneIndex, BoneTracks3D> bones_;
  float duration_ = 0;
};

}  // namespace

Fault read_animations(const Document& document, Buffers& buffers, const GltfLimits& limits, GltfModel& model) {
  Budget keys(limits.max_keys);
  for (std::size_t i = 0; i < document.animations.size(); ++i) {
    if (Fault fault = check_animation(document, i, limits, keys)) return fault;
  }
  AnimationContext context{document, buffers, limits, model, Budget(limits.max_keys)};
  for (std::size_t i = 0; i < document.animations.size(); ++i) {
    const Result<Clip> clip = ClipReader(context, i).read();
    if (!clip) return error(clip.error());
    model.clips.push_back(*clip);
    model.skeleton.add_clip(*clip);
  }
  return {};
}

}  // namespace cotween::detail::gltf
