#include "adapters/gltf/accessors.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace cotween::detail::gltf {
namespace {

enum ComponentType : std::size_t {
  int8 = 5120,
  uint8 = 5121,
  int16 = 5122,
  uint16 = 5123,
  uint32 = 5125,
  float32 = 5126
};

// Zero for a type that glTF does not have.
std::size_t component_size(std::size_t type) {
  switch (type) {
    case int8:
    case uint8: return 1;
    case int16:
    case uint16: return 2;
    case uint32:
    case float32: return 4;
    default: return 0;
  }
}

float decode_component(std::uint32_t bits, const Accessor& accessor) {
  const auto integer = [&accessor](float value, float highest) {
    return accessor.normalized ? std::max(value / highest, -1.0f) : value;
  };
  switch (accessor.component_type) {
    case int8: return integer(static_cast<std::int8_t>(bits), 127);
    case uint8: return integer(static_cast<std::uint8_t>(bits), 255);
    case int16: return integer(static_cast<std::int16_t>(bits), 32767);
    case uint16: return integer(static_cast<std::uint16_t>(bits), 65535);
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
  AccessorReader(const Document& document, Buffers& buffers, std::size_t index, const Element& element)
      : document_(document),
        buffers_(buffers),
        accessor_(document.accessors[index]),
        place_(item("accessors", index)),
        element_(element),
        width_(element.width),
        size_(component_size(accessor_.component_type)) {}

  Result<std::vector<float>> read() {
    if (const Fault fault = check_type()) return *fault;
    numbers_.resize(accessor_.count * width_);  // With no view they stay zero.
    if (accessor_.view) {
      const auto dense = locate(*accessor_.view, accessor_.offset, accessor_.count, width_ * size_);
      if (!dense) return error(dense.error());
      for (std::size_t i = 0; i < accessor_.count; ++i) copy(*dense, i, i);
    }
    if (accessor_.sparse) {
      if (const Fault fault = substitute(*accessor_.sparse)) return *fault;
    }
    if (!std::ranges::all_of(numbers_, [](float number) { return std::isfinite(number); })) {
      return error(place_, " holds a NaN or an infinity; its numbers must be finite");
    }
    return std::move(numbers_);
  }

 private:
  [[nodiscard]] Fault check_type() const {
    if (accessor_.type != element_.type) return error(place_, " has the wrong type; it must be ", element_.type);
    const bool only_floats = element_.numbers == Element::Numbers::floats;
    if (accessor_.component_type == float32 || (!only_floats && (size_ == 1 || size_ == 2))) return {};
    return error(place_, " has the componentType ", accessor_.component_type, "; it must hold floats",
                 only_floats ? "" : ", bytes or shorts");
  }

  Result<Elements> locate(std::size_t view_index, std::size_t offset, std::size_t count, std::size_t element_size) {
    const BufferView& view = document_.views[view_index];
    const std::size_t stride = view.stride == 0 ? element_size : view.stride;
    if (stride < element_size) {
      return error(item("bufferViews", view_index), ".byteStride is ", stride, ", less than the ", element_size,
                   " bytes of an element");
    }
    // Every factor is below 2^31.
    const std::uint64_t end = offset + std::uint64_t{stride} * (count - 1) + element_size;
    if (end > view.length) {
      return error(place_, " is out of range: it needs ", end, " bytes of ", item("bufferViews", view_index),
                   ", which has ", view.length);
    }
    const Result<std::string_view> bytes = buffers_.view(view_index);
    if (!bytes) return error(bytes.error());
    return Elements{bytes->substr(offset), stride};
  }

  void copy(const Elements& source, std::size_t from, std::size_t to) {
    for (std::size_t i = 0; i < width_; ++i) {
      const std::uint32_t bits = little_endian(source.bytes, from * source.stride + i * size_, size_);
      numbers_[to * width_ + i] = decode_component(bits, accessor_);
    }
  }

  Fault substitute(const Sparse& sparse) {
    const std::size_t count = sparse.count;
    if (count == 0 || count > accessor_.count) {
      return error(place_, ".sparse.count is ", count, "; it must be from 1 to ", accessor_.count);
    }
    const std::size_t type = sparse.indices.component_type;
    if (type != uint8 && type != uint16 && type != uint32) {
      return error(place_, ".sparse.indices.componentType is ", type, "; it must be an unsigned integer type");
    }
    const std::size_t index_size = component_size(type);
    const auto indices = locate(sparse.indices.view, sparse.indices.offset, count, index_size);
    if (!indices) return error(indices.error());
    const auto values = locate(sparse.values.view, sparse.values.offset, count, width_ * size_);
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

  const Document& document_;
  Buffers& buffers_;
  const Accessor& accessor_;
  std::string place_;
  Element element_;
  std::size_t width_;
  std::size_t size_;
  std::vector<float> numbers_;
};

}  // namespace

Fault check_views(const Document& document) {
  for (std::size_t i = 0; i < document.views.size(); ++i) {
    if (Fault fault = check_range(document, document.views[i], item("bufferViews", i))) return fault;
  }
  for (std::size_t i = 0; i < document.accessors.size(); ++i) {
    const Accessor& accessor = document.accessors[i];
    const auto check = [&](const char* member, std::size_t view) {
      return check_index(item("accessors", i) + member, view, document.views.size(), "bufferViews");
    };
    Fault fault = accessor.view ? check(".bufferView", *accessor.view) : Fault();
    if (!fault && accessor.sparse) fault = check(".sparse.indices.bufferView", accessor.sparse->indices.view);
    if (!fault && accessor.sparse) fault = check(".sparse.values.bufferView", accessor.sparse->values.view);
    if (fault) return fault;
  }
  return {};
}

Result<std::vector<float>> read_accessor(const Document& document, Buffers& buffers, std::size_t index,
                                         const Element& element) {
  if (document.accessors[index].count == 0) return error(item("accessors", index), ".count is 0; it must be 1 or more");
  return AccessorReader(document, buffers, index, element).read();
}

}  // namespace cotween::detail::gltf
