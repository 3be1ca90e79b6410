#include "adapters/gltf/screen.hpp"

#include <algorithm>
#include <bitset>
#include <charconv>
#include <cmath>
#include <limits>
#include <span>

#include "adapters/gltf/json_reader.hpp"
#include "adapters/gltf/schema.hpp"

namespace cotween::detail::gltf {
namespace {

using schema::Member;
using schema::Type;

// The number that `text` spells, or NaN. One too small for a double is zero.
double parse_number(std::string_view text) {
  double value = std::numeric_limits<double>::quiet_NaN();
  const std::errc problem = std::from_chars(text.data(), text.data() + text.size(), value).ec;
  const bool tiny = problem == std::errc::result_out_of_range && text.find('-', 1) != std::string_view::npos;
  return tiny ? 0 : value;
}

void append_json_string(std::string& json, std::string_view text) {
  constexpr std::string_view hex = "0123456789abcdef";
  json += '"';
  for (const char letter : text) {
    const auto code = static_cast<unsigned char>(letter);
    if (code < ' ' || letter == '"' || letter == '\\') {
      json.append("\\u00").append({hex[code / 16U], hex[code % 16U]});
    } else {
      json += letter;
    }
  }
  json += '"';
}

class Screen {
 public:
  Screen(std::string_view json, const GltfLimits& limits) : reader_(json, limits.max_nesting), limits_(limits) {}

  Result<Screened> run() {
    if (const char first = reader_.peek(); first == '{') {
      object(schema::document);
    } else {
      reader_.fail(error("this is not a glTF file: it starts with neither a JSON object nor a GLB header"));
    }
    reader_.finish();
    if (const Fault& fault = reader_.fault()) return *fault;
    return std::move(out_);
  }

 private:
  void refuse(std::string_view text, std::string_view wanted) {
    reader_.fail(error(place_, " is ", excerpt(text), "; it must be ", wanted));
  }

  // Replaces the comma after the last item, if any, with `closer`.
  void close(char closer) {
    if (out_.json.back() == ',') out_.json.pop_back();
    out_.json += closer;
  }

  void object(schema::Members list) {
    const std::span<const Member> members(list.first, list.count);
    const std::size_t place_size = place_.size();
    std::bitset<schema::document.size()> seen;
    out_.json += '{';
    for (reader_.enter(); reader_.next(); place_.resize(place_size)) {
      const std::string name = reader_.key();
      const auto found = std::ranges::find(members, name, &Member::name);
      if (found == members.end() || (reader_.peek() == 'n' && found->presence == schema::Presence::optional)) {
        reader_.skip();  // Not needed, or null, which some exporters write for "absent".
        continue;
      }
      seen.set(static_cast<std::size_t>(found - members.begin()));
      place_.append(place_.empty() ? "" : ".").append(name);
      member(*found);
    }
    close('}');
    for (std::size_t i = 0; i < members.size(); ++i) {
      if (seen[i] || members[i].presence == schema::Presence::optional) continue;
      reader_.fail(
          error(place_.empty() ? "the file" : place_, " has no \"", members[i].name, "\", which glTF requires"));
    }
  }

  void member(const Member& rule) {
    const std::size_t size_before = out_.json.size();
    if (rule.type == Type::buffer) out_.buffers.clear();  // Of two members with one name, the last counts.
    out_.json.append("\"").append(rule.name).append("\":");
    if (rule.length == schema::single) {
      value(rule);
    } else {
      array(rule);
    }
    out_.json += ',';
    if (rule.type == Type::buffer) out_.json.resize(size_before);
  }

  void array(const Member& rule) {
    if (reader_.peek() != '[') {
      refuse(reader_.skip(), "an array");
      return;
    }
    const std::size_t place_size = place_.size();
    std::size_t count = 0;
    out_.json += '[';
    for (reader_.enter(); reader_.next(); place_.resize(place_size)) {
      place_.append("[").append(std::to_string(count++)).append("]");
      if (count > rule.length) break;
      if (rule.length == schema::any_length) count_item(rule.type == Type::integer ? indices_ : objects_);
      value(rule);
      out_.json += ',';
    }
    place_.resize(place_size);
    close(']');
    if (rule.length != schema::any_length && count != rule.length) {
      reader_.fail(error(place_, " must have exactly ", rule.length, " numbers"));
    }
  }

  void count_item(std::size_t& tally) {
    if (++tally <= limits_.max_objects) return;
    reader_.fail(
        error("the file has more objects than the limit of ", limits_.max_objects, " (GltfLimits::max_objects)"));
  }

  void value(const Member& rule) {
    switch (rule.type) {
      case Type::buffer: out_.buffers.emplace_back(); [[fallthrough]];
      case Type::object: reader_.peek() == '{' ? object(rule.members) : refuse(reader_.skip(), "an object"); break;
      case Type::string: string(rule); break;
      case Type::boolean: boolean(); break;
      case Type::integer: integer(rule); break;
      case Type::number: number(); break;
    }
  }

  void string(const Member& rule) {
    if (reader_.peek() != '"') {
      refuse(reader_.skip(), "a string");
      return;
    }
    std::string text = reader_.string();
    if (!is_utf8(text)) reader_.fail(error(place_, " is not valid UTF-8; save the file as UTF-8"));
    if (&rule == &schema::buffer[1]) {
      out_.buffers.back().uri = std::move(text);
    } else {
      append_json_string(out_.json, text);
    }
  }

  void boolean() {
    const std::string_view text = reader_.skip();
    if (text != "true" && text != "false") refuse(text, "true or false");
    out_.json += text;
  }

  // glTF allows 100.0 and 1e2 for 100, and tinygltf does not.
  void integer(const Member& rule) {
    const std::string_view text = reader_.skip();
    const double value = parse_number(text);
    if (value != std::floor(value)) {
      refuse(text, "a whole number");
      return;
    }
    if (value < 0 || value > std::numeric_limits<int>::max()) {
      reader_.fail(error(place_, " is ", excerpt(text), ", out of range; it must be from 0 to 2147483647"));
      return;
    }
    if (&rule == schema::buffer.data()) out_.buffers.back().length = static_cast<std::size_t>(value);
    out_.json += std::to_string(static_cast<int>(value));
  }

  void number() {
    const std::string_view text = reader_.skip();
    const double value = parse_number(text);
    if (!(std::abs(value) <= std::numeric_limits<float>::max())) {
      refuse(text, "a number that fits in a float");
      return;
    }
    out_.json += value == 0 ? "0" : text;
  }

  JsonReader reader_;
  GltfLimits limits_;
  Screened out_;
  std::string place_;  // Such as "nodes[3].children".
  std::size_t objects_ = 0;
  std::size_t indices_ = 0;
};

}  // namespace

Result<Screened> screen(std::string_view json, const GltfLimits& limits) { return Screen(json, limits).run(); }

}  // namespace cotween::detail::gltf
