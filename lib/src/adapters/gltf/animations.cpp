#include "adapters/gltf/animations.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "adapters/gltf/accessors.hpp"

namespace cotween::detail::gltf {
namespace {

// For indices that have been checked.
template <class T>
const T& at(const std::vector<T>& items, int index) {
  return items[static_cast<std::size_t>(index)];
}

bool is_cubic(const tinygltf::AnimationSampler& sampler) { return sampler.interpolation == "CUBICSPLINE"; }

Fault check_sampler(const tinygltf::Model& document, const tinygltf::AnimationSampler& sampler,
                    const std::string& place) {
  if (sampler.interpolation != "LINEAR" && sampler.interpolation != "STEP" && !is_cubic(sampler)) {
    return error(place, ".interpolation is ", excerpt(sampler.interpolation),
                 "; it must be LINEAR, STEP or CUBICSPLINE");
  }
  if (Fault fault = check_index(place + ".input", sampler.input, document.accessors.size(), "accessors")) return fault;
  return check_index(place + ".output", sampler.output, document.accessors.size(), "accessors");
}

// Checks all that needs no buffer, and takes the animation's keys from `keys_left`.
Fault check_animation(const tinygltf::Model& document, std::size_t index, const GltfLimits& limits,
                      std::size_t& keys_left) {
  const tinygltf::Animation& animation = document.animations[index];
  const std::string place = item("animations", index);
  for (std::size_t i = 0; i < animation.samplers.size(); ++i) {
    if (Fault fault = check_sampler(document, animation.samplers[i], item(place + ".samplers", i))) return fault;
  }
  std::set<std::pair<int, std::string_view>> targets;
  for (std::size_t i = 0; i < animation.channels.size(); ++i) {
    const tinygltf::AnimationChannel& channel = animation.channels[i];
    const std::string name = item(place + ".channels", i);
    if (Fault fault = check_index(name + ".sampler", channel.sampler, animation.samplers.size(), "samplers"))
      return fault;
    const std::size_t keys = at(document.accessors, at(animation.samplers, channel.sampler).input).count;
    if (keys > keys_left) {
      return error("the animations have more keys than the limit of ", limits.max_keys, " (GltfLimits::max_keys)");
    }
    keys_left -= keys;
    if (channel.target_node < 0) continue;

    if (Fault fault = check_index(name + ".target.node", channel.target_node, document.nodes.size(), "nodes"))
      return fault;
    const std::string& path = channel.target_path;
    if (path != "translation" && path != "rotation" && path != "scale" && path != "weights") {
      return error(name, ".target.path is ", excerpt(path), "; it must be translation, rotation, scale or weights");
    }
    if (!targets.emplace(channel.target_node, path).second) {
      return error(name, " is the second to animate the ", path, " of ", item("nodes", channel.target_node));
    }
  }
  return {};
}

Result<std::vector<float>> read_times(const tinygltf::Model& document, const Buffers& buffers, int accessor) {
  Result<std::vector<float>> read = read_accessor(document, buffers, static_cast<std::size_t>(accessor), 1);
  if (!read) return read;
  const std::vector<float>& times = *read;
  const std::string place = item("accessors", accessor);
  if (times[0] < 0) return error(place, " starts at the negative time ", times[0], "; key times must be 0 or more");
  for (std::size_t i = 1; i < times.size(); ++i) {
    if (times[i] > times[i - 1]) continue;
    return error(place, " has unsorted times: key ", i, " is at ", times[i], " s, after one at ", times[i - 1],
                 " s; times must strictly increase");
  }
  return read;
}

// A sampler's numbers.
struct Curve {
  const tinygltf::AnimationSampler& sampler;
  std::span<const float> times;
  std::span<const float> numbers;

