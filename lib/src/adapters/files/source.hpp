#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <forward_list>
#include <fstream>
#include <span>
#include <string>
#include <string_view>

#include "adapters/files/messages.hpp"
#include "core/assert.hpp"

namespace cotween::detail::files {

/// The bytes of a file, in the caller's memory or on disk. A file on disk is read only as far as it is asked for.
class Source {
 public:
  explicit Source(std::span<const std::byte> bytes)
      : memory_(reinterpret_cast<const char*>(bytes.data()), bytes.size()), size_(bytes.size()) {}

  [[nodiscard]] static Result<Source> open(const std::filesystem::path& file) {
    std::error_code problem;
    const std::filesystem::file_status status = std::filesystem::status(file, problem);
    // Opening a pipe could wait for ever.
    if (!problem && !std::filesystem::is_regular_file(status)) return error("it is a folder or a device, not a file");
    const std::uintmax_t size = problem ? 0 : std::filesystem::file_size(file, problem);
    if (problem) return error("cannot open it: ", problem.message());
    Source source({});
    source.size_ = static_cast<std::size_t>(std::min<std::uintmax_t>(size, SIZE_MAX));
    source.stream_.open(file, std::ios::binary);
    if (!source.stream_) return error("cannot read it; check its permissions");
    return source;
  }

  [[nodiscard]] std::size_t size() const { return size_; }

  /// Up to `most` bytes from `offset`, which is inside the file or at its end. They live as long as this.
  [[nodiscard]] Result<std::string_view> read(std::size_t offset, std::size_t most) {
    COTWEEN_ASSERT(offset <= size_);
    if (!stream_.is_open()) return memory_.substr(offset, most);
    std::string& bytes = parts_read_.emplace_front(std::min(most, size_ - offset), '\0');
    stream_.seekg(static_cast<std::streamoff>(offset));
    if (!stream_.read(bytes.data(), static_cast<std::streamsize>(bytes.size()))) {
      return error("cannot read all of it; it may have changed while it was read");
    }
    return std::string_view(bytes);
  }

  /// Frees the file's handle, and keeps what was read. Nothing more may be read.
  void close() { stream_.close(); }

 private:
  std::string_view memory_;
  std::size_t size_;
  std::ifstream stream_;
  std::forward_list<std::string> parts_read_;
};

/// Refuses what is not the file that was meant, by its first bytes.
inline Fault check_is_content(std::string_view start) {
  if (start.empty()) return error("the file is empty");
  if (start.starts_with("version https://git-lfs")) {
    return error("the file is a Git LFS pointer, not the content; run `git lfs pull`");
  }
  return {};
}

inline std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  while (text.starts_with(mark)) text.remove_prefix(mark.size());
  return text;
}

/// Opens `file`, and gives what `load` makes of it. An error starts with the file's name.
template <std::invocable<Source&> Load>
std::invoke_result_t<Load, Source&> load_file(const std::filesystem::path& file, const Load& load) {
  const std::u8string name = file.u8string();
  const auto named = [&name](const std::string& why) {
    return error(std::string(name.begin(), name.end()), ": ", why);
  };
  Result<Source> source = Source::open(file);
  if (!source) return named(source.error());
  auto loaded = load(*source);
  if (!loaded) return named(loaded.error());
  return loaded;
}

}  // namespace cotween::detail::files
