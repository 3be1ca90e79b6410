#include "adapters/gltf/accessors.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace cotween::detail::gltf {
namespace {

// Zero for a type that glTF does not have.
std::size_t component_size(int type) {
  switch (type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return 1;
    case TINYGLTF_COMPONENT_TYPE_SHORT:
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return 2;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
    case TINYGLTF_COMPONENT_TYPE_FLOAT: return 4;
    default: return 0;
  }
}

float decode_component(std::uint32_t bits, const tinygltf::Accessor& accessor) {
  const auto integer = [&accessor](float value, float highest) {
    return accessor.normalized ? std::max(value / highest, -1.0f) : value;
  };
  switch (accessor.componentType) {
    case TINYGLTF_COMPONENT_TYPE_BYTE: return integer(static_cast<std::int8_t>(bits), 127);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return integer(static_cast<std::uint8_t>(bits), 255);
    case TINYGLTF_COMPONENT_TYPE_SHORT: return integer(static_cast<std::int16_t>(bits), 32767);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return integer(static_cast<std::uint16_t>(bits), 65535);
    default: return std::bit_cast<float>(bits);
  }
}

// Elements that are known to lie inside their buffer.
struct Elements {
  std::string_view bytes;
  std::size_t stride = 0;
};

class AccessorReader {
 public:
  AccessorReader(const tinygltf::Model& document, const Buffers& buffers, std::size_t index, std::size_t width)
      : document_(document),
        buffers_(buffers),
        accessor_(document.accessors[index]),
        place_(item("accessors", index)),
        width_(width),
        size_(component_size(accessor_.componentType)) {}

  Result<std::vector<float>> read() {
    if (const Fault fault = check_type()) return *fault;
    numbers_.resize(accessor_.count * width_);  // With no view they stay zero.
    if (accessor_.bufferView >= 0) {
      const auto dense = locate(accessor_.bufferView, accessor_.byteOffset, accessor_.count, width_ * size_);
      if (!dense) return error(dense.error());
      for (std::size_t i = 0; i < accessor_.count; ++i) copy(*dense, i, i);
    }
    if (accessor_.sparse.isSparse) {
      if (const Fault fault = substitute()) return *fault;
    }
    if (!std::ranges::all_of(numbers_, [](float number) { return std::isfinite(number); })) {
      return error(place_, " holds a NaN or an infinity; its numbers must be finite");
    }
    return std::move(numbers_);
  }

 private:
  Fault check_type() const {
    const bool scalar = width_ == 1;
    if (accessor_.type != (scalar ? TINYGLTF_TYPE_SCALAR : static_cast<int>(width_))) {
      return error(place_, " has the wrong type; it must be ", scalar ? "SCALAR" : "VEC" + std::to_string(width_));
    }
    if (accessor_.componentType == TINYGLTF_COMPONENT_TYPE_FLOAT) return {};
    if (!scalar && (size_ == 1 || size_ == 2)) return {};
    return error(place_, " has the componentType ", accessor_.componentType, "; it must hold floats",
                 scalar ? "" : ", bytes or shorts");
  }

  Result<Elements> locate(int view_index, std::size_t offset, std::size_t count, std::size_t element_size) const {
    const tinygltf::BufferView& view = document_.bufferViews[static_cast<std::size_t>(view_index)];
    const std::string_view buffer = buffers_[static_cast<std::size_t>(view.buffer)];
    const std::string view_place = item("bufferViews", view_index);
    if (view.byteOffset + view.byteLength > buffer.size()) {
      return error(place_, " reads ", item("buffers", view.buffer), ", which has no uri and no GLB chunk");
    }
    const std::size_t stride = view.byteStride == 0 ? element_size : view.byteStride;
    if (stride < element_size) {
      return error(view_place, ".byteStride is ", stride, ", less than the ", element_size, " bytes of an element");
    }
    // Every factor is below 2^31.
    const std::uint64_t end = offset + std::uint64_t{stride} * (count - 1) + element_size;
    if (end > view.byteLength) {
      return error(place_, " is out of range: it needs ", end, " bytes of ", view_place, ", which has ",
                   view.byteLength);
    }
    return Elements{buffer.substr(view.byteOffset + offset, view.byteLength - offset), stride};
  }

