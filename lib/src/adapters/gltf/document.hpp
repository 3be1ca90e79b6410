// The part of a glTF document that the loader reads. Every integer is below 2^31; no index has been checked.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cotween/adapters/gltf.hpp"

namespace cotween::detail::gltf {

/// An object of which only the presence matters.
struct Unread {};

struct Asset {
  std::string version;
  std::string min_version;
};

struct Buffer {
  std::size_t length = 0;
  std::optional<std::string> uri;
};

/// Bytes of a buffer.
struct Range {
  std::size_t buffer = 0;
  std::size_t offset = 0;
  std::size_t length = 0;
};

struct Meshopt : Range {
  std::size_t stride = 0;
  std::size_t count = 0;
  std::string mode;
  std::string filter;
};

struct ViewExtensions {
  std::optional<Meshopt> meshopt;
};

struct BufferView : Range {
  std::size_t stride = 0;
  ViewExtensions extensions;
};

struct SparseValues {
  std::size_t view = 0;
  std::size_t offset = 0;
};

struct SparseIndices : SparseValues {
  std::size_t component_type = 0;
};

struct Sparse {
  std::size_t count = 0;
  SparseIndices indices;
  SparseValues values;
};

struct Accessor {
  std::size_t component_type = 0;
  std::size_t count = 0;
  std::string type;
  std::optional<std::size_t> view;
  std::size_t offset = 0;
  bool normalized = false;
  std::optional<Sparse> sparse;
};

struct Primitive {
  std::vector<Unread> targets;
};

struct MeshExtras {
  std::vector<std::string> target_names;
};

struct Mesh {
  std::vector<Primitive> primitives;
  std::vector<float> weights;
  MeshExtras extras;
};

struct Node {
  std::string name;
  std::vector<std::size_t> children;
  std::optional<std::array<float, 16>> matrix;
  std::optional<std::array<float, 3>> translation;
  std::optional<std::array<float, 4>> rotation;
  std::optional<std::array<float, 3>> scale;
  std::optional<std::size_t> mesh;
  std::optional<std::size_t> skin;
  std::vector<float> weights;
};

struct Scene {
  std::vector<std::size_t> nodes;
};

struct Skin {
  std::string name;
  std::vector<std::size_t> joints;
  std::optional<std::size_t> inverse_binds;
};

struct AnimationPointer {
  std::string pointer;
};

struct TargetExtensions {
  std::optional<AnimationPointer> animation_pointer;
};

struct ChannelTarget {
  std::optional<std::size_t> node;
  std::string path;
  TargetExtensions extensions;
};

struct AnimationChannel {
  std::size_t sampler = 0;
  ChannelTarget target;
};

struct Sampler {
  std::size_t input = 0;
  std::size_t output = 0;
  std::optional<std::string> interpolation;
};

struct Animation {
  std::string name;
  std::vector<AnimationChannel> channels;
  std::vector<Sampler> samplers;
};

struct Document {
  Asset asset;
  std::vector<std::string> extensions_required;
  std::vector<Buffer> buffers;
  std::vector<BufferView> views;
  std::vector<Accessor> accessors;
  std::vector<Mesh> meshes;
  std::vector<Node> nodes;
  std::vector<Scene> scenes;
  std::vector<Skin> skins;
  std::vector<Animation> animations;
};

/// Reads the JSON of a glTF 2.0 file, and checks the type of every member that `Document` has.
Result<Document> parse_document(std::string_view json, const GltfLimits& limits, std::vector<std::string>& warnings);

}  // namespace cotween::detail::gltf
