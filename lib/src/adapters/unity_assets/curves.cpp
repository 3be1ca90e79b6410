#include "adapters/unity_assets/curves.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/sort_by_time.hpp"

namespace cotween::detail::unity_assets {
namespace {

using unity::Keyframe;
using unity::WrapMode;

// A file does not number these as `WrapMode` does.
WrapMode read_wrap_mode(Value value, Fields& fields) {
  const int number = value ? fields.any_int(value) : 2;
  if (number == 0) return WrapMode::PingPong;
  return number == 1 ? WrapMode::Loop : WrapMode::ClampForever;
}

Keyframe read_key(Value source, Fields& fields, std::string_view axis) {
  const auto number = [&](Value value, float absent) {
    return fields.number(value && !axis.empty() ? fields.required(value, axis) : value, absent);
  };
  Keyframe key{fields.number(fields.required(source, "time")), number(fields.required(source, "value"), 0),
               number(source["inSlope"], 0), number(source["outSlope"], 0)};
  // A weight that the mode does not use is stored all the same, and may hold anything.
  const auto mode = static_cast<unsigned>(fields.integer(source["weightedMode"], 0, 3));
  key.weightedMode = static_cast<unity::WeightedMode>(mode);
  if ((mode & 1U) != 0) key.inWeight = number(source["inWeight"], key.inWeight);
  if ((mode & 2U) != 0) key.outWeight = number(source["outWeight"], key.outWeight);
  return key;
}

bool is_usable(const Keyframe& key) {
  const std::array others{key.inTangent, key.outTangent, key.inWeight, key.outWeight};
  return std::isfinite(key.time) && std::isfinite(key.value) &&
         std::ranges::none_of(others, [](float number) { return std::isnan(number); });
}

Color read_color(Value key, Fields& fields) {
  if (const Value packed = key["rgba"]) {
    const auto bits = static_cast<std::uint32_t>(fields.integer(packed, INT32_MIN, UINT32_MAX));
    const auto channel = [bits](unsigned index) { return static_cast<float>(bits >> (8 * index) & 0xFFU) / 255; };
    return {channel(0), channel(1), channel(2), channel(3)};
  }
  const auto channel = [&](std::string_view name) { return fields.number(fields.required(key, name)); };
  return {channel("r"), channel("g"), channel("b"), channel("a")};
}

}  // namespace

bool is_curve(Value value) {
  const Value keys = value["m_Curve"];
  if (!keys || keys.is(Tree::Kind::mapping)) return false;
  return value["m_PreInfinity"] || value["serializedVersion"] || (keys.front()["time"] && keys.front()["value"]);
}

bool is_gradient(Value value) {
  return value["key0"].is(Tree::Kind::mapping) && (value["ctime0"] || value["serializedVersion"]);
}

std::optional<unity::AnimationCurve> read_curve(Value curve, Fields& fields, std::string_view axis) {
  const Value list = fields.required(curve, "m_Curve");
  if (list && !list.is(Tree::Kind::sequence)) fields.fail(list, error("m_Curve must be a list of keys, or []"));
  std::vector<Keyframe> keys;
  for (const Value source : list) {
    keys.push_back(read_key(source, fields, axis));
    if (fields.fault()) return {};
    if (is_usable(keys.back())) continue;
    fields.warn(source, "a curve is passed over: this key has a NaN, or an infinite time or value");
    return {};
  }
  if (!curve["m_PostInfinity"]) fields.warn(curve, "a curve has no m_PostInfinity; the file may be truncated");
  // The curve inserts each key in its place, which is quick only if they are in order.
  sort_by_time(keys);
  unity::AnimationCurve made(keys);
  made.preWrapMode = read_wrap_mode(curve["m_PreInfinity"], fields);
  made.postWrapMode = read_wrap_mode(curve["m_PostInfinity"], fields);
  return made;
}

// Slot i holds the rgb of colour key i and the alpha of alpha key i. Slots past the counts hold anything.
std::optional<unity::Gradient> read_gradient(Value gradient, Fields& fields) {
  constexpr std::int64_t slots = 8;
  constexpr std::int64_t end_time = 65535;
  const auto slot = [&](const char* name, std::int64_t i) { return fields.required(gradient, files::joined(name, i)); };
  const auto time = [&](const char* name, std::int64_t i) {
    return static_cast<float>(fields.integer(slot(name, i), 0, end_time)) / end_time;
  };
  bool finite = true;
  std::vector<unity::GradientColorKey> colors;
  for (std::int64_t i = 0; i < fields.integer(fields.required(gradient, "m_NumColorKeys"), 0, slots); ++i) {
    const Color color = read_color(slot("key", i), fields);
    finite = finite && std::isfinite(color.r) && std::isfinite(color.g) && std::isfinite(color.b);
    colors.emplace_back(Color{color.r, color.g, color.b, 1}, time("ctime", i));
  }
  std::vector<unity::GradientAlphaKey> alphas;
  for (std::int64_t i = 0; i < fields.integer(fields.required(gradient, "m_NumAlphaKeys"), 0, slots); ++i) {
    const float alpha = read_color(slot("key", i), fields).a;
    alphas.emplace_back(alpha, time("atime", i));
    finite = finite && std::isfinite(alpha);
  }
  if (!finite) {
    fields.warn(gradient, "a gradient is passed over: it has a colour that is not finite");
    return {};
  }
  unity::Gradient made;
  made.SetKeys(colors, alphas);
  made.setMode(static_cast<unity::GradientMode>(fields.integer(gradient["m_Mode"], 0, 2)));
  return made;
}

}  // namespace cotween::detail::unity_assets
