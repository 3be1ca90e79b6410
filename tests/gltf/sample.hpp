// A small glTF document that tests edit.
#pragma once

#include <gmock/gmock.h>

#include <cotween/adapters/gltf.hpp>
#include <cstdint>
#include <string>
#include <vector>

namespace cotween::test {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

#ifdef COTWEEN_HAS_MESHOPTIMIZER
inline constexpr bool has_meshoptimizer = true;
#else
inline constexpr bool has_meshoptimizer = false;
#endif

template <class Number = float>
std::string bytes_of(const std::vector<Number>& numbers) {
  return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)};
}

inline Result<GltfModel> load_text(const std::string& file, const GltfLimits& limits = {}) {
  return load_gltf_from_memory(std::as_bytes(std::span(file)), {}, limits);
}

inline std::string pointer_to(const std::string& pointer) {
  return R"({"path": "pointer", "extensions": {"KHR_animation_pointer": {"pointer": ")" + pointer + "\"}}}";
}

/// A hand, listed before its arm, that moves from (1, 2, 3) at 1 s to (5, 6, 7) at 3 s.
struct Sample {
  std::string json = R"({
    "asset": {"version": "2.0"},
    "nodes": [{"name": "hand"}, {"name": "arm", "children": [0], "translation": [10, 0, 0]}],
    "scenes": [{"nodes": [1]}],
    "buffers": [{"byteLength": 128}],
    "bufferViews": [{"buffer": 0, "byteLength": 8}, {"buffer": 0, "byteOffset": 8, "byteLength": 120}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "type": "SCALAR", "count": 2},
                  {"bufferView": 1, "count": 2, "componentType": 5126, "type": "VEC3"}],
    "animations": [{"name": "wave", "samplers": [{"input": 0, "output": 1, "interpolation": "LINEAR"}],
                    "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}]
  })";
  std::string times = bytes_of({1, 3});
  std::string values = bytes_of({1, 2, 3, 5, 6, 7});

  /// A copy with the first `text` of the JSON replaced.
  Sample with(const std::string& text, const std::string& replacement) const {
    Sample edited = *this;
    edited.json.replace(json.find(text), text.size(), replacement);
    return edited;
  }

  Sample with_values(std::string bytes) const { return {json, times, std::move(bytes)}; }
  Sample with_uri(const std::string& uri) const { return with("128}", R"(128, "uri": ")" + uri + "\"}"); }
  Sample rotating() const { return with("VEC3", "VEC4").with(R"("translation"})", R"("rotation"})"); }

  std::string buffer() const { return times + values + std::string(120 - values.size(), '\0'); }

  Sample with_member(const std::string& member) const { return with("\"asset\"", member + ", \"asset\""); }
  Sample with_channel(const std::string& target) const {
    return with(R"("channels": [)", R"("channels": [{"sampler": 0, "target": )" + target + "},");
  }

  std::string glb() const {
    const auto word = [](std::size_t number) { return bytes_of<std::uint32_t>({static_cast<std::uint32_t>(number)}); };
    const std::string text = json + std::string(3 - (json.size() + 3) % 4, ' ');
    const std::string chunks = word(text.size()) + "JSON" + text + word(128) + "BIN" + '\0' + buffer();
    return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
  }

  Result<GltfModel> load(const GltfLimits& limits = {}) const { return load_text(glb(), limits); }
};

/// Node 0 at that time in the first clip. Fails the test if the model did not load.
inline Bone3D hand_at(const Result<GltfModel>& model, double time) {
  EXPECT_EQ(model.error(), "");
  if (!model) return {};
  Animator animator{model->skeleton};
  animator.play(model->clips.at(0));
  animator.update(time);
  return animator.pose()[model->bone_of_node.at(0)];
}

inline bool is_the_sample(const Result<GltfModel>& model) { return hand_at(model, 2).translation == Vec3{3, 4, 5}; }

}  // namespace cotween::test
