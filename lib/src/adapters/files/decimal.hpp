#pragma once

#include <locale>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>

namespace cotween::detail::files {

/// Reads numbers such as "-1.5e3" and ".07", whatever the program's locale. It uses a stream because libc++ 19 has no
/// `from_chars` for floating point, and keeps it because making one costs more than reading a number.
class DecimalReader {
 public:
  DecimalReader() { stream_.imbue(std::locale::classic()); }

  /// Empty unless all of `text` is a number that a double can hold.
  [[nodiscard]] std::optional<double> operator()(std::string_view text) {
    if (text.find_first_not_of("0123456789+-.eE") != std::string_view::npos) return {};
    stream_.clear();
    stream_.str(std::string(text));
    double value = 0;
    if (stream_ >> value && stream_.eof()) return value;
    return {};
  }

 private:
  std::istringstream stream_;
};

}  // namespace cotween::detail::files