  void copy(const Elements& source, std::size_t from, std::size_t to) {
    for (std::size_t i = 0; i < width_; ++i) {
      const std::uint32_t bits = little_endian(source.bytes, from * source.stride + i * size_, size_);
      numbers_[to * width_ + i] = decode_component(bits, accessor_);
    }
  }

  Fault substitute() {
    const auto& sparse = accessor_.sparse;
    const auto count = static_cast<std::size_t>(sparse.count);
    if (count == 0 || count > accessor_.count) {
      return error(place_, ".sparse.count is ", count, "; it must be from 1 to ", accessor_.count);
    }
    const int type = sparse.indices.componentType;
    if (type != TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE && type != TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT &&
        type != TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT) {
      return error(place_, ".sparse.indices.componentType is ", type, "; it must be an unsigned integer type");
    }
    const std::size_t index_size = component_size(type);
    const auto indices =
        locate(sparse.indices.bufferView, static_cast<std::size_t>(sparse.indices.byteOffset), count, index_size);
    if (!indices) return error(indices.error());
    const auto values =
        locate(sparse.values.bufferView, static_cast<std::size_t>(sparse.values.byteOffset), count, width_ * size_);
    if (!values) return error(values.error());

    std::size_t lowest = 0;
    for (std::size_t i = 0; i < count; ++i) {
      const std::size_t index = little_endian(indices->bytes, i * indices->stride, index_size);
      if (index >= accessor_.count) {
        return error(place_, " has the sparse index ", index, ", out of range: its count is ", accessor_.count);
      }
      if (index < lowest) return error(place_, " has unsorted sparse indices; they must strictly increase");
      lowest = index + 1;
      copy(*values, i, index);
    }
    return {};
  }

  const tinygltf::Model& document_;
  const Buffers& buffers_;
  const tinygltf::Accessor& accessor_;
  std::string place_;
  std::size_t width_;
  std::size_t size_;
  std::vector<float> numbers_;
};

}  // namespace

Fault check_views(const tinygltf::Model& document, std::span<const BufferSource> sources) {
  for (std::size_t i = 0; i < document.bufferViews.size(); ++i) {
    const tinygltf::BufferView& view = document.bufferViews[i];
    const std::string place = item("bufferViews", i);
    if (Fault fault = check_index(place + ".buffer", view.buffer, sources.size(), "buffers")) return fault;
    const std::size_t length = sources[static_cast<std::size_t>(view.buffer)].length;
    if (view.byteOffset + view.byteLength > length) {
      return error(place, " is out of range: it ends at byte ", view.byteOffset + view.byteLength, " of ",
                   item("buffers", view.buffer), ", which has ", length);
    }
  }
  for (std::size_t i = 0; i < document.accessors.size(); ++i) {
    const tinygltf::Accessor& accessor = document.accessors[i];
    const auto check = [&](const char* member, int view) {
      return check_index(item("accessors", i) + member, view, document.bufferViews.size(), "bufferViews");
    };
    Fault fault = accessor.bufferView < 0 ? Fault() : check(".bufferView", accessor.bufferView);
    if (!fault && accessor.sparse.isSparse)
      fault = check(".sparse.indices.bufferView", accessor.sparse.indices.bufferView);
    if (!fault && accessor.sparse.isSparse)
      fault = check(".sparse.values.bufferView", accessor.sparse.values.bufferView);
    if (fault) return fault;
  }
  return {};
}

Result<std::vector<float>> read_accessor(const tinygltf::Model& document, const Buffers& buffers, std::size_t index,
                                         std::size_t width) {
  if (document.accessors[index].count == 0) return error(item("accessors", index), ".count is 0; it must be 1 or more");
  return AccessorReader(document, buffers, index, width).read();
}

}  // namespace cotween::detail::gltf
