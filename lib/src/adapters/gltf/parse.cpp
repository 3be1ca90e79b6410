// The parser asserts that strtod took all of a number, which is false in a locale whose decimal point has two bytes.
// Its value for a number is never used here.
#define JSON_ASSERT(condition) static_cast<void>(0)
#include <algorithm>
#include <iterator>
#include <nlohmann/json.hpp>

#include "adapters/gltf/builder.hpp"
#include "adapters/gltf/document.hpp"
#include "adapters/gltf/stand_ins.hpp"

namespace cotween::detail::gltf {
namespace {

// The parser does not tell its handler where it is, but the iterator that it reads from can.
struct SharedCursor {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  std::string_view text;
  std::size_t* position;

  reference operator*() const { return text[*position]; }
  SharedCursor& operator++() {
    ++*position;
    return *this;
  }
  bool operator==(const SharedCursor& other) const { return *position == *other.position; }
};

// What the parser's message says after its own account of the place, without its copy of the text.
std::string reason_in(std::string_view message) {
  const std::size_t start = message.find(" - ");
  if (start == std::string_view::npos) return "the number is too large";
  message.remove_prefix(start + 3);
  return std::string(message.substr(0, message.find("; last read")));
}

// Hands the parser's events to the builder, each with its token as `json` has it.
class TokenFinder {
 public:
  TokenFinder(std::string_view json, const GltfLimits& limits) : json_(json), builder_(json, limits) {}

  /// Reads `text`, which is `json` or differs from it only inside tokens. False if its syntax is wrong.
  bool read(std::string_view text) {
    std::size_t end = text.size();
    nlohmann::json::sax_parse(SharedCursor{text, &position_}, SharedCursor{text, &end}, this);
    return valid_;
  }

  Result<Document> finish(std::vector<std::string>& warnings) { return builder_.finish(warnings); }

  bool start_object(std::size_t /*size*/) { return builder_.open(token()); }
  bool start_array(std::size_t /*size*/) { return builder_.open(token()); }
  bool end_object() { return end_array(); }
  bool end_array() {
    builder_.close(token());
    return true;
  }
  bool key(const std::string& name) {
    token_end_ = position_;
    builder_.key(name);
    return true;
  }
  bool null() { return scalar(token()); }
  bool boolean(bool /*value*/) { return scalar(token()); }
  bool string(std::string& text) { return scalar(token(), std::move(text)); }
  bool number_integer(std::int64_t /*value*/) { return number(); }
  bool number_unsigned(std::uint64_t /*value*/) { return number(); }
  bool number_float(double /*value*/, const std::string& /*text*/) { return number(); }
  bool binary(const nlohmann::json::binary_t& /*bytes*/) { return false; }

  bool parse_error(std::size_t letters_read, const std::string& /*token*/, const nlohmann::json::exception& found) {
    valid_ = false;
    if (letters_read > json_.size()) {
      builder_.fail(json_.substr(json_.size()), error("the JSON is truncated: it ends before its last brace"));
    } else {
      const std::string_view rest = json_.substr(std::max(letters_read - 1, token_end_));
      builder_.fail(rest, error("the JSON is not valid at ", excerpt(rest.substr(0, rest.find_first_of("\r\n", 1)), 20),
                                ": ", reason_in(found.what())));
    }
    return false;
  }

 private:
  [[nodiscard]] std::size_t token_start() const { return json_.find_first_not_of(" \t\r\n,:", token_end_); }

  std::string_view take_token(std::size_t start, std::size_t end) {
    token_end_ = end;
    return json_.substr(start, end - start);
  }

  std::string_view token() { return take_token(token_start(), position_); }

  bool scalar(std::string_view token, std::string decoded = {}) {
    builder_.scalar(token, std::move(decoded));
    return true;
  }

  // The parser has read one letter past a number.
  bool number() {
    const std::size_t start = token_start();
    return scalar(take_token(start, start + number_length(json_.substr(start))));
  }

  std::string_view json_;
  DocumentBuilder builder_;
  std::size_t position_ = 0;
  std::size_t token_end_ = 0;
  bool valid_ = true;
};

}  // namespace

Result<Document> parse_document(std::string_view json, const GltfLimits& limits, std::vector<std::string>& warnings) {
  const std::size_t first = json.find_first_not_of(" \t\r\n");
  if (first == std::string_view::npos || json[first] != '{') {
    return error("this is not a glTF file: it starts with neither a JSON object nor a GLB header");
  }
  if (TokenFinder strict(json, limits); strict.read(json)) return strict.finish(warnings);
  TokenFinder lenient(json, limits);
  lenient.read(with_stand_ins(json));
  return lenient.finish(warnings);
}

}  // namespace cotween::detail::gltf