  template <class T>
  T element(std::size_t index) const {
    if constexpr (std::same_as<T, Vec3>) {
      return {numbers[3 * index], numbers[3 * index + 1], numbers[3 * index + 2]};
    } else {
      return {numbers[4 * index], numbers[4 * index + 1], numbers[4 * index + 2], numbers[4 * index + 3]};
    }
  }
};

template <class T>
Fault fill_track(const Curve& curve, Track<T>& track) {
  const bool cubic = is_cubic(curve.sampler);
  const Interpolation plain = curve.sampler.interpolation == "STEP" ? Interpolation::step : Interpolation::eased;
  std::vector<TrackKey<T>> keys;
  keys.reserve(curve.times.size());
  for (std::size_t i = 0; i < curve.times.size(); ++i) {
    TrackKey<T> key{.time = curve.times[i],
                    .value = curve.element<T>(cubic ? 3 * i + 1 : i),
                    .interpolation = cubic ? Interpolation::hermite : plain};
    if (!std::same_as<T, Vec3> && dot(key.value, key.value) == 0) {
      return error("rotation key ", i, " is all zeros; it must be a unit quaternion");
    }
    if constexpr (std::same_as<T, Quat>) {
      key.value = normalized(key.value);
    } else if (cubic) {
      key.in_tangent = curve.element<T>(3 * i);
      key.out_tangent = curve.element<T>(3 * i + 2);
    }
    keys.push_back(key);
  }
  Result<Track<T>> made = Track<T>::make(std::move(keys));
  if (!made) return error(made.error());
  track = *std::move(made);
  return {};
}

Fault read_channel(const tinygltf::Model& document, const Buffers& buffers, const tinygltf::AnimationSampler& sampler,
                   std::span<const float> times, std::string_view path, BoneTracks3D& tracks) {
  const std::size_t wanted = times.size() * (is_cubic(sampler) ? 3 : 1);
  if (const std::size_t count = at(document.accessors, sampler.output).count; count != wanted) {
    return error("the output count is ", count, ", and ", times.size(), " ", sampler.interpolation, " keys need ",
                 wanted);
  }
  const auto numbers =
      read_accessor(document, buffers, static_cast<std::size_t>(sampler.output), path == "rotation" ? 4 : 3);
  if (!numbers) return error(numbers.error());
  const Curve curve{sampler, times, *numbers};
  if (path != "rotation") return fill_track(curve, path == "scale" ? tracks.scale : tracks.translation);
  return is_cubic(sampler) ? fill_track(curve, tracks.rotation_components) : fill_track(curve, tracks.rotation);
}

Result<Clip> read_clip(const tinygltf::Model& document, const Buffers& buffers, std::size_t index,
                       const std::vector<BoneIndex>& bone_of_node) {
  const tinygltf::Animation& animation = document.animations[index];
  std::map<BoneIndex, BoneTracks3D> by_bone;
  float duration = 0;
  for (const tinygltf::AnimationChannel& channel : animation.channels) {
    const tinygltf::AnimationSampler& sampler = at(animation.samplers, channel.sampler);
    const std::string place = item(item("animations", index) + ".samplers", channel.sampler);
    const Result<std::vector<float>> times = read_times(document, buffers, sampler.input);
    if (!times) return error(place, ": ", times.error());
    duration = std::max(duration, times->back());
    // These move no bone, but they count towards the length.
    if (channel.target_node < 0 || channel.target_path == "weights") continue;

    const BoneIndex bone = at(bone_of_node, channel.target_node);
    by_bone[bone].bone = bone;
    if (const Fault fault = read_channel(document, buffers, sampler, *times, channel.target_path, by_bone[bone])) {
      return error(place, ": ", fault->message);
    }
  }
  std::vector<BoneTracks3D> tracks;
  tracks.reserve(by_bone.size());
  for (auto& entry : by_bone) tracks.push_back(std::move(entry.second));
  return Clip(animation.name.empty() ? "animation " + std::to_string(index) : animation.name, std::move(tracks),
              duration);
}

}  // namespace

Fault read_animations(const tinygltf::Model& document, const Buffers& buffers, const GltfLimits& limits,
                      GltfModel& model) {
  std::size_t keys_left = limits.max_keys;
  for (std::size_t i = 0; i < document.animations.size(); ++i) {
    if (Fault fault = check_animation(document, i, limits, keys_left)) return fault;
  }
  for (std::size_t i = 0; i < document.animations.size(); ++i) {
    const Result<Clip> clip = read_clip(document, buffers, i, model.bone_of_node);
    if (!clip) return error(clip.error());
    model.clips.push_back(*clip);
    model.skeleton.add_clip(*clip);
  }
  return {};
}

}  // namespace cotween::detail::gltf
