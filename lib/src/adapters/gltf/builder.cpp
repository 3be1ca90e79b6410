#include "adapters/gltf/builder.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "core/assert.hpp"

namespace cotween::detail::gltf {
namespace {

using schema::Member;
using schema::Need;
using schema::Shape;
using Kind = Shape::Kind;

bool can_be_dropped(const Member* member) {
  return member != nullptr && (member->need == Need::incidental || member->need == Need::informal);
}

std::string_view wanted_for(Kind kind) {
  switch (kind) {
    case Kind::object: return "an object";
    case Kind::array: return "an array";
    case Kind::string: return "a string";
    case Kind::boolean: return "true or false";
    case Kind::integer: return "a whole number";
    case Kind::number: break;
  }
  return "a number that fits in a float";
}

Fault check_version(const Asset& asset) {
  if (!asset.version.starts_with("2.")) {
    return error("asset.version is ", excerpt(asset.version), "; export the model as glTF 2.0");
  }
  if (!asset.min_version.empty() && asset.min_version != "2.0") {
    return error("asset.minVersion is ", excerpt(asset.min_version), "; export the model as glTF 2.0");
  }
  return {};
}

}  // namespace

DocumentBuilder::DocumentBuilder(std::string_view json, const GltfLimits& limits)
    : limits_(limits),
      objects_(limits.max_objects),
      indices_(limits.max_objects),
      incidentals_(limits.max_objects),
      counted_to_(json.data()) {}

bool DocumentBuilder::open(std::string_view token) {
  if (depth_ >= limits_.max_nesting) {
    fail(token,
         error("the JSON is nested deeper than the limit of ", limits_.max_nesting, " (GltfLimits::max_nesting)"));
    return false;
  }
  if (const Slot slot = next_slot(token); slot.shape) {
    if (slot.shape->kind == (token == "{" ? Kind::object : Kind::array)) {
      frames_.push_back({slot});
    } else {
      refuse(token, *slot.shape);
    }
  }
  ++depth_;
  return true;
}

void DocumentBuilder::close(std::string_view token) {
  if (depth_-- > frames_.size()) return;
  const Frame frame = frames_.back();
  frames_.pop_back();
  const Shape& shape = *frame.shape;
  if (frame.items < shape.length) reject(token, error(place(), " must have exactly ", shape.length, " numbers"));
  for (std::size_t i = 0; i < shape.members.size(); ++i) {
    if (frame.seen[i] || shape.members[i].need != Need::required) continue;
    const std::string owner = frames_.empty() ? "the file" : place();
    reject(token, error(owner, " has no \"", shape.members[i].name, "\", which glTF requires"));
    return;
  }
}

void DocumentBuilder::key(std::string_view name) {
  if (depth_ > frames_.size()) return;
  Frame& frame = frames_.back();
  const auto found = std::ranges::find(frame.shape->members, name, &Member::name);
  // After a fault, only the version can still change the message.
  const bool wanted = found != frame.shape->members.end() && (!fault_ || depth_ > 1 || name == "asset");
  frame.member = wanted ? &*found : nullptr;
}

void DocumentBuilder::scalar(std::string_view token, std::string decoded) {
  if (const Slot slot = next_slot(token); slot.shape) store(slot, token, std::move(decoded));
}

void DocumentBuilder::fail(std::string_view token, const Error& found) {
  if (!fault_) fault_ = error(line_of(token), found.message);
}

Result<Document> DocumentBuilder::finish(std::vector<std::string>& warnings) {
  const bool version_is_known = !fault_ || !document_.asset.version.empty();
  if (Fault fault = version_is_known ? check_version(document_.asset) : Fault()) return *fault;
  if (fault_) return *fault_;
  warnings = std::move(warnings_);
  return std::move(document_);
}

DocumentBuilder::Slot DocumentBuilder::next_slot(std::string_view token) {
  if (depth_ == 0) return {&schema::document(), &document_};
  if (depth_ > frames_.size()) return {};
  Frame& frame = frames_.back();
  const Shape& shape = *frame.shape;
  if (shape.kind == Kind::object) {
    // Some exporters write null for "absent".
    if (!frame.member || (token == "null" && frame.member->need != Need::required)) return {};
    frame.seen[static_cast<std::size_t>(frame.member - shape.members.data())] = true;
    return {frame.member->shape, frame.member->make(frame.value)};
  }
  if (shape.length == 0 && !budget_for(*shape.item).take(1)) {
    reject(token, too_many_objects(limits_));
    return {};
  }
  if (shape.length != 0 && frame.items == shape.length) {
    frames_.pop_back();
    reject(token, error(place(), " must have exactly ", shape.length, " numbers"));
    return {};
  }
  return {shape.item, shape.add(frame.value, frame.items++)};
}

// Meshes have a budget of their own, so that they cannot use up that of the nodes.
Budget& DocumentBuilder::budget_for(const Shape& item) {
  if (std::ranges::any_of(frames_, can_be_dropped, &Frame::member)) return incidentals_;
  return item.kind == Kind::integer ? indices_ : objects_;
}

void DocumentBuilder::store(const Slot& slot, std::string_view token, std::string decoded) {
  const Kind kind = slot.shape->kind;
  if (kind == Kind::string && token.starts_with('"')) {
    *static_cast<std::string*>(slot.value) = std::move(decoded);
    if (!files::is_utf8(token)) reject(token, error(place(), " is not valid UTF-8; save the file as UTF-8"));
  } else if (kind == Kind::boolean && (token == "true" || token == "false")) {
    *static_cast<bool*>(slot.value) = token == "true";
  } else if (kind == Kind::integer || kind == Kind::number) {
    store_number(slot, token);
  } else {
    refuse(token, *slot.shape);
  }
}

// glTF allows 100.0 and 1e2 for the integer 100.
void DocumentBuilder::store_number(const Slot& slot, std::string_view token) {
  const bool could_be_tiny = !token.starts_with('"') && token.find('-', 1) != std::string_view::npos;
  const double value = decimal_(token).value_or(could_be_tiny ? 0 : std::numeric_limits<double>::quiet_NaN());
  const bool integer = slot.shape->kind == Kind::integer;
  const bool fits = integer ? value == std::floor(value) : std::abs(value) <= std::numeric_limits<float>::max();
  if (!fits) {
    refuse(token, *slot.shape);
  } else if (!integer) {
    *static_cast<float*>(slot.value) = value == 0 ? 0 : static_cast<float>(value);
  } else if (value < 0 || value > std::numeric_limits<std::int32_t>::max()) {
    reject(token, error(place(), " is ", excerpt(token), ", out of range; it must be from 0 to 2147483647"));
  } else {
    *static_cast<std::size_t*>(slot.value) = static_cast<std::size_t>(value);
  }
}

void DocumentBuilder::refuse(std::string_view token, const Shape& shape) {
  std::string found = excerpt(token);
  if (token == "{" || token == "[") found = wanted_for(token == "{" ? Kind::object : Kind::array);
  if (token.starts_with('"')) found = "the string " + excerpt(token.substr(1, token.size() - 2));
  reject(token, error(place(), " is ", found, "; it must be ", wanted_for(shape.kind)));
}

// Drops the nearest member that can be dropped, or else refuses the file. Either way the rest of the value is passed
// over.
void DocumentBuilder::reject(std::string_view token, const Error& found) {
  while (frames_.size() > 1 && !can_be_dropped(frames_.back().member)) frames_.pop_back();
  if (frames_.empty() || !can_be_dropped(frames_.back().member)) {
    fail(token, found);
    return;
  }
  const Frame& owner = frames_.back();
  owner.member->drop(owner.value);
  if (owner.member->need == Need::informal) return;
  warn(warnings_, line_of(token), found.message, ". ", place(), " is passed over");
}

// Such as "nodes[3].children".
std::string DocumentBuilder::place() const {
  std::string text;
  for (const Frame& frame : frames_) {
    if (frame.member) {
      text.append(text.empty() ? "" : ".").append(frame.member->name);
    } else {
      text = item(text, frame.items - 1);
    }
  }
  return text;
}

std::string DocumentBuilder::line_of(std::string_view token) {
  const char* const start = token.data();
  COTWEEN_ASSERT(counted_to_ <= start);
  line_ += static_cast<std::size_t>(std::count(counted_to_, start, '\n'));
  counted_to_ = start;
  return files::joined("line ", line_, ": ");
}

}  // namespace cotween::detail::gltf
