#include "adapters/gltf/meshopt.hpp"

#include <algorithm>

#include "adapters/gltf/common.hpp"

#ifdef COTWEEN_HAS_MESHOPTIMIZER
#include <meshoptimizer.h>
#endif

namespace cotween::detail::gltf {

bool requires_meshopt(const Document& document) {
  return std::ranges::any_of(document.extensions_required,
                             [](const std::string& name) { return name.ends_with("_meshopt_compression"); });
}

#ifdef COTWEEN_HAS_MESHOPTIMIZER

namespace {

using Filter = void (*)(void* elements, std::size_t count, std::size_t stride);

// meshoptimizer asserts these sizes, so they are checked first.
Result<Filter> filter_of(const Meshopt& packed) {
  if (packed.filter.empty() || packed.filter == "NONE") return Filter{};
  if (packed.filter == "EXPONENTIAL") return &meshopt_decodeFilterExp;
  if (packed.filter == "QUATERNION" && packed.stride == 8) return &meshopt_decodeFilterQuat;
  if (packed.filter == "OCTAHEDRAL" && packed.stride <= 8) return &meshopt_decodeFilterOct;
  return error("the filter ", excerpt(packed.filter), " is not known for a byteStride of ", packed.stride);
}

}  // namespace

Result<std::string> decode_meshopt(const Meshopt& packed, std::string_view bytes) {
  const bool attributes = packed.mode == "ATTRIBUTES";
  // The indices of a sparse accessor may be packed as INDICES.
  if (!attributes && packed.mode != "INDICES") {
    return error("the mode is ", excerpt(packed.mode), "; outside a mesh it must be ATTRIBUTES or INDICES");
  }
  const std::size_t stride = packed.stride;
  if (attributes ? stride == 0 || stride > 256 || stride % 4 != 0 : stride != 2 && stride != 4) {
    return error("the byteStride is ", stride, "; it must be ", attributes ? "a multiple of 4, up to 256" : "2 or 4");
  }
  const Result<Filter> filter = attributes ? filter_of(packed) : Filter{};
  if (!filter) return error(filter.error());

  // With room to spare, so that it is on the heap, which aligns it for the filters.
  std::string plain(packed.count * stride + 32, '\0');
  const auto* const data = reinterpret_cast<const unsigned char*>(bytes.data());
  const int problem = attributes ? meshopt_decodeVertexBuffer(plain.data(), packed.count, stride, data, bytes.size())
                                 : meshopt_decodeIndexSequence(plain.data(), packed.count, stride, data, bytes.size());
  if (problem != 0) {
    return error("the data is corrupt, or needs a newer meshoptimizer than this build's");
  }
  if (*filter) (*filter)(plain.data(), packed.count, stride);
  plain.resize(packed.count * stride);
  return plain;
}

#else

Result<std::string> decode_meshopt(const Meshopt& /*packed*/, std::string_view /*bytes*/) {
  return error(
      "cotween was built without meshoptimizer; install it (libmeshoptimizer-dev) and build again, or export the model "
      "without compression");
}

#endif

}  // namespace cotween::detail::gltf
