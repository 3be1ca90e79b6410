#include <algorithm>
#include <cmath>
#include <map>

#include "cotween/core/diagnostic.hpp"
#include "cotween/math/lerp.hpp"
#include "cotween/math/oklab.hpp"
#include "cotween/unity/mathf.hpp"
#include "cotween/unity/scene/color32.hpp"
#include "cotween/unity/scene/gradient.hpp"
#include "unity/loop.hpp"

namespace cotween::unity {
namespace {

/// Rounds down. NaN gives 0.
std::uint8_t byte_of(float number) { return static_cast<std::uint8_t>(number > 0 ? std::min(number, 255.0f) : 0); }

std::uint8_t channel_byte(float channel) { return byte_of(Mathf::Round(channel * 255)); }

bool is_usable(const GradientAlphaKey& key) { return std::isfinite(key.time) && std::isfinite(key.alpha); }

bool is_usable(const GradientColorKey& key) {
  return std::isfinite(key.time) && std::isfinite(key.color.r) && std::isfinite(key.color.g) &&
         std::isfinite(key.color.b);
}

template <class Key>
std::vector<Key> sorted_keys(std::vector<Key> keys, std::source_location where) {
  if (std::erase_if(keys, [](const Key& key) { return !is_usable(key); }) > 0) {
    detail::report_to(nullptr,
                      {Diagnostic::Kind::misuse, "Gradient",
                       "a key has a number that is NaN or infinite; give it finite ones. The key was refused.", where});
  }
  std::multimap<float, Key> by_time;  // Keeps ties in order.
  for (const Key& key : keys) by_time.emplace(key.time, key);
  keys.clear();
  for (const auto& [time, key] : by_time) keys.push_back(key);
  return keys;
}

/// The value of `keys` at `time`. There is at least one key.
template <class Key, class Value>
Value ramp_at(const std::vector<Key>& keys, Value Key::* value, float time, GradientMode mode,
              Value (*blend)(Value, Value, float)) {
  const auto next = std::ranges::lower_bound(keys, time, {}, &Key::time);
  if (next == keys.end()) return keys.back().*value;
  if (next == keys.begin() || mode == GradientMode::Fixed || next->time == time) return (*next).*value;
  const Key& before = *(next - 1);
  const double share = (static_cast<double>(time) - before.time) / (static_cast<double>(next->time) - before.time);
  return blend(before.*value, (*next).*value, static_cast<float>(share));
}

}  // namespace

Color32::Color32(Color color)
    : Color32(channel_byte(color.r), channel_byte(color.g), channel_byte(color.b), channel_byte(color.a)) {}

Color32 Color32::Lerp(Color32 from, Color32 to, float t) { return LerpUnclamped(from, to, Mathf::Clamp01(t)); }

Color32 Color32::LerpUnclamped(Color32 from, Color32 to, float t) {
  const auto mix = [t](float start, float end) { return byte_of(Mathf::LerpUnclamped(start, end, t)); };
  return {mix(from.r, to.r), mix(from.g, to.g), mix(from.b, to.b), mix(from.a, to.a)};
}

Color Gradient::Evaluate(float time) const {
  Color color = Color::white;
  if (!colors_.empty()) {
    const auto blend = mode_ == GradientMode::PerceptualBlend ? &lerp_oklab : &Color::LerpUnclamped;
    color = ramp_at(colors_, &GradientColorKey::color, time, mode_, blend);
  }
  color.a = alphas_.empty() ? 1 : ramp_at(alphas_, &GradientAlphaKey::alpha, time, mode_, &Mathf::LerpUnclamped);
  return color;
}

void Gradient::SetKeys(const std::vector<GradientColorKey>& colorKeys, const std::vector<GradientAlphaKey>& alphaKeys,
                       Where where) {
  setColorKeys(colorKeys, where);
  setAlphaKeys(alphaKeys, where);
}

void Gradient::setColorKeys(const std::vector<GradientColorKey>& keys, Where where) {
  colors_ = sorted_keys(keys, where);
}

void Gradient::setAlphaKeys(const std::vector<GradientAlphaKey>& keys, Where where) {
  alphas_ = sorted_keys(keys, where);
}

}  // namespace cotween::unity
