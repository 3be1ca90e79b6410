#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "adapters/gltf/common.hpp"

namespace cotween::detail::gltf {

/// Walks JSON text without building a tree. The first fault sticks, and ends every loop over `next`.
class JsonReader {
 public:
  JsonReader(std::string_view text, std::size_t max_nesting) : text_(text), max_nesting_(max_nesting) {}

  /// The first character of the next value, or zero at the end.
  char peek();

  /// Enters the array or object that `peek` saw.
  void enter();
  /// Moves to the next item of the innermost array or object. At its end, leaves it and returns false.
  bool next();
  /// Reads the name of a member, and its colon.
  std::string key();

  /// Reads a string, with its escapes decoded.
  std::string string();
  /// Passes over any value, and returns its text.
  std::string_view skip();
  /// Checks that nothing follows.
  void finish();

  /// Records `found`, with the line, unless there is a fault already.
  void fail(const Error& found);
  const Fault& fault() const { return fault_; }

 private:
  void expected(std::string_view what);
  bool take(std::string_view any_of);
  void digits();
  void scalar();
  void scan_string(std::string* decoded);
  char32_t escape();
  char32_t hex_unit();

  std::string_view text_;
  std::size_t max_nesting_;
  std::size_t position_ = 0;
  std::string closers_;        // One for each array or object that is open.
  bool just_entered_ = false;  // The next item has no comma before it.
  Fault fault_;
};

/// Whether `text` is well-formed UTF-8.
bool is_utf8(std::string_view text);

}  // namespace cotween::detail::gltf
