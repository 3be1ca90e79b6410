#pragma once

#include <cstddef>
#include <filesystem>
#include <forward_list>
#include <map>
#include <string>
#include <string_view>

#include "adapters/gltf/container.hpp"
#include "adapters/gltf/document.hpp"

namespace cotween::detail::gltf {

/// Checks that `range`, which is `place`, lies inside a buffer of the document.
Fault check_range(const Document& document, const Range& range, const std::string& place);

/// The bytes of a document's buffer views. A buffer is read, and a view decompressed, when it is first asked for.
class Buffers {
 public:
  /// Where buffers come from, besides data URIs.
  struct Origin {
    files::Source& file;
    std::optional<Chunk> binary;
    const std::filesystem::path& folder;
  };

  /// Buffers are taken from `bytes`.
  Buffers(const Document& document, Origin origin, const GltfLimits& limits, Budget bytes);

  /// All the bytes of a view that has passed `check_range`. They live as long as this.
  Result<std::string_view> view(std::size_t index);

  /// The first failure to get data that the file provides, such as a missing .bin. The user can mend that, so it
  /// refuses the model even if only a skin needed the data.
  [[nodiscard]] const Fault& failure() const { return failure_; }

 private:
  [[nodiscard]] bool has_data(std::size_t buffer) const;
  Result<std::string_view> range(const Range& range, const std::string& place);
  Result<std::string_view> read_buffer(std::size_t index);
  Result<std::string_view> read_uri(std::string_view uri, std::size_t length);
  Result<std::string_view> decompress(const BufferView& view, const Meshopt& packed, const std::string& place);
  Result<std::string_view> keep(Result<std::string> bytes);

  const Document& document_;
  Origin origin_;
  const GltfLimits& limits_;
  Budget bytes_;
  Budget decoded_bytes_;
  bool meshopt_is_required_;
  Fault failure_;

  std::map<std::size_t, Result<std::string_view>> buffers_;
  std::map<std::size_t, Result<std::string_view>> views_;
  std::forward_list<files::Source> files_;
  std::forward_list<std::string> decoded_;
};

}  // namespace cotween::detail::gltf
